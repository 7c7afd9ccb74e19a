package io.github.tilebits.maps;

import io.github.tilebits.maps.MapObject.Shape;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The state behind a {@link MapObject}. A reader fills it in, and nothing changes it afterwards. */
strictfp class LevelObject {
    private static final double[] NO_POINTS = {};

    int id;
    String name = "";
    String type = "";
    Shape shape = Shape.RECTANGLE;
    boolean visible = true;
    double rotationDegrees;
    MapProperties properties;

    List<String> tags = Collections.emptyList();

    /** Why its outline is not known: a missing template or tileset, or a bad number. */
    @Nullable
    String outlineFault;

    /** Why all that it does not state itself is not known. */
    @Nullable
    String templateFault;

    /** Why its class is not known. */
    @Nullable
    String typeFault;

    /** For a tile object: the tile's global id in the map, and its flip bits. */
    int gid;

    int flips;

    /** The box before rotation, with (0, 0) at the object's own position. Its size may be negative. */
    double boxX;

    double boxY;
    double boxWidth;
    double boxHeight;

    /** The vertices of a polygon or polyline, from the same origin. */
    double[] line = NO_POINTS;

    /** From the object's local coordinates to the editor's, with y down. */
    AffineTransform toEditor = AffineTransform.IDENTITY;

    /** From the editor's coordinates to the game's. */
    AffineTransform editorToGame = AffineTransform.IDENTITY;

    LevelObject(MapProperties properties) {
        this.properties = properties;
    }

    double[] localPoints() {
        DeferredFault.check(outlineFault);
        if (shape == Shape.POINT) {
            return new double[2];
        }
        return line.length > 0 ? line : Polygons.rectangle(boxX, boxY, boxWidth, boxHeight);
    }

    /** The polygon to fill, with y down. It is empty if the object has no area. */
    double[] filledOutline() {
        DeferredFault.check(outlineFault);
        double width = Math.abs(boxWidth);
        double height = Math.abs(boxHeight);
        boolean hasArea = width > 0 && height > 0;
        if (hasArea && (shape == Shape.ELLIPSE || shape == Shape.CAPSULE)) {
            double radius = Math.min(width, height) / 2;
            boolean ellipse = shape == Shape.ELLIPSE;
            return AffineTransform.IDENTITY
                    .translate(Math.min(boxWidth, 0), Math.min(boxHeight, 0))
                    .then(toEditor)
                    .apply(Polygons.rounded(
                            width, height, ellipse ? width / 2 : radius, ellipse ? height / 2 : radius));
        }
        boolean filled = (shape == Shape.POLYGON && line.length >= 6) || (shape == Shape.RECTANGLE && hasArea);
        return filled ? toEditor.apply(localPoints()) : NO_POINTS;
    }

    /**
     * The path to draw as a line, with y down: a polyline, or the middle of a shape so thin that it could pass between
     * the centres of pixels. It is empty for any other object.
     */
    double[] strokedPath() {
        double[] points = localPoints();
        if (shape == Shape.POINT || shape == Shape.TILE || shape == Shape.TEXT) {
            return NO_POINTS;
        }
        double width = Polygons.max(points, 0) - Polygons.min(points, 0);
        double height = Polygons.max(points, 1) - Polygons.min(points, 1);
        if (width == 0 && height == 0) {
            return NO_POINTS;
        }
        if (shape == Shape.POLYLINE) {
            return toEditor.apply(points);
        }
        return toEditor.apply(Polygons.centreLineIfThin(points));
    }

    double[] toGame(double[] points) {
        return editorToGame.apply(toEditor.apply(points));
    }
}
