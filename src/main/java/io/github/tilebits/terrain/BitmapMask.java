package io.github.tilebits.terrain;

import io.github.tilebits.internal.StorageAccess;
import io.github.tilebits.internal.bits.ChangeLog;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.bits.MaskEditor;
import io.github.tilebits.internal.bits.Overlap;
import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Spans;
import io.github.tilebits.internal.util.World;
import org.jspecify.annotations.Nullable;

/**
 * A bit per pixel, for a sprite or a whole level. It is stored in chunks of 64×64 pixels that no query can tell apart,
 * and a chunk that is all empty or all solid takes next to no memory.
 *
 * <p>A shape "at (x, y)" has its pixel (0, 0) there. Drawing is clipped to the bounds. A mask has solid pixels in at
 * most 2<sup>18</sup> chunks, which is a solid square of 32,768 pixels a side. An edit past that, like any wrong
 * argument, throws {@link IllegalArgumentException} and changes nothing.
 *
 * <p>The package {@code io.github.tilebits.masks} has more queries, drawing, transforms and saving.
 */
public final strictfp class BitmapMask implements Terrain {
    private static final int MAX_IMAGE_PIXELS = 1 << 26;

    static {
        StorageAccess.install(new StorageAccess<Terrain, TileGrid, BitmapMask>() {
            @Override
            public TileBits bitsOf(TileGrid grid) {
                return grid.bits;
            }

            @Override
            public Chunks chunksOf(BitmapMask mask) {
                return mask.chunks;
            }

            @Override
            public Terrain[] partsOf(Terrain terrain) {
                return TerrainUnion.partsOf(terrain);
            }
        });
    }

    final Chunks chunks;
    final ChangeHistory log = new ChangeHistory();

    private @Nullable MaskEditor editor;

    /** An empty mask from pixel (0, 0). */
    public BitmapMask(int width, int height) {
        this(0, 0, width, height);
    }

    /** An empty mask whose smallest pixel is ({@code minX}, {@code minY}), within ±4,194,304 pixels. */
    public BitmapMask(int minX, int minY, int width, int height) {
        World.requireSpan("width", minX, width, 1);
        World.requireSpan("height", minY, height, 1);
        chunks = new Chunks(minX, minY, width, height);
    }

    /** An empty mask whose bounds are the whole world. Reading it is a little slower than reading a bounded one. */
    public static BitmapMask unbounded() {
        return new BitmapMask(-World.LIMIT, -World.LIMIT, 2 * World.LIMIT, 2 * World.LIMIT);
    }

    /** A mask of an image's {@code 0xAARRGGBB} pixels, given row after row, with the first row at y = 0. */
    public static BitmapMask fromArgb(int[] argb, int width, int height, PixelRule solid) {
        return fromArgb(argb, width, height, solid, Down.POSITIVE_Y);
    }

    /** As {@link #fromArgb(int[], int, int, PixelRule)}, with the first row at the top according to {@code down}. */
    public static BitmapMask fromArgb(int[] argb, int width, int height, PixelRule solid, Down down) {
        return fromImage("argb", argb, width, height, solid, down);
    }

    /** A mask of {@code 0xRRGGBBAA} pixels, as libGDX has them. The rule still receives {@code 0xAARRGGBB}. */
    public static BitmapMask fromRgba(int[] rgba, int width, int height, PixelRule solid) {
        return fromRgba(rgba, width, height, solid, Down.POSITIVE_Y);
    }

    /** As {@link #fromRgba(int[], int, int, PixelRule)}, with the first row at the top according to {@code down}. */
    public static BitmapMask fromRgba(int[] rgba, int width, int height, PixelRule solid, Down down) {
        return fromImage("rgba", rgba, width, height, pixel -> solid.test(Integer.rotateRight(pixel, 8)), down);
    }

    /**
     * One mask of all the tiles' shapes, with the grid's bounds in pixels. It does not follow the grid's later edits; a
     * {@link TileStitcher} can.
     */
    public static BitmapMask stitch(TileGrid grid, TileShapes shapes) {
        int across = grid.cellWidth();
        int down = grid.cellHeight();
        BitmapMask mask =
                new BitmapMask(grid.minX() * across, grid.minY() * down, grid.width() * across, grid.height() * down);
        MaskEditor editor = new MaskEditor(mask.chunks, new ChangeLog());
        editor.begin(true);
        do {
            mask.paintTiles(grid, shapes, editor);
        } while (editor.needsAnotherPass());
        return mask;
    }

    /** Makes one pixel solid or open. */
    public void set(int x, int y, boolean solid) {
        editor().rectangle(x, y, 1, 1, solid);
    }

    /** Makes a rectangle solid. */
    public void fillRect(int x, int y, int width, int height) {
        editor().rectangle(x, y, width, height, true);
    }

    /** Makes a rectangle open. */
    public void eraseRect(int x, int y, int width, int height) {
        editor().rectangle(x, y, width, height, false);
    }

    /** Makes solid the pixels with dx² + dy² ≤ radius² from pixel (x, y). */
    public void fillCircle(int x, int y, int radius) {
        editor().circle(x, y, radius, true);
    }

    /** Makes open the pixels with dx² + dy² ≤ radius² from pixel (x, y). */
    public void eraseCircle(int x, int y, int radius) {
        editor().circle(x, y, radius, false);
    }

    /** Makes solid the solid pixels of a shape at (x, y). */
    public void stamp(BitmapMask shape, int x, int y) {
        editor().shape(shape.chunks, x, y, true);
    }

    /** Makes open the solid pixels of a shape at (x, y). */
    public void erase(BitmapMask shape, int x, int y) {
        editor().shape(shape.chunks, x, y, false);
    }

    /** Whether a shape at (x, y) shares a solid pixel with this mask. */
    public boolean overlaps(BitmapMask shape, int x, int y) {
        return Overlap.any(chunks, shape.chunks, x, y);
    }

    /** How many solid pixels a shape at (x, y) shares with this mask. */
    public long overlapArea(BitmapMask shape, int x, int y) {
        return Overlap.area(chunks, shape.chunks, x, y);
    }

    /** How many pixels are solid. It counts them anew on each call. */
    public long count() {
        return chunks.count();
    }

    /** An independent mask with the same bounds and pixels. */
    public BitmapMask copy() {
        BitmapMask copy = new BitmapMask(minX(), minY(), width(), height());
        chunks.copyInto(copy.chunks);
        return copy;
    }

    /** Takes the pixels of a mask with the same bounds. Only those that differ count as edited. */
    public void copyFrom(BitmapMask saved) {
        if (saved.minX() != minX()
                || saved.minY() != minY()
                || saved.width() != width()
                || saved.height() != height()) {
            throw Require.failure("saved", "a " + this, "a " + saved);
        }
        editor().copyFrom(saved.chunks);
    }

    /**
     * The bounds as an image for debugging, row after row from the smallest y. A mask of more than 2<sup>26</sup>
     * pixels is refused.
     */
    public int[] toArgb(int solidArgb, int openArgb) {
        return toArgb(solidArgb, openArgb, Down.POSITIVE_Y);
    }

    /** As {@link #toArgb(int, int)}, with the first row at the top according to {@code down}. */
    public int[] toArgb(int solidArgb, int openArgb, Down down) {
        if ((long) width() * height() > MAX_IMAGE_PIXELS) {
            String allowed = "at most " + MAX_IMAGE_PIXELS + " pixels (crop the mask first)";
            throw Require.failure("width * height", allowed, width() + " * " + height());
        }
        int[] pixels = new int[width() * height()];
        for (int line = 0; line < height(); line++) {
            int y = minY() + down.rowOf(line, height());
            for (int column = 0; column < width(); column++) {
                pixels[line * width() + column] = chunks.get(minX() + column, y) ? solidArgb : openArgb;
            }
        }
        return pixels;
    }

    @Override
    public int minX() {
        return chunks.minX;
    }

    @Override
    public int minY() {
        return chunks.minY;
    }

    @Override
    public int width() {
        return chunks.width;
    }

    @Override
    public int height() {
        return chunks.height;
    }

    @Override
    public boolean isSolid(int cellX, int cellY) {
        return chunks.get(cellX, cellY);
    }

    @Override
    public boolean anySolidIn(double x, double y, double width, double height) {
        return Spans.hasArea(x, y, width, height)
                && chunks.anySolid(
                        Spans.cellAt(x, 1),
                        Spans.cellAt(y, 1),
                        Spans.lastCell(x, width, 1),
                        Spans.lastCell(y, height, 1));
    }

    @Override
    public long rowBits(int cellX, int cellY) {
        return chunks.word(cellX, cellY);
    }

    @Override
    public long revision() {
        return log.revision();
    }

    /** {@inheritDoc} A mask reports its last 256 edits one by one, and older ones merged with their neighbours. */
    @Override
    public void forEachChangeSince(long revision, AreaVisitor visitor) {
        log.replay(this, revision, 1, 1, visitor);
    }

    @Override
    public String toString() {
        return "mask of " + width() + "x" + height() + " pixels from (" + minX() + ", " + minY() + ")";
    }

    /** Made on the first edit, since most masks are sprites that never get one. */
    private MaskEditor editor() {
        if (editor == null) {
            editor = new MaskEditor(chunks, log);
        }
        return editor;
    }

    private void paintTiles(TileGrid grid, TileShapes shapes, MaskEditor painter) {
        int across = grid.cellWidth();
        int down = grid.cellHeight();
        BitmapMask knownBlock = null;
        for (int row = 0; row < grid.height(); row++) {
            int y = minY() + row * down;
            for (int column = 0, run; column < grid.width(); column += run) {
                run = grid.ids.runLength(column, row);
                int x = minX() + column * across;
                BitmapMask shape = shapes.shapeOf(grid.ids.get(column, row));
                if (shape != null && (shape == knownBlock || shape.isSolidBlock(across, down))) {
                    // Most of a level is rows of plain blocks, and each such row is one rectangle.
                    knownBlock = shape;
                    painter.paintRectangle(x, y, run * across, down);
                    continue;
                }
                for (int i = 0; shape != null && i < run; i++) {
                    painter.paintShape(shape.chunks, x + i * across, y);
                }
            }
        }
    }

    private boolean isSolidBlock(int width, int height) {
        boolean hasBounds = minX() == 0 && minY() == 0 && width() == width && height() == height;
        return hasBounds
                && isSolid(0, 0)
                && isSolid(width - 1, 0)
                && isSolid(0, height - 1)
                && count() == (long) width * height;
    }

    private static BitmapMask fromImage(String name, int[] pixels, int width, int height, PixelRule solid, Down down) {
        Require.size(width, height);
        if (pixels.length != (long) width * height) {
            throw Require.failure(name + ".length", "width * height, " + (long) width * height, pixels.length);
        }
        BitmapMask mask = new BitmapMask(width, height);
        for (int line = 0; line < height; line++) {
            for (int x = 0; x < width; x += Long.SIZE) {
                long bits = 0;
                for (int bit = Math.min(Long.SIZE, width - x) - 1; bit >= 0; bit--) {
                    bits = (bits << 1) | (solid.test(pixels[line * width + x + bit]) ? 1 : 0);
                }
                mask.chunks.orWord(x, down.rowOf(line, height), bits);
            }
        }
        mask.chunks.settleAll();
        return mask;
    }
}
