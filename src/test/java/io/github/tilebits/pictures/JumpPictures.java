package io.github.tilebits.pictures;

import static io.github.tilebits.pictures.Panel.BLUE;
import static io.github.tilebits.pictures.Panel.GREEN;
import static io.github.tilebits.pictures.Panel.INK;
import static io.github.tilebits.pictures.Panel.PALE;
import static io.github.tilebits.pictures.Panel.WALL;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.maps.MaskOptions;
import io.github.tilebits.maps.TiledFile;
import io.github.tilebits.nav.Gait;
import io.github.tilebits.nav.JumpNavigator;
import io.github.tilebits.nav.JumpRoute;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import io.github.tilebits.terrain.TileRule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** The pictures of jumps.md and platformer-tutorial.md. */
final class JumpPictures {
    private JumpPictures() {}

    static List<Picture> all() {
        return List.of(arcs(), firstGame());
    }

    private static Picture firstGame() {
        try {
            TiledFile map = TiledFile.read(Path.of("src/test/resources/docs/meadow.tmx"));
            TileRule oneWay = map.tilesWith("oneWay");
            BitmapMask ledges =
                    map.tileLayer("Ground").toMask(MaskOptions.shapes().onlyTiles(oneWay));
            BitmapMask rock =
                    map.tileLayer("Ground").toMask(MaskOptions.shapes().onlyTiles(gid -> !oneWay.test(gid)));
            Picture picture = new Picture("meadow");
            Panel panel = picture.panel(384, 160, 2).caption("The way from the wolf to where the hero starts");
            drawRoute(panel, rock, ledges, new Body(360, 48, 16, 16), 22, 134);
            panel.box(16, 124, 12, 20, GREEN);
            return picture;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Picture arcs() {
        TileGrid level = TileGrid.parse(
                16,
                "......................",
                "......................",
                "......................",
                "......................",
                "......................",
                "...............#......",
                "...............#......",
                "...........#####......",
                "...............#......",
                "...............#......",
                "#####...####...#######",
                "#####...####...#######");
        level.fillRect(12, 10, 3, 2, 1);
        level.fillRect(15, 3, 1, 2, 1);
        BitmapMask ledges = new BitmapMask(352, 192);
        ledges.fillRect(192, 72, 48, 3);
        Picture picture = new Picture("jump-route");
        Panel panel = picture.panel(352, 192, 2).caption("Walks in black, and jumps in blue");
        drawRoute(panel, level, ledges, new Body(8, 144, 10, 16), 330, 152);
        return picture;
    }

    private static void drawRoute(Panel panel, Terrain solid, Terrain ledges, Body body, double toX, double toY) {
        PointProbeCollider collider = PointProbeCollider.platformer(solid, Down.POSITIVE_Y)
                .oneWay(ledges)
                .build();
        JumpRoute route = new JumpRoute();
        new JumpNavigator(collider, body.width(), body.height(), Gait.of(2, 5, 0.25, 8))
                .findRoute(body, toX, toY, route);
        panel.cells(solid, WALL).cells(ledges, PALE);
        for (int leg = 0; leg < route.legCount(); leg++) {
            drawLeg(panel, route, leg);
        }
        panel.box(body.x(), body.y(), body.width(), body.height(), INK)
                .dot(route.x(route.frames()), route.y(route.frames()), GREEN);
    }

    private static void drawLeg(Panel panel, JumpRoute route, int leg) {
        int first = route.legStart(leg);
        double[] xy = new double[2 * (route.legStart(leg + 1) - first + 1)];
        for (int i = 0; i < xy.length / 2; i++) {
            xy[2 * i] = route.x(first + i);
            xy[2 * i + 1] = route.y(first + i);
        }

        panel.line(route.leg(leg) == JumpRoute.Leg.WALK ? INK : BLUE, 2, xy);
    }
}
