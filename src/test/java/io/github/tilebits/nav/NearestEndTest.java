package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.nav.BruteForceRoutes.Cell;
import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.support.Garbage;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Which of several equally near points a route ends at, or leaves a wall by. */
class NearestEndTest {
    private static final List<Shape> SHAPES =
            List.of(Shape.box(0, 0), Shape.box(12, 12), Shape.box(7.3, 7.3), Shape.circle(6), Shape.circle(1.7));

    private static TileGrid longWall() {
        return TileGrid.parse(16, "..#..", "..#..", "..#..", "..#..", "..#..", "..#..", "..#..", ".....");
    }

    private static Route route(Navigator navigator, double fromX, double fromY, double toX, double toY) {
        return RouteLevel.route(navigator, new Point(fromX, fromY), new Point(toX, toY));
    }

    @Test
    void aClickOnAWallTileEndsOnTheNearSide() {
        assertThat(route(new ShortestPathNavigator(longWall()), 8, 24, 40, 24))
                .hasToString("NEAREST (8.0, 24.0) (32.0, 24.0)");
        TileGrid shelf = TileGrid.parse(16, "..........", "#########.", "..........");
        assertThat(route(Shape.box(12, 12).on(shelf), 8, 8, 8, 24).length()).isEqualTo(2);
        assertThat(route(Shape.box(12, 12).on(shelf), 8, 40, 8, 24).length()).isEqualTo(2);
    }

    @Test
    void everyBodyStopsAtTheFaceOfAPillarThatItComesFrom() {
        BitmapMask pixels = new BitmapMask(80, 80);
        pixels.fillRect(32, 32, 16, 16);
        for (Terrain terrain : List.of(TileGrid.parse(16, ".....", ".....", "..#..", ".....", "....."), pixels)) {
            for (Shape shape : SHAPES) {
                Navigator navigator = shape.on(terrain);
                for (int[] side : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                    double x = 40 + 30 * side[0];
                    double y = 40 + 30 * side[1];
                    assertThat(route(navigator, x, y, 40, 40).length())
                            .isCloseTo(22 - shape.halfWidth() - shape.radius(), within(0.01));
                    assertThat(route(navigator, 40, 40, x, y).length()).isCloseTo(30, within(1e-9));
                }
                Route route = new Route();
                assertThat(Garbage.bytesOnceWarm(() -> navigator.findRoute(40, 40, 40, 40, route)))
                        .isZero();
            }
        }
    }

    /** The two sides are mirror images in the diagonal, which a circle's mesh is not. */
    @Test
    void aCircleStaysOnItsSideOfADiagonalWall() {
        for (int tile : new int[] {1, 3, 8, 16}) {
            TileGrid grid = new TileGrid(0, 0, 240 / tile, 240 / tile, tile, tile);
            for (int i = 0; i < 192 / tile; i++) {
                grid.set(i, i, 1);
            }
            double centre = 48 + tile / 2.0;
            for (double radius = 1.1; radius < 18; radius += 0.7) {
                Navigator navigator = Shape.circle(radius).on(grid);
                assertThat(route(navigator, 100, 20, centre, centre).length()).isLessThan(70);
                assertThat(route(navigator, 20, 100, centre, centre).length()).isLessThan(70);
            }
        }
    }

    @Test
    void aWalkerInAClosedDoorStepsOutTowardsItsGoal() {
        TileGrid rooms = TileGrid.parse(16, "..#..", "..#..", "..#..");
        for (Shape shape : SHAPES) {
            for (double goalX : new double[] {8, 72}) {
                assertThat(route(shape.on(rooms), 40, 24, goalX, 24).length()).isEqualTo(32);
            }
        }
    }

    @Test
    void noEquallyNearPointHasAShorterWalk() {
        for (int seed = 0; seed < Seeds.upTo(700); seed++) {
            Random random = new Random(seed);
            TileGrid grid = RouteLevel.scatter(new TileGrid(-3, -2, 9, 8, 2, 2), 0.3, random);
            int grow = seed % 3 == 0 ? 1 : 0;
            // The box is a hair too large for exact gaps, which the reference does not know.
            Terrain terrain = grow == 0 ? grid : RouteLevel.scatter(new TileGrid(-3, -2, 15, 14, 2, 2), 0.03, random);
            Navigator navigator = Shape.box(4.001 * grow, 4.001 * grow).on(terrain);
            BruteForceRoutes reference = new BruteForceRoutes(terrain, grow, grow);
            Point from = cellCentre(terrain, random);
            Point to = cellCentre(terrain, random);
            if (grow == 1 && !reference.canStandAt(from)) {
                continue;
            }
            double leastShortfall = Double.POSITIVE_INFINITY;
            double leastWalk = Double.POSITIVE_INFINITY;
            for (Point start : nearestPoints(from, reference.openCells())) {
                for (Point end : nearestPoints(to, reference.cellsReachedFrom(start))) {
                    double walk = from.distanceTo(start) + reference.shortestLength(start, end);
                    if (end.distanceTo(to) < leastShortfall - 0.02) {
                        leastShortfall = end.distanceTo(to);
                        leastWalk = walk;
                    } else if (end.distanceTo(to) < leastShortfall + 0.02) {
                        leastWalk = Math.min(leastWalk, walk);
                    }
                }
            }
            Route route = RouteLevel.route(navigator, from, to);
            assertThat(route.shortfall()).as("seed %d", seed).isCloseTo(leastShortfall, within(0.05));
            assertThat(route.length()).as("seed %d: %s", seed, route).isCloseTo(leastWalk, within(0.1));
        }
    }

    private static Point cellCentre(Terrain terrain, Random random) {
        return new Point(
                2 * (terrain.minX() + random.nextInt(terrain.width())) + 1,
                2 * (terrain.minY() + random.nextInt(terrain.height())) + 1);
    }

    /** Each is moved a little into its cell, off any pinch. */
    private static List<Point> nearestPoints(Point near, Set<Cell> cells) {
        double least = cells.stream()
                .mapToDouble(cell -> near.distanceTo(clamped(near, cell, 0)))
                .min()
                .orElseThrow();
        return cells.stream()
                .filter(cell -> near.distanceTo(clamped(near, cell, 0)) < least + 1e-9)
                .map(cell -> clamped(near, cell, 1.0 / 256))
                .toList();
    }

    private static Point clamped(Point point, Cell cell, double inset) {
        return new Point(
                Math.max(2 * cell.x() + inset, Math.min(2 * cell.x() + 2 - inset, point.x())),
                Math.max(2 * cell.y() + inset, Math.min(2 * cell.y() + 2 - inset, point.y())));
    }
}
