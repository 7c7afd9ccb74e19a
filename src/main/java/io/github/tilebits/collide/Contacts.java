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

    // Fields and not objects, so that moving a body reads one stretch of memory.
    private long floorX;
    private long floorY;
    private @Nullable Object floor;
    private long ceilingX;
    private long ceilingY;
    private @Nullable Object ceiling;
    private long wallX;
    private long wallY;
    private @Nullable Object wall;

    boolean hasContact(Side side) {
        return (sides >> side.index & 1) != 0;
    }

    long contactX(Side side) {
        return side.isSideways() ? wallX : side == Side.HEAD ? ceilingX : floorX;
    }

    long contactY(Side side) {
        return side.isSideways() ? wallY : side == Side.HEAD ? ceilingY : floorY;
    }

    /** The platform or the entry of the body that a side touched; null for terrain or no contact. */
    @Nullable
    Object touched(Side side) {
        return !hasContact(side) ? null : side.isSideways() ? wall : side == Side.HEAD ? ceiling : floor;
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
        if (side == Side.FEET) {
            floorX = pointX;
            floorY = pointY;
            floor = touched;
        } else if (side == Side.HEAD) {
            ceilingX = pointX;
            ceilingY = pointY;
            ceiling = touched;
        } else {
            wallX = pointX;
            wallY = pointY;
            wall = touched;
        }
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
        floorX = other.floorX;
        floorY = other.floorY;
        floor = other.floor;
        ceilingX = other.ceilingX;
        ceilingY = other.ceilingY;
        ceiling = other.ceiling;
        wallX = other.wallX;
        wallY = other.wallY;
        wall = other.wall;
    }
}
