package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;

/**
 * Finds the wall ahead of a buried box whose face is covered by what buries it, as by a building that is flush with it.
 * The two are one mass of pixels, so the wall is known only where it comes out at the side: as a flat face ahead of the
 * box, with no more behind it than there is ahead of the box. The roof of a cave looks the same from the ground beside
 * it, but the ground goes on behind the box, where a building ends.
 */
final class CoveredWalls {
    /** A face shorter than this many pixels may be a tread of rough ground. */
    private static final int FLAT = 8;

    private final BodyBox box;
    private final CollisionScene terrain;
    private final WorldBounds terrainBounds;

    // Pixels are counted forward from the side, and aside from one of its ends.
    private Side forward = Side.FEET;
    private int end;

    CoveredWalls(BodyBox box, CollisionScene terrain, WorldBounds terrainBounds) {
        this.box = box;
        this.terrain = terrain;
        this.terrainBounds = terrainBounds;
    }

    /** How far a side can go before it enters such a wall, in fixed point. */
    long room(Side side) {
        forward = side;
        return Math.min(roomAt(side.across(-1)), roomAt(side.across(1)));
    }

    private long roomAt(Side corner) {
        end = box.lastPixel(corner);
        int behind = depth(-1);
        if (behind > MoverConfig.MAX_PIXELS
                || terrainBounds.room(forward.opposite(), box.edge(forward)) <= Fixed16.ofWhole(behind)) {
            return Long.MAX_VALUE;
        }
        int depth = depth(1);
        return Math.min(followOutline(-1, depth), followOutline(1, depth));
    }

    /** How many pixels of the mass there are from the corner on, forwards or backwards. */
    private int depth(int step) {
        int depth = 0;
        while (depth <= MoverConfig.MAX_PIXELS && isSolid(step * depth, 0)) {
            depth++;
        }
        return depth;
    }

    /** Goes aside through the mass, which is so many pixels deep at the corner, and forward wherever that is open. */
    private long followOutline(int step, int depth) {
        int flat = 0;
        for (int ahead = 0, aside = 0; ahead < depth && Math.abs(aside) <= MoverConfig.MAX_PIXELS; ) {
            if (!isSolid(ahead, aside)) {
                ahead++;
                flat = 0;
                continue;
            }
            flat = ahead > 0 && !isSolid(ahead - 1, aside) && !isSolid(depth, aside) ? flat + 1 : 0;
            if (flat == FLAT) {
                return Fixed16.toBorder(box.edge(forward), forward.sign) + Fixed16.ofWhole(ahead - 1);
            }
            aside += step;
        }
        return Long.MAX_VALUE;
    }

    private boolean isSolid(int ahead, int aside) {
        int line = box.lastPixel(forward) + forward.sign * ahead;
        return forward.isSideways() ? terrain.isSolid(line, end + aside) : terrain.isSolid(end + aside, line);
    }
}
