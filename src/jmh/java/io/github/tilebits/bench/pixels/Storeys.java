package io.github.tilebits.bench.pixels;

import io.github.tilebits.terrain.TileGrid;
import java.util.Random;

/** Lays out the tiles of a {@link TiledLevel}. Every length here is in tiles. */
final class Storeys {
    private static final long SEED = 6000;
    private static final int STOREY_HEIGHT = 20;
    private static final int THINNEST_FLOOR = 2;
    private static final int THICKEST_FLOOR = 7;
    private static final int LONGEST_FEATURE = 12;
    private static final int SHAFT_WIDTH = 3;
    private static final int HEADROOM = 2;

    private final TileGrid grid;
    private final Random random = new Random(SEED);
    private int placed;

    // Where the floor that is being laid has got to.
    private int column;
    private int bottom;
    private int thickness;

    private Storeys(TileGrid grid) {
        this.grid = grid;
    }

    /** Lays the floors and the outer walls, and spends the rest of the tiles on ledges. */
    static void build(TileGrid grid, int tiles) {
        Storeys storeys = new Storeys(grid);
        for (int bottom = STOREY_HEIGHT; bottom <= grid.height(); bottom += STOREY_HEIGHT) {
            storeys.layFloor(bottom);
        }
        for (int y = 0; y < grid.height(); y++) {
            storeys.place(0, y, TileKind.BLOCK);
            storeys.place(grid.width() - 1, y, TileKind.BLOCK);
        }
        while (storeys.placed < tiles) {
            storeys.tryLedge(Math.min(storeys.random.nextInt(3, 9), tiles - storeys.placed));
        }
    }

    private void layFloor(int storeyBottom) {
        column = 1;
        bottom = storeyBottom;
        thickness = (THINNEST_FLOOR + THICKEST_FLOOR) / 2;
        while (column < grid.width() - LONGEST_FEATURE) {
            layFlat(random.nextInt(2, 8));
            switch (random.nextInt(8)) {
                case 0, 1, 2 -> laySteepSlope();
                case 3, 4, 5 -> layShallowSlope();
                case 6 -> layColumn(thickness + random.nextInt(1, 3), TileKind.BLOCK);
                default -> column += bottom == grid.height() ? 0 : SHAFT_WIDTH;
            }
        }
        layFlat(grid.width() - 1 - column);
    }

    private void layFlat(int length) {
        for (int i = 0; i < length; i++) {
            layColumn(thickness, TileKind.BLOCK);
        }
    }

    private void laySteepSlope() {
        int target =
                random.nextInt(Math.max(THINNEST_FLOOR, thickness - 3), Math.min(THICKEST_FLOOR, thickness + 3) + 1);
        while (thickness < target) {
            layColumn(++thickness, TileKind.STEEP_UP);
        }
        while (thickness > target) {
            layColumn(thickness--, TileKind.STEEP_DOWN);
        }
    }

    private void layShallowSlope() {
        if (thickness <= random.nextInt(THINNEST_FLOOR, THICKEST_FLOOR)) {
            layColumn(++thickness, TileKind.SHALLOW_UP_LOW);
            layColumn(thickness, TileKind.SHALLOW_UP_HIGH);
        } else {
            layColumn(thickness, TileKind.SHALLOW_DOWN_HIGH);
            layColumn(thickness--, TileKind.SHALLOW_DOWN_LOW);
        }
    }

    private void layColumn(int height, TileKind top) {
        place(column, bottom - height, top);
        for (int y = bottom - height + 1; y < bottom; y++) {
            place(column, y, TileKind.BLOCK);
        }
        column++;
    }

    /** Places a ledge at random, if that leaves room to walk over it, under it and past both its ends. */
    private void tryLedge(int length) {
        int left = random.nextInt(1, grid.width() - length);
        int row = random.nextInt(HEADROOM, grid.height() - HEADROOM);
        for (int y = row - HEADROOM; y <= row + HEADROOM; y++) {
            for (int x = left - HEADROOM; x < left + length + HEADROOM; x++) {
                if (grid.isSolid(x, y)) {
                    return;
                }
            }
        }
        for (int x = left; x < left + length; x++) {
            place(x, row, TileKind.LEDGE);
        }
    }

    private void place(int x, int y, TileKind kind) {
        grid.set(x, y, kind.id());
        placed++;
    }
}
