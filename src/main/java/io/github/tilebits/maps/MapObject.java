package io.github.tilebits.maps;

import io.github.tilebits.maps.internal.LevelFault;
import io.github.tilebits.maps.internal.Node;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A Tiled object or an LDtk entity. It is immutable. All its coordinates are pixels of the level's picture, with its
 * map's orientation, its rotation, its layer's offset and the direction of y already applied.
 *
 * <p>If its template or tileset is missing, or one of its numbers is bad, a method whose answer depends on that throws
 * an {@link IllegalStateException} that names the cause.
 */
public final strictfp class MapObject {
    /** The bits of a gid that are not flips. */
    static final int ID_BITS = 0x0FFFFFFF;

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

    /** With its flip bits. */
    int gid;

    /** Until its tile is looked up: the element that states it, which may be a template's. */
    @Nullable
    Node gidSource;

    /** Why its outline is not known: a missing template or tileset, or a bad number. */
    @Nullable
    LevelFault outlineFault;

    /** Why all that it does not state itself is not known. */
    @Nullable
    LevelFault templateFault;

    /** Why its class is not known, if it states none. */
    @Nullable
    LevelFault typeFault;

    /** The box before rotation, with (0, 0) at the object's own position. Its size may be negative. */
    double boxX;

    double boxY;
    double boxWidth;
    double boxHeight;

    /** The vertices of a polygon or polyline, from the same origin. */
    double @Nullable [] line;

    /** From the object's local coordinates to the editor's, with y down. Null if its position is bad. */
    @Nullable
    AffineTransform placement;

    MapFrame frame = MapFrame.Y_DOWN;

    MapObject() {}

    /** Tiled's number for it, by which properties refer to it. 0 in LDtk. */
    public int id() {
        return id;
    }

    /** Its name, which may be empty. In LDtk, its {@code iid}, by which fields refer to it. */
    public String name() {
        LevelFault.check(name.isEmpty() ? templateFault : null);
        return name;
    }

    /** Its class or type, or else that of its template or tile. In LDtk, the entity's identifier. */
    public String type() {
        LevelFault.check(type.isEmpty() ? typeFault : null);
        return type;
    }

    /** The tags of an LDtk entity's definition. A Tiled object has none. */
    public List<String> tags() {
        return tags;
    }

    /** The kind of its outline. */
    public Shape shape() {
        LevelFault.check(templateFault);
        return shape;
    }

    /** Whether the editor shows it. */
    public boolean isVisible() {
        LevelFault.check(templateFault);
        return visible;
    }

    /** For a tile object, the gid by which the map knows its tile, without flip bits; else 0. */
    public int gid() {
        return gidWithFlips() & ID_BITS;
    }

    /** {@link #gid} with Tiled's flip bits in its top four, which tell for instance which way an enemy faces. */
    public int gidWithFlips() {
        LevelFault.check(templateFault);
        return gid;
    }

    /** Its own properties, and those of its template and its tile that it does not override. */
    public MapProperties properties() {
        return properties;
    }

    /** Its rotation about its anchor, from +x towards +y. */
    public double rotationDegrees() {
        LevelFault.check(outlineFault);
        return frame.signed(rotationDegrees);
    }

    /** The x that the editor shows as its position, and that it rotates about. In LDtk, that of its pivot. */
    public double anchorX() {
        return toGame(new double[2])[0];
    }

    /** See {@link #anchorX}. */
    public double anchorY() {
        return toGame(new double[2])[1];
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
        return Polygons.span(points(), 0);
    }

    /** The height of the axis-aligned box around its {@link #points}. */
    public double height() {
        return Polygons.span(points(), 1);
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
            return "object '" + name + "' (" + outlineFault.getMessage() + ")";
        }
        return shape + " '" + name + "' at (" + x() + ", " + y() + ")";
    }

    double[] localPoints() {
        LevelFault.check(outlineFault);
        if (shape == Shape.POINT) {
            return new double[2];
        }
        return line == null ? Polygons.rectangle(boxX, boxY, boxWidth, boxHeight) : line;
    }

    AffineTransform toEditor() {
        LevelFault.check(placement == null ? outlineFault : null);
        return Objects.requireNonNull(placement);
    }

    private double[] toGame(double[] local) {
        double[] points = toEditor().apply(local);
        for (int i = 1; i < points.length; i += 2) {
            points[i] = frame.y(points[i]);
        }
        return points;
    }
}
