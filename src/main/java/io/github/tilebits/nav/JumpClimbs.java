package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.nav.internal.jump.Buttons;

/**
 * Brings a {@link JumpRunner} to the places where moves may end on a ladder: along y the rungs, which are the multiples
 * of a spacing, and along x the lanes, each the middle of a column of ladder.
 */
final strictfp class JumpClimbs {
    private static final int RUNG_PIXELS = 16;

    /** Narrower cells, such as a mask's, are taken together. */
    private static final int MIN_COLUMN_PIXELS = 8;

    final long rungSpacing;
    final long columnWidth;

    private final JumpRunner runner;
    private final long cellWidth;
    private final long stride;

    JumpClimbs(JumpRunner runner) {
        this.runner = runner;
        Gait gait = runner.gait;
        cellWidth = Fixed16.ofWhole(gait.ladders == null ? 1 : gait.ladders.cellWidth());
        columnWidth = cellWidth * Ints.ceilDiv(MIN_COLUMN_PIXELS * Fixed16.ONE, cellWidth);
        stride = Math.max(1, Fixed16.of(gait.climbSpeed));
        rungSpacing = stride * Math.max(1, RUNG_PIXELS * Fixed16.ONE / stride);
    }

    /** The lane of the column that a body at an x has its middle in; or that x, if no ladder is there. */
    long laneAt(long x) {
        long left = Ints.floorDiv(x + runner.width / 2, columnWidth) * columnWidth - runner.width / 2;
        long first = left;
        long end = left + columnWidth;
        while (first < end && !runner.isAtLadder(first, runner.y(), 1)) {
            first += cellWidth;
        }
        while (first < end && !runner.isAtLadder(end - cellWidth, runner.y(), 1)) {
            end -= cellWidth;
        }
        return first < end ? (first + end) >> 1 : x;
    }

    /**
     * Takes hold if need be, and climbs up (1) or down (-1) to the next rung, or to where the ladder ends.
     *
     * @return whether it has got anywhere; it may then stand, hang or fall
     */
    boolean toNextRung(int up) {
        int start = runner.frames();
        int way = -up * runner.down;
        long rung = way * Ints.ceilDiv(way * runner.y() + leastOf(stride), rungSpacing) * rungSpacing;
        if (!climb(rung - runner.y())) {
            return false;
        }
        if (runner.isHanging() && !hasLinedUp(start)) {
            joinLane();
        }
        for (boolean moves = true; moves && runner.isHanging() && runner.y() != rung; ) {
            moves = climb(rung - runner.y());
        }
        // Down must be let go of before it can mean a drop.
        return runner.isHanging() || !runner.state().isDownSpent || runner.stepAt(0, 0);
    }

    /**
     * Whether a climb has led to where a move may end. Under a ceiling or by a wall that is off the rungs and lanes.
     */
    boolean isAtRest() {
        long x = runner.x();
        long y = runner.y();
        boolean isInLine = x == runner.x(0) || isOnPixel(x, runner.width) || isOnPixel(2 * (x + runner.width / 2), 0);
        return isInLine && (!runner.isHanging() || y % rungSpacing == 0 || isOnPixel(y, runner.height));
    }

    /** Goes as near to a place as it can without letting go. */
    void to(long x, long y) {
        if (runner.isHanging() && runner.y() != y && Math.abs(y - runner.y()) < leastOf(stride) && !climb(stride)) {
            climb(-stride);
        }
        while (runner.y() != y && Math.abs(y - runner.y()) >= leastOf(stride) && climb(y - runner.y())) {
            if (!runner.isHanging()) {
                runner.rewind(runner.frames() - 1);
                break;
            }
        }
        shuffleTo(x);
    }

    /** Whether it could move sideways to exactly an x without letting go. If not, it is left where it was. */
    boolean shuffleOrStay(long x) {
        int before = runner.frames();
        shuffleTo(x);
        if (runner.x() != x) {
            runner.rewind(before);
        }
        return runner.x() == x;
    }

    private void shuffleTo(long x) {
        long run = runner.gait.stride;
        if (runner.x() != x && Math.abs(x - runner.x()) < leastOf(run) && !shuffle(leastOf(run))) {
            shuffle(-leastOf(run));
        }
        if (runner.x() != x && Math.abs(x - runner.x()) < leastOf(run)) {
            shuffle(Long.signum(runner.x() - x) * run);
        }
        for (boolean moves = true; moves && Math.abs(x - runner.x()) >= leastOf(run); ) {
            moves = shuffle(evenStep(x - runner.x(), run));
        }
    }

    /** Where a wall is in the way of the lane, a whole pixel will do. */
    private void joinLane() {
        long pixel = runner.x() & -Fixed16.ONE;
        if (!shuffleOrStay(laneAt(runner.x())) && !shuffleOrStay(pixel)) {
            shuffleOrStay(pixel + Fixed16.ONE);
        }
    }

    /** Whether the controller has moved the body off the rim of a hatch, where it had better stay. */
    private boolean hasLinedUp(int start) {
        return runner.x() != runner.x(start);
    }

    private boolean shuffle(long move) {
        int before = runner.frames();
        if (runner.isHanging()
                && runner.stepAt(move, 0)
                && runner.isHanging()
                && runner.x() - runner.x(before) == move) {
            return true;
        }
        runner.rewind(before);
        return false;
    }

    /** Plays a frame towards a distance along y, or takes it back if no ladder is held or nothing moves. */
    private boolean climb(long distance) {
        int before = runner.frames();
        boolean wasHanging = runner.isHanging();
        long up = -runner.down * evenStep(distance, stride);
        if (runner.step(Buttons.of((int) up, Buttons.CLIMB))
                && (wasHanging || runner.isHanging())
                && (Long.signum(distance) * (runner.y() - runner.y(before)) > 0 || isNewX(before))) {
            return true;
        }
        runner.rewind(before);
        return false;
    }

    /** Lining up with a hatch counts as headway, unless it goes back and forth. */
    private boolean isNewX(int before) {
        return runner.x() != runner.x(before) && (before == 0 || runner.x() != runner.x(before - 1));
    }

    private static boolean isOnPixel(long start, long size) {
        return start % Fixed16.ONE == 0 || (start + size) % Fixed16.ONE == 0;
    }

    /** A ladder ignores a stick that leans less than half way. */
    private static long leastOf(long stride) {
        return stride / 2 + 1;
    }

    /** The first of the fewest steps over a distance. They are alike, so that the last is not too short to make. */
    private static long evenStep(long distance, long stride) {
        long gap = Math.abs(distance);
        return Long.signum(distance) * Math.max(leastOf(stride), Ints.ceilDiv(gap, Ints.ceilDiv(gap, stride)));
    }
}
