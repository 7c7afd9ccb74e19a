package io.github.tilebits.sight.internal;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.internal.util.Ints;

/**
 * Symmetric shadowcasting: finds the tiles of a rectangular window that are visible from one tile's centre. Adam
 * Milazzo's "Roguelike Vision Algorithms" (2014) describes shadowcasting and its symmetric variants.
 *
 * <p>Here walls are full squares, an open tile is visible when its centre is, and light does not pass between walls
 * that touch diagonally, so the result agrees with the exact tile line.
 */
public final strictfp class Shadowcaster {
    /** A window that reaches no further than this from the eye is cast about twice as fast. */
    public static final int FAST_REACH = NarrowSweep.REACH;

    public static final int NO_RADIUS = Integer.MAX_VALUE;

    private final TileBits tiles;
    private final ShadowSweep sweep;
    private final NarrowSweep narrowSweep;

    /** The tiles that the last {@link #cast} lit, counted from the window's smallest corner. */
    public final BitWindow lit = new BitWindow();

    private int eyeX;
    private int eyeY;
    private boolean narrow;

    /** The window, in the grid's own tile coordinates. */
    public int left;

    public int top;
    public int width;
    public int height;

    public Shadowcaster(TileBits tiles, boolean lightsWallFaces) {
        this.tiles = tiles;
        sweep = new ShadowSweep(tiles.rows, lightsWallFaces, lit);
        narrowSweep = new NarrowSweep(tiles.rows, lightsWallFaces, lit);
    }

    /** Places the eye, and a window that reaches so many tiles each way within the grid. It may come out empty. */
    public void aim(int tileX, int tileY, int reachX, int reachY) {
        int endX = tiles.minX + tiles.rows.width;
        int endY = tiles.minY + tiles.rows.height;
        eyeX = tileX;
        eyeY = tileY;
        left = Ints.clamp(tileX - reachX, tiles.minX, endX);
        top = Ints.clamp(tileY - reachY, tiles.minY, endY);
        width = Ints.clamp(tileX + 1L + reachX, left, endX) - left;
        height = Ints.clamp(tileY + 1L + reachY, top, endY) - top;
        narrow = Math.max(reachX, reachY) <= FAST_REACH && windowContains(tileX, tileY);
    }

    /** Whether the window is within {@link #FAST_REACH}, and holds the eye. */
    public boolean isFast() {
        return narrow;
    }

    public boolean windowContains(int tileX, int tileY) {
        return tileX >= left && tileX < left + width && tileY >= top && tileY < top + height;
    }

    /** Lights the window as far as a radius, which is {@link #NO_RADIUS} or at least the window's reach. */
    public void cast(int radius) {
        int column = eyeX - tiles.minX;
        int row = eyeY - tiles.minY;
        lit.reset(width, height);
        if (narrow) {
            narrowSweep.cast(column, row, left - tiles.minX, top - tiles.minY, width, height, radius);
        } else if (width > 0 && height > 0) {
            sweep.cast(column, row, left - tiles.minX, top - tiles.minY, width, height);
            if (radius != NO_RADIUS) {
                keepCircle(radius);
            }
        }
    }

    private void keepCircle(double radius) {
        for (int row = 0; row < height; row++) {
            double dy = top + row - eyeY;
            int reach = (int) Math.sqrt(radius * radius - dy * dy);
            for (int strip = 0; strip < lit.wordsPerRow(); strip++) {
                int middle = eyeX - left - strip * Long.SIZE;
                lit.keep(strip, row, Bits.span(middle - reach, middle + reach));
            }
        }
    }
}
