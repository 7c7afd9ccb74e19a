package io.github.tilebits.playground.walk;

import io.github.tilebits.nav.Route;
import io.github.tilebits.nav.Spine;
import io.github.tilebits.nav.Walker;
import io.github.tilebits.playground.Painter;
import io.github.tilebits.playground.View;

/** Draws a {@link WalkScene}. */
public final class WalkView implements View {
    private static final int INK = 0xFF2B3148;
    private static final int WHITE = 0xFFFFFFFF;
    private static final int SPINE = 0xFF8A8FA8;
    private static final int SPINE_ROUTE = 0xFF2F7DF0;
    private static final int SHORTEST_ROUTE = 0xFF12A36B;
    private static final int FAULT = 0xFFE8453C;

    private final WalkScene scene;

    /** A view of the given scene. */
    public WalkView(WalkScene scene) {
        this.scene = scene;
    }

    @Override
    public void draw(Painter painter) {
        drawRoom(painter);
        drawLinks(painter);
        drawRoute(painter, scene.spineRoute, scene.takeShortest ? 2 : 4, SPINE_ROUTE);
        drawRoute(painter, scene.shortestRoute, scene.takeShortest ? 4 : 2, SHORTEST_ROUTE);
        painter.line(scene.goalX - 6, scene.goalY - 6, scene.goalX + 6, scene.goalY + 6, 3, INK);
        painter.line(scene.goalX - 6, scene.goalY + 6, scene.goalX + 6, scene.goalY - 6, 3, INK);
        drawNodes(painter);
        drawWalker(painter);
        drawKey(painter, 20, SPINE_ROUTE, "By spine: " + describe(scene.spineRoute));
        drawKey(painter, 310, SHORTEST_ROUTE, "Shortest: " + describe(scene.shortestRoute));
        drawKey(painter, 600, FAULT, "Sees no node, or link blocked");
    }

    private void drawRoom(Painter painter) {
        painter.fillRect(0, 0, Room.WIDTH, Room.HEIGHT, 0xFFF3E7D0);
        for (int row = 0; row < Room.HEIGHT / 20; row++) {
            painter.fillRect(0, row * 20, Room.WIDTH, 1, 0xFFE7D8BB);
            for (int x = row * 70 % 160; x < Room.WIDTH; x += 160) {
                painter.fillRect(x, row * 20, 1, 20, 0xFFE7D8BB);
            }
        }
        painter.drawMask(scene.room.solid, 3, 4, 0x28000000);
        painter.drawMask(scene.uncovered, 0, 0, FAULT & 0x70FFFFFF);
        painter.drawMask(scene.room.furniture, 0, 0, 0xFFB07D4F);
        painter.drawMask(scene.room.plants, 0, 0, 0xFF6A9C58);
        painter.drawMask(scene.room.walls, 0, 0, INK);
    }

    private void drawLinks(Painter painter) {
        for (int link = 0; link < scene.spine.linkCount(); link++) {
            drawLink(painter, link, 1.5, SPINE);
        }
        for (int link : scene.blockedLinks) {
            drawLink(painter, link, 3, FAULT);
        }
    }

    private void drawLink(Painter painter, int link, double width, int argb) {
        Spine spine = scene.spine;
        int from = spine.linkFrom(link);
        int to = spine.linkTo(link);
        painter.line(spine.x(from), spine.y(from), spine.x(to), spine.y(to), width, argb);
    }

    private void drawNodes(Painter painter) {
        Spine spine = scene.spine;
        for (int node = 0; node < spine.size(); node++) {
            double radius = node == scene.pointedNode ? 10 : 7;
            painter.fillCircle(spine.x(node), spine.y(node), radius, INK);
            painter.fillCircle(spine.x(node), spine.y(node), radius - 2, WHITE);
        }
    }

    private static void drawRoute(Painter painter, Route route, double width, int argb) {
        for (int i = 1; i < route.size(); i++) {
            painter.line(route.x(i - 1), route.y(i - 1), route.x(i), route.y(i), width, argb);
        }
    }

    private void drawWalker(Painter painter) {
        Walker walker = scene.walker;
        double radius = scene.radius;
        painter.fillCircle(walker.x(), walker.y(), radius, INK);
        painter.fillCircle(walker.x(), walker.y(), radius * 0.85, 0xFFFFB627);
        double aheadX = walker.headingX() * radius;
        double aheadY = walker.headingY() * radius;
        for (int side = -1; side <= 1; side += 2) {
            double eyeX = walker.x() + 0.4 * aheadX - 0.3 * side * aheadY;
            double eyeY = walker.y() + 0.4 * aheadY + 0.3 * side * aheadX;
            painter.fillCircle(eyeX, eyeY, radius * 0.16, INK);
        }
    }

    private static void drawKey(Painter painter, int x, int argb, String label) {
        painter.fillRect(x, 516, 12, 12, argb);
        painter.text(label, x + 20, 527, WHITE);
    }

    private static String describe(Route route) {
        String length = (int) route.length() + " px";
        return route.outcome() == Route.Outcome.NEAREST ? length + ", stops short" : length;
    }
}
