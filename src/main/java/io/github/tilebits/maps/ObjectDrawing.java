package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Angles;
import io.github.tilebits.maps.MapObject.Shape;
import io.github.tilebits.masks.MaskDrawing;
import io.github.tilebits.terrain.BitmapMask;
import java.util.Arrays;

/** What an object makes solid in a mask, with y down: a polygon to fill, a path to draw as a line, both or neither. */
final strictfp class ObjectDrawing {
    private static final int MAX_SEGMENTS_PER_CORNER = 256;
    private static final double[] NONE = {};

    /** Empty if it draws nothing. */
    final LevelRect bounds;

    private final double thickness;
    private double[] fill = NONE;
    private double[] path = NONE;

    ObjectDrawing(MapObject object, double thickness) {
        this.thickness = thickness;
        double[] points = object.localPoints();
        Shape shape = object.shape;
        if (shape != Shape.TILE && shape != Shape.TEXT && Polygons.span(points, 0) + Polygons.span(points, 1) > 0) {
            // A shape so thin that it could pass between the centres of pixels is drawn as a line.
            path = shape == Shape.POLYLINE ? points : centreLineIfThin(points);
            if (path.length == 0) {
                fill = shape == Shape.ELLIPSE || shape == Shape.CAPSULE ? rounded(points, shape) : points;
                // One that is thin and bent is filled as well, as part of it may be thick.
                path = isThinBentStrip(points) ? closed(points) : NONE;
            }
        }
        fill = object.toEditor().apply(fill);
        path = object.toEditor().apply(path);
        bounds = path.length == 0 ? LevelRect.around(fill, 0) : LevelRect.around(path, thickness / 2);
    }

    void drawInto(BitmapMask mask) {
        if (fill.length > 0) {
            MaskDrawing.fillPolygon(mask, fill);
        }
        for (int i = 2; i < path.length; i += 2) {
            MaskDrawing.fillLine(mask, path[i - 2], path[i - 1], path[i], path[i + 1], thickness);
        }
    }

    private static double[] closed(double[] points) {
        double[] closed = Arrays.copyOf(points, points.length + 2);
        System.arraycopy(points, 0, closed, points.length, 2);
        return closed;
    }

    /** The ellipse or capsule in a box, approximated to about 1/100 pixel. */
    private static double[] rounded(double[] box, Shape shape) {
        double width = Polygons.span(box, 0);
        double height = Polygons.span(box, 1);
        double radiusX = (shape == Shape.ELLIPSE ? width : Math.min(width, height)) / 2;
        double radiusY = shape == Shape.ELLIPSE ? height / 2 : radiusX;
        int steps = (int) Math.min(MAX_SEGMENTS_PER_CORNER, 2 + 6 * Math.sqrt(Math.max(radiusX, radiusY)));
        double[] points = new double[8 * (steps + 1)];
        for (int i = 0; i < 4 * (steps + 1); i++) {
            int quarter = i / (steps + 1);
            double degrees = 90 * (quarter + (double) (i % (steps + 1)) / steps);
            points[2 * i] = (quarter == 0 || quarter == 3 ? width - radiusX : radiusX) + radiusX * Angles.cos(degrees);
            points[2 * i + 1] = (quarter < 2 ? height - radiusY : radiusY) + radiusY * Angles.sin(degrees);
        }
        return AffineTransform.IDENTITY
                .translate(Polygons.min(box, 0), Polygons.min(box, 1))
                .apply(points);
    }

    /**
     * The middle of a strip under a pixel wide that holds some points, or nothing if there is none. The strip runs
     * along the longer side of their box, or from the first point to the furthest. The points must not all be the same.
     */
    private static double[] centreLineIfThin(double[] points) {
        boolean wide = Polygons.span(points, 0) >= Polygons.span(points, 1);
        double[] line = centreLineAlong(points, wide ? 1 : 0, wide ? 0 : 1);
        if (line.length > 0) {
            return line;
        }
        double alongX = 0;
        double alongY = 0;
        for (int i = 2; i < points.length; i += 2) {
            double dx = points[i] - points[0];
            double dy = points[i + 1] - points[1];
            if (dx * dx + dy * dy > alongX * alongX + alongY * alongY) {
                alongX = dx;
                alongY = dy;
            }
        }
        double length = Math.sqrt(alongX * alongX + alongY * alongY);
        return centreLineAlong(points, alongX / length, alongY / length);
    }

    /**
     * Whether a polygon is a bent strip that is on average under a pixel thick. Such a strip has at least three
     * vertices on each side, and leaves most of its box empty. One that is exactly a pixel thick has a perimeter of
     * twice its area, plus 2 for its ends.
     */
    private static boolean isThinBentStrip(double[] points) {
        double twiceArea = 0;
        double perimeter = 0;
        for (int i = 0; i < points.length; i += 2) {
            double dx = points[(i + 2) % points.length] - points[i];
            double dy = points[(i + 3) % points.length] - points[i + 1];
            twiceArea += points[i] * dy - points[i + 1] * dx;
            perimeter += Math.sqrt(dx * dx + dy * dy);
        }
        double boxArea = Polygons.span(points, 0) * Polygons.span(points, 1);
        return points.length >= 12 && Math.abs(twiceArea) < Math.min(perimeter - 2, boxArea / 2);
    }

    private static double[] centreLineAlong(double[] points, double unitX, double unitY) {
        AffineTransform toStrip = AffineTransform.IDENTITY.rotate(unitX, -unitY);
        double[] strip = toStrip.apply(points);
        double middle = (Polygons.min(strip, 1) + Polygons.max(strip, 1)) / 2;
        return Polygons.span(strip, 1) < 1
                ? toStrip.inverse().apply(new double[] {Polygons.min(strip, 0), middle, Polygons.max(strip, 0), middle})
                : NONE;
    }
}
