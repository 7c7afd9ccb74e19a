package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The few points at which a body feels the level. It is immutable, so many bodies can share one.
 *
 * <p>A probe is a pixel of the body's picture: x counts from the left and y from the head, whichever way the world's y
 * points. Only the probes that face the motion are tested, and in a platformer the feet also sideways, on the ground or
 * within the body's height of it.
 *
 * <p>Nothing gets in between probes. Those of a side that lie on one line are joined, and the trunk, which is the part
 * with the head above it and the feet below, is solid. A corner of the box that has no probe may overlap the level, and
 * a side with no probes is never stopped.
 */
public final class ProbeLayout {
    final int width;
    final int height;

    /** By side: its probes, a pixel each. */
    private final Rect[][] probes;

    /** By side: the edges through its probes. */
    private final Rect[][] joined;

    /**
     * By side: those, and that of the trunk. Separate points would let a spur in through one side and out through
     * another, where it shuts the way back.
     */
    private final Rect[][] edges;

    /** The trunk, if every side has probes to keep things out of it. */
    final @Nullable Rect closedTrunk;

    final boolean hasFootOnLastRow;

    private final boolean isBox;

    private ProbeLayout(int width, int height, Rect[][] probes, Rect[][] joined) {
        this.width = width;
        this.height = height;
        this.probes = probes;
        this.joined = joined;
        edges = Arrays.copyOf(joined, joined.length);
        Rect trunk = trunk(joined[Side.HEAD.index], joined[Side.FEET.index]);
        Rect box = new Rect(0, 0, Fixed16.ofWhole(width), Fixed16.ofWhole(height));
        boolean wholeOutline = true;
        boolean everySide = true;
        for (Side side : Side.values()) {
            if (trunk != null && joined[side.index].length > 0) {
                edges[side.index] = join(joined[side.index], trunk.outermost(side), side);
            }
            everySide &= joined[side.index].length > 0;
            wholeOutline &= edges(side).length == 1 && isWholeSide(edges(side)[0], box, side);
        }
        hasFootOnLastRow = count(Side.FEET) > 0 && bounds(edges(Side.FEET)).edge(Side.FEET) == box.height;
        isBox = wholeOutline;
        closedTrunk = everySide ? trunk : null;
    }

    /** A layout of a size in pixels with no probes yet; {@link #with} adds them. */
    public static ProbeLayout of(int width, int height) {
        Require.between("width", width, 1, World.LIMIT);
        Require.between("height", height, 1, World.LIMIT);
        return new ProbeLayout(width, height, new Rect[Side.values().length][0], new Rect[Side.values().length][0]);
    }

    /**
     * A layout with probes spread evenly along each side of a box, corners included, from the left or from the head. It
     * is symmetric, so a probe that would fall between the two middle pixels becomes two. With 2 or more a side, the
     * body moves exactly as a plain box does.
     *
     * @param perSide from 1, which is in the middle, to 1,024
     */
    public static ProbeLayout box(int width, int height, int perSide) {
        ProbeLayout layout = of(width, height);
        Require.between("perSide", perSide, 1, 1024);
        for (int x : spread(width, perSide)) {
            layout = layout.with(Side.HEAD, x, 0).with(Side.FEET, x, height - 1);
        }
        for (int y : spread(height, perSide)) {
            layout = layout.with(Side.LEFT, 0, y).with(Side.RIGHT, width - 1, y);
        }
        return layout;
    }

    /** This layout and one more probe, which must lie inside its size. A side's probes are numbered from 0 as added. */
    public ProbeLayout with(Side side, int x, int y) {
        Require.between("x", x, 0, width() - 1L);
        Require.between("y", y, 0, height() - 1L);
        Rect pixel = new Rect(Fixed16.ofWhole(x), Fixed16.ofWhole(y), Fixed16.ofWhole(x + 1), Fixed16.ofWhole(y + 1));
        Rect[][] allProbes = Arrays.copyOf(probes, probes.length);
        allProbes[side.index] = Arrays.copyOf(probes[side.index], count(side) + 1);
        allProbes[side.index][count(side)] = pixel;
        Rect[][] allJoined = Arrays.copyOf(joined, joined.length);
        allJoined[side.index] = join(joined[side.index], pixel, side);
        return new ProbeLayout(width, height, allProbes, allJoined);
    }

    /** The width in pixels. */
    public int width() {
        return width;
    }

    /** The height in pixels. */
    public int height() {
        return height;
    }

    /** How many probes a side has. */
    public int count(Side side) {
        return probes[side.index].length;
    }

    /** How many pixels from the left a probe is. */
    public int x(Side side, int probe) {
        return Fixed16.first(probe(side, probe).x);
    }

    /** How many pixels from the head a probe is. */
    public int y(Side side, int probe) {
        return Fixed16.first(probe(side, probe).y);
    }

    private static int[] spread(int length, int wanted) {
        int count = Math.min(wanted, length);
        boolean splitMiddle = count % 2 == 1 && length % 2 == 0;
        int[] places = new int[splitMiddle ? count + 1 : count];
        for (int i = 0; 2 * i < count; i++) {
            places[i] = count == 1 ? (length - 1) / 2 : (int) ((long) i * (length - 1) / (count - 1));
            places[places.length - 1 - i] = length - 1 - places[i];
        }
        return places;
    }

    /** Null if the edges are the whole outline, since the body is then a plain box. */
    static @Nullable ProbeLayout unlessBox(@Nullable ProbeLayout layout) {
        return layout == null || layout.isBox ? null : layout;
    }

    Rect probe(Side side, int probe) {
        Require.between("probe", probe, 0, count(side) - 1L);
        return probes[side.index][probe];
    }

    Rect[] edges(Side side) {
        return edges[side.index];
    }

    /** The outermost foot towards the left or the right; of several, the lowest. */
    Rect leadingFoot(Side side) {
        Rect leading = edges(Side.FEET)[0];
        for (Rect sole : edges(Side.FEET)) {
            long further = side.sign * (sole.edge(side) - leading.edge(side));
            leading = further > 0 || (further == 0 && sole.y > leading.y) ? sole : leading;
        }
        return leading;
    }

    /** A side's edges and one more, which lengthens the one on its line if there is one. */
    private static Rect[] join(Rect[] before, Rect added, Side side) {
        int i = 0;
        while (i < before.length && before[i].edge(side) != added.edge(side)) {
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
        long left = Math.max(above.x, below.x);
        long right = Math.min(above.edge(Side.RIGHT), below.edge(Side.RIGHT));
        long top = above.edge(Side.FEET) - Fixed16.ONE;
        return left < right && top <= below.y ? new Rect(left, top, right, below.y + Fixed16.ONE) : null;
    }

    private static boolean isWholeSide(Rect line, Rect box, Side side) {
        return line.edge(side) == box.edge(side)
                && (side.isSideways() ? line.height == box.height : line.width == box.width);
    }

    private static Rect bounds(Rect[] lines) {
        Rect all = lines[0];
        for (Rect line : lines) {
            all = all.joinedTo(line);
        }
        return all;
    }

    /** A rectangle of whole pixels, in {@link Fixed16} units. */
    static final class Rect {
        final long x;
        final long y;
        final long width;
        final long height;

        private Rect(long left, long top, long right, long bottom) {
            x = left;
            y = top;
            width = right - left;
            height = bottom - top;
        }

        long edge(Side side) {
            return side.isSideways() ? x + (width & side.far) : y + (height & side.far);
        }

        private Rect joinedTo(Rect other) {
            long right = Math.max(x + width, other.x + other.width);
            long bottom = Math.max(y + height, other.y + other.height);
            return new Rect(Math.min(x, other.x), Math.min(y, other.y), right, bottom);
        }

        private Rect outermost(Side side) {
            long line = edge(side) - (Fixed16.ONE & side.far);
            return side.isSideways()
                    ? new Rect(line, y, line + Fixed16.ONE, y + height)
                    : new Rect(x, line, x + width, line + Fixed16.ONE);
        }
    }
}
