package io.github.tilebits.masks;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.terrain.BitmapMask;

/**
 * The shortest move that frees a shape from a mask. Keep one and reuse it: it allocates nothing, and serves one thread.
 */
public final class PushOut {
    private static final int MAX_DISTANCE = 1024;

    private int dx;
    private int dy;
    private int lengthSquared;

    /** A result of no move. */
    public PushOut() {}

    /**
     * Looks for the shortest move, in whole pixels, after which a shape at (x, y) overlaps nothing. That is (0, 0) if
     * it is already clear. Of equally short moves, the one with the smallest dy wins, and then the smallest dx.
     *
     * @param maxDistance from 0 to 1,024 pixels. The cost grows with the square of the distance searched.
     * @return false, with a move of (0, 0), if there is none that short
     */
    public boolean find(BitmapMask mask, BitmapMask shape, int x, int y, int maxDistance) {
        Require.between("maxDistance", maxDistance, 0, MAX_DISTANCE);
        int limit = maxDistance * maxDistance;
        dx = 0;
        dy = 0;
        lengthSquared = limit + 1;
        // Square rings round (0, 0), of which only the first and last rows have more than their two ends.
        for (int ring = 0; ring * ring <= Math.min(lengthSquared, limit); ring++) {
            for (int down = -ring; down <= ring; down++) {
                for (int across = -ring; across <= ring; across += Math.abs(down) == ring ? 1 : 2 * ring) {
                    int candidate = across * across + down * down;
                    if (candidate <= limit
                            && beatsBest(candidate, across, down)
                            && !mask.overlaps(shape, x + across, y + down)) {
                        dx = across;
                        dy = down;
                        lengthSquared = candidate;
                    }
                }
            }
        }
        return lengthSquared <= limit;
    }

    /** The move along x, in pixels. */
    public int dx() {
        return dx;
    }

    /** The move along y, in pixels. */
    public int dy() {
        return dy;
    }

    private boolean beatsBest(int candidate, int across, int down) {
        return candidate == lengthSquared ? down < dy || (down == dy && across < dx) : candidate < lengthSquared;
    }
}
