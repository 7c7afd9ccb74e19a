package io.github.tilebits.nav;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.sight.RayCaster;
import io.github.tilebits.sight.SampledRayLos;
import io.github.tilebits.support.Garbage;
import io.github.tilebits.terrain.TileGrid;
import org.junit.jupiter.api.Test;

class SpineNavigatorTest {
    private final TileGrid hairpin = TileGrid.parse(1, ".....", "####.", ".....");
    private final Spine spine = Spine.of(0.5, 0.5, 4.5, 0.5, 4.5, 2.5);
    private final Route route = new Route();

    private String plan(Navigator navigator, double fromX, double fromY, double toX, double toY) {
        assertThat(navigator.findRoute(fromX, fromY, toX, toY, route)).isEqualTo(route.outcome());
        return route.toString();
    }

    @Test
    void entersAtANodeInSightAndLeavesMidLink() {
        assertThat(plan(SpineNavigator.classic(new RayCaster(hairpin), spine), 0.5, 2.5, 3.5, 0.5))
                .isEqualTo("REACHED (0.5, 2.5) (4.5, 2.5) (4.5, 0.5) (3.5, 0.5)");
        assertThat(route.length()).isEqualTo(7);
        assertThat(plan(new SpineNavigator(hairpin, spine), 0.5, 2.5, 3.5, 0.5))
                .isEqualTo("REACHED (0.5, 2.5) (4.5, 2.5) (4.5, 1.5) (3.5, 0.5)");
    }

    @Test
    void neverWalksBackwards() {
        TileGrid grid = TileGrid.parse(1, "......", "#####.", "......");
        Navigator navigator = new SpineNavigator(grid, Spine.of(1.5, 0.5, 5.5, 0.5, 5.5, 2.5));
        Walker walker = new Walker();
        plan(navigator, 2.5, 0.5, 0.5, 2.5);
        for (int tick = 0; tick < 40; tick++) {
            walker.follow(route);
            walker.advance(0.25);
            assertThat(plan(navigator, walker.x(), walker.y(), 0.5, 2.5)).doesNotContain("(1.5, 0.5)");
        }
        assertThat(route.length()).isZero();
    }

    @Test
    void stopsAtAShutDoorUntilItOpens() {
        Navigator navigator = new SpineNavigator(hairpin, spine);
        String before = plan(navigator, 0.5, 2.5, 4.5, 0.5);
        hairpin.set(4, 1, 1);
        assertThat(plan(navigator, 0.5, 2.5, 4.5, 0.5)).isEqualTo("NEAREST (0.5, 2.5) (4.5, 2.0)");
        hairpin.set(4, 1, 0);
        assertThat(plan(navigator, 0.5, 2.5, 4.5, 0.5)).isEqualTo(before);
    }

    @Test
    void takesTheShortestRouteWhenAnEndSeesNoNode() {
        Spine lone = Spine.of(0.5, 0.5);
        Navigator classic = SpineNavigator.classic(new RayCaster(hairpin), lone);
        assertThat(plan(classic, 0.5, 2.5, 0.5, 0.5)).isEqualTo("NONE");
        assertThat(plan(classic, 0.5, 0.5, 0.5, 2.5)).isEqualTo("NONE");
        Navigator navigator = new SpineNavigator(hairpin, lone);
        assertThat(plan(navigator, 0.5, 2.5, 0.5, 0.5))
                .isEqualTo("REACHED (0.5, 2.5) (4.0, 2.0) (4.0, 1.0) (0.5, 0.5)");
        assertThat(plan(navigator, 0.5, 0.5, 0.5, 2.5))
                .isEqualTo("REACHED (0.5, 0.5) (4.0, 1.0) (4.0, 2.0) (0.5, 2.5)");
    }

    @Test
    void getsIntoAndOutOfAnAlcoveThatOnlyALinkSees() {
        TileGrid grid = TileGrid.parse(1, ".......", "###.###", "###.###");
        Navigator navigator = new SpineNavigator(grid, Spine.of(0.5, 0.5, 6.5, 0.5));
        assertThat(plan(navigator, 0.5, 0.5, 3.5, 2.5)).startsWith("REACHED");
        assertThat(plan(navigator, 3.5, 2.5, 0.5, 0.5)).isEqualTo("REACHED (3.5, 2.5) (3.0, 1.0) (0.5, 0.5)");
    }

    @Test
    void theNodesOfACutLinkStayInUse() {
        TileGrid grid = TileGrid.parse(10, "..#..", "..#..", ".....");
        assertThat(plan(new SpineNavigator(grid, Spine.of(25, 28, 18, 2)), 5, 15, 45, 15))
                .isEqualTo("REACHED (5.0, 15.0) (25.0, 28.0) (45.0, 15.0)");
    }

    @Test
    void stepsOutOfAWallAndGivesNoneIfNothingFits() {
        assertThat(plan(new SpineNavigator(hairpin, spine), 0.5, 1.75, 2.5, 2.5))
                .isEqualTo("REACHED (0.5, 1.75) (0.5, 2.0) (2.5, 2.5)");
        assertThat(plan(SpineNavigator.forCircle(hairpin, spine, 9), 0.5, 0.5, 2.5, 2.5))
                .isEqualTo("NONE");
    }

    @Test
    void classicTakesTheShorterWayRoundALoopAndNoneBetweenPieces() {
        TileGrid ring = TileGrid.parse(1, ".....", ".###.", ".....");
        double[] corners = {0.5, 0.5, 4.5, 0.5, 4.5, 2.5, 0.5, 2.5};
        Spine loop = Spine.branching(corners, 0, 1, 1, 2, 2, 3, 3, 0);
        assertThat(plan(SpineNavigator.classic(new RayCaster(ring), loop), 1.5, 0.5, 1.5, 2.5))
                .isEqualTo("REACHED (1.5, 0.5) (0.5, 0.5) (0.5, 2.5) (1.5, 2.5)");
        Spine pieces = Spine.branching(corners, 0, 1, 2, 3);
        assertThat(plan(SpineNavigator.classic(new RayCaster(ring), pieces), 1.5, 0.5, 1.5, 2.5))
                .isEqualTo("NONE");
    }

    @Test
    void saysWhenItStartedInAWall() {
        Navigator navigator = new SpineNavigator(hairpin, spine);
        for (Navigator each :
                new Navigator[] {navigator, SpineNavigator.classic(new SampledRayLos(hairpin, 1), spine)}) {
            assertThat(plan(each, 3.5, 1.75, 0.5, 0.5)).startsWith("REACHED");
            assertThat(route.startedInside()).isTrue();
            assertThat(plan(each, 3.5, 2.5, 0.5, 0.5)).startsWith("REACHED");
            assertThat(route.startedInside()).isFalse();
        }
    }

    @Test
    void aBoxPassesADoorOfItsOwnSize() {
        TileGrid grid = TileGrid.parse(16, "..#..", "..#..", ".....", "..#..", "..#..");
        Spine generated = Spine.generateForBox(grid, 16, 16);
        for (Spine each : new Spine[] {generated, Spine.of(16, 40, 64, 40), Spine.of(16, 40, 40, 40, 64, 40)}) {
            Navigator navigator = SpineNavigator.forBox(grid, each, 16, 16);
            assertThat(plan(navigator, 24, 40, 56, 40)).isEqualTo("REACHED (24.0, 40.0) (56.0, 40.0)");
            assertThat(plan(navigator, 40, 40, 24, 40)).isEqualTo("REACHED (40.0, 40.0) (24.0, 40.0)");
            assertThat(plan(navigator, 8, 8, 72, 72)).startsWith("REACHED");
            assertThat(plan(navigator, 8, 8, 44, 40)).startsWith("REACHED");
            assertThat(plan(navigator, 44, 40, 8, 8)).startsWith("REACHED");
            assertThat(SpineCheck.forBox(grid, 16, 16).blockedLinks(each)).isEmpty();
        }
    }

    @Test
    void makesNoGarbage() {
        Navigator navigator = new SpineNavigator(hairpin, spine);
        Navigator classic = SpineNavigator.classic(new RayCaster(hairpin), spine);
        Walker walker = new Walker();
        Runnable frames = () -> {
            for (int door = 0; door < 2; door++) {
                hairpin.set(4, 1, door);
                classic.findRoute(0.5, 2.5, 3.5, 0.5, route);
                navigator.findRoute(0.5, 2.5, 3.5, 0.5, route);
                walker.follow(route);
                walker.advanceFrom(1, 2.5, 5);
            }
        };
        assertThat(Garbage.bytesOnceWarm(frames)).isZero();
    }

    @Test
    void refusesBadInput() {
        assertRefused(() -> Spine.of(), "xy must be the x and y of at least one node, but is empty");
        assertRefused(() -> Spine.of(1, 2, 3), "the length of xy must be even, an x and a y for each node, but is 3");
        assertRefused(
                () -> Spine.of(1, Double.NaN),
                "xy[1] must be within the world, from -4194304 to 4194304 pixels, but is NaN");
        assertRefused(
                () -> Spine.branching(new double[4], 0, 2), "links[1] must be a node number from 0 to 1, but is 2");
        assertRefused(
                () -> Spine.branching(new double[4], 1, 1), "links[1] must be another node than links[0], but is 1");
        assertRefused(
                () -> SpineNavigator.forCircle(hairpin, spine, -1), "radius must be from 0 to 1048576, but is -1.0");
    }
}
