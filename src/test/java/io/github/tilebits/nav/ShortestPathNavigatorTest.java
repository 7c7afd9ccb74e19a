package io.github.tilebits.nav;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.nav.Route.Outcome;
import io.github.tilebits.support.Grids.Drawing;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Small cases with known answers, and wrong arguments. */
class ShortestPathNavigatorTest {
    private final Route route = new Route();

    @Test
    void aDetourGoesByTheNearerCorners() {
        BitmapMask mask = new BitmapMask(12, 10);
        mask.fillRect(4, 2, 2, 6);
        new ShortestPathNavigator(mask).findRoute(1, 3, 9, 3, route);
        assertThat(route).hasToString("REACHED (1.0, 3.0) (4.0, 2.0) (6.0, 2.0) (9.0, 3.0)");
        assertThat(route.length()).isCloseTo(8.3246, within(0.0001));
    }

    @Test
    void theSizeOfABodyDecidesWhichGapItTakes() {
        BitmapMask mask = new BitmapMask(100, 100);
        mask.fillRect(48, 0, 4, 20);
        mask.fillRect(48, 28, 4, 42);
        mask.fillRect(48, 90, 4, 10);
        assertThat(ShortestPathNavigator.forCircle(mask, 3).findRoute(20, 24, 80, 24, route))
                .isEqualTo(Outcome.REACHED);
        assertThat(route.length()).isEqualTo(60);
        assertThat(ShortestPathNavigator.forCircle(mask, 5).findRoute(20, 24, 80, 24, route))
                .isEqualTo(Outcome.REACHED);
        assertThat(route.length()).isBetween(2 * Math.hypot(30, 75 - 24), 130.0);
        assertThat(ShortestPathNavigator.forCircle(mask, 11).findRoute(20, 24, 80, 24, route))
                .isEqualTo(Outcome.NEAREST);
    }

    @Test
    void aThinWallStopsARoute() {
        BitmapMask mask = new BitmapMask(20, 5);
        mask.fillRect(9, 0, 1, 5);
        new ShortestPathNavigator(mask).findRoute(0.5, 2.5, 18.5, 2.5, route);
        assertThat(route).hasToString("NEAREST (0.5, 2.5) (9.0, 2.5)");
        assertThat(route.shortfall()).isEqualTo(9.5);
    }

    @Test
    void twoClicksDoNotCrossADiagonalWall() {
        for (Drawing drawing : new Drawing("A#/#B").inAllOrientations()) {
            Navigator navigator = new ShortestPathNavigator(drawing.grid(1));
            Point here = centre(drawing, 'A');
            for (int click = 0; click < 2; click++) {
                Route walked = RouteLevel.route(navigator, here, centre(drawing, 'B'));
                here = Point.endOf(walked);
                assertThat(walked.outcome()).isEqualTo(Outcome.NEAREST);
                assertThat(here.distanceTo(new Point(1, 1))).isBetween(1.0 / 256, 1.5 / 256);
                assertThat(new Point(Math.floor(here.x()), Math.floor(here.y())))
                        .isEqualTo(new Point(drawing.x('A'), drawing.y('A')));
            }
        }
    }

    @Test
    void aRouteToADiagonalTouchStopsOnItsOwnSideThoughItCouldWalkRound() {
        for (Drawing drawing : new Drawing("..../.A#./.#../....").inAllOrientations()) {
            Navigator navigator = new ShortestPathNavigator(drawing.grid(1));
            Route walked = RouteLevel.route(navigator, centre(drawing, 'A'), new Point(2, 2));
            assertThat(walked.outcome()).isEqualTo(Outcome.NEAREST);
            assertThat(walked.length()).as("%s on %s", walked, drawing).isLessThan(Math.sqrt(0.5));
        }
    }

    @Test
    void aRouteFromAWallFirstStepsToTheClosestOpenPoint() {
        new ShortestPathNavigator(TileGrid.parse(10, ".#.", "...")).findRoute(12, 3, 25, 10, route);
        assertThat(route).hasToString("REACHED (12.0, 3.0) (10.0, 3.0) (10.0, 10.0) (25.0, 10.0)");
    }

    @Test
    void endsBetweenStepsOfARayAreKeptAsGiven() {
        Navigator navigator = new ShortestPathNavigator(new TileGrid(4, 4, 10));
        navigator.findRoute(0.1, 0.2, 33.3, 7.7, route);
        assertThat(route).hasToString("REACHED (0.1, 0.2) (33.3, 7.7)");
        navigator.findRoute(0.1, 0.2, 0.1, 0.2, route);
        assertThat(route).hasToString("REACHED (0.1, 0.2)");
        assertThat(route.length()).isZero();
    }

    @Test
    void endsAtOppositeCornersOfTheWorldAreBroughtOntoTheMap() {
        new ShortestPathNavigator(new TileGrid(4, 4, 10))
                .findRoute(-4_194_304, -4_194_304, 4_194_304, 4_194_304, route);
        assertThat(route).hasToString("NEAREST (-4194304.0, -4194304.0) (0.0, 0.0) (40.0, 40.0)");
    }

    @Test
    void withNowhereToStandTheRouteIsEmpty() {
        TileGrid open = new TileGrid(2, 2, 10);
        Navigator[] navigators = {
            new ShortestPathNavigator(TileGrid.parse(10, "##")),
            new ShortestPathNavigator(new BitmapMask(0, 7)),
            new ShortestPathNavigator(new BitmapMask(7, 0)),
            ShortestPathNavigator.forCircle(open, 10.5),
            ShortestPathNavigator.forCircle(open, 1_000_000),
            ShortestPathNavigator.forBox(open, 21, 1),
            ShortestPathNavigator.forBox(open, 1, 21)
        };
        for (Navigator navigator : navigators) {
            new ShortestPathNavigator(open).findRoute(1, 1, 50, 5, route);
            assertThat(navigator.findRoute(1, 1, 5, 5, route)).isEqualTo(Outcome.NONE);
            assertThat(route).hasToString("NONE");
            assertThat(route.length()).isZero();
            assertThat(route.shortfall()).isZero();
        }
    }

    @Test
    void aWrongCoordinateIsNamedAndLeavesTheRouteAlone() {
        Navigator navigator = new ShortestPathNavigator(new TileGrid(4, 4, 10));
        navigator.findRoute(1, 2, 3, 4, route);
        for (double wrong : new double[] {Double.NaN, Double.NEGATIVE_INFINITY, 4_194_305}) {
            assertRefused(() -> navigator.findRoute(wrong, 0, 0, 0, route), "fromX");
            assertRefused(() -> navigator.findRoute(0, wrong, 0, 0, route), "fromY");
            assertRefused(() -> navigator.findRoute(0, 0, wrong, 0, route), "toX");
            assertRefused(() -> navigator.findRoute(0, 0, 0, wrong, route), "toY");
        }
        assertThat(route).hasToString("REACHED (1.0, 2.0) (3.0, 4.0)");
        assertRefused(() -> route.x(2), "point");
        assertRefused(() -> route.y(-1), "point");
    }

    @Test
    void aWrongBodySizeIsNamed() {
        TileGrid grid = new TileGrid(4, 4, 10);
        for (double wrong : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY}) {
            assertRefused(() -> ShortestPathNavigator.forCircle(grid, wrong), "radius");
            assertRefused(() -> ShortestPathNavigator.forBox(grid, wrong, 1), "width");
            assertRefused(() -> ShortestPathNavigator.forBox(grid, 1, wrong), "height");
        }
    }

    @Test
    @Timeout(5)
    void aTerrainPastTheLimitIsRefusedAtOnce() {
        Terrain[] terrains = {
            BitmapMask.unbounded(),
            Terrain.union(new TileGrid(4, 4, 10), BitmapMask.unbounded()),
            new BitmapMask(16_385, 16_384)
        };
        for (Terrain terrain : terrains) {
            assertRefused(() -> new ShortestPathNavigator(terrain), "terrain");
            assertThatIllegalArgumentException().isThrownBy(() -> ShortestPathNavigator.forCircle(terrain, 4));
            assertThatIllegalArgumentException().isThrownBy(() -> ShortestPathNavigator.forBox(terrain, 4, 4));
        }
    }

    private static Point centre(Drawing drawing, char letter) {
        return new Point(drawing.x(letter) + 0.5, drawing.y(letter) + 0.5);
    }
}
