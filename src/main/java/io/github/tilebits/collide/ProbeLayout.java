package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;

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
    final Probes probes;

    private ProbeLayout(Probes probes) {
        this.probes = probes;
    }

    /** A layout of a size in pixels with no probes yet; {@link #with} adds them. */
    public static ProbeLayout of(int width, int height) {
        Require.between("width", width, 1, World.LIMIT);
        Require.between("height", height, 1, World.LIMIT);
        return new ProbeLayout(new Probes(width, height));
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
        return new ProbeLayout(probes.with(side.face, x, y));
    }

    /** The width in pixels. */
    public int width() {
        return probes.width;
    }

    /** The height in pixels. */
    public int height() {
        return probes.height;
    }

    /** How many probes a side has. */
    public int count(Side side) {
        return probes.count(side.face);
    }

    /** How many pixels from the left a probe is. */
    public int x(Side side, int probe) {
        Require.between("probe", probe, 0, count(side) - 1L);
        return probes.x(side.face, probe);
    }

    /** How many pixels from the head a probe is. */
    public int y(Side side, int probe) {
        Require.between("probe", probe, 0, count(side) - 1L);
        return probes.y(side.face, probe);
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
}
