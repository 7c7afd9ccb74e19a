package io.github.tilebits.maps;

import org.jspecify.annotations.Nullable;

/**
 * A Tiled object or an LDtk entity. It is immutable. All its coordinates are pixels of the level, with its rotation,
 * its layer's offset and the direction of y already applied.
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

    int id;
    String name = "";
    String type = "";
    Shape shape = Shape.RECTANGLE;
    boolean visible = true;
    double rotationDegrees;
    MapProperties properties = MapProperties.NONE;

    /** For a tile: the id in the map, the flip bits, and the tile itself, which may be known only to a template. */
    int gid;

    int flips;

    @Nullable
    Tile tile;

    /** The box before rotation, with (0, 0) at the object's own position. */
    double boxX;

    double boxY;
    double boxWidth;
    double boxHeight;

    /** For a polygon or polyline, from the same origin. */
    double[] line = new double[0];

    /** From there to the level with y down, and from that to the level as the game has it. */
    Affine toEditor = Affine.IDENTITY;

    Affine editorToGame = Affine.IDENTITY;

    MapObject() {}

    /** Tiled's number for it, by which properties refer to it. 0 in LDtk. */
    public int id() {
        return id;
    }

    /** Its name, which may be empty. In LDtk, its {@code iid}, by which fields refer to it. */
    public String name() {
        return name;
    }

    /** Its class or type, or else that of its template or tile. In LDtk, the entity's identifier. */
    public String type() {
        return type;
    }

    /** The kind of its outline. */
    public Shape shape() {
        return shape;
    }

    /** Whether the editor shows it. */
    public boolean isVisible() {
        return visible;
    }

    /** For a tile object, the tile's id without flip bits; else, or if only its template has the tileset, 0. */
    public int gid() {
        return gid;
    }

    /** {@link #gid} with Tiled's flip bits in its top four, which tell for instance which way an enemy faces. */
    public int gidWithFlips() {
        return gid | flips;
    }

    /** Its own properties, over those of its template and its tile. */
    public MapProperties properties() {
        return properties;
    }

    /** How far it is turned about its anchor, from +x towards +y. */
    public double rotationDegrees() {
        return rotationDegrees;
    }

    /** The x that the editor shows as its position, and that it turns about. In LDtk, that of its pivot. */
    public double anchorX() {
        return toGame(new double[2])[0];
    }

    /** See {@link #anchorX}. */
    public double anchorY() {
        return toGame(new double[2])[1];
    }

    /** The smallest x of its {@link #points}. */
    public double x() {
        return Outlines.least(points(), 0);
    }

    /** The smallest y of its {@link #points}. */
    public double y() {
        return Outlines.least(points(), 1);
    }

    /** The width of the upright box around its {@link #points}. */
    public double width() {
        return Outlines.most(points(), 0) - x();
    }

    /** The height of the upright box around its {@link #points}. */
    public double height() {
        return Outlines.most(points(), 1) - y();
    }

    /**
     * A new array with the x and y of one point after another, as {@code Spine.of} takes them: those of a polygon or
     * polyline, the one of a point, and otherwise the four corners of its box.
     */
    public double[] points() {
        return toGame(ownPoints());
    }

    @Override
    public String toString() {
        return shape + " '" + name + "' at (" + x() + ", " + y() + ")";
    }

    double[] ownPoints() {
        if (shape == Shape.POINT) {
            return new double[2];
        }
        return line.length > 0 ? line : Outlines.rectangle(boxX, boxY, boxWidth, boxHeight);
    }

    /** The polygon that it fills, with y down. It has no points if the object has no area of its own. */
    double[] filledOutline() {
        boolean hasArea = boxWidth > 0 && boxHeight > 0;
        if (hasArea && (shape == Shape.ELLIPSE || shape == Shape.CAPSULE)) {
            double radius = Math.min(boxWidth, boxHeight) / 2;
            boolean ellipse = shape == Shape.ELLIPSE;
            return toEditor.apply(Outlines.rounded(
                    boxWidth, boxHeight, ellipse ? boxWidth / 2 : radius, ellipse ? boxHeight / 2 : radius));
        }
        boolean filled = (shape == Shape.POLYGON && line.length >= 6) || (shape == Shape.RECTANGLE && hasArea);
        return filled ? toEditor.apply(ownPoints()) : new double[0];
    }

    private double[] toGame(double[] points) {
        return editorToGame.apply(toEditor.apply(points));
    }
}
