package io.github.tilebits.sight.internal;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.internal.util.Discs;

/**
 * Symmetric shadowcasting: finds the tiles of a rectangular window that are visible from one tile's centre. Adam
 * Milazzo's "Roguelike Vision Algorithms" (2014) describes shadowcasting and its symmetric variants.
 *
 * <p>Here walls are full squares, an open tile is visible when its centre is, and light does not pass between walls
 * that touch diagonally, so the result agrees with the exact tile line.
 */
public final strictfp class Shadowcaster {
    /** A window that reaches no further than this from the eye is cast at least twice as fast. */
    public static final int FAST_REACH = NarrowSweep.REACH;

    public static final int NO_RADIUS = Integer.MAX_VALUE;

    private final TileBits tiles;
    private final ShadowSweep sweep;
    private final NarrowSweep narrowSweep;

    /** The window, with the tiles that the last {@link #cast} lit. */
    public final BitWindow lit = new BitWindow();

    private int eyeX;
    private int eyeY;
    private boolean narrow;

    public Shadowcaster(TileBits tiles, boolean lightsWallFaces) {
        this.tiles = tiles;
        sweep = new ShadowSweep(tiles, lightsWallFaces, lit);
        narrowSweep = new NarrowSweep(tiles.rows, lightsWallFaces, lit);
    }

    /** Places the eye, and a window that reaches so many tiles each way within the grid. It may come out empty. */
    public void aim(int tileX, int tileY, int reachX, int reachY) {
        eyeX = tileX;
        eyeY = tileY;
        lit.place(tiles, tileX, tileY, reachX, reachY);
        narrow = Math.max(reachX, reachY) <= FAST_REACH && lit.containsTile(tileX, tileY);
    }

    /** About how many line tests take as long as a cast of the window. */
    public int costInLines() {
        return (lit.width + lit.height) / (narrow ? 2 : 1);
    }

    /** Lights the window as far as a radius, which is {@link #NO_RADIUS} or at least the window's reach. */
    public void cast(int radius) {
        lit.clear();
        if (narrow) {
            narrowSweep.cast(eyeX - tiles.minX, eyeY - tiles.minY, lit.left - tiles.minX, lit.top - tiles.minY, radius);
        } else if (lit.wordCount() > 0) {
            for (int quadrant = 0; quadrant < 4; quadrant++) {
                sweep.cast(eyeX, eyeY, 1 - 2 * (quadrant & 1), 1 - (quadrant & 2));
            }
            if (radius != NO_RADIUS) {
                keepCircle(radius);
            }
        }
    }

    private void keepCircle(int radius) {
        for (int row = 0; row < lit.height; row++) {
            int reach = Discs.reach(radius, lit.top + row - eyeY);
            for (int strip = 0; strip < lit.wordsPerRow; strip++) {
                int middle = eyeX - lit.left - strip * Long.SIZE;
                lit.keep(strip, row, Bits.span(middle - reach, middle + reach));
            }
        }
    }
}
