package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.Messages;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.terrain.GridLayout;
import io.github.tilebits.terrain.GridLayout.StaggerAxis;
import io.github.tilebits.terrain.GridLayout.StaggerIndex;
import java.io.IOException;

/** Where a map's orientation puts its cells and objects in Tiled's picture, with y down. */
final strictfp class MapProjection {
    final String orientation;
    final GridLayout layout;

    /** From the units in which the file stores objects. */
    final AffineTransform objectsToPicture;

    private final int tileWidth;
    private final int tileHeight;

    /** From a cell's centre to the point on which Tiled stands the bottom left corner of its tile. */
    private final double centreToFootX;

    private final double centreToFootY;

    MapProjection(Node map, int tileWidth, int tileHeight, int rows) throws IOException {
        this.tileWidth = tileWidth;
        this.tileHeight = tileHeight;
        orientation = map.string("orientation", "orthogonal");
        boolean oblique = orientation.equals("oblique");
        int skewX = oblique ? map.integer("skewx", 0, -World.LIMIT, World.LIMIT) : 0;
        int skewY = oblique ? map.integer("skewy", 0, -World.LIMIT, World.LIMIT) : 0;
        try {
            layout = oblique ? GridLayout.oblique(tileWidth, tileHeight, skewX, skewY) : unskewedLayout(map, rows);
        } catch (IllegalArgumentException e) {
            throw map.failure("its " + orientation + " tiles cannot be laid out: " + e.getMessage(), e);
        }
        objectsToPicture = isIsometric()
                ? AffineTransform.isometric(tileWidth, tileHeight).translate(layout.centerX(0, 0), 0)
                : AffineTransform.shear((double) skewX / tileHeight, (double) skewY / tileWidth);
        double[] corners = cornersOf(0, 0);
        centreToFootX = (oblique ? skewX : Polygons.min(corners, 0)) - layout.centerX(0, 0);
        centreToFootY = (oblique ? tileHeight : Polygons.max(corners, 1)) - layout.centerY(0, 0);
    }

    boolean isOrthogonal() {
        return orientation.equals("orthogonal");
    }

    boolean isIsometric() {
        return orientation.equals("isometric");
    }

    /** The left edge of a cell's tile, if that is of the map's tile size. */
    int tileLeft(int column, int row) {
        return (int) Doubles.round(layout.centerX(column, row) + centreToFootX);
    }

    int tileTop(int column, int row) {
        return (int) Doubles.round(layout.centerY(column, row) + centreToFootY) - tileHeight;
    }

    /** The smallest box of pixels around a block of cells. */
    LevelRect pixelsOf(LevelRect cells) {
        if (isOrthogonal() || cells.width() == 0 || cells.height() == 0) {
            return cells.inPixels(tileWidth, tileHeight);
        }
        double[] box = {};
        // Every other row or column may be shifted, so the second from an edge can reach furthest.
        for (int column : outerTwo((int) cells.left, cells.width())) {
            for (int row : outerTwo((int) cells.top, cells.height())) {
                box = Polygons.unionBounds(box, cornersOf(column, row));
            }
        }
        long left = (long) Math.floor(box[0]);
        long top = (long) Math.floor(box[1]);
        return new LevelRect(left, top, (long) Math.ceil(box[2]) - left, (long) Math.ceil(box[3]) - top);
    }

    private static int[] outerTwo(int first, int count) {
        int last = first + count - 1;
        return new int[] {first, Math.min(first + 1, last), Math.max(first, last - 1), last};
    }

    private double[] cornersOf(int column, int row) {
        double[] corners = new double[2 * layout.cornerCount()];
        for (int i = 0; i < layout.cornerCount(); i++) {
            corners[2 * i] = layout.cornerX(column, row, i);
            corners[2 * i + 1] = layout.cornerY(column, row, i);
        }
        return corners;
    }

    private GridLayout unskewedLayout(Node map, int rows) throws IOException {
        switch (orientation) {
            case "orthogonal":
                return GridLayout.orthogonal(tileWidth, tileHeight);
            case "isometric":
                return GridLayout.isometric(tileWidth, tileHeight, rows);
            case "staggered":
                return GridLayout.staggered(tileWidth, tileHeight, axis(map), index(map));
            case "hexagonal":
                int side = map.integer("hexsidelength", 0, 0, World.LIMIT);
                return GridLayout.hexagonal(tileWidth, tileHeight, side, axis(map), index(map));
            default:
                throw map.failure("orientation must be orthogonal, isometric, staggered, hexagonal or oblique, but is "
                        + Messages.quote(orientation));
        }
    }

    private static StaggerAxis axis(Node map) throws IOException {
        return isUsual(map, "staggeraxis", "y", "x") ? StaggerAxis.Y : StaggerAxis.X;
    }

    private static StaggerIndex index(Node map) throws IOException {
        return isUsual(map, "staggerindex", "odd", "even") ? StaggerIndex.ODD : StaggerIndex.EVEN;
    }

    /** Maps from before Tiled 0.11 state neither setting, and have the usual value. */
    private static boolean isUsual(Node map, String key, String usual, String other) throws IOException {
        String value = map.string(key, usual);
        if (!value.equals(usual) && !value.equals(other)) {
            throw map.failure(key + " must be " + usual + " or " + other + ", but is " + Messages.quote(value));
        }
        return value.equals(usual);
    }
}
