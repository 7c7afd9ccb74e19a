package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.terrain.TileGrid;

/** Works out the nodes of a {@link TileGraph} for one block of tiles. */
final class NodeReader {
    static final int SIDE = 16;

    private static final int MAX_TILE_COST = 255;

    /** Above every cost, so that the highest cost under a body also says whether it fits. */
    private static final int SOLID = 256;

    private final TileGrid grid;
    private final StepSettings settings;
    private final int stride;

    /** The block with a border of one place all round. First each tile's cost, and then each place's. */
    private final int[] costs;

    NodeReader(TileGrid grid, StepSettings settings) {
        this.grid = grid;
        this.settings = settings;
        stride = SIDE + 1 + settings.bodyTiles;
        costs = new int[stride * stride];
    }

    /** Columns and rows are counted from 0. */
    void read(int firstColumn, int firstRow, int columns, int rows) {
        int side = settings.bodyTiles;
        for (int y = 0; y <= rows + side; y++) {
            for (int x = 0; x <= columns + side; x++) {
                costs[y * stride + x] = costOf(firstColumn - 1 + x, firstRow - 1 + y);
            }
        }
        // Each pass makes the body a tile larger.
        for (int grown = 1; grown < side; grown++) {
            for (int y = 0; y <= rows + side - grown; y++) {
                for (int at = y * stride; at <= y * stride + columns + side - grown; at++) {
                    int below = Math.max(costs[at + stride], costs[at + stride + 1]);
                    costs[at] = Math.max(Math.max(costs[at], costs[at + 1]), below);
                }
            }
        }
    }

    /** The node of a tile, counted from the first that was read. */
    int node(int column, int row) {
        int at = (row + 1) * stride + column + 1;
        if (costs[at] == SOLID) {
            return TileGraph.BLOCKED;
        }
        int steps = open(at + 1) | open(at + stride) << 1 | open(at - 1) << 2 | open(at - stride) << 3;
        if (settings.diagonals) {
            int ends = open(at + stride + 1)
                    | open(at + stride - 1) << 1
                    | open(at - stride - 1) << 2
                    | open(at - stride + 1) << 3;
            // Diagonal step i lies between straight steps i and i + 1.
            steps |= (ends & steps & (steps >> 1 | steps << 3)) << TileGraph.FIRST_DIAGONAL;
        }
        return costs[at] << 8 | steps;
    }

    private int open(int at) {
        return costs[at] / SOLID ^ 1;
    }

    private int costOf(int column, int row) {
        int tileX = grid.minX() + column;
        int tileY = grid.minY() + row;
        if (column < 0 || row < 0 || column >= grid.width() || row >= grid.height() || grid.isSolid(tileX, tileY)) {
            return SOLID;
        }
        if (settings.costs == null) {
            return 1;
        }
        int id = grid.get(tileX, tileY);
        int cost = settings.costs.of(id);
        if (cost < 1 || cost > MAX_TILE_COST) {
            String name = "the cost of id " + id + ", at tile (" + tileX + ", " + tileY + "),";
            throw Require.failure(name, "from 1 to " + MAX_TILE_COST, cost);
        }
        return cost;
    }
}
