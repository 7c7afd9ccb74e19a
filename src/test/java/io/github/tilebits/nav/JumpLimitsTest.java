package io.github.tilebits.nav;

import static io.github.tilebits.nav.Route.Outcome.NEAREST;
import static io.github.tilebits.nav.Route.Outcome.REACHED;
import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.nav.Athlete.Speeds;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Long falls, long floors and long routes, up to each stated limit and past it. */
class JumpLimitsTest {
    private static final Speeds GLIDER = new Speeds(2, 5, 0.25, 1);

    private final JumpRoute route = new JumpRoute();
    private Athlete athlete;
    private JumpNavigator navigator;

    @Test
    void aFallOfOverTwoThousandFramesIsMade() {
        enter(shaft(133), true, GLIDER);

        assertArrives(40, 2088);
    }

    @Test
    void aShaftOfAnyDepthIsFallenDown() {
        for (int seed = 0; seed < Seeds.upTo(6); seed++) {
            Random random = new Random(seed);
            double fastestFall = Math.scalb(1.0, seed - 1);
            int rows = (int) (fastestFall * random.nextInt(130, 160));
            enter(shaft(rows), random.nextBoolean(), new Speeds(2, 5, 0.25, fastestFall));

            assertArrives(8, 16 * (rows - 2) - 8);
        }
    }

    @Test
    @Tag("long")
    void aFallMayLast65536Frames() {
        Speeds faller = new Speeds(2, 0, 0.25, 1);
        enter(shaft(4090), true, faller);
        assertArrives(40, 16 * 4088 - 8);

        enter(shaft(4110), true, faller);
        assertRefused(() -> navigator.prepare(athlete.body), "65536 frames");
    }

    @Test
    void anUnboundedMaskIsBottomlessUntilSomethingIsBuiltDownThere() {
        for (double fastestFall : new double[] {8, Double.POSITIVE_INFINITY}) {
            for (boolean staysInBounds : new boolean[] {false, true}) {
                BitmapMask islands = BitmapMask.unbounded();
                islands.fillRect(0, 16, 16, 16);
                enter(islands, staysInBounds, new Speeds(2, 0, 16, fastestFall));
                assertThat(navigator.findRoute(athlete.body, 30, 39_992, route)).isEqualTo(NEAREST);
                assertThat(route.y(route.frames())).isEqualTo(8);

                islands.fillRect(0, 40_000, 48, 16);
                assertArrives(30, 39_992);
            }
        }
    }

    @Test
    void theTopOfAJumpIsNotTakenForTheEdgeOfACeiling() {
        for (int rows = 2; rows < 10; rows++) {
            enter(floor(320, rows), true, Speeds.USUAL);
            List<Double> places = new ArrayList<>();
            navigator.forEachReachable(athlete.body, (x, y) -> places.add(x));

            // The start, and a place in every 10 pixels.
            assertThat(places).as("%d rows", rows).hasSize(1 + 32);
        }
    }

    @Test
    @Tag("long")
    void aFloorOf128000PixelsIsRun() {
        enter(floor(128_000, 2), false, Speeds.USUAL);

        assertArrives(127_990, 8);
    }

    @Test
    @Tag("long")
    void aJumperMayComeTo32768Places() {
        enter(floor(327_600, 8), true, Speeds.USUAL);
        assertArrives(327_590, 104);

        enter(floor(327_760, 8), true, Speeds.USUAL);
        assertRefused(() -> navigator.prepare(athlete.body), "32768 places");
    }

    @Test
    @Tag("long")
    void aRouteMayLast500000Frames() {
        enter(floor(319_008, 2), false, new Speeds(1 / 16.0, 0, 0.25, 8));
        assertArrives(31_200, 8);
        int frames = route.frames();

        assertRefused(() -> navigator.findRoute(athlete.body, 62_600, 8, route), "500000 frames");
        assertRefused(() -> navigator.findRoute(athlete.body, 319_000, 8, route), "500000 frames");
        assertThat(route.frames()).isEqualTo(frames).isEqualTo(16 * (31_200 - 5));
    }

    @Test
    @Tag("long")
    void manyLongRoutesDoNotFillTheMemory() {
        enter(floor(319_008, 2), false, new Speeds(1 / 16.0, 0, 0.25, 8));
        for (int stage = 1; stage < 20; stage++) {
            assertArrives(31_000 * (10 - Math.abs(10 - stage)), 8);
        }
    }

    @Test
    void aJumpMayLast600Frames() {
        enter(floor(64, 2), false, new Speeds(2, 299 / 64.0, 1 / 64.0, 8));
        assertArrives(56, 8);

        assertRefused(() -> Gait.of(2, 300 / 64.0, 1 / 64.0, 8), "600 frames");
    }

    /** A tile to stand on at the top left, and a floor in the last row but one. */
    private static TileGrid shaft(int rows) {
        TileGrid shaft = new TileGrid(4, rows, 16);
        shaft.set(0, 1, 1);
        shaft.fillRect(0, rows - 2, 4, 1, 1);
        return shaft;
    }

    private static TileGrid floor(int pixels, int rows) {
        TileGrid floor = new TileGrid(pixels / 16, rows, 16);
        floor.fillRect(0, rows - 1, floor.width(), 1, 1);
        return floor;
    }

    private void enter(Terrain terrain, boolean staysInBounds, Speeds speeds) {
        PointProbeCollider collider = PointProbeCollider.platformer(terrain, Down.POSITIVE_Y)
                .stayInBounds(staysInBounds)
                .build();
        athlete = new Athlete(collider, Down.POSITIVE_Y, speeds, new Body(0, 0, 10, 16));
        athlete.dropAt(5, 8);
        navigator = athlete.newNavigator();
    }

    private void assertArrives(double x, double y) {
        assertThat(navigator.findRoute(athlete.body, x, y, route))
                .as("to %s, %s at %s", x, y, athlete.speeds)
                .isEqualTo(REACHED);
        athlete.play(route);
        assertThat(athlete.distanceTo(x, y)).isZero();
    }
}
