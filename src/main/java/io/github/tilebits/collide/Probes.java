package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The pixels at which a body with hand-placed probes feels the level, counted from its left and its head. Immutable.
 *
 * <p>Separate points would let a spur in through one side and out through another, where it shuts the way back. So a
 * side feels along edges: one through its probes on each line, and one along the trunk, which is the rectangle that has
 * the head above it and the feet below.
 */
public final class Probes {
    /** A rectangle of pixels, corners included. Its methods give {@link Fixed16} units. */
    static final class Rect {
        private final int left;
        private final int top;
        private final int right;
        private final int bottom;

        Rect(int left, int top, int right, int bottom) {
            this.left = left;
            this.top = top;
            this.right = right;
            this.bottom = bottom;
        }

        long x() {
            return Fixed16.ofWhole(left);
        }

        long y() {
            return Fixed16.ofWhole(top);
        }

        long width() {
            return Fixed16.ofWhole(right - left + 1);
        }

        long height() {
            return Fixed16.ofWhole(bottom - top + 1);
        }

        private Rect joinedTo(Rect other) {
            return new Rect(
                    Math.min(left, other.left),
                    Math.min(top, other.top),
                    Math.max(right, other.right),
                    Math.max(bottom, other.bottom));
        }

        private Rect outermost(Face side) {
            return new Rect(
                    side == Face.RIGHT ? right : left,
                    side == Face.FEET ? bottom : top,
                    side == Face.LEFT ? left : right,
                    side == Face.HEAD ? top : bottom);
        }

        private boolean contains(Rect other) {
            return left <= other.left && top <= other.top && right >= other.right && bottom >= other.bottom;
        }
    }

    public final int width;
    public final int height;

    /** By face: x and y of one probe after another. */
    private final int[][] probes;

    /** By face: the edges through its probes. */
    private final Rect[][] joined;

    /** By face: those, and the trunk's. */
    private final Rect[][] edges;

    /** The trunk, if every side has probes to keep things out of it. */
    final @Nullable Rect closedTrunk;

    private final boolean isBox;

    public Probes(int width, int height) {
        this(width, height, new int[Face.values().length][0], new Rect[Face.values().length][0]);
    }

    private Probes(int width, int height, int[][] probes, Rect[][] joined) {
        this.width = width;
        this.height = height;
        this.probes = probes;
        this.joined = joined;
        edges = Arrays.copyOf(joined, joined.length);
        Rect trunk = trunk(joined[Face.HEAD.index], joined[Face.FEET.index]);
        Rect box = new Rect(0, 0, width - 1, height - 1);
        boolean wholeOutline = true;
        boolean everySide = true;
        for (Face side : Face.values()) {
            if (trunk != null && joined[side.index].length > 0) {
                edges[side.index] = join(joined[side.index], trunk.outermost(side), side);
            }
            everySide &= joined[side.index].length > 0;
            wholeOutline &= edges[side.index].length == 1 && edges[side.index][0].contains(box.outermost(side));
        }
        isBox = wholeOutline;
        closedTrunk = everySide ? trunk : null;
    }

    /** Null if the edges are the whole outline, since the body is then a plain box. */
    static @Nullable Probes unlessBox(@Nullable Probes layout) {
        return layout == null || layout.isBox ? null : layout;
    }

    public Probes with(Face side, int x, int y) {
        int[] before = probes[side.index];
        int[] after = Arrays.copyOf(before, before.length + 2);
        after[before.length] = x;
        after[before.length + 1] = y;
        int[][] allProbes = Arrays.copyOf(probes, probes.length);
        allProbes[side.index] = after;
        Rect[][] allJoined = Arrays.copyOf(joined, joined.length);
        allJoined[side.index] = join(joined[side.index], new Rect(x, y, x, y), side);
        return new Probes(width, height, allProbes, allJoined);
    }

    public int count(Face side) {
        return probes[side.index].length / 2;
    }

    public int x(Face side, int probe) {
        return probes[side.index][2 * probe];
    }

    public int y(Face side, int probe) {
        return probes[side.index][2 * probe + 1];
    }

    Rect[] edges(Face side) {
        return edges[side.index];
    }

    boolean hasFootOnLastRow() {
        for (Rect sole : edges(Face.FEET)) {
            if (sole.bottom == height - 1) {
                return true;
            }
        }
        return false;
    }

    /** How many pixels in from the left or the right side the outermost foot is. */
    int footInset(Face side) {
        int inset = width;
        for (Rect sole : edges(Face.FEET)) {
            inset = Math.min(inset, inset(sole, side));
        }
        return inset;
    }

    /** How many pixels above the last row the outermost foot towards a side is; of several, the lowest. */
    int footClearance(Face side) {
        int outermost = footInset(side);
        int clearance = height;
        for (Rect sole : edges(Face.FEET)) {
            if (inset(sole, side) == outermost) {
                clearance = Math.min(clearance, height - 1 - sole.bottom);
            }
        }
        return clearance;
    }

    private int inset(Rect sole, Face side) {
        return side == Face.LEFT ? sole.left : width - 1 - sole.right;
    }

    /** A side's edges and one more, which lengthens the one on its line if there is one. */
    private static Rect[] join(Rect[] before, Rect added, Face side) {
        int i = 0;
        while (i < before.length && (side.isSideways() ? before[i].left != added.left : before[i].top != added.top)) {
            i++;
        }
        Rect[] after = Arrays.copyOf(before, Math.max(before.length, i + 1));
        after[i] = i < before.length ? before[i].joinedTo(added) : added;
        return after;
    }

    private static @Nullable Rect trunk(Rect[] head, Rect[] feet) {
        if (head.length == 0 || feet.length == 0) {
            return null;
        }
        Rect above = bounds(head);
        Rect below = bounds(feet);
        int left = Math.max(above.left, below.left);
        int right = Math.min(above.right, below.right);
        int top = above.bottom;
        int bottom = below.top;
        return left <= right && top <= bottom ? new Rect(left, top, right, bottom) : null;
    }

    private static Rect bounds(Rect[] lines) {
        Rect all = lines[0];
        for (Rect line : lines) {
            all = all.joinedTo(line);
        }
        return all;
    }
}
