package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.terrain.GridLayout;
import io.github.tilebits.terrain.GridLayout.StaggerAxis;
import io.github.tilebits.terrain.GridLayout.StaggerIndex;

/** What all the layers of a Tiled map share: its files, and where its orientation puts cells and objects. */
final strictfp class MapHeader {
    final TiledFiles files;
    final TilesetTable tilesets;
    final int width;
    final int height;
    final int tileWidth;
    final int tileHeight;
    final boolean infinite;
    final String orientation;
    final boolean isOrthogonal;
    final boolean isIsometric;
    final MapFrame frame;
    final GridLayout gameLayout;

    /** For grids. With y up, an orthogonal one is flipped, and any other leaves that to its layout. */
    final MapFrame cellFrame;

    /** From the units in which the file stores objects. Like all below, it has y down. */
    final AffineTransform objectsToPicture;

    /** The box around the cells that the file states. */
    final LevelRect statedPixels;

    /** The stated cells, or for an infinite map the smallest block around its chunks. */
    LevelRect editorCells;

    private final GridLayout layout;

    /** From a cell's centre to the point on which Tiled stands the bottom left corner of its tile. */
    private final double centreToFootX;

    private final double centreToFootY;

    MapHeader(Node map, TiledFiles files) {
        this.files = files;
        tileWidth = map.integer("tilewidth", 1, World.LIMIT);
        tileHeight = map.integer("tileheight", 1, World.LIMIT);
        width = map.integer("width", 0, World.LIMIT / tileWidth);
        height = map.integer("height", 0, World.LIMIT / tileHeight);
        editorCells = new LevelRect(0, 0, width, height);
        infinite = map.looseFlag("infinite", false);
        orientation = map.choice("orientation", "orthogonal", "orthogonal, isometric, staggered, hexagonal or oblique");
        isOrthogonal = orientation.equals("orthogonal");
        isIsometric = orientation.equals("isometric");
        boolean oblique = orientation.equals("oblique");
        int skewX = oblique ? map.integer("skewx", 0, -World.LIMIT, World.LIMIT) : 0;
        int skewY = oblique ? map.integer("skewy", 0, -World.LIMIT, World.LIMIT) : 0;
        try {
            layout = oblique ? GridLayout.oblique(tileWidth, tileHeight, skewX, skewY) : unskewedLayout(map);
            statedPixels = pixelsOf(editorCells).requireInWorld("its picture");
        } catch (IllegalArgumentException e) {
            throw map.failure("its " + orientation + " tiles cannot be laid out: " + e.getMessage(), e);
        }
        objectsToPicture = isIsometric
                ? AffineTransform.isometric(tileWidth, tileHeight).translate(layout.centerX(0, 0), 0)
                : AffineTransform.shear((double) skewX / tileHeight, (double) skewY / tileWidth);
        centreToFootX = (oblique ? skewX : Polygons.min(cornersOf(0, 0), 0)) - layout.centerX(0, 0);
        centreToFootY = (oblique ? tileHeight : Polygons.max(cornersOf(0, 0), 1)) - layout.centerY(0, 0);
        frame = new MapFrame(files.down, (int) statedPixels.top + statedPixels.height());
        gameLayout = frame.flipped && !isOrthogonal ? layout.yUp(frame.height) : layout;
        cellFrame = isOrthogonal ? new MapFrame(files.down, height) : MapFrame.Y_DOWN;
        tilesets = files.tilesetsOf(map);
    }

    /** Whether a point in the game's pixels lies on one of {@link #editorCells}. Not for an orthogonal map. */
    boolean covers(double x, double y) {
        return editorCells.contains(gameLayout.tileXAt(x, y), gameLayout.tileYAt(x, y));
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
        if (isOrthogonal || cells.isEmpty()) {
            return cells.inPixels(tileWidth, tileHeight);
        }
        LevelRect box = LevelRect.EMPTY;
        // Every other row or column may be shifted, so the second from an edge can reach furthest.
        for (int column : outerTwo((int) cells.left, cells.width())) {
            for (int row : outerTwo((int) cells.top, cells.height())) {
                box = box.union(LevelRect.around(cornersOf(column, row), 0));
            }
        }
        return box;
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

    private GridLayout unskewedLayout(Node map) {
        if (isOrthogonal || isIsometric) {
            return isOrthogonal
                    ? GridLayout.orthogonal(tileWidth, tileHeight)
                    : GridLayout.isometric(tileWidth, tileHeight, height);
        }
        // Maps from before Tiled 0.11 state neither setting.
        StaggerAxis axis = map.choice("staggeraxis", "y", "y or x").equals("y") ? StaggerAxis.Y : StaggerAxis.X;
        boolean odd = map.choice("staggerindex", "odd", "odd or even").equals("odd");
        StaggerIndex index = odd ? StaggerIndex.ODD : StaggerIndex.EVEN;
        if (orientation.equals("staggered")) {
            return GridLayout.staggered(tileWidth, tileHeight, axis, index);
        }
        return GridLayout.hexagonal(
                tileWidth, tileHeight, map.integer("hexsidelength", 0, 0, World.LIMIT), axis, index);
    }
}
