package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Angles;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.ReadLimits;
import io.github.tilebits.terrain.BitmapMask;
import java.io.IOException;

/** Polygons and point lists, stored as x, y pairs in one array. */
final strictfp class Polygons {
    private static final int MAX_SEGMENTS_PER_CORNER = 256;

    private Polygons() {}

    static double[] rectangle(double x, double y, double width, double height) {
        return new double[] {x, y, x + width, y, x + width, y + height, x, y + height};
    }

    /** A box at (0, 0) with elliptical corners, approximated to about 1/100 pixel. */
    static double[] rounded(double width, double height, double radiusX, double radiusY) {
        int steps = (int) Math.min(MAX_SEGMENTS_PER_CORNER, 2 + 6 * Math.sqrt(Math.max(radiusX, radiusY)));
        double[] points = new double[8 * (steps + 1)];
        for (int i = 0; i < 4 * (steps + 1); i++) {
            int quarter = i / (steps + 1);
            double degrees = 90 * (quarter + (double) (i % (steps + 1)) / steps);
            points[2 * i] = (quarter == 0 || quarter == 3 ? width - radiusX : radiusX) + radiusX * Angles.cos(degrees);
            points[2 * i + 1] = (quarter < 2 ? height - radiusY : radiusY) + radiusY * Angles.sin(degrees);
        }
        return points;
    }

    /** The smallest coordinate along an axis: 0 for x, 1 for y. */
    static double min(double[] points, int axis) {
        double min = Double.POSITIVE_INFINITY;
        for (int i = axis; i < points.length; i += 2) {
            min = Math.min(min, points[i]);
        }
        return min;
    }

    static double max(double[] points, int axis) {
        double max = Double.NEGATIVE_INFINITY;
        for (int i = axis; i < points.length; i += 2) {
            max = Math.max(max, points[i]);
        }
        return max;
    }

    /**
     * The middle of a strip under a pixel wide that holds some points, or nothing if there is none. The strip runs
     * along the longer side of their box, or from the first point to the furthest. The points must not all be the same.
     */
    static double[] centreLineIfThin(double[] points) {
        boolean wide = max(points, 0) - min(points, 0) >= max(points, 1) - min(points, 1);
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
    static boolean isThinBentStrip(double[] points) {
        double twiceArea = 0;
        double perimeter = 0;
        for (int i = 0; i < points.length; i += 2) {
            double dx = points[(i + 2) % points.length] - points[i];
            double dy = points[(i + 3) % points.length] - points[i + 1];
            twiceArea += points[i] * dy - points[i + 1] * dx;
            perimeter += Math.sqrt(dx * dx + dy * dy);
        }
        double boxArea = (max(points, 0) - min(points, 0)) * (max(points, 1) - min(points, 1));
        return points.length >= 12 && Math.abs(twiceArea) < Math.min(perimeter - 2, boxArea / 2);
    }

    private static double[] centreLineAlong(double[] points, double unitX, double unitY) {
        AffineTransform toStrip = AffineTransform.IDENTITY.rotate(unitX, -unitY);
        double[] strip = toStrip.apply(points);
        double middle = (min(strip, 1) + max(strip, 1)) / 2;
        return max(strip, 1) - min(strip, 1) < 1
                ? toStrip.inverse().apply(new double[] {min(strip, 0), middle, max(strip, 0), middle})
                : new double[0];
    }

    static boolean areInWorld(double[] points) {
        for (double coordinate : points) {
            if (!World.contains(coordinate)) {
                return false;
            }
        }
        return true;
    }

    /** An empty mask with the smallest bounds around some points. */
    static BitmapMask boundingMask(double[] points) throws IOException {
        if (!areInWorld(points)) {
            throw new IOException("it reaches " + ReadLimits.OUTSIDE_THE_WORLD);
        }
        int left = (int) Math.floor(min(points, 0));
        int top = (int) Math.floor(min(points, 1));
        return new BitmapMask(left, top, (int) Math.ceil(max(points, 0)) - left, (int) Math.ceil(max(points, 1)) - top);
    }

    /** The bounding box of two point lists, as min x, min y, max x, max y. */
    static double[] unionBounds(double[] a, double[] b) {
        return new double[] {
            Math.min(min(a, 0), min(b, 0)),
            Math.min(min(a, 1), min(b, 1)),
            Math.max(max(a, 0), max(b, 0)),
            Math.max(max(a, 1), max(b, 1))
        };
    }
}
