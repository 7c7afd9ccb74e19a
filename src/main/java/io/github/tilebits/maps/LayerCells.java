package io.github.tilebits.maps;

import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.CellDecoder;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.PagedIntList;
import io.github.tilebits.maps.internal.ReadLimits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The gids (global tile ids) of a tile layer, flip bits included, with y down. An infinite layer is kept as its chunks.
 */
final class LayerCells {
    final int minX;
    final int minY;
    final int width;
    final int height;

    /** By y, and then by x. */
    private final List<CellChunk> blocks = new ArrayList<>();

    private final int tallestBlock;

    interface Visitor<E extends Exception> {
        void visit(int x, int y, int gid) throws E;
    }

    private static final class CellChunk {
        final int x;
        final int y;
        final int width;
        final int height;
        final PagedIntList cells;

        CellChunk(int x, int y, Node size, Node data, MapHeader map, TiledFiles files) throws IOException {
            this.x = x;
            this.y = y;
            width = size.integer("width", map.width, 0, World.LIMIT / map.tileWidth - x);
            height = size.integer("height", map.height, 0, World.LIMIT / map.tileHeight - y);
            ReadLimits.requireLayerSize(size, width, height);
            // An element or array with nothing in it is a layer without tiles. JSON that lacks the array is damaged.
            boolean blank = data.cells == null && !data.hasText() && (data.line > 0 || size.has("data"));
            cells = blank ? new PagedIntList(0) : CellDecoder.decode(data, width, height, files.limits, files.formats);
        }

        boolean holds(long cellX, long cellY) {
            return cellX >= x && cellX < x + width && cellY >= y && cellY < y + height;
        }
    }

    LayerCells(Node layer, MapHeader map, TiledFiles files) throws IOException {
        Node data = layer.child("data");
        if (data == null) {
            throw layer.failure("its data is missing");
        }
        int columns = World.LIMIT / map.tileWidth;
        int rows = World.LIMIT / map.tileHeight;
        // The position must stay inside the world when y is flipped.
        int lowestY = map.height - rows;
        // Only old files offset a layer by whole cells, but Tiled still honours that.
        int x = layer.integer("x", 0, -columns, columns);
        int y = layer.integer("y", 0, lowestY, rows);
        for (Node chunk : data.children("chunk")) {
            int chunkX = x + chunk.integer("x", -columns - x, columns - x);
            int chunkY = y + chunk.integer("y", lowestY - y, rows - y);
            blocks.add(new CellChunk(chunkX, chunkY, chunk, chunk, map, files));
        }
        if (blocks.isEmpty() && (!map.infinite || data.cells != null || data.hasText())) {
            blocks.add(new CellChunk(x, y, layer, data, map, files));
        }
        Collections.sort(blocks, (a, b) -> a.y == b.y ? Integer.compare(a.x, b.x) : Integer.compare(a.y, b.y));
        int tallest = 0;
        int left = blocks.isEmpty() ? 0 : Integer.MAX_VALUE;
        int top = left;
        int right = -left;
        int bottom = -left;
        for (CellChunk block : blocks) {
            left = Math.min(left, block.x);
            top = Math.min(top, block.y);
            right = Math.max(right, block.x + block.width);
            bottom = Math.max(bottom, block.y + block.height);
            tallest = Math.max(tallest, block.height);
        }
        tallestBlock = tallest;
        minX = left;
        minY = top;
        width = right - left;
        height = bottom - top;
        ReadLimits.requireLayerSize(layer, width, height);
    }

    /** 0 where there is no tile. */
    int get(long x, long y) {
        // Each pass tries the blocks that start in one row. Tiled's chunks have one size, so one pass suffices.
        for (int last = lastUpTo(x, y); last >= 0 && blocks.get(last).y > y - tallestBlock; ) {
            int top = blocks.get(last).y;
            CellChunk block = blocks.get(Math.max(0, lastUpTo(x, top)));
            if (block.holds(x, y)) {
                return block.cells.size() == 0 ? 0 : block.cells.get((int) ((y - block.y) * block.width + x - block.x));
            }
            last = lastUpTo(Long.MAX_VALUE, top - 1L);
        }
        return 0;
    }

    /** Binary search for the last block that starts at or before a cell in row-major order; -1 if none does. */
    private int lastUpTo(long x, long y) {
        int low = 0;
        int high = blocks.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            CellChunk block = blocks.get(middle);
            if (block.y < y || (block.y == y && block.x <= x)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low - 1;
    }

    /** Visits the cells that have a tile. */
    <E extends Exception> void forEach(Visitor<E> visitor) throws E {
        for (CellChunk block : blocks) {
            for (int row = 0; row < block.height && block.cells.size() > 0; row++) {
                for (int column = 0; column < block.width; column++) {
                    int gid = block.cells.get(row * block.width + column);
                    if ((gid & Tileset.ID_BITS) != 0) {
                        visitor.visit(block.x + column, block.y + row, gid);
                    }
                }
            }
        }
    }
}
