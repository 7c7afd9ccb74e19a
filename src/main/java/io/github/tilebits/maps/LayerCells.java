package io.github.tilebits.maps;

import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.CellDecoder;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.PagedIntList;
import io.github.tilebits.maps.internal.ReadLimits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The gids (global tile ids) of a tile layer, flip bits included, with y down. An infinite layer is kept as its chunks.
 */
final class LayerCells {
    LevelRect bounds = LevelRect.EMPTY;

    /** By y, and then by x. */
    private final List<CellChunk> chunks = new ArrayList<>();

    private int tallestChunk;

    interface Visitor<E extends Exception> {
        void visit(int x, int y, int gid) throws E;
    }

    private static final class CellChunk {
        final LevelRect box;
        final PagedIntList cells;

        CellChunk(LevelRect box, PagedIntList cells) {
            this.box = box;
            this.cells = cells;
        }
    }

    LayerCells(Node layer, MapHeader map) {
        // JSON has no element around the cells.
        Node data = layer.line > 0 ? layer.requireChild("data") : layer;
        int columns = World.LIMIT / map.tileWidth;
        int rows = World.LIMIT / map.tileHeight;
        // The position must stay inside the world when y is flipped.
        int lowestY = map.height - rows;
        // Only old files offset a layer by whole cells, but Tiled still honours that.
        int x = layer.integer("x", 0, -columns, columns);
        int y = layer.integer("y", 0, lowestY, rows);
        for (Node chunk : data.children("chunk")) {
            int chunkX = x + chunk.integer("x", -columns - x, columns - x);
            add(chunkX, y + chunk.integer("y", lowestY - y, rows - y), chunk, chunk, map);
        }
        if (!data.hasChild("chunk") && !(map.infinite && isBlank(data))) {
            add(x, y, layer, data, map);
        }
        ReadLimits.requireLayerSize(layer, bounds.width(), bounds.height());
        Collections.sort(chunks, (a, b) -> compare(a.box, b.box.left, b.box.top));
    }

    /** 0 where there is no tile. */
    int get(long x, long y) {
        // Each pass tries the chunks that start in one row. Tiled's chunks have one size, so one pass suffices.
        for (int last = lastUpTo(x, y); last >= 0 && chunks.get(last).box.top > y - tallestChunk; ) {
            long top = chunks.get(last).box.top;
            CellChunk chunk = chunks.get(Math.max(0, lastUpTo(x, top)));
            if (chunk.box.contains((double) x, (double) y)) {
                return chunk.cells.get((int) ((y - chunk.box.top) * chunk.box.width() + x - chunk.box.left));
            }
            last = lastUpTo(Long.MAX_VALUE, top - 1);
        }
        return 0;
    }

    /** Visits the cells that have a tile. */
    <E extends Exception> void forEach(Visitor<E> visitor) throws E {
        for (CellChunk chunk : chunks) {
            for (int i = 0, y = (int) chunk.box.top; i < chunk.cells.size(); y++) {
                for (int column = 0; column < chunk.box.width(); column++, i++) {
                    if ((chunk.cells.get(i) & MapObject.ID_BITS) != 0) {
                        visitor.visit((int) chunk.box.left + column, y, chunk.cells.get(i));
                    }
                }
            }
        }
    }

    private void add(int x, int y, Node size, Node data, MapHeader map) {
        int width = size.integer("width", map.width, 0, World.LIMIT / map.tileWidth - x);
        int height = size.integer("height", map.height, 0, World.LIMIT / map.tileHeight - y);
        ReadLimits.requireLayerSize(size, width, height);
        LevelRect box = new LevelRect(x, y, width, height);
        bounds = bounds.union(box);
        // An element or array with nothing in it has no tiles. JSON that lacks the array is damaged.
        if (data.cells == null || !isBlank(data)) {
            chunks.add(
                    new CellChunk(box, CellDecoder.decode(data, width, height, map.files.limits, map.files.formats)));
            tallestChunk = Math.max(tallestChunk, height);
        }
    }

    private static boolean isBlank(Node data) {
        return !data.hasText() && (data.cells == null || data.cells.size() == 0);
    }

    /** Binary search for the last chunk that starts at or before a cell in row-major order; -1 if none does. */
    private int lastUpTo(long x, long y) {
        int low = 0;
        int high = chunks.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (compare(chunks.get(middle).box, x, y) <= 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low - 1;
    }

    private static int compare(LevelRect box, long x, long y) {
        return box.top == y ? Long.compare(box.left, x) : Long.compare(box.top, y);
    }
}
