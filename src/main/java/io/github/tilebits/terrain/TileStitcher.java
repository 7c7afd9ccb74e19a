package io.github.tilebits.terrain;

import io.github.tilebits.internal.bits.ChunkTally;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Require;
import org.jspecify.annotations.Nullable;

/** Stitches a grid's tiles into one mask, and stitches single tiles again after the game has changed them. */
public final class TileStitcher {
    private final TileGrid grid;
    private final TileShapes shapes;
    private final BitmapMask mask;

    /** The ids whose shapes the mask holds. */
    private final TileGrid stitched;

    /** The most pixels by which a shape in the mask reaches out of its tile, on any side. */
    private int overhang;

    /** Stitches every tile. The shapes must not change afterwards. */
    public TileStitcher(TileGrid grid, TileShapes shapes) {
        this.grid = grid;
        this.shapes = shapes;
        stitched = grid.copy();
        mask = stitchAll(grid, id -> noteOverhang(shapes.shapeOf(id)));
    }

    /** The mask, with the grid's bounds in pixels. The game may draw on it. */
    public BitmapMask mask() {
        return mask;
    }

    /**
     * Replaces the shape that a tile had with the one for its current id. Pixels that a neighbour's shape also covers
     * stay, and so does what the game has drawn outside the two shapes.
     *
     * @throws IllegalArgumentException if the tile is outside the grid
     */
    public void restitch(int tileX, int tileY) {
        Require.between("tileX", tileX, grid.minX(), grid.minX() + grid.width() - 1L);
        Require.between("tileY", tileY, grid.minY(), grid.minY() + grid.height() - 1L);
        BitmapMask before = shapes.shapeOf(stitched.get(tileX, tileY));
        BitmapMask after = noteOverhang(shapes.shapeOf(grid.get(tileX, tileY)));
        int x = tileX * grid.cellWidth();
        int y = tileY * grid.cellHeight();
        // Only the stamp can be refused, so it goes first.
        if (after != null) {
            mask.stamp(after, x, y);
        }
        stitched.set(tileX, tileY, grid.get(tileX, tileY));
        if (before != null) {
            mask.erase(withoutStitchedShapes(before, tileX, tileY), x, y);
        }
    }

    static BitmapMask stitchAll(TileGrid grid, TileShapes shapes) {
        int tileWidth = grid.cellWidth();
        int tileHeight = grid.cellHeight();
        BitmapMask mask = new BitmapMask(
                grid.minX() * tileWidth,
                grid.minY() * tileHeight,
                grid.width() * tileWidth,
                grid.height() * tileHeight);
        Chunks chunks = mask.chunks;
        if (chunks.canOverflow()) {
            requireRoom(chunks, grid, shapes);
        }
        int endX = grid.minX() + grid.width();
        BitmapMask knownBlock = null;
        for (int tileY = grid.minY(); tileY < grid.minY() + grid.height(); tileY++) {
            int tileX = grid.minX();
            while (tileX < endX) {
                int run = grid.runLength(tileX, tileY);
                BitmapMask shape = shapes.shapeOf(grid.get(tileX, tileY));
                if (shape != null && (shape == knownBlock || fillsTile(shape, tileWidth, tileHeight))) {
                    // Most of a level is rows of plain blocks, and each such row is one rectangle.
                    knownBlock = shape;
                    chunks.orRect(tileX * tileWidth, tileY * tileHeight, run * tileWidth, tileHeight);
                } else if (shape != null) {
                    for (int x = tileX; x < tileX + run; x++) {
                        chunks.orShape(shape.chunks, x * tileWidth, tileY * tileHeight);
                    }
                }
                tileX += run;
            }
        }
        chunks.settleAll();
        return mask;
    }

    private static void requireRoom(Chunks chunks, TileGrid grid, TileShapes shapes) {
        ChunkTally tally = new ChunkTally(chunks);
        for (int tileY = grid.minY(); tileY < grid.minY() + grid.height(); tileY++) {
            int tileX = grid.minX();
            while (tileX < grid.minX() + grid.width()) {
                int runEnd = tileX + grid.runLength(tileX, tileY);
                BitmapMask shape = shapes.shapeOf(grid.get(tileX, tileY));
                for (int x = tileX; shape != null && x < runEnd; x++) {
                    tally.add(shape.chunks, x * grid.cellWidth(), tileY * grid.cellHeight());
                }
                tileX = runEnd;
            }
        }
    }

    private static boolean fillsTile(BitmapMask shape, int width, int height) {
        boolean sameBounds =
                shape.minX() == 0 && shape.minY() == 0 && shape.width() == width && shape.height() == height;
        return sameBounds
                && shape.isSolid(0, 0)
                && shape.isSolid(width - 1, 0)
                && shape.count() == (long) width * height;
    }

    /** The pixels of a shape on a tile that no tile's stitched shape covers. */
    private BitmapMask withoutStitchedShapes(BitmapMask shape, int tileX, int tileY) {
        BitmapMask rest = shape.copy();
        int columns = (int) Ints.ceilDiv(2L * overhang, grid.cellWidth());
        int rows = (int) Ints.ceilDiv(2L * overhang, grid.cellHeight());
        int endX = Math.min(tileX + columns + 1, grid.minX() + grid.width());
        int endY = Math.min(tileY + rows + 1, grid.minY() + grid.height());
        for (int y = Math.max(tileY - rows, grid.minY()); y < endY; y++) {
            for (int x = Math.max(tileX - columns, grid.minX()); x < endX; x++) {
                BitmapMask other = shapes.shapeOf(stitched.get(x, y));
                if (other != null) {
                    rest.erase(other, (x - tileX) * grid.cellWidth(), (y - tileY) * grid.cellHeight());
                }
            }
        }
        return rest;
    }

    private @Nullable BitmapMask noteOverhang(@Nullable BitmapMask shape) {
        if (shape != null) {
            int sideways = Math.max(-shape.minX(), shape.minX() + shape.width() - grid.cellWidth());
            int upOrDown = Math.max(-shape.minY(), shape.minY() + shape.height() - grid.cellHeight());
            overhang = Math.max(overhang, Math.max(sideways, upOrDown));
        }
        return shape;
    }
}
