package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.World;
import java.util.BitSet;
import java.util.List;

/**
 * Douglas-Peucker simplification (Douglas and Peucker, 1973), with an added check that preserves topology.
 *
 * <p>A chain of corners is replaced by a straight shortcut only if no other corner lies between the two. An edge could
 * only cross the shortcut by ending there or by crossing the chain, so rings that did not cross before do not cross
 * after.
 */
public final strictfp class ContourSimplifier {
    /** Deeper than this, chains are halved, since spirals and combs could make the usual split take quadratic time. */
    private static final int MAX_UNEVEN_SPLITS = 48;

    private final CornerIndex corners;
    private final double tolerance;

    /** By rank, the number of the last chain that the corner was part of. */
    private final int[] chainOfCorner;

    private final BitSet kept = new BitSet();
    private int chain;

    /** The current ring, with its first point again at the end. */
    private int[] xs = {};

    private int[] ys = {};
    private int[] ranks = {};

    private ContourSimplifier(CornerIndex corners, double tolerance) {
        this.corners = corners;
        this.tolerance = tolerance;
        chainOfCorner = new int[corners.size()];
    }

    /** Replaces each ring of each island with a simpler one. The tolerance is in pixels. */
    public static void simplifyAll(List<List<int[]>> islands, double tolerance) {
        ContourSimplifier simplifier = new ContourSimplifier(new CornerIndex(islands), tolerance);
        for (List<int[]> rings : islands) {
            for (int i = 0; i < rings.size(); i++) {
                rings.set(i, simplifier.simplify(rings.get(i)));
            }
        }
    }

    private int[] simplify(int[] ring) {
        int size = ring.length / 2;
        xs = new int[size + 1];
        ys = new int[size + 1];
        ranks = new int[size + 1];
        for (int i = 0; i <= size; i++) {
            xs[i] = ring[2 * (i % size)];
            ys[i] = ring[2 * (i % size) + 1];
            ranks[i] = corners.firstFrom(xs[i], ys[i]);
        }
        keepAnchors(size);
        for (int from = 0; from < size; ) {
            int to = kept.nextSetBit(from + 1);
            simplifyChain(from, to, 0);
            from = to;
        }
        int[] simpler = new int[2 * (kept.cardinality() - 1)];
        for (int i = 0, at = 0; at < size; i += 2, at = kept.nextSetBit(at + 1)) {
            simpler[i] = xs[at];
            simpler[i + 1] = ys[at];
        }
        return simpler;
    }

    /** Keeps four widely spaced corners, so that a ring cannot collapse, and those where another ring meets it. */
    private void keepAnchors(int size) {
        // Never a neighbour of the first corner, so that both halves have a corner to keep.
        int opposite = Ints.clamp(farthest(0, size), 2, size - 2);
        kept.clear();
        kept.set(0);
        kept.set(farthest(0, opposite));
        kept.set(opposite);
        kept.set(farthest(opposite, size));
        kept.set(size);
        for (int i = 0; i < size; i++) {
            if (corners.isShared(ranks[i])) {
                kept.set(i);
            }
        }
    }

    private void simplifyChain(int from, int to, int depth) {
        if (to - from < 2) {
            return;
        }
        int farthest = farthest(from, to);
        double error = Math.sqrt(squaredDistance(from, to, xs[farthest], ys[farthest]));
        // Two rings that meet at both ends could otherwise take the same shortcut.
        boolean bothShared = corners.isShared(ranks[from]) && corners.isShared(ranks[to]);
        if (error > tolerance || bothShared || sweepsOverCorner(from, to, error)) {
            int split = depth < MAX_UNEVEN_SPLITS ? farthest : (from + to) >>> 1;
            kept.set(split);
            simplifyChain(from, split, depth + 1);
            simplifyChain(split, to, depth + 1);
        }
    }

    private int farthest(int from, int to) {
        int farthest = from + 1;
        double maxDistance = -1;
        for (int i = from + 1; i < to; i++) {
            double distance = squaredDistance(from, to, xs[i], ys[i]);
            if (distance > maxDistance) {
                maxDistance = distance;
                farthest = i;
            }
        }
        return farthest;
    }

    /** From a point to the shortcut, which may have no length. */
    private double squaredDistance(int from, int to, int x, int y) {
        long dx = (long) xs[to] - xs[from];
        long dy = (long) ys[to] - ys[from];
        long along = (x - xs[from]) * dx + (y - ys[from]) * dy;
        long squaredLength = dx * dx + dy * dy;
        if (along > 0 && along < squaredLength) {
            double across = (double) cross(from, to, x, y);
            return across * across / (double) squaredLength;
        }
        int end = along <= 0 ? from : to;
        double fromEndX = x - xs[end];
        double fromEndY = y - ys[end];
        return fromEndX * fromEndX + fromEndY * fromEndY;
    }

    /**
     * Searches row by row, within {@code error} of the shortcut, for a corner of another chain that it would pass over.
     */
    private boolean sweepsOverCorner(int from, int to, double error) {
        chain++;
        for (int i = from; i <= to; i++) {
            chainOfCorner[ranks[i]] = chain;
        }
        int margin = (int) error + 1;
        int lastY = Math.max(ys[from], ys[to]) + margin;
        int rank = corners.firstFrom(-World.LIMIT, Math.min(ys[from], ys[to]) - margin);
        while (rank < corners.size() && corners.y(rank) <= lastY) {
            int y = corners.y(rank);
            double xBefore = shortcutX(from, to, y - margin);
            double xAfter = shortcutX(from, to, y + margin);
            int firstX = Ints.clamp((long) Math.min(xBefore, xAfter) - margin, -World.LIMIT, World.LIMIT);
            double lastX = Math.max(xBefore, xAfter) + margin;
            rank = corners.firstFrom(firstX, y);
            for (; rank < corners.size() && corners.y(rank) == y && corners.x(rank) <= lastX; rank++) {
                if (!isInChain(rank) && isSweptOver(from, to, corners.x(rank), y)) {
                    return true;
                }
            }
            rank = corners.firstFrom(-World.LIMIT, y + 1);
        }
        return false;
    }

    /** The x of the shortcut in a row, or of its nearer end. A level shortcut has one end on each side of its row. */
    private double shortcutX(int from, int to, int y) {
        if (ys[from] == ys[to]) {
            return y < ys[from] ? xs[from] : xs[to];
        }
        double share = (double) (y - ys[from]) / (ys[to] - ys[from]);
        return xs[from] + Math.max(0, Math.min(1, share)) * (xs[to] - xs[from]);
    }

    private boolean isInChain(int rank) {
        boolean isTwin = rank > 0 && corners.isShared(rank - 1);
        return chainOfCorner[isTwin ? rank - 1 : rank] == chain;
    }

    /** Whether a point is on the shortcut, or the chain and the shortcut together wind around it. */
    private boolean isSweptOver(int from, int to, int x, int y) {
        if (squaredDistance(from, to, x, y) == 0) {
            return true;
        }
        int winding = 0;
        for (int i = from, before = to; i <= to; before = i++) {
            boolean rises = ys[i] > y;
            if (rises != (ys[before] > y) && rises == (cross(before, i, x, y) > 0)) {
                winding += rises ? 1 : -1;
            }
        }
        return winding != 0;
    }

    private long cross(int from, int to, int x, int y) {
        return (long) (xs[to] - xs[from]) * (y - ys[from]) - (long) (ys[to] - ys[from]) * (x - xs[from]);
    }
}
