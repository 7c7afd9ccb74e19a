package io.github.tilebits.maps;

import io.github.tilebits.masks.MaskDrawing;
import io.github.tilebits.terrain.BitmapMask;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A Tiled object or an LDtk entity. It is immutable. All its coordinates are pixels of the level's picture, with its
 * map's orientation, its rotation, its layer's offset and the direction of y already applied.
 *
 * <p>If its template or tileset is missing, or one of its numbers is bad, a method whose answer depends on that throws
 * an {@link IllegalStateException} that names the cause.
 */
public final strictfp class MapObject {
    private static final double[] NO_POINTS = {};

    /** What kind of outline an object has. */
    public enum Shape {
        /** A box. LDtk's entities are these. */
        RECTANGLE,

        /** The ellipse that fits a box. */
        ELLIPSE,

        /** A box with two round ends. */
        CAPSULE,

        /** A closed line. */
        POLYGON,

        /** An open line, which has no area. */
        POLYLINE,

        /** A place, with no area. */
        POINT,

        /** A tile's picture in a box. */
        TILE,

        /** A label, which is never solid. */
        TEXT
    }

    // A reader fills these in, and nothing changes them afterwards.
    int id;
    String name = "";
    String type = "";
    Shape shape = Shape.RECTANGLE;
    boolean visible = true;
    double rotationDegrees;
    MapProperties properties = MapProperties.NONE;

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

    MapObject() {}

    /** Tiled's number for it, by which properties refer to it. 0 in LDtk. */
    public int id() {
        return id;
    }

    /** Its name, which may be empty. In LDtk, its {@code iid}, by which fields refer to it. */
    public String name() {
        DeferredFault.check(name.isEmpty() ? templateFault : null);
        return name;
    }

    /** Its class or type, or else that of its template or tile. In LDtk, the entity's identifier. */
    public String type() {
        DeferredFault.check(typeFault);
        return type;
    }

    /** The tags of an LDtk entity's definition. A Tiled object has none. */
    public List<String> tags() {
        return tags;
    }

    /** The kind of its outline. */
    public Shape shape() {
        DeferredFault.check(templateFault);
        return shape;
    }

    /** Whether the editor shows it. */
    public boolean isVisible() {
        DeferredFault.check(templateFault);
        return visible;
    }

    /** For a tile object, the gid by which the map knows its tile, without flip bits; else 0. */
    public int gid() {
        DeferredFault.check(templateFault);
        return gid;
    }

    /** {@link #gid} with Tiled's flip bits in its top four, which tell for instance which way an enemy faces. */
    public int gidWithFlips() {
        return gid() | flips;
    }

    /** Its own properties, and those of its template and its tile that it does not override. */
    public MapProperties properties() {
        return properties;
    }

    /** Its rotation about its anchor, from +x towards +y. */
    public double rotationDegrees() {
        DeferredFault.check(outlineFault);
        return rotationDegrees;
    }

    /** The x that the editor shows as its position, and that it rotates about. In LDtk, that of its pivot. */
    public double anchorX() {
        return anchor(0);
    }

    /** See {@link #anchorX}. */
    public double anchorY() {
        return anchor(1);
    }

    /** The smallest x of its {@link #points}. */
    public double x() {
        return Polygons.min(points(), 0);
    }

    /** The smallest y of its {@link #points}. */
    public double y() {
        return Polygons.min(points(), 1);
    }

    /** The width of the axis-aligned box around its {@link #points}. */
    public double width() {
        return Polygons.max(points(), 0) - x();
    }

    /** The height of the axis-aligned box around its {@link #points}. */
    public double height() {
        return Polygons.max(points(), 1) - y();
    }

    /**
     * A new array of x, y pairs, as {@code Spine.of} takes them: the vertices of a polygon or polyline, the position of
     * a point, and otherwise the four corners of its box.
     */
    public double[] points() {
        return toGame(localPoints());
    }

    @Override
    public String toString() {
        if (outlineFault != null) {
            return "object '" + name + "' (" + outlineFault + ")";
        }
        return shape + " '" + name + "' at (" + x() + ", " + y() + ")";
    }

    private double anchor(int axis) {
        double position = toGame(new double[2])[axis];
        DeferredFault.check(Double.isNaN(position) ? outlineFault : null);
        return position;
    }

    private double[] localPoints() {
        DeferredFault.check(outlineFault);
        if (shape == Shape.POINT) {
            return new double[2];
        }
        return line.length > 0 ? line : Polygons.rectangle(boxX, boxY, boxWidth, boxHeight);
    }

    /** The polygon to fill, with y down. It is empty if the object has no area. */
    private double[] filledOutline() {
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
     * the centres of pixels, or its outline if it is also bent. It is empty for any other object.
     */
    private double[] strokedPath() {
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
        double[] path = Polygons.centreLineIfThin(points);
        if (path.length == 0 && Polygons.isThinBentStrip(points)) {
            path = Arrays.copyOf(points, points.length + 2);
            System.arraycopy(points, 0, path, points.length, 2);
        }
        return toEditor.apply(path);
    }

    private double[] toGame(double[] points) {
        return editorToGame.apply(toEditor.apply(points));
    }

    /** Points whose bounding box holds all that {@link #draw} fills; none if it draws nothing. */
    double[] extent(double thickness) {
        double[] path = strokedPath();
        if (path.length == 0) {
            return filledOutline();
        }
        double radius = thickness / 2;
        return new double[] {
            Polygons.min(path, 0) - radius,
            Polygons.min(path, 1) - radius,
            Polygons.max(path, 0) + radius,
            Polygons.max(path, 1) + radius
        };
    }

    void draw(double thickness, BitmapMask mask) {
        double[] path = strokedPath();
        double[] outline = filledOutline();
        // A stroked outline is filled too, as part of it may be thick.
        if (outline.length > 0 && (path.length == 0 || path.length > outline.length)) {
            MaskDrawing.fillPolygon(mask, outline);
        }
        for (int i = 2; i < path.length; i += 2) {
            MaskDrawing.fillLine(mask, path[i - 2], path[i - 1], path[i], path[i + 1], thickness);
        }
    }
}
