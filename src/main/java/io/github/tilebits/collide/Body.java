package io.github.tilebits.collide;

import io.github.tilebits.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * Something that a {@link PointProbeCollider} moves: its place, its size and what its last move touched. The game keeps
 * its velocity.
 *
 * <p>Lengths are pixels, rounded to 1/65536. The box is half-open: a body that touches a wall does not overlap it. A
 * NaN, a size of 0 or a position outside the world throws {@link IllegalArgumentException} and changes nothing.
 */
public final strictfp class Body {
    long x;
    long y;
    long width;
    long height;

    /** Null for a plain box. */
    @Nullable
    ProbeLayout probes;

    /** No part of the state: it only saves time. */
    final Runway runway = new Runway();

    /** The platform that last carried it, which keeps that job while others are under its feet too. */
    @Nullable
    Platform carrier;

    boolean dropping;
    boolean crushed;
    int blockedX;
    int blockedY;

    // The contacts are fields and not objects, so that moving a body reads one stretch of memory.
    boolean onFloor;
    long floorX;
    long floorY;
    float floorSlope;
    int down;

    @Nullable
    Platform floorPlatform;

    boolean onCeiling;
    long ceilingX;
    long ceilingY;

    @Nullable
    Platform ceilingPlatform;

    long wallX;
    long wallY;

    @Nullable
    Platform wallPlatform;

    /** A plain box, which has a probe on every pixel of its outline. (x, y) is its smallest corner. */
    public Body(double x, double y, double width, double height) {
        this.width = Fixed.size("width", width);
        this.height = Fixed.size("height", height);
        setPosition(x, y);
    }

    /** A body with hand-placed probes. (x, y) is the smallest corner of the layout's box. */
    public Body(double x, double y, ProbeLayout probes) {
        this(x, y, probes.width(), probes.height());
        this.probes = probes;
    }

    /** The smallest x of the box. */
    public double x() {
        return Fixed.toPixels(x);
    }

    /** The smallest y of the box: the head's with y down, and the feet's with y up. */
    public double y() {
        return Fixed.toPixels(y);
    }

    /** The x of the middle of the box. */
    public double centerX() {
        return Fixed.toPixels(2 * x + width) / 2;
    }

    /** The y of the middle of the box. */
    public double centerY() {
        return Fixed.toPixels(2 * y + height) / 2;
    }

    /** The width of the box. */
    public double width() {
        return Fixed.toPixels(width);
    }

    /** The height of the box. */
    public double height() {
        return Fixed.toPixels(height);
    }

    /** The hand-placed probes that it has now, as for drawing them; null for a plain box. */
    public @Nullable ProbeLayout probes() {
        return probes;
    }

    /** Puts the smallest corner somewhere with no regard for the level, as for a respawn, and forgets all contacts. */
    public void setPosition(double newX, double newY) {
        long checkedX = Fixed.position("x", newX);
        y = Fixed.position("y", newY);
        x = checkedX;
        carrier = null;
        clearContacts();
    }

    /** Whether the body falls through one-way ledges and platforms. It stays so until set back. */
    public void setDropping(boolean dropping) {
        this.dropping = dropping;
    }

    /** See {@link #setDropping}. */
    public boolean isDropping() {
        return dropping;
    }

    /** The direction along x in which something stopped the last move: -1, 1, or 0 if nothing did. */
    public int blockedX() {
        return blockedX;
    }

    /** The direction along the world's y in which something stopped the last move: -1, 1, or 0 if nothing did. */
    public int blockedY() {
        return blockedY;
    }

    /** Whether the last move left the feet on ground that can be stood on. Never so while rising, nor top-down. */
    public boolean isOnFloor() {
        return onFloor;
    }

    /** Whether the last move left the head touching something solid. Never so top-down. */
    public boolean isOnCeiling() {
        return onCeiling;
    }

    /** Whether terrain has buried the body beyond escape, or a platform has pressed it against something. */
    public boolean isCrushed() {
        return crushed;
    }

    /**
     * With {@link #floorNormalY}, the unit vector out of the floor, smoothed over its pixels. 0 when not on the floor.
     */
    public double floorNormalX() {
        return onFloor ? floorSlope / Math.sqrt(1 + (double) floorSlope * floorSlope) : 0;
    }

    /** See {@link #floorNormalX}. */
    public double floorNormalY() {
        return onFloor ? -down / Math.sqrt(1 + (double) floorSlope * floorSlope) : 0;
    }

    /**
     * Whether the last move recorded a contact on a side: the floor for the feet, the ceiling for the head, and
     * otherwise, and on all sides top-down, what blocked the move.
     */
    public boolean hasContact(Side side) {
        if (side.isSideways()) {
            return blockedX == side.dx;
        }
        return (side == Side.FEET ? onFloor : onCeiling) || (blockedY != 0 && blockedY == side.dy * down);
    }

    /**
     * With {@link #contactY}, a world point inside the solid pixel that a side touched, as near the middle of that side
     * as there is one. Look it up in the level to tell ice from spikes. NaN without {@link #hasContact}.
     */
    public double contactX(Side side) {
        return hasContact(side) ? Fixed.toPixels(pick(side, wallX, ceilingX, floorX)) : Double.NaN;
    }

    /** See {@link #contactX}. */
    public double contactY(Side side) {
        return hasContact(side) ? Fixed.toPixels(pick(side, wallY, ceilingY, floorY)) : Double.NaN;
    }

    /** The platform at a side's contact point; null if that is terrain or there is no contact. */
    public @Nullable Platform contactPlatform(Side side) {
        if (!hasContact(side)) {
            return null;
        }
        if (side.isSideways()) {
            return wallPlatform;
        }
        return side == Side.HEAD ? ceilingPlatform : floorPlatform;
    }

    /** Whether the box overlaps a solid cell of any terrain, such as a layer of ladders. */
    public boolean overlaps(Terrain terrain) {
        return terrain.anySolidIn(x(), y(), width(), height());
    }

    /** An independent body in the same state. */
    public Body copy() {
        Body copy = new Body(0, 0, 1, 1);
        copy.copyFrom(this);
        return copy;
    }

    /** Takes the whole state of another body, contacts included, for rollback. */
    public void copyFrom(Body saved) {
        x = saved.x;
        y = saved.y;
        width = saved.width;
        height = saved.height;
        probes = saved.probes;
        carrier = saved.carrier;
        dropping = saved.dropping;
        crushed = saved.crushed;
        blockedX = saved.blockedX;
        blockedY = saved.blockedY;
        onFloor = saved.onFloor;
        floorX = saved.floorX;
        floorY = saved.floorY;
        floorSlope = saved.floorSlope;
        down = saved.down;
        floorPlatform = saved.floorPlatform;
        onCeiling = saved.onCeiling;
        ceilingX = saved.ceilingX;
        ceilingY = saved.ceilingY;
        ceilingPlatform = saved.ceilingPlatform;
        wallX = saved.wallX;
        wallY = saved.wallY;
        wallPlatform = saved.wallPlatform;
    }

    @Override
    public String toString() {
        return "body of " + width() + "x" + height() + " at (" + x() + ", " + y() + ")";
    }

    void clearContacts() {
        crushed = false;
        blockedX = 0;
        blockedY = 0;
        onFloor = false;
        onCeiling = false;
    }

    void setContact(Side side, long pointX, long pointY, @Nullable Platform platform) {
        if (side.isSideways()) {
            wallX = pointX;
            wallY = pointY;
            wallPlatform = platform;
        } else if (side == Side.HEAD) {
            ceilingX = pointX;
            ceilingY = pointY;
            ceilingPlatform = platform;
        } else {
            floorX = pointX;
            floorY = pointY;
            floorPlatform = platform;
        }
    }

    private static long pick(Side side, long wall, long ceiling, long floor) {
        if (side.isSideways()) {
            return wall;
        }
        return side == Side.HEAD ? ceiling : floor;
    }
}
