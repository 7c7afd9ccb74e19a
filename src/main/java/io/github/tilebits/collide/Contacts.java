package io.github.tilebits.collide;

import org.jspecify.annotations.Nullable;

/** What a move met. Points are in the world's coordinates and in {@link Fixed16} units. */
final strictfp class Contacts {
    int blockedX;
    int blockedY;
    boolean onFloor;
    boolean onCeiling;
    boolean crushed;
    boolean freed;

    /** Whether the move led upwards, and nothing stopped that. */
    boolean rising;

    /** Whether a body lies flush on the head that does not ride on it. */
    boolean underOverhang;

    /** How far the floor falls per pixel to the right. */
    double floorSlope;

    /** A bit for each {@link Side#index} that has a contact. The fields of the others hold nothing of use. */
    private int sides;

    // By slot: x and y of the point, and what is there. The left and the right share a slot, as only one can block.
    private final long[] points = new long[6];
    private final @Nullable Object[] things = new Object[3];

    boolean hasContact(Side side) {
        return (sides >> side.index & 1) != 0;
    }

    long contactX(Side side) {
        return points[2 * slot(side)];
    }

    long contactY(Side side) {
        return points[2 * slot(side) + 1];
    }

    /** The platform or the entry of the body that a side touched; null for terrain or no contact. */
    @Nullable
    Object touched(Side side) {
        return hasContact(side) ? things[slot(side)] : null;
    }

    void clear() {
        blockedX = 0;
        blockedY = 0;
        onFloor = false;
        onCeiling = false;
        crushed = false;
        freed = false;
        rising = false;
        underOverhang = false;
        sides = 0;
    }

    void forgetContact(Side side) {
        sides &= ~(1 << side.index);
    }

    void setContact(Side side, long pointX, long pointY, @Nullable Object touched) {
        sides |= 1 << side.index;
        points[2 * slot(side)] = pointX;
        points[2 * slot(side) + 1] = pointY;
        things[slot(side)] = touched;
    }

    void copyFrom(Contacts other) {
        blockedX = other.blockedX;
        blockedY = other.blockedY;
        onFloor = other.onFloor;
        onCeiling = other.onCeiling;
        crushed = other.crushed;
        freed = other.freed;
        rising = other.rising;
        underOverhang = other.underOverhang;
        floorSlope = other.floorSlope;
        sides = other.sides;
        for (int slot = 0; slot < 3; slot++) {
            points[2 * slot] = other.points[2 * slot];
            points[2 * slot + 1] = other.points[2 * slot + 1];
            things[slot] = other.things[slot];
        }
    }

    private static int slot(Side side) {
        return Math.max(0, side.index - 1);
    }
}
