package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.World;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;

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

    private final TreeSet<Vertex> corners = new TreeSet<>();
    private final double tolerance;
    private final BitSet kept = new BitSet();
    private int chain;

    /** The current ring, with its first point again at the end. */
    private Vertex[] ring = {};

    /** The tolerance is in pixels. The rings are all those of a mask, each as x0, y0, x1, y1, … */
    public ContourSimplifier(List<List<int[]>> islands, double tolerance) {
        this.tolerance = tolerance;
        for (List<int[]> rings : islands) {
            for (int[] xy : rings) {
                for (int i = 0; i < xy.length; i += 2) {
                    if (!corners.add(new Vertex(xy[i], xy[i + 1]))) {
                        firstFrom(xy[i], xy[i + 1]).isShared = true;
                    }
                }
            }
        }
    }

    /** A simpler form of one of the rings. */
    public int[] simplify(int[] xy) {
        int size = xy.length / 2;
        ring = new Vertex[size + 1];
        for (int i = 0; i <= size; i++) {
            ring[i] = firstFrom(xy[2 * (i % size)], xy[2 * (i % size) + 1]);
        }
        keepAnchors(size);
        for (int from = 0, to; from < size; from = to) {
            to = kept.nextSetBit(from + 1);
            simplifyChain(from, to, 0);
        }
        int[] simpler = new int[2 * (kept.cardinality() - 1)];
        for (int i = 0, at = 0; at < size; i += 2, at = kept.nextSetBit(at + 1)) {
            simpler[i] = ring[at].x;
            simpler[i + 1] = ring[at].y;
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
            if (ring[i].isShared) {
                kept.set(i);
            }
        }
    }

    private void simplifyChain(int from, int to, int depth) {
        if (to - from < 2) {
            return;
        }
        int farthest = farthest(from, to);
        double error = Math.sqrt(ring[farthest].squaredDistance(ring[from], ring[to]));
        // Two rings that meet at both ends could otherwise take the same shortcut.
        boolean bothShared = ring[from].isShared && ring[to].isShared;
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
            double distance = ring[i].squaredDistance(ring[from], ring[to]);
            if (distance > maxDistance) {
                maxDistance = distance;
                farthest = i;
            }
        }
        return farthest;
    }

    /** Searches the chain's bounding box, row by row, for a corner of another that the shortcut would pass over. */
    private boolean sweepsOverCorner(int from, int to, double error) {
        chain++;
        IntBox box = new IntBox();
        for (int i = from; i <= to; i++) {
            ring[i].chain = chain;
            box.include(ring[i].x, ring[i].y, ring[i].x + 1, ring[i].y + 1);
        }
        for (int y = box.top; y < box.bottom; y = nextRowAfter(y)) {
            for (Vertex corner : corners.subSet(new Vertex(box.left, y), new Vertex(box.right, y))) {
                double distance = Math.sqrt(corner.squaredDistance(ring[from], ring[to]));
                if (corner.chain != chain
                        && (distance == 0 || (distance < error + 1 && windsAround(from, to, corner)))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether the chain and the shortcut together do. */
    private boolean windsAround(int from, int to, Vertex corner) {
        int winding = 0;
        for (int i = from, before = to; i <= to; before = i++) {
            boolean rises = ring[i].y > corner.y;
            if (rises != (ring[before].y > corner.y) && rises == (corner.cross(ring[before], ring[i]) > 0)) {
                winding += rises ? 1 : -1;
            }
        }
        return winding != 0;
    }

    private int nextRowAfter(int y) {
        return y == corners.last().y ? y + 1 : firstFrom(-World.LIMIT, y + 1).y;
    }

    private Vertex firstFrom(int x, int y) {
        return Objects.requireNonNull(corners.ceiling(new Vertex(x, y)));
    }

    /** A point of one ring, or of two that meet there. They sort by y and then x. */
    private static final class Vertex implements Comparable<Vertex> {
        final int x;
        final int y;
        boolean isShared;

        /** The number of the last chain that it was part of. */
        int chain;

        Vertex(int x, int y) {
            this.x = x;
            this.y = y;
        }

        /** To a segment, which may have no length. */
        double squaredDistance(Vertex from, Vertex to) {
            long dx = (long) to.x - from.x;
            long dy = (long) to.y - from.y;
            long along = (x - from.x) * dx + (y - from.y) * dy;
            long squaredLength = dx * dx + dy * dy;
            if (along > 0 && along < squaredLength) {
                double across = (double) cross(from, to);
                return across * across / (double) squaredLength;
            }
            Vertex end = along <= 0 ? from : to;
            return (double) (x - end.x) * (x - end.x) + (double) (y - end.y) * (y - end.y);
        }

        long cross(Vertex from, Vertex to) {
            return (long) (to.x - from.x) * (y - from.y) - (long) (to.y - from.y) * (x - from.x);
        }

        @Override
        public int compareTo(Vertex other) {
            return y == other.y ? x - other.x : y - other.y;
        }
    }
}
