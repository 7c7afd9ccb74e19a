package io.github.tilebits.terrain;

import static io.github.tilebits.terrain.Tiling.X;
import static io.github.tilebits.terrain.Tiling.Y;

import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.internal.util.World;

/**
 * Where the tiles of a {@link TileGrid} are drawn, for each of Tiled's orientations. Tiles have the editor's numbers,
 * and points are in the pixels of its <i>picture</i>. A layout has no bounds, never changes and allocates nothing to
 * answer.
 *
 * <p>An isometric or oblique level is a plain grid that is drawn askew. Bodies, routes and sight work in that
 * <i>grid's</i> pixels, and {@link #gridX}, {@link #gridMoveX} and {@link #pictureX} convert. A staggered level first
 * goes {@link #toIsometric()}. A call that has no meaning for a layout throws {@link UnsupportedOperationException}.
 */
public final strictfp class GridLayout {
    /** Which lines of tiles are shifted by half a tile. */
    public enum StaggerAxis {
        /** Every other column lies lower. Hexagons have flat tops. */
        X,

        /** Every other row lies further right. Hexagons have pointed tops. */
        Y
    }

    /** Whether the odd or the even lines are the shifted ones. */
    public enum StaggerIndex {
        ODD,
        EVEN
    }

    private enum Orientation {
        ORTHOGONAL,
        ISOMETRIC,
        OBLIQUE,
        STAGGERED,
        HEXAGONAL
    }

    private final Orientation orientation;
    private final Tiling tiling;
    private final boolean yUp;
    private final int pictureHeight;

    private GridLayout(Orientation orientation, Tiling tiling) {
        this(orientation, tiling, false, 0);
    }

    private GridLayout(Orientation orientation, Tiling tiling, boolean yUp, int pictureHeight) {
        this.orientation = orientation;
        this.tiling = tiling;
        this.yUp = yUp;
        this.pictureHeight = pictureHeight;
    }

    /** Rectangles, for which the picture's pixels are the grid's. */
    public static GridLayout orthogonal(int tileWidth, int tileHeight) {
        requireTileSize(tileWidth, tileHeight, 1);
        return new GridLayout(Orientation.ORTHOGONAL, AffineTiling.skewed(tileWidth, tileHeight, 0, 0));
    }

    /**
     * Diamonds, with tile (0, 0) at the top, x running down to the right and y down to the left. The map's height puts
     * its left corner at x = 0. The grid's tiles must be <b>squares of {@code tileHeight} pixels</b>, which is also how
     * Tiled measures objects.
     */
    public static GridLayout isometric(int tileWidth, int tileHeight, int heightInTiles) {
        requireTileSize(tileWidth, tileHeight, 1);
        Require.atLeast("heightInTiles", heightInTiles, 0);
        long topX = (long) heightInTiles * tileWidth / 2; // Tiled rounds it down
        return new GridLayout(Orientation.ISOMETRIC, AffineTiling.diamonds(tileWidth, tileHeight, (double) topX, 0));
    }

    /**
     * Parallelograms: each row lies {@code skewX} pixels right of the one before, and each column {@code skewY} pixels
     * lower. Tile (0, 0) begins at (0, 0). The grid's tiles must be {@code tileWidth} by {@code tileHeight} pixels.
     */
    public static GridLayout oblique(int tileWidth, int tileHeight, int skewX, int skewY) {
        requireTileSize(tileWidth, tileHeight, 1);
        Require.between("skewX", skewX, -World.LIMIT, World.LIMIT);
        Require.between("skewY", skewY, -World.LIMIT, World.LIMIT);
        if ((long) skewX * skewY == (long) tileWidth * tileHeight) {
            throw Require.failure(
                    "(skewX, skewY)", "a skew that leaves tiles an area", "(" + skewX + ", " + skewY + ")");
        }
        return new GridLayout(Orientation.OBLIQUE, AffineTiling.skewed(tileWidth, tileHeight, skewX, skewY));
    }

    /** Diamonds in zigzag lines that fill a rectangle. As in Tiled, an odd size counts as one pixel less. */
    public static GridLayout staggered(int tileWidth, int tileHeight, StaggerAxis axis, StaggerIndex index) {
        return inLines(Orientation.STAGGERED, tileWidth, tileHeight, 0, axis, index);
    }

    /**
     * Hexagons, whose two sides that run along {@code axis} are {@code sideLength} pixels long. As in Tiled, a tile
     * loses a pixel in width or height where its corners would otherwise lie between pixels.
     */
    public static GridLayout hexagonal(
            int tileWidth, int tileHeight, int sideLength, StaggerAxis axis, StaggerIndex index) {
        return inLines(Orientation.HEXAGONAL, tileWidth, tileHeight, sideLength, axis, index);
    }

    /**
     * The same tiles for a game whose y points up: the picture's y becomes {@code pictureHeight - y}, in pixels.
     * <b>Tiles keep their numbers</b>, so the grid's rows are not flipped, and neither are its pixels. Only an
     * orthogonal map has its rows flipped on loading, and its layout then needs no such call.
     */
    public GridLayout yUp(int pictureHeight) {
        Require.between("pictureHeight", pictureHeight, 0, World.LIMIT);
        return new GridLayout(orientation, tiling, true, pictureHeight);
    }

    /** Whether the tiles are hexagons. */
    public boolean isHexagonal() {
        return orientation == Orientation.HEXAGONAL;
    }

    /** Of a staggered or hexagonal layout. */
    public StaggerAxis staggerAxis() {
        return lines().inColumns ? StaggerAxis.X : StaggerAxis.Y;
    }

    /** Of a staggered or hexagonal layout. */
    public StaggerIndex staggerIndex() {
        return lines().shiftsEven ? StaggerIndex.EVEN : StaggerIndex.ODD;
    }

    /** The middle of a tile in the picture. */
    public double centerX(int tileX, int tileY) {
        return tiling.center(X, tileX, tileY);
    }

    /** The y that goes with {@link #centerX}. */
    public double centerY(int tileX, int tileY) {
        return flip(tiling.center(Y, tileX, tileY));
    }

    /** 6 for hexagons, and otherwise 4. */
    public int cornerCount() {
        return tiling.sides();
    }

    /** A corner of a tile in the picture. They come in order round the tile. */
    public double cornerX(int tileX, int tileY, int index) {
        Require.index(index, cornerCount(), "corners");
        return tiling.center(X, tileX, tileY) + tiling.corners[X][index];
    }

    /** The y that goes with {@link #cornerX}. */
    public double cornerY(int tileX, int tileY, int index) {
        Require.index(index, cornerCount(), "corners");
        return flip(tiling.center(Y, tileX, tileY) + tiling.corners[Y][index]);
    }

    /**
     * The tile whose outline holds a point of the picture, which may be off the map but not outside the world. A point
     * on an edge belongs to one of the tiles that meet there.
     */
    public int tileXAt(double x, double y) {
        Require.pointInWorld(x, y);
        return tiling.tileAt(X, x, flip(y));
    }

    /** The row that goes with {@link #tileXAt}. */
    public int tileYAt(double x, double y) {
        Require.pointInWorld(x, y);
        return tiling.tileAt(Y, x, flip(y));
    }

    /** How many tiles share a side with each: 6 for hexagons, and otherwise 4. */
    public int neighbourCount() {
        return tiling.sides();
    }

    /** The tile beyond the side from corner {@code index} to the next. It may be off the map. */
    public int neighbourX(int tileX, int tileY, int index) {
        Require.index(index, neighbourCount(), "neighbours");
        return tiling.neighbour(X, tileX, tileY, index);
    }

    /** The row that goes with {@link #neighbourX}. */
    public int neighbourY(int tileX, int tileY, int index) {
        Require.index(index, neighbourCount(), "neighbours");
        return tiling.neighbour(Y, tileX, tileY, index);
    }

    /** The fewest steps from neighbour to neighbour between two tiles, with nothing in the way. */
    public int distance(int tileX0, int tileY0, int tileX1, int tileY1) {
        return Ints.saturate(tiling.distance(tileX0, tileY0, tileX1, tileY1));
    }

    /** A point of the picture, such as a click, in the grid's pixels. Not for staggered or hexagonal layouts. */
    public double gridX(double x, double y) {
        Require.pointInWorld(x, y);
        return plain().tilesTo(X, x, flip(y)) * plain().cellSize[X];
    }

    /** The y that goes with {@link #gridX}. */
    public double gridY(double x, double y) {
        Require.pointInWorld(x, y);
        return plain().tilesTo(Y, x, flip(y)) * plain().cellSize[Y];
    }

    /** Where a point in the grid's pixels, such as a body's centre, is drawn. The inverse of {@link #gridX}. */
    public double pictureX(double gridX, double gridY) {
        return inPicture(X, gridX, gridY);
    }

    /** The y that goes with {@link #pictureX}. */
    public double pictureY(double gridX, double gridY) {
        return flip(inPicture(Y, gridX, gridY));
    }

    /**
     * The move on the grid that is drawn in the direction of ({@code dx}, {@code dy}), as from a stick. It keeps that
     * length, so a body covers ground equally fast whichever way it goes. Not for staggered or hexagonal layouts.
     */
    public double gridMoveX(double dx, double dy) {
        return gridMove(X, dx, dy);
    }

    /** The y that goes with {@link #gridMoveX}. */
    public double gridMoveY(double dx, double dy) {
        return gridMove(Y, dx, dy);
    }

    /**
     * The isometric layout that draws the same diamonds as this staggered one, for the grid from
     * {@link #toIsometric(TileGrid, int)}. Only tile (0, 0) is sure to keep its numbers, and others may get negative
     * ones. An isometric layout gives its equal.
     */
    public GridLayout toIsometric() {
        if (orientation != Orientation.STAGGERED && orientation != Orientation.ISOMETRIC) {
            throw unsupported("only a staggered layout converts to an isometric one");
        }
        Tiling diamonds = orientation == Orientation.STAGGERED ? lines().unstaggered() : tiling;
        return new GridLayout(Orientation.ISOMETRIC, diamonds, yUp, pictureHeight);
    }

    /**
     * A copy of a grid in this layout, with the same rule, renumbered for {@link #toIsometric()}. A staggered map lies
     * askew in the copy's bounds, and the tiles around it get {@code outsideId}: pick a solid one to keep bodies in.
     */
    public TileGrid toIsometric(TileGrid grid, int outsideId) {
        AffineTiling diamonds = toIsometric().plain();
        IntBox box = new IntBox();
        // The new numbers never turn back along a row or a column, so the four corners hold their extremes.
        for (int corner = 0; corner < 4; corner++) {
            int oldX = grid.minX() + corner % 2 * (grid.width() - 1);
            int oldY = grid.minY() + corner / 2 * (grid.height() - 1);
            int x = diamonds.renumber(X, tiling, oldX, oldY);
            int y = diamonds.renumber(Y, tiling, oldX, oldY);
            box.include(x, y, x + 1, y + 1);
        }
        if (grid.width() == 0 || grid.height() == 0) {
            box.set(0, 0, 0, 0);
        }
        int[] size = diamonds.cellSize;
        TileGrid copy = new TileGrid(box.left, box.top, box.width(), box.height(), size[X], size[Y]);
        for (int y = box.top; y < box.bottom; y++) {
            for (int x = box.left; x < box.right; x++) {
                int oldX = tiling.renumber(X, diamonds, x, y);
                int oldY = tiling.renumber(Y, diamonds, x, y);
                boolean onMap = grid.bits.rows.contains(oldX - grid.minX(), oldY - grid.minY());
                copy.set(x, y, onMap ? grid.get(oldX, oldY) : outsideId);
            }
        }
        return copy.solidWhere(grid.view.rule);
    }

    @Override
    public String toString() {
        return yUp ? orientation + " with y up" : orientation.toString();
    }

    private double inPicture(int axis, double gridX, double gridY) {
        Require.finite("gridX", gridX);
        Require.finite("gridY", gridY);
        return plain().inPicture(axis, gridX / plain().cellSize[X], gridY / plain().cellSize[Y]);
    }

    private double gridMove(int axis, double dx, double dy) {
        Require.inWorld("dx", dx);
        Require.inWorld("dy", dy);
        double down = yUp ? 0 - dy : dy;
        double moveX = plain().tilesIn(X, dx, down) * plain().cellSize[X];
        double moveY = plain().tilesIn(Y, dx, down) * plain().cellSize[Y];
        double length = Scalars.length(moveX, moveY);
        return length == 0 ? 0 : (axis == X ? moveX : moveY) * Scalars.length(dx, dy) / length;
    }

    private double flip(double y) {
        return yUp ? pictureHeight - y : y;
    }

    private AffineTiling plain() {
        if (tiling instanceof AffineTiling) {
            return (AffineTiling) tiling;
        }
        throw unsupported(
                isHexagonal()
                        ? "hexagons have no grid pixels: use tileXAt and centerX"
                        : "staggered tiles have no grid pixels: convert the layout and its grid with toIsometric");
    }

    private StaggeredTiling lines() {
        if (tiling instanceof StaggeredTiling) {
            return (StaggeredTiling) tiling;
        }
        throw unsupported("only a staggered or hexagonal layout has shifted lines");
    }

    private UnsupportedOperationException unsupported(String reason) {
        return new UnsupportedOperationException("This layout is " + orientation + ", and " + reason);
    }

    private static GridLayout inLines(
            Orientation orientation, int width, int height, int sideLength, StaggerAxis axis, StaggerIndex index) {
        // Unlike ==, equals refuses null, which would otherwise pass for Y or ODD.
        boolean inColumns = axis.equals(StaggerAxis.X);
        boolean shiftsEven = index.equals(StaggerIndex.EVEN);
        requireTileSize(width, height, 2);
        Require.between("sideLength", sideLength, 0, inColumns ? width : height);
        boolean hexagons = orientation == Orientation.HEXAGONAL;
        return new GridLayout(
                orientation, new StaggeredTiling(width, height, hexagons, sideLength, inColumns, shiftsEven));
    }

    private static void requireTileSize(int tileWidth, int tileHeight, int least) {
        Require.between("tileWidth", tileWidth, least, World.LIMIT);
        Require.between("tileHeight", tileHeight, least, World.LIMIT);
    }
}
