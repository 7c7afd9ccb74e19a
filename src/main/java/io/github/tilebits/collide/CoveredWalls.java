package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;

/**
 * Finds the wall ahead of a buried box whose face is covered by what buries it, as by a building that is flush with it.
 * The two are one mass of pixels, so the wall is known only where it comes out at the side: as a flat face ahead of the
 * box, with no more behind it than there is ahead of the box.
 */
final class CoveredWalls {
    /** A face shorter than this many pixels may be a tread of rough ground. */
    private static final int FLAT = 8;

    private final BodyBox box;
    private final CollisionScene terrain;

    // The side, and the corner of it from which pixels are counted.
    private Side forward = Side.FEET;
    private Side inwards = Side.LEFT;

    CoveredWalls(BodyBox box, CollisionScene terrain) {
        this.box = box;
        this.terrain = terrain;
    }

    /** How far a side can go before it enters such a wall, in fixed point. */
    long room(Side side) {
        return Math.min(room(side, side.across(-1)), room(side, side.across(1)));
    }

    /** From a corner, it follows the outline of the mass along the side and on, going forward wherever that is open. */
    private long room(Side side, Side along) {
        forward = side;
        inwards = along;
        int depth = 0;
        while (depth <= MoverConfig.MAX_PIXELS && isSolid(depth, 0)) {
            depth++;
        }
        int flat = 0;
        for (int ahead = 0, aside = 0; ahead < depth && aside <= MoverConfig.MAX_PIXELS; ) {
            if (!isSolid(ahead, aside)) {
                ahead++;
                flat = 0;
                continue;
            }
            flat = ahead > 0 && !isSolid(ahead - 1, aside) && !isSolid(depth, aside) ? flat + 1 : 0;
            if (flat == FLAT) {
                return Fixed16.toBorder(box.edge(side), side.sign) + Fixed16.ofWhole(ahead - 1);
            }
            aside++;
        }
        return Long.MAX_VALUE;
    }

    private boolean isSolid(int ahead, int aside) {
        int line = box.lastPixel(forward) + forward.sign * ahead;
        int along = box.lastPixel(inwards.opposite()) + inwards.sign * aside;
        return forward.isSideways() ? terrain.isSolid(line, along) : terrain.isSolid(along, line);
    }
}
