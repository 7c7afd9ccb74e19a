package io.github.tilebits.maps;

import io.github.tilebits.masks.MaskDrawing;
import io.github.tilebits.terrain.BitmapMask;

/** Draws the outlines of objects and collision shapes, with y down. */
final strictfp class ShapePainter {
    /** Of lines, in pixels. */
    private final double thickness;

    ShapePainter(double thickness) {
        this.thickness = thickness;
    }

    /** Points whose bounding box holds all that {@link #draw} fills; none if it draws nothing. */
    double[] extent(MapObject shape) {
        double[] path = shape.strokedPath();
        if (path.length == 0) {
            return shape.filledOutline();
        }
        double radius = thickness / 2;
        return new double[] {
            Polygons.min(path, 0) - radius,
            Polygons.min(path, 1) - radius,
            Polygons.max(path, 0) + radius,
            Polygons.max(path, 1) + radius
        };
    }

    void draw(MapObject shape, BitmapMask mask) {
        double[] path = shape.strokedPath();
        double[] outline = shape.filledOutline();
        // A stroked outline is filled too, as part of it may be thick.
        if (outline.length > 0 && (path.length == 0 || path.length > outline.length)) {
            MaskDrawing.fillPolygon(mask, outline);
        }
        for (int i = 2; i < path.length; i += 2) {
            MaskDrawing.fillLine(mask, path[i - 2], path[i - 1], path[i], path[i + 1], thickness);
        }
    }
}
