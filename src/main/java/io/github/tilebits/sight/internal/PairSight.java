package io.github.tilebits.sight.internal;

import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.internal.util.CellAxis;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import java.util.Arrays;

/**
 * Sight for many pairs that have nothing to do with each other, 64 at a time. Empty boxes and {@link LineProbes} decide
 * most of them first, each in a pass without unpredictable branches. The undecided pairs are the bits of one word.
 */
public final strictfp class PairSight {
    private static final int BATCH = Long.SIZE;

    private final TileBits tiles;
    private final TileLine line;

    /** The ends of the lines in hand, counted from the grid's smallest corner. */
    private final int[] columns0 = new int[BATCH];

    private final int[] rows0 = new int[BATCH];
    private final int[] columns1 = new int[BATCH];
    private final int[] rows1 = new int[BATCH];

    /** Answers are buffered, so that an invalid point leaves the caller's array unchanged. */
    private boolean[] answers = new boolean[0];

    public PairSight(TileBits tiles, TileLine line) {
        this.tiles = tiles;
        this.line = line;
    }

    public int find(double[] xs0, double[] ys0, double[] xs1, double[] ys1, int count, boolean[] visible) {
        if (answers.length < count) {
            answers = new boolean[2 * count];
        }
        Arrays.fill(answers, 0, count, true);
        int seen = count;
        for (int first = 0; first < count; first += BATCH) {
            int size = Math.min(BATCH, count - first);
            locate("xs0", xs0, first, size, tiles.xAxis, tiles.minX, columns0);
            locate("ys0", ys0, first, size, tiles.yAxis, tiles.minY, rows0);
            locate("xs1", xs1, first, size, tiles.xAxis, tiles.minX, columns1);
            locate("ys1", ys1, first, size, tiles.yAxis, tiles.minY, rows1);
            for (long blocked = findBlocked(size); blocked != 0; blocked &= blocked - 1) {
                answers[first + Long.numberOfTrailingZeros(blocked)] = false;
                seen--;
            }
        }
        System.arraycopy(answers, 0, visible, 0, count);
        return seen;
    }

    private static void locate(
            String name, double[] positions, int first, int count, CellAxis axis, int origin, int[] cells) {
        if (!axis.offsetsOf(positions, first, count, origin, cells)) {
            for (int i = first; i < first + count; i++) {
                if (!World.contains(positions[i])) {
                    Require.inWorld(name + "[" + i + "]", positions[i]);
                }
            }
        }
    }

    private long findBlocked(int count) {
        long offGrid = 0;
        long nearWalls = 0;
        for (int i = 0; i < count; i++) {
            if (tiles.rows.contains(columns0[i], rows0[i]) && tiles.rows.contains(columns1[i], rows1[i])) {
                nearWalls |= (long) tiles.bands.mayBeOccupied(columns0[i], rows0[i], columns1[i], rows1[i]) << i;
            } else {
                offGrid |= 1L << i;
            }
        }
        long blocked = line instanceof ExactLine ? blockedAtAProbe(nearWalls) : 0;
        int x = tiles.minX;
        int y = tiles.minY;
        for (long rest = (nearWalls & ~blocked) | offGrid; rest != 0; rest &= rest - 1) {
            int i = Long.numberOfTrailingZeros(rest);
            if (!line.isClear(x + columns0[i], y + rows0[i], x + columns1[i], y + rows1[i])) {
                blocked |= 1L << i;
            }
        }
        return blocked;
    }

    private long blockedAtAProbe(long candidates) {
        long found = 0;
        for (long rest = candidates; rest != 0; rest &= rest - 1) {
            int i = Long.numberOfTrailingZeros(rest);
            int dx = columns1[i] - columns0[i];
            found |= (long) LineProbes.hitWall(tiles.rows, columns0[i], rows0[i], dx, rows1[i] - rows0[i]) << i;
        }
        return found;
    }
}
