package io.github.tilebits.nav;

import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.terrain.Terrain;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;

/** A box or a circle, and the slow way to tell whether it is clear of walls. */
record Shape(double halfWidth, double halfHeight, double radius) {
    /** Touching is allowed, so overlap is tested with a body that is smaller by this much. */
    private static final double HAIR = 1e-6;

    static Shape circle(double radius) {
        return new Shape(0, 0, radius);
    }

    static Shape box(double width, double height) {
        return new Shape(width / 2, height / 2, 0);
    }

    Navigator on(Terrain terrain) {
        return radius > 0
                ? ShortestPathNavigator.forCircle(terrain, radius)
                : ShortestPathNavigator.forBox(terrain, 2 * halfWidth, 2 * halfHeight);
    }

    Navigator on(Terrain terrain, Spine spine) {
        return radius > 0
                ? SpineNavigator.forCircle(terrain, spine, radius)
                : SpineNavigator.forBox(terrain, spine, 2 * halfWidth, 2 * halfHeight);
    }

    Spine generateSpine(Terrain terrain) {
        return radius > 0
                ? Spine.generateForCircle(terrain, radius)
                : Spine.generateForBox(terrain, 2 * halfWidth, 2 * halfHeight);
    }

    /** Smaller all round by what rounding a route's ends to 1/256 pixel can cost. */
    Shape lessRounding() {
        return radius > 0 ? circle(radius - 0.004) : new Shape(halfWidth - 0.004, halfHeight - 0.004, 0);
    }

    Shape widerBy2Pixels() {
        return radius > 0 ? circle(radius + 1) : new Shape(halfWidth + 1, halfHeight + 1, 0);
    }

    boolean canSlide(Terrain terrain, Point from, Point to) {
        Line2D line = new Line2D.Double(from.x(), from.y(), to.x(), to.y());
        Rectangle2D bounds = cells(terrain, terrain.minX(), terrain.minY(), terrain.width(), terrain.height());
        Rectangle2D inside = grown(bounds, HAIR - halfWidth - radius, HAIR - halfHeight - radius);
        boolean clear = inside.contains(line.getP1()) && inside.contains(line.getP2());
        for (int x = terrain.minX(); clear && x < terrain.minX() + terrain.width(); x++) {
            for (int y = terrain.minY(); clear && y < terrain.minY() + terrain.height(); y++) {
                clear = !terrain.isSolid(x, y) || !hits(line, cells(terrain, x, y, 1, 1));
            }
        }
        return clear;
    }

    boolean hits(Line2D line, Rectangle2D wall) {
        double cornerDistance = Math.min(
                Math.min(
                        line.ptSegDist(wall.getMinX(), wall.getMinY()), line.ptSegDist(wall.getMaxX(), wall.getMinY())),
                Math.min(
                        line.ptSegDist(wall.getMinX(), wall.getMaxY()),
                        line.ptSegDist(wall.getMaxX(), wall.getMaxY())));
        return cornerDistance < radius - HAIR
                || line.intersects(grown(wall, halfWidth + radius - HAIR, halfHeight - HAIR))
                || line.intersects(grown(wall, halfWidth - HAIR, halfHeight + radius - HAIR));
    }

    private static Rectangle2D cells(Terrain terrain, double x, double y, double columns, double rows) {
        int width = terrain.cellWidth();
        int height = terrain.cellHeight();
        return new Rectangle2D.Double(x * width, y * height, columns * width, rows * height);
    }

    private static Rectangle2D grown(Rectangle2D box, double x, double y) {
        return new Rectangle2D.Double(box.getX() - x, box.getY() - y, box.getWidth() + 2 * x, box.getHeight() + 2 * y);
    }
}
