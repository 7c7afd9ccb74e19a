package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.terrain.TileGrid;
import org.jspecify.annotations.Nullable;

/** Works out the nodes of a {@code TileGraph} for one block of tiles. */
public final class NodeReader {
    /** The game's cost of a tile id. */
    public interface IdCosts {
        int of(int id);
    }

    static final int SIDE = 16;

    /** The node of a tile where the body does not fit. No other has steps and no cost. */
    static final int BLOCKED = 1;

    private static final int MAX_TILE_COST = 255;

    /** Above every cost, so that the highest cost under a body also says whether it fits. */
    private static final int SOLID = 256;

    private final TileGrid grid;
    private final Steps steps;
    private final @Nullable IdCosts idCosts;
    private final int side;
    private final int stride;

    /** The block with a border of one place all round. First each tile's cost, and then each place's. */
    private final int[] costs;

    private int firstColumn;
    private int firstRow;

    NodeReader(TileGrid grid, Steps steps, @Nullable IdCosts idCosts, int bodyTiles) {
        this.grid = grid;
        this.steps = steps;
        this.idCosts = idCosts;
        side = bodyTiles;
        stride = SIDE + 1 + side;
        costs = new int[stride * stride];
    }

    /** Columns and rows are counted from 0. */
    void read(int firstColumn, int firstRow, int columns, int rows) {
        this.firstColumn = firstColumn;
        this.firstRow = firstRow;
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

    /** The node of a tile that the last {@link #read} covered. */
    int node(int column, int row) {
        int at = (row - firstRow + 1) * stride + column - firstColumn + 1;
        if (costs[at] == SOLID) {
            return BLOCKED;
        }
        int open = 0;
        for (int step = 0; step < Steps.COUNT; step++) {
            open |= (costs[at + Steps.y(step) * stride + Steps.x(step)] / SOLID ^ 1) << step;
        }
        return costs[at] << 8 | steps.allowed(open, column, row);
    }

    private int costOf(int column, int row) {
        int tileX = grid.minX() + column;
        int tileY = grid.minY() + row;
        if (column < 0 || row < 0 || column >= grid.width() || row >= grid.height() || grid.isSolid(tileX, tileY)) {
            return SOLID;
        }
        if (idCosts == null) {
            return 1;
        }
        int id = grid.get(tileX, tileY);
        int cost = idCosts.of(id);
        if (cost < 1 || cost > MAX_TILE_COST) {
            String name = "the cost of id " + id + ", at tile (" + tileX + ", " + tileY + "),";
            throw Require.failure(name, "from 1 to " + MAX_TILE_COST, cost);
        }
        return cost;
    }
}
