package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.maps.MaskImages;
import io.github.tilebits.nav.internal.mesh.BodyShape;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import io.github.tilebits.nav.internal.mesh.RectMesh;
import io.github.tilebits.sight.RayCaster;
import io.github.tilebits.support.PublicData;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.PixelRule;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Generates a spine for each public room, and prints how its routes compare with the shortest. */
class GeneratedSpineRoomsTest {
    private static final int ROUTES = Integer.getInteger("tilebits.routes", Seeds.upTo(2000));

    /** Half of the clicks are this near, in pixels, since a short way round a corner makes the worst detours. */
    private static final int NEAR = 60;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ags-walkableareas",
                "monoags-BrokenCurbStreet-walkable1",
                "monoags-DarsStreet-walkable1",
                "gugong-walkmask"
            })
    void coversTheRoom(String name) throws IOException {
        BitmapMask room = read(name);
        long start = System.nanoTime();
        Spine spine = Spine.generate(room);
        long millis = (System.nanoTime() - start) / 1_000_000;
        int areas = SpineToolsTest.areaCount(room, BodyShape.point());

        assertThat(countUnseenByRays(room, spine)).isZero();
        assertThat(new SpineCheck(room).unseenCells(spine).count()).isZero();
        assertThat(SpineToolsTest.blockedByRays(room, spine)).isEmpty();
        assertThat(SpineToolsTest.pieceCount(spine)).isEqualTo(areas);
        DoubleSummaryStatistics ratios = lengthsAgainstShortest(room, spine);
        System.out.printf(
                "%s: %d areas, %d nodes, %d links, %d ms; routes %.3f of the shortest, at worst %.2f%n",
                name, areas, spine.size(), spine.linkCount(), millis, ratios.getAverage(), ratios.getMax());
        assertThat(ratios.getAverage()).isBetween(0.999, 1.1);
        assertThat(ratios.getMax()).isLessThanOrEqualTo(1.5);
    }

    /** Tries first the node that saw the pixel before, which keeps it to about one ray a pixel. */
    private static int countUnseenByRays(BitmapMask room, Spine spine) {
        RayCaster rays = new RayCaster(room);
        int unseen = 0;
        int node = 0;
        for (int y = 0; y < room.height(); y++) {
            for (int x = 0; x < room.width(); x++) {
                int misses = 0;
                while (!room.isSolid(x, y)
                        && misses < spine.size()
                        && !rays.canSee(spine.x(node), spine.y(node), x + 0.5, y + 0.5)) {
                    node = (node + 1) % spine.size();
                    misses++;
                }
                unseen += misses == spine.size() ? 1 : 0;
            }
        }
        return unseen;
    }

    /** Over random pairs of different pixels in one area. */
    private static DoubleSummaryStatistics lengthsAgainstShortest(BitmapMask room, Spine spine) {
        Navigator alongSpine = new SpineNavigator(room, spine);
        Navigator shortest = new ShortestPathNavigator(room);
        NavMesh mesh = new NavMesh(room, BodyShape.point());
        Random random = new Random(1);
        Route route = new Route();
        DoubleSummaryStatistics ratios = new DoubleSummaryStatistics();
        while (ratios.getCount() < ROUTES) {
            double x0 = random.nextInt(room.width()) + 0.5;
            double y0 = random.nextInt(room.height()) + 0.5;
            boolean isNear = random.nextBoolean();
            double x1 = isNear ? x0 + random.nextInt(-NEAR, NEAR + 1) : random.nextInt(room.width()) + 0.5;
            double y1 = isNear ? y0 + random.nextInt(-NEAR, NEAR + 1) : random.nextInt(room.height()) + 0.5;
            int area = areaAt(mesh, x0, y0);
            if (area != RectMesh.NONE && area == areaAt(mesh, x1, y1) && (x0 != x1 || y0 != y1)) {
                assertThat(alongSpine.findRoute(x0, y0, x1, y1, route)).isEqualTo(Route.Outcome.REACHED);
                double length = route.length();
                shortest.findRoute(x0, y0, x1, y1, route);
                ratios.accept(length / route.length());
            }
        }
        return ratios;
    }

    private static int areaAt(NavMesh mesh, double x, double y) {
        int rect = mesh.rectAt(Fixed8.of(x), Fixed8.of(y));
        return rect == RectMesh.NONE ? RectMesh.NONE : mesh.componentOf(rect);
    }

    private static BitmapMask read(String name) throws IOException {
        Path path = PublicData.path("masks/walkable/" + name + ".png");
        if (name.startsWith("ags")) {
            Raster palette = ImageIO.read(path.toFile()).getRaster();
            int[] indices = palette.getSamples(0, 0, palette.getWidth(), palette.getHeight(), 0, (int[]) null);
            return BitmapMask.fromArgb(indices, palette.getWidth(), palette.getHeight(), index -> index == 0);
        }
        PixelRule walkable = name.startsWith("gugong") ? PixelRule.brightnessAtLeast(128) : PixelRule.alphaAtLeast(128);
        return MaskImages.read(path, walkable.negate());
    }
}
