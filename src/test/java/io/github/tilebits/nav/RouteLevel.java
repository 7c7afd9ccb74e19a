package io.github.tilebits.nav;

import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.support.Grids;
import io.github.tilebits.support.PlainTerrain;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.Random;

/** A random terrain to find routes on, with a way to edit it at random. */
record RouteLevel(Terrain terrain, Runnable edit) {
    enum Kind {
        GRID,
        MASK,
        UNION,
        CALLERS_OWN
    }

    static RouteLevel random(Kind kind, Random random, int largestSide) {
        return switch (kind) {
            case GRID -> editing(Grids.random(random, largestSide), random);
            case MASK -> mask(Grids.random(random, largestSide), random);
            case UNION -> union(random, largestSide);
            case CALLERS_OWN -> {
                RouteLevel grid = random(Kind.GRID, random, largestSide);
                yield new RouteLevel(new PlainTerrain(grid.terrain), grid.edit);
            }
        };
    }

    /** Walls up about the given share of a grid's tiles. */
    static TileGrid scatter(TileGrid grid, double share, Random random) {
        for (int walls = (int) (share * grid.width() * grid.height()); walls > 0; walls--) {
            grid.set(Grids.randomX(random, grid, 0), Grids.randomY(random, grid, 0), 1);
        }
        return grid;
    }

    /** Often on a corner, edge or centre of a cell, or just beside one, and now and then off the map. */
    static Point randomPoint(Terrain terrain, Random random) {
        return new Point(
                coordinate(terrain.minX(), terrain.width(), terrain.cellWidth(), random),
                coordinate(terrain.minY(), terrain.height(), terrain.cellHeight(), random));
    }

    static Route route(Navigator navigator, Point from, Point to) {
        Route route = new Route();
        navigator.findRoute(from.x(), from.y(), to.x(), to.y(), route);
        return route;
    }

    /** All that it takes to set the terrain up again by hand. */
    static String describe(Terrain terrain) {
        StringBuilder text = new StringBuilder("%dx%d cells from cell (%d, %d): "
                .formatted(terrain.cellWidth(), terrain.cellHeight(), terrain.minX(), terrain.minY()));
        for (int y = 0; y < terrain.height(); y++) {
            text.append(y == 0 ? "" : "/");
            for (int x = 0; x < terrain.width(); x++) {
                text.append(terrain.isSolid(terrain.minX() + x, terrain.minY() + y) ? '#' : '.');
            }
        }
        return text.toString();
    }

    private static double coordinate(int firstCell, int cells, int cellSize, Random random) {
        int margin = random.nextInt(10) == 0 ? 3 : 0;
        double edge = (firstCell + random.nextInt(-margin, cells + margin)) * cellSize;
        return switch (random.nextInt(8)) {
            case 0, 1 -> edge;
            case 2, 3 -> edge + cellSize;
            case 4 -> edge + cellSize / 2.0;
            case 5 -> edge + random.nextInt(-1, 2) / 256.0;
            default -> edge + random.nextInt(256 * cellSize) / 256.0;
        };
    }

    private static RouteLevel editing(TileGrid grid, Random random) {
        scatter(grid, random.nextDouble(0.25), random);
        return new RouteLevel(grid, () -> Grids.toggleRandomTile(random, grid));
    }

    private static RouteLevel mask(TileGrid bounds, Random random) {
        BitmapMask mask = new BitmapMask(bounds.minX(), bounds.minY(), bounds.width(), bounds.height());
        Runnable edit = () -> {
            int x = Grids.randomX(random, bounds, 1);
            int y = Grids.randomY(random, bounds, 1);
            switch (random.nextInt(4)) {
                case 0 -> mask.fillCircle(x, y, random.nextInt(3));
                case 1 -> mask.eraseCircle(x, y, random.nextInt(2));
                default -> mask.set(x, y, !mask.isSolid(x, y));
            }
        };
        for (int edits = random.nextInt(mask.width() * mask.height() / 4 + 1); edits > 0; edits--) {
            edit.run();
        }
        return new RouteLevel(mask, edit);
    }

    /** Tiles of 2×3 pixels, and furniture that may stick out of them. */
    private static RouteLevel union(Random random, int largestSide) {
        RouteLevel room = editing(new TileGrid(-1, -1, largestSide / 2, largestSide / 3, 2, 3), random);
        RouteLevel furniture =
                mask(new TileGrid(random.nextInt(-4, 3), random.nextInt(-4, 3), largestSide, 8, 1, 1), random);
        return new RouteLevel(
                Terrain.union(room.terrain, furniture.terrain),
                () -> (random.nextBoolean() ? room : furniture).edit.run());
    }
}
