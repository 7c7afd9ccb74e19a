package io.github.tilebits.maps;

import java.util.List;

/**
 * A Tiled object or an LDtk entity. It is immutable. All its coordinates are pixels of the level, with its rotation,
 * its layer's offset and the direction of y already applied.
 *
 * <p>If its template or tileset is missing, or one of its numbers is bad, a method whose answer depends on that throws
 * an {@link IllegalStateException} that names the cause.
 */
public final strictfp class MapObject {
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

    final LevelObject data;

    MapObject(LevelObject data) {
        this.data = data;
    }

    /** Tiled's number for it, by which properties refer to it. 0 in LDtk. */
    public int id() {
        return data.id;
    }

    /** Its name, which may be empty. In LDtk, its {@code iid}, by which fields refer to it. */
    public String name() {
        DeferredFault.check(data.name.isEmpty() ? data.templateFault : null);
        return data.name;
    }

    /** Its class or type, or else that of its template or tile. In LDtk, the entity's identifier. */
    public String type() {
        DeferredFault.check(data.typeFault);
        return data.type;
    }

    /** The tags of an LDtk entity's definition. A Tiled object has none. */
    public List<String> tags() {
        return data.tags;
    }

    /** The kind of its outline. */
    public Shape shape() {
        DeferredFault.check(data.templateFault);
        return data.shape;
    }

    /** Whether the editor shows it. */
    public boolean isVisible() {
        DeferredFault.check(data.templateFault);
        return data.visible;
    }

    /** For a tile object, the gid by which the map knows its tile, without flip bits; else 0. */
    public int gid() {
        DeferredFault.check(data.templateFault);
        return data.gid;
    }

    /** {@link #gid} with Tiled's flip bits in its top four, which tell for instance which way an enemy faces. */
    public int gidWithFlips() {
        return gid() | data.flips;
    }

    /** Its own properties, and those of its template and its tile that it does not override. */
    public MapProperties properties() {
        return data.properties;
    }

    /** Its rotation about its anchor, from +x towards +y. */
    public double rotationDegrees() {
        DeferredFault.check(data.outlineFault);
        return data.rotationDegrees;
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
        return data.toGame(data.localPoints());
    }

    @Override
    public String toString() {
        if (data.outlineFault != null) {
            return "object '" + data.name + "' (" + data.outlineFault + ")";
        }
        return data.shape + " '" + data.name + "' at (" + x() + ", " + y() + ")";
    }

    private double anchor(int axis) {
        double position = data.toGame(new double[2])[axis];
        DeferredFault.check(Double.isNaN(position) ? data.outlineFault : null);
        return position;
    }
}
