package io.github.tilebits.playground.walk;

import io.github.tilebits.nav.Route;
import io.github.tilebits.nav.Spine;
import io.github.tilebits.nav.Walker;
import io.github.tilebits.playground.Painter;
import io.github.tilebits.playground.Scene;
import io.github.tilebits.playground.View;

/** Draws a {@link WalkScene}. */
public final class WalkView implements View {
    private static final int INK = 0xFF2B3148;
    private static final int WHITE = 0xFFFFFFFF;
    private static final int SPINE = 0xFF8A8FA8;
    private static final int SPINE_ROUTE = 0xFF2F7DF0;
    private static final int SHORTEST_ROUTE = 0xFF19C07E;
    private static final int FAULT = 0xFFE8453C;

    private final WalkScene scene;

    /** A view of the given scene. */
    public WalkView(WalkScene scene) {
        this.scene = scene;
    }

    @Override
    public Scene scene() {
        return scene;
    }

    @Override
    public void draw(Painter painter) {
        drawRoom(painter);
        drawLinks(painter);
        boolean bySpine = scene.route() == scene.spineRoute;
        drawRoute(painter, scene.route(), 6, bySpine ? SPINE_ROUTE : SHORTEST_ROUTE);
        drawRoute(painter, bySpine ? scene.shortestRoute : scene.spineRoute, 2, bySpine ? SHORTEST_ROUTE : SPINE_ROUTE);
        drawNodes(painter);
        drawGoal(painter, scene.goalX, scene.goalY);
        drawWalker(painter);
        if (scene.pointer.isShown()) {
            painter.strokeCircle(scene.pointer.x(), scene.pointer.y(), scene.radius + 2, WHITE);
            painter.strokeCircle(scene.pointer.x(), scene.pointer.y(), scene.radius, INK);
        }
    }

    private void drawGoal(Painter painter, double x, double y) {
        boolean reached = scene.route().outcome() == Route.Outcome.REACHED;
        for (int side = -7; side <= 7; side += 14) {
            painter.line(x - 7, y - side, x + 7, y + side, 7, WHITE);
        }
        for (int side = -7; side <= 7; side += 14) {
            painter.line(x - 7, y - side, x + 7, y + side, 3.5, reached ? INK : FAULT);
        }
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
        if (scene.showBlindSpots) {
            painter.drawMask(scene.blindSpots, 0, 0, FAULT & 0x70FFFFFF);
        }
        painter.drawMask(scene.room.furniture, 0, 0, 0xFFB07D4F);
        painter.drawMask(scene.room.plants, 0, 0, 0xFF6A9C58);
        painter.drawMask(scene.room.walls, 0, 0, INK);
    }

    private void drawLinks(Painter painter) {
        for (int link = 0; link < scene.spine.linkCount(); link++) {
            drawLink(painter, link, 2.5, SPINE);
        }
        for (int link : scene.blockedLinks) {
            drawLink(painter, link, 4, FAULT);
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
            double radius = (4 + scene.pointer.reach() / 5) * (node == scene.pointedNode ? 1.4 : 1);
            painter.fillCircle(spine.x(node), spine.y(node), radius, INK);
            painter.fillCircle(spine.x(node), spine.y(node), radius * 0.72, WHITE);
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
}
