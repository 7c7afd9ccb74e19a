package io.github.tilebits.pictures;

import static io.github.tilebits.pictures.Panel.BLUE;
import static io.github.tilebits.pictures.Panel.GREEN;
import static io.github.tilebits.pictures.Panel.INK;
import static io.github.tilebits.pictures.Panel.PINK;
import static io.github.tilebits.pictures.Panel.RED;
import static io.github.tilebits.pictures.Panel.WALL;

import io.github.tilebits.nav.Navigator;
import io.github.tilebits.nav.Route;
import io.github.tilebits.nav.ShortestPathNavigator;
import io.github.tilebits.nav.Spine;
import io.github.tilebits.nav.SpineCheck;
import io.github.tilebits.nav.SpineNavigator;
import io.github.tilebits.sight.RayCaster;
import io.github.tilebits.terrain.BitmapMask;
import java.util.List;

/** The pictures of routes.md and spines.md. */
final class RoutePictures {
    private static final String LINK = "#9aa2bb";

    private RoutePictures() {}

    static List<Picture> all() {
        return List.of(shortestRoutes(), nearest(), spineRoutes(), generatedSpines(), spineCheck());
    }

    private static BitmapMask room() {
        BitmapMask room = new BitmapMask(150, 100);
        room.fillRect(0, 0, 150, 100);
        room.eraseRect(3, 3, 144, 94);
        room.fillRect(44, 0, 8, 68);
        room.eraseRect(44, 22, 8, 8);
        room.fillRect(92, 36, 24, 34);
        return room;
    }

    private static Picture shortestRoutes() {
        Picture picture = new Picture("shortest-route");
        Panel point = panel(picture).caption("A point takes the gap");
        draw(point, new ShortestPathNavigator(room()), 18, 44, 132, 50);
        Panel circle = panel(picture).caption("A circle of radius 8 goes round");
        draw(circle, ShortestPathNavigator.forCircle(room(), 8), 18, 44, 132, 50);
        circle.circle(18, 44, 8, BLUE).circle(132, 50, 8, BLUE);
        return picture;
    }

    private static Picture nearest() {
        Picture picture = new Picture("nearest-route");
        Panel panel = panel(picture);
        Route route = draw(panel, new ShortestPathNavigator(room()), 18, 44, 108, 54);
        int last = route.size() - 1;
        panel.line(RED, 2, route.x(last), route.y(last), 108, 54).dot(108, 54, RED);
        panel.caption(route.outcome() + ", with a shortfall of " + Math.round(route.shortfall()));
        return picture;
    }

    private static Picture spineRoutes() {
        Spine spine = Spine.of(22, 16, 22, 83, 72, 83, 72, 18, 132, 18, 132, 83);
        Picture picture = new Picture("spine-route");
        addSpineRoute(picture, spine, new SpineNavigator(room(), spine).withShortcuts(3), "withShortcuts(3)");
        addSpineRoute(picture, spine, SpineNavigator.classic(new RayCaster(room()), spine), "classic");
        return picture;
    }

    private static void addSpineRoute(Picture picture, Spine spine, Navigator navigator, String what) {
        Panel panel = draw(panel(picture), spine);
        Route route = draw(panel, navigator, 34, 44, 126, 44);
        panel.caption(what + ": " + Math.round(route.length()) + " pixels");
    }

    private static Picture generatedSpines() {
        Picture picture = new Picture("generated-spine");
        draw(panel(picture), Spine.generate(room())).caption("generate");
        draw(panel(picture), Spine.generateForCircle(room(), 8)).caption("generateForCircle, radius 8");
        return picture;
    }

    private static Picture spineCheck() {
        Spine draft = Spine.of(22, 83, 22, 46, 72, 50, 80, 16);
        SpineCheck check = new SpineCheck(room());
        Picture picture = new Picture("spine-check");
        Panel panel = panel(picture).cells(check.unseenCells(draft), PINK);
        draw(panel, draft).caption("Unseen cells and a blocked link");
        for (int link : check.blockedLinks(draft)) {
            drawLink(panel, draft, link, RED);
        }
        return picture;
    }

    private static Panel panel(Picture picture) {
        return picture.panel(150, 100, 2).cells(room(), WALL);
    }

    private static Route draw(Panel panel, Navigator navigator, double x0, double y0, double x1, double y1) {
        Route route = new Route();
        navigator.findRoute(x0, y0, x1, y1, route);
        double[] xy = new double[2 * route.size()];
        for (int i = 0; i < route.size(); i++) {
            xy[2 * i] = route.x(i);
            xy[2 * i + 1] = route.y(i);
        }
        panel.line(BLUE, 2.5, xy).dot(x0, y0, INK).dot(xy[xy.length - 2], xy[xy.length - 1], GREEN);
        return route;
    }

    private static Panel draw(Panel panel, Spine spine) {
        for (int link = 0; link < spine.linkCount(); link++) {
            drawLink(panel, spine, link, LINK);
        }
        for (int node = 0; node < spine.size(); node++) {
            panel.circle(spine.x(node), spine.y(node), 2.5, INK);
        }
        return panel;
    }

    private static void drawLink(Panel panel, Spine spine, int link, String colour) {
        int from = spine.linkFrom(link);
        int to = spine.linkTo(link);
        panel.line(colour, 1.5, spine.x(from), spine.y(from), spine.x(to), spine.y(to));
    }
}
