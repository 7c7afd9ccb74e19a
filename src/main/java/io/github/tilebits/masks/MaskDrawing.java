package io.github.tilebits.masks;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.masks.internal.ScanlineShape;
import io.github.tilebits.masks.internal.ShapeRasterizer;
import io.github.tilebits.terrain.BitmapMask;

/**
 * Fills and erases thick lines and polygons. Each call is one edit of the mask, clipped to its bounds. A fill that is
 * more than the mask can hold is refused, and changes nothing.
 *
 * <p>Coordinates are world pixels within ±2³¹, so the centre of pixel (0, 0) is (0.5, 0.5). A pixel belongs to a shape
 * if its centre does. A centre right on the edge belongs on the sides of smaller x and y, as in a half-open rectangle,
 * so polygons that share an edge leave no gap and do not overlap.
 */
public final strictfp class MaskDrawing {
    /** Far beyond the world, yet near enough for doubles to place an edge to a small fraction of a pixel. */
    private static final long MAX_COORDINATE = 1L << 31;

    private MaskDrawing() {}

    /**
     * Fills a line with round ends: all within half the thickness of the segment.
     *
     * @param thickness in pixels; below 1, the line may have gaps
     */
    public static void fillLine(BitmapMask mask, double x0, double y0, double x1, double y1, double thickness) {
        ShapeRasterizer.draw(mask, line(x0, y0, x1, y1, thickness), true);
    }

    /** Erases the pixels that {@link #fillLine} would fill. */
    public static void eraseLine(BitmapMask mask, double x0, double y0, double x1, double y1, double thickness) {
        ShapeRasterizer.draw(mask, line(x0, y0, x1, y1, thickness), false);
    }

    /**
     * Fills a polygon, which may be concave and run either way round. Where it crosses itself, the even-odd rule holds.
     *
     * @param xy x0, y0, x1, y1, …; fewer than three points enclose nothing
     */
    public static void fillPolygon(BitmapMask mask, double... xy) {
        ShapeRasterizer.draw(mask, polygon(xy), true);
    }

    /** Erases the pixels that {@link #fillPolygon} would fill. */
    public static void erasePolygon(BitmapMask mask, double... xy) {
        ShapeRasterizer.draw(mask, polygon(xy), false);
    }

    private static ScanlineShape line(double x0, double y0, double x1, double y1, double thickness) {
        requireCoordinate("x0", x0);
        requireCoordinate("y0", y0);
        requireCoordinate("x1", x1);
        requireCoordinate("y1", y1);
        Require.within("thickness", thickness, 0, MAX_COORDINATE);
        return ScanlineShape.capsule(x0, y0, x1, y1, thickness / 2);
    }

    private static ScanlineShape polygon(double[] xy) {
        if (xy.length % 2 != 0) {
            throw Require.failure("xy.length", "even, an x and a y for each point", xy.length);
        }
        for (int i = 0; i < xy.length; i++) {
            requireCoordinate("xy[" + i + "]", xy[i]);
        }
        return new ScanlineShape(xy);
    }

    private static void requireCoordinate(String name, double value) {
        Require.within(name, value, -MAX_COORDINATE, MAX_COORDINATE);
    }
}
