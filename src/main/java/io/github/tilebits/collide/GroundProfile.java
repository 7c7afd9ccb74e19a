package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;

/**
 * The height of the ground in the columns around one, read as needed, and which of its risers can be walked up. Column
 * 0 is the one given, and the columns count up in the uphill direction. Ahead the height never falls, and behind it
 * never rises, since a box bridges dips.
 */
final class GroundProfile {
    /** How many columns on each side decide whether a tread is part of a cliff. */
    private static final int CLIFF_WINDOW = 8;

    private static final int BEHIND = CLIFF_WINDOW + 1;

    private final CollisionScene scene;
    private final MoverConfig config;
    private final int[] heights;

    private int column;
    private int baseRow;
    private int uphill;
    private int kinds;
    private int firstKnown;
    private int lastKnown;

    // A slide asks about the same tread at each of its steps.
    private long judgedTread;
    private long judgedIn = -1;
    private boolean wasCliff;

    GroundProfile(CollisionScene scene, MoverConfig config) {
        this.scene = scene;
        this.config = config;
        heights = new int[BEHIND + CLIFF_WINDOW + config.lookAhead + 2];
    }

    /** Whether feet on {@code floorRow} can walk up a riser of some height in the next column. */
    boolean canWalkUp(int riserColumn, int floorRow, int direction, int riser, int stepHeight, boolean oneWay) {
        if (Fixed16.ofWhole(riser) <= config.gradient && riser <= Math.max(stepHeight, 1)) {
            return true;
        }
        start(riserColumn, floorRow, direction, oneWay);
        heights[BEHIND] = riser;
        heights[BEHIND - 1] = 0;
        firstKnown = -1;
        return isWalkable(0, stepHeight);
    }

    /** Whether a tread, given by its downhill end, is too narrow to stand on and has no way to walk on or off it. */
    boolean isOnCliff(int treadColumn, int treadRow, int direction) {
        long tread = (long) treadColumn << 32 | ((treadRow << 1 | direction >>> 31) & 0xFFFFFFFFL);
        if (tread != judgedTread || judgedIn != scene.query) {
            start(treadColumn, treadRow, direction, false);
            wasCliff = height(config.standableTread - 1) > 0 && anyUnwalkable(1, 1) && anyUnwalkable(0, -1);
            judgedTread = tread;
            judgedIn = scene.query;
        }
        return wasCliff;
    }

    private void start(int newColumn, int newBaseRow, int direction, boolean oneWay) {
        column = newColumn;
        baseRow = newBaseRow;
        uphill = direction;
        kinds = oneWay ? CollisionScene.SOLID | CollisionScene.ONE_WAY : CollisionScene.SOLID;
        heights[BEHIND] = 0;
        firstKnown = 0;
        lastKnown = 0;
    }

    private boolean anyUnwalkable(int from, int step) {
        for (int i = 0; i < CLIFF_WINDOW; i++) {
            if (!isWalkable(from + i * step, config.stepHeight)) {
                return true;
            }
        }
        return false;
    }

    /**
     * A riser can be walked up if it is a step or part of a slope, and the ground then comes back under the slope limit
     * before it has gone more than a step above it. So no run of risers gains height faster than the limit allows.
     */
    private boolean isWalkable(int at, int stepHeight) {
        int base = height(at - 1);
        int riser = height(at) - base;
        if (riser > Math.max(stepHeight, 1) && !isInSlope(at, riser)) {
            return false;
        }
        long headroom = Math.max(Fixed16.ofWhole(stepHeight) - config.gradient, Fixed16.ONE);
        for (int run = 1; run <= config.lookAhead; run++) {
            long excess = Fixed16.ofWhole(height(at + run - 1) - base) - run * config.gradient;
            if (excess <= 0 || excess > headroom) {
                return excess <= 0;
            }
        }
        return false;
    }

    /** The risers of a straight slope differ by at most a pixel. */
    private boolean isInSlope(int at, int riser) {
        return riser <= config.slopeRiser
                && (height(at + 1) - height(at) >= riser - 1 || height(at - 1) - height(at - 2) >= riser - 1);
    }

    private int height(int at) {
        for (; lastKnown < at; lastKnown++) {
            heights[BEHIND + lastKnown + 1] = climbFrom(heights[BEHIND + lastKnown], lastKnown + 1);
        }
        for (; firstKnown > at; firstKnown--) {
            heights[BEHIND + firstKnown - 1] = descendFrom(heights[BEHIND + firstKnown], firstKnown - 1);
        }
        return heights[BEHIND + at];
    }

    /** Stops counting once the riser is far too high for anything. */
    private int climbFrom(int before, int at) {
        int found = before;
        while (found - before <= config.highestRiser + config.slopeRiser && isGround(at, found + 1)) {
            found++;
        }
        return found;
    }

    private int descendFrom(int before, int at) {
        int found = before;
        while (before - found <= config.highestRiser && !isGround(at, found)) {
            found--;
        }
        return found;
    }

    private boolean isGround(int at, int atHeight) {
        return scene.word(column + at * uphill, baseRow - atHeight, 1, kinds) != 0;
    }
}
