package io.github.tilebits.maps;

import io.github.tilebits.internal.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The gids of a tile layer, flip bits included, with y down. An infinite layer is kept as its chunks. */
final class LayerCells {
    final int minX;
    final int minY;
    final int width;
    final int height;
    private final List<Block> blocks = new ArrayList<>();

    interface Visitor<E extends Exception> {
        void visit(int x, int y, int gid) throws E;
    }

    private static final class Block {
        final int x;
        final int y;
        final int width;
        final int height;
        final CellList cells;

        Block(int x, int y, Node size, Node data, MapHeader map, ReadLimits limits) throws IOException {
            this.x = x;
            this.y = y;
            width = size.integer("width", map.width, 0, World.LIMIT / map.tileWidth - x);
            height = size.integer("height", map.height, 0, World.LIMIT / map.tileHeight - y);
            ReadLimits.requireLayerSize(size, width, height);
            cells = TileData.decode(data, width, height, limits);
        }
    }

    LayerCells(Node layer, MapHeader map, ReadLimits limits) throws IOException {
        Node data = layer.child("data");
        if (data == null) {
            throw layer.failure("its data is missing");
        }
        int columns = World.LIMIT / map.tileWidth;
        int rows = World.LIMIT / map.tileHeight;
        for (Node chunk : data.children("chunk")) {
            // The flipped place must be in the world too.
            int y = chunk.integer("y", map.height - rows, rows);
            blocks.add(new Block(chunk.integer("x", -columns, columns), y, chunk, chunk, map, limits));
        }
        if (blocks.isEmpty()
                && (!map.infinite
                        || data.cells != null
                        || data.text.toString().trim().length() > 0)) {
            blocks.add(new Block(0, 0, layer, data, map, limits));
        }
        int left = blocks.isEmpty() ? 0 : Integer.MAX_VALUE;
        int top = left;
        int right = -left;
        int bottom = -left;
        for (Block block : blocks) {
            left = Math.min(left, block.x);
            top = Math.min(top, block.y);
            right = Math.max(right, block.x + block.width);
            bottom = Math.max(bottom, block.y + block.height);
        }
        minX = left;
        minY = top;
        width = right - left;
        height = bottom - top;
        ReadLimits.requireLayerSize(layer, width, height);
    }

    /** 0 where there is no tile. */
    int get(long x, long y) {
        for (int i = blocks.size() - 1; i >= 0; i--) {
            Block block = blocks.get(i);
            if (x >= block.x && x < block.x + block.width && y >= block.y && y < block.y + block.height) {
                return block.cells.get((int) ((y - block.y) * block.width + x - block.x));
            }
        }
        return 0;
    }

    /** Visits the cells that have a tile. */
    <E extends Exception> void forEach(Visitor<E> visitor) throws E {
        for (Block block : blocks) {
            for (int row = 0; row < block.height; row++) {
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
