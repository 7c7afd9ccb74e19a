package io.github.tilebits.masks;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.Discs;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.masks.internal.FallSweep;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.internal.Backing;
import java.util.Objects;

/** Mask queries that need no result object. None of them allocates. */
public final class MaskQueries {
    private MaskQueries() {}

    /** Whether any pixel with dx² + dy² ≤ radius² from pixel (x, y) is solid. */
    public static boolean anySolidInCircle(BitmapMask mask, int x, int y, int radius) {
        Discs.requireRadius(radius);
        Chunks chunks = Backing.of(mask);
        int x0 = Ints.saturate((long) x - radius);
        int y0 = Ints.saturate((long) y - radius);
        int x1 = Ints.saturate((long) x + radius);
        int y1 = Ints.saturate((long) y + radius);
        for (int slot = chunks.nextSlot(-1, x0, y0, x1, y1); slot >= 0; slot = chunks.nextSlot(slot, x0, y0, x1, y1)) {
            long[] rows = chunks.rows(slot);
            int middle = x - chunks.left(slot);
            int top = chunks.top(slot);
            for (int line = Math.max(y0, top) - top; line <= Math.min(y1, top + 63) - top; line++) {
                int reach = rows[line] == 0 ? -1 : Discs.reach(radius, top + line - (long) y);
                if ((rows[line] & Bits.span(middle - reach, middle + reach)) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * How many steps along an axis lead from pixel (x, y) to the first solid pixel: 0 if it is solid itself, and -1 if
     * there is none within {@code maxDistance}. With y down, a step of (0, 1) gives the distance to the ground.
     *
     * @throws IllegalArgumentException unless one of the steps is 0 and the other is 1 or -1
     */
    public static int distanceToSolid(BitmapMask mask, int x, int y, int stepX, int stepY, int maxDistance) {
        if (Math.abs((long) stepX) + Math.abs((long) stepY) != 1) {
            throw Require.failure(
                    "(stepX, stepY)", "(1, 0), (-1, 0), (0, 1) or (0, -1)", "(" + stepX + ", " + stepY + ")");
        }
        Require.atLeast("maxDistance", maxDistance, 0);
        Chunks chunks = Backing.of(mask);
        boolean sideways = stepX != 0;
        int step = stepX + stepY;
        long start = sideways ? (long) x - chunks.minX : (long) y - chunks.minY;
        int across = sideways ? y - chunks.minY : x - chunks.minX;
        int size = sideways ? chunks.width : chunks.height;
        long distance = Math.max(0, step > 0 ? -start : start - (size - 1));
        long limit = Math.min(maxDistance, step > 0 ? size - 1 - start : start);
        while (distance <= limit) {
            int along = (int) (start + distance * step);
            long line = sideways
                    ? chunks.chunk(along >> 6, across >> 6)[across & 63]
                    : column(chunks.chunk(across >> 6, along >> 6), across);
            long ahead = line & (step > 0 ? Bits.from(along) : Bits.upTo(along));
            int next = step > 0 ? Long.numberOfTrailingZeros(ahead) : 63 - Long.numberOfLeadingZeros(ahead);
            distance += Math.abs(next - (along & 63));
            if (ahead != 0) {
                return distance <= limit ? (int) distance : -1;
            }
        }
        return -1;
    }

    /**
     * How many pixels a shape at (x, y) can fall before it would overlap the mask: 0 if it rests on it, and
     * {@code maxDistance} if nothing stops it sooner. Solid pixels that it covers at the start do not stop it, so a
     * {@link LoosePieces loose piece} can be asked about before or after it is erased.
     *
     * @throws IllegalArgumentException if the position is outside the world, or the distance is negative
     */
    public static int fallDistance(BitmapMask mask, BitmapMask shape, int x, int y, Down down, int maxDistance) {
        Require.between("x", x, -World.LIMIT, World.LIMIT);
        Require.between("y", y, -World.LIMIT, World.LIMIT);
        Require.atLeast("maxDistance", maxDistance, 0);
        int step = Objects.requireNonNull(down, "down") == Down.POSITIVE_Y ? 1 : -1;
        return FallSweep.distance(Backing.of(mask), Backing.of(shape), x, y, step, maxDistance);
    }

    /** Column {@code x % 64} of a chunk, with row 0 as bit 0. */
    private static long column(long[] chunk, int x) {
        if (Chunks.isEmpty(chunk)) {
            return 0;
        }
        long bits = 0;
        for (int row = 0; row < Chunks.SIZE; row++) {
            bits |= ((chunk[row] >>> x) & 1) << row;
        }
        return bits;
    }
}
