package io.github.tilebits.collide;

import org.jspecify.annotations.Nullable;

/** What a move met. Points are in the world's coordinates and in {@link Fixed16} units. */
public strictfp class Contacts {
    public int blockedX;
    public int blockedY;
    public boolean onFloor;
    public boolean onCeiling;
    public boolean crushed;
    public boolean freed;

    /** Whether the move led upwards, and nothing stopped that. */
    boolean rising;

    /** Whether a body lies flush on the head that does not ride on it. */
    boolean underOverhang;

    /** How far the floor falls per pixel to the right. */
    public double floorSlope;

    /** A bit for each {@link Face#index} that has a contact. The fields of the others hold nothing of use. */
    private int faces;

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

    public final boolean hasContact(Face side) {
        return (faces >> side.index & 1) != 0;
    }

    public final long contactX(Face side) {
        return side.isSideways() ? wallX : side == Face.HEAD ? ceilingX : floorX;
    }

    public final long contactY(Face side) {
        return side.isSideways() ? wallY : side == Face.HEAD ? ceilingY : floorY;
    }

    /**
     * The {@link BodyState} or {@code PlatformState} that a side touched; null for terrain, no contact or a removed
     * body.
     */
    public final @Nullable Object touched(Face side) {
        if (!hasContact(side)) {
            return null;
        }
        Object touched = side.isSideways() ? wall : side == Face.HEAD ? ceiling : floor;
        return touched instanceof BodyIndex.Entry ? ((BodyIndex.Entry) touched).body : touched;
    }

    public final void clearContacts() {
        blockedX = 0;
        blockedY = 0;
        onFloor = false;
        onCeiling = false;
        crushed = false;
        freed = false;
        rising = false;
        underOverhang = false;
        faces = 0;
    }

    final void forgetContact(Face side) {
        faces &= ~(1 << side.index);
    }

    final void setContact(Face side, long pointX, long pointY, @Nullable Object thing) {
        Object touched = thing instanceof BodyState ? ((BodyState) thing).entry : thing;
        faces |= 1 << side.index;
        if (side == Face.FEET) {
            floorX = pointX;
            floorY = pointY;
            floor = touched;
        } else if (side == Face.HEAD) {
            ceilingX = pointX;
            ceilingY = pointY;
            ceiling = touched;
        } else {
            wallX = pointX;
            wallY = pointY;
            wall = touched;
        }
    }

    final void copyContactsFrom(Contacts other) {
        blockedX = other.blockedX;
        blockedY = other.blockedY;
        onFloor = other.onFloor;
        onCeiling = other.onCeiling;
        crushed = other.crushed;
        freed = other.freed;
        rising = other.rising;
        underOverhang = other.underOverhang;
        floorSlope = other.floorSlope;
        faces = other.faces;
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
