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

    /** Moves along the ladder or across it. A stick that leans less than half way is ignored, so none is very short. */
    private final class Lean {
        final boolean isUpright;
        final long most;
        final long least;

        Lean(boolean isUpright, double speed) {
            this.isUpright = isUpright;
            most = Math.max(1, Fixed16.of(speed));
            least = (long) Math.ceil(speed * Fixed16.ONE / 2);
        }

        /** Goes as near to a coordinate as it can without letting go, and says whether it is there. */
        boolean slideTo(long target) {
            long way = Long.signum(gapTo(target));
            if (way != 0 && Math.abs(gapTo(target)) < least && !slide(-way * least)) {
                slide(gapTo(target) + way * least);
            }
            for (boolean moves = true; moves && Math.abs(gapTo(target)) >= least; ) {
                long gap = gapTo(target);
                // A step that the collider carries past the target must not start a to and fro.
                moves = slide(gap) && Math.abs(gapTo(target)) < Math.abs(gap);
            }
            return gapTo(target) == 0;
        }

        /** The first of the fewest steps over a distance. They are alike, so that the last is not too short to make. */
        int buttons(long distance) {
            long gap = Math.abs(distance);
            int step = Long.signum(distance) * (int) Math.max(least, Ints.ceilDiv(gap, Ints.ceilDiv(gap, most)));
            return isUpright ? Buttons.of(-runner.down * step, Buttons.CLIMB) : Buttons.of(step, 0);
        }

        private long gapTo(long target) {
            return target - (isUpright ? runner.y() : runner.x());
        }

        private boolean slide(long distance) {
            int before = runner.frames();
            long from = gapTo(0);
            boolean moves = runner.step(buttons(distance))
                    && runner.isHanging()
                    && Long.signum(from - gapTo(0)) == Long.signum(distance);
            return runner.keepIf(moves, before);
        }
    }

    final long rungSpacing;
    final long columnWidth;

    private final JumpRunner runner;
    private final long cellWidth;
    private final Lean along;
    private final Lean across;

    JumpClimbs(JumpRunner runner) {
        this.runner = runner;
        Gait gait = runner.gait;
        cellWidth = Fixed16.ofWhole(gait.ladders == null ? 1 : gait.ladders.cellWidth());
        columnWidth = cellWidth * Ints.ceilDiv(MIN_COLUMN_PIXELS * Fixed16.ONE, cellWidth);
        along = new Lean(true, gait.climbSpeed);
        across = new Lean(false, Fixed16.toPixels(gait.stride));
        rungSpacing = along.most * Math.max(1, RUNG_PIXELS * Fixed16.ONE / along.most);
    }

    /** The lane of the column that a body at an x has its middle in; or that x, if no ladder is there. */
    long laneAt(long x) {
        long first = Ints.floorDiv(x + runner.width / 2, columnWidth) * columnWidth - runner.width / 2;
        long end = first + columnWidth;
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
        if (!climb(way, start)) {
            return false;
        }
        // A body that the controller has moved off the rim of a hatch had better stay there.
        long pixel = runner.x() & -Fixed16.ONE;
        if (runner.isHanging()
                && runner.x() == runner.x(start)
                && !shuffleTo(laneAt(runner.x()))
                && !shuffleTo(pixel)) {
            // Where a wall is in the way of the lane, a whole pixel will do.
            shuffleTo(pixel + Fixed16.ONE);
        }
        boolean moves = true;
        while (moves && runner.isHanging() && (runner.y() % rungSpacing != 0 || runner.y() == runner.y(start))) {
            moves = climb(way, start);
        }
        // Down must be let go of before it can mean a drop.
        return runner.isHanging() || !runner.state.isDownSpent || runner.stepAt(0, 0);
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
        along.slideTo(y);
        if (runner.isHanging()) {
            across.slideTo(x);
        }
    }

    /** Whether it could move sideways to exactly an x without letting go. If not, it is left where it was. */
    boolean shuffleTo(long x) {
        int before = runner.frames();
        return runner.keepIf(across.slideTo(x), before);
    }

    /**
     * Plays a frame towards the next rung, or takes it back if no ladder is held or it gets nowhere. Lining up with a
     * hatch counts, unless the body has been at that very place since the climb began.
     */
    private boolean climb(int way, int start) {
        int before = runner.frames();
        boolean wasHanging = runner.isHanging();
        long rung = way * Ints.ceilDiv(way * runner.y() + along.least, rungSpacing) * rungSpacing;
        boolean getsOn = runner.step(along.buttons(rung - runner.y()))
                && (wasHanging || runner.isHanging())
                && way * (runner.y() - runner.y(before)) >= 0;
        for (int place = start; getsOn && place <= before; place++) {
            getsOn = runner.x(place) != runner.x() || runner.y(place) != runner.y();
        }
        return runner.keepIf(getsOn, before);
    }

    private static boolean isOnPixel(long start, long size) {
        return start % Fixed16.ONE == 0 || (start + size) % Fixed16.ONE == 0;
    }
}
