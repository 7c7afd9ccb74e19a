package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.maps.LdtkLevel;
import io.github.tilebits.maps.LdtkProject;
import io.github.tilebits.maps.TiledFile;
import io.github.tilebits.nav.BruteForceJumps.Place;
import io.github.tilebits.support.PublicData;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.PixelRule;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Routes get nearly everywhere that any pressing of buttons does, and nearly as quickly. It prints the figures. */
class JumpCoverageTest {
    private static final int STARTS = Seeds.upTo(2);
    private static final int GOALS = 100;
    private static final int MAX_FRAMES = Integer.getInteger("tilebits.frames", 200);
    private static final int MAX_STATES = Integer.getInteger("tilebits.states", 150_000);

    private final Random random = new Random(14);
    private int goals;
    private int reached;
    private double ratioSum;

    @Test
    void randomLevels() {
        for (int seed = 0; seed < 4 * STARTS; seed++) {
            JumpLevel level = JumpLevel.random(new Random(seed));
            compare(new GaitLevel(level, level.athlete().speeds.gait()));
        }
    }

    @Test
    void randomLevelsWithRandomGaits() {
        for (int seed = 0; seed < 4 * STARTS; seed++) {
            compare(GaitLevel.random(new Random(seed), false));
        }
    }

    @Test
    void ldtkPlatformer() throws IOException {
        for (LdtkLevel level : LdtkProject.read(PublicData.path("ldtk/Typical_2D_platformer_example.ldtk"))
                .levels()) {
            TileGrid tiles = level.intGrid("Collisions");
            int ladder = level.intGridLayer("Collisions").value("ladder");
            compare(
                    JumpLevel.of(
                            tiles.solidWhere(id -> id != 0 && id != ladder),
                            tiles.solidWhere(id -> id == ladder),
                            12,
                            22),
                    tiles.solidWhere(id -> id == ladder),
                    STARTS / 2);
        }
    }

    @Test
    void valleyHills() throws IOException {
        TiledFile map = TiledFile.read(PublicData.path("tiled/games/hawkthorne/maps/valley-hills.tmx"));
        compare(withoutLedges(map.tileLayer("collision").toMask()), null, STARTS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Cake-map.png", "Castle-map.png", "Cave-map.png"})
    void pixelTerrain(String name) throws IOException {
        BufferedImage image =
                ImageIO.read(PublicData.path("masks/terrain/" + name).toFile());
        int[] argb = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        compare(
                withoutLedges(
                        BitmapMask.fromArgb(argb, image.getWidth(), image.getHeight(), PixelRule.alphaAtLeast(128))),
                null,
                STARTS);
    }

    @AfterEach
    void judge(TestInfo test) {
        if (goals > 0) {
            System.out.printf(
                    "%s: %.1f%% of %d places, in %.2f times the frames%n",
                    test.getDisplayName(), 100.0 * reached / goals, goals, ratioSum / reached);
            assertThat(reached).isGreaterThanOrEqualTo((int) Math.ceil(0.98 * goals));
            assertThat(ratioSum / reached).isLessThanOrEqualTo(1.3);
        }
    }

    private static JumpLevel withoutLedges(Terrain solid) {
        return JumpLevel.of(solid, new BitmapMask(1, 1), 12, 20);
    }

    /** With the level's plain gait, with momentum and an air jump, and with random gaits. */
    private void compare(JumpLevel level, Terrain ladders, int starts) {
        for (int start = 0; start < starts; start++) {
            compare(new GaitLevel(level, level.athlete().speeds.gait()));
            compare(new GaitLevel(
                    level, Gait.of(2, 5, 0.25, 8).accelerating(0.28, 0.2).airJumps(1)));
            compare(GaitLevel.withRandomGait(level, ladders, random, false));
        }
    }

    private void compare(GaitLevel stage) {
        JumpNavigator navigator = stage.newNavigator();
        JumpRoute route = new JumpRoute();
        assertThat(stage.level().dropAnywhere(random)).isTrue();
        List<Place> places = BruteForceJumps.placesWithin(MAX_FRAMES, MAX_STATES, stage);
        for (int i = 0; i < GOALS; i++) {
            Place goal = places.get(random.nextInt(places.size()));
            goals++;
            CharacterController player = stage.newCharacter();
            if (navigator.findRoute(player.body(), goal.x(), goal.y(), route) == Route.Outcome.REACHED) {
                GaitLevel.play(route, route.frames(), player, goal.toString());
                assertThat(GaitLevel.distance(player, goal.x(), goal.y())).isLessThanOrEqualTo(2);
                reached++;
                // The search only passes through a place, while a route has to stop there.
                int braking = stage.gait().stride / stage.gait().groundAcceleration;
                ratioSum += (double) route.frames() / (fewestFramesNear(goal, places) + braking);
            }
        }
    }

    /**
     * The search's steps are whole strides, so it may get to the pixel beside a place much sooner than to the place.
     */
    private static int fewestFramesNear(Place goal, List<Place> quickestFirst) {
        return quickestFirst.stream()
                .filter(place -> Math.hypot(place.x() - goal.x(), place.y() - goal.y()) <= 2)
                .findFirst()
                .orElseThrow()
                .frames();
    }
}
