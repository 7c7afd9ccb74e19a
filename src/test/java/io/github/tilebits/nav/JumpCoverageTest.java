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

    private final Random random = new Random(14);
    private int goals;
    private int reached;
    private double ratioSum;

    @Test
    void randomLevels() {
        for (int seed = 0; seed < 4 * STARTS; seed++) {
            compare(JumpLevel.random(new Random(seed)), 1);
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
                    STARTS / 2);
        }
    }

    @Test
    void valleyHills() throws IOException {
        TiledFile map = TiledFile.read(PublicData.path("tiled/games/hawkthorne/maps/valley-hills.tmx"));
        compare(withoutLedges(map.tileLayer("collision").toMask()), STARTS);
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
                STARTS);
    }

    @AfterEach
    void judge(TestInfo test) {
        if (goals > 0) {
            System.out.printf(
                    "%s: %.1f%% of %d places, in %.2f times the frames%n",
                    test.getDisplayName(), 100.0 * reached / goals, goals, ratioSum / reached);
            assertThat(reached).isGreaterThanOrEqualTo((int) Math.ceil(0.95 * goals));
            assertThat(ratioSum / reached).isLessThanOrEqualTo(1.3);
        }
    }

    private static JumpLevel withoutLedges(Terrain solid) {
        return JumpLevel.of(solid, new BitmapMask(1, 1), 12, 20);
    }

    private void compare(JumpLevel level, int starts) {
        JumpNavigator navigator = level.athlete().newNavigator();
        JumpRoute route = new JumpRoute();
        for (int start = 0; start < starts; start++) {
            assertThat(level.dropAnywhere(random)).isTrue();
            List<Place> places = BruteForceJumps.placesWithin(MAX_FRAMES, level);
            for (int i = 0; i < GOALS; i++) {
                Place goal = places.get(random.nextInt(places.size()));
                goals++;
                if (navigator.findRoute(level.athlete().body, goal.x(), goal.y(), route) == Route.Outcome.REACHED) {
                    Athlete player = level.athlete().copy();
                    player.play(route);
                    assertThat(player.distanceTo(goal.x(), goal.y())).isLessThanOrEqualTo(2);
                    reached++;
                    ratioSum += (double) route.frames() / fewestFramesNear(goal, places);
                }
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
