package io.github.tilebits.terrain;

import io.github.tilebits.internal.util.Ints;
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
        mask = BitmapMask.stitch(grid, id -> noteOverhang(shapes.shapeOf(id)));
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
        grid.requireTile(tileX, tileY);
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
