package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.nav.internal.jump.Braking;
import io.github.tilebits.nav.internal.jump.Buttons;

/**
 * Brings a {@link JumpRunner} to the places where moves may end: the marks, which are the multiples of a spacing along
 * x, and otherwise against a wall or on the last whole pixel before an edge. The spacing is a whole number of strides,
 * so running from mark to mark wastes no frame.
 *
 * <p>A body with momentum ends a move either at rest or in stride: at full speed, and on a multiple of its stride.
 * Other speeds would give no end of places.
 */
final strictfp class JumpWalks {
    /** What ended a walk. */
    enum End {
        MARK,
        WALL,
        EDGE,
        /** There is no whole pixel to stand on. */
        NOWHERE
    }

    private static final int MIN_SPACING_PIXELS = 8;
    private static final int MAX_SPACING_PIXELS = 16;

    /** A short jump needs closer marks, or none would be near enough to what it has to clear. */
    private static final int MARKS_PER_JUMP = 4;

    final long spacing;
    final JumpClimbs climbs;

    private final JumpRunner runner;

    JumpWalks(JumpRunner runner) {
        this.runner = runner;
        Gait gait = runner.gait;
        long wanted = Ints.clamp(Fixed16.first(runner.width), MIN_SPACING_PIXELS, MAX_SPACING_PIXELS) * Fixed16.ONE;
        int mostStrides = gait.jumpSpeed == 0 ? Integer.MAX_VALUE : gait.jumpFrames() / MARKS_PER_JUMP;
        spacing = (long) gait.stride * Math.max(1, Math.min(mostStrides, wanted / gait.stride));
        climbs = new JumpClimbs(runner);
    }

    boolean isMark(long x) {
        return x % spacing == 0;
    }

    /** The first mark beyond an x. */
    long nextMark(long x, int direction) {
        return direction * (Ints.floorDiv(direction * x, spacing) + 1) * spacing;
    }

    /** Stops at the next mark that it can brake for, or as far towards it as there is floor. */
    End toNextMark(int direction) {
        int start = runner.frames();
        long from = runner.speed() == 0 ? runner.x() : runner.stopX(start, runner.groundBraking) - direction;
        long mark = nextMark(from, direction);
        End end = walk(mark);
        return end == End.EDGE ? creepToEdge(runner.hasMomentum ? start : runner.frames(), mark, direction) : end;
    }

    /** Whether it could come to rest at exactly an x. If not, it is left somewhere on the way. */
    boolean to(long x) {
        return walk(x) == End.MARK;
    }

    boolean isInStride(int direction) {
        return runner.speed() == direction * runner.gait.stride && runner.x() % runner.gait.stride == 0;
    }

    /** Runs on to a mark that it passes in stride, or else to a wall or the last frame before an edge. */
    End run(int direction) {
        long stride = runner.gait.stride;
        End end;
        do {
            // Seen from a runner who is in stride, this is braking: it has to fall behind by just so much.
            long shortOfFull = stride - (long) direction * runner.speed();
            long least = Braking.distance(shortOfFull, runner.groundBraking);
            long ahead = direction * runner.x() - least;
            long toLose = least + ahead - Ints.floorDiv(ahead, stride) * stride;
            end = step(direction * (stride - Braking.speedFor(toLose, runner.groundBraking, 2 * stride)));
        } while (end == End.MARK && !(isInStride(direction) && isMark(runner.x())));
        return end;
    }

    /** Whether it could go on to a mark without slowing down for it. */
    boolean pass(int direction) {
        return (runner.hasMomentum ? run(direction) : walk(nextMark(runner.x(), direction))) == End.MARK;
    }

    private End walk(long x) {
        End end = End.MARK;
        while (end == End.MARK && (runner.x() != x || runner.speed() != 0)) {
            end = step(Braking.speedFor(x - runner.x(), runner.groundBraking, runner.gait.stride));
        }
        return end;
    }

    /** Plays a frame on the floor, and gives {@code MARK} if nothing is in the way. */
    private End step(long speed) {
        int before = runner.frames();
        boolean wasMoving = runner.speed() != 0;
        if (runner.isHanging() || !runner.stepAt(speed, 0) || !runner.hasFooting()) {
            runner.rewind(before);
            return End.EDGE;
        }
        long asked = Buttons.run(runner.buttons(before));
        long moved = Long.signum(asked) * (runner.x() - runner.x(before));
        if (asked == 0 || (moved > 0 && moved <= Math.abs(asked))) {
            return End.MARK;
        }
        if (!wasMoving) {
            runner.rewind(before);
        }
        return runner.speed() == 0 ? End.WALL : End.EDGE;
    }

    /** Tries the whole pixels near where a walk met an edge, each from a frame that leaves room to brake. */
    private End creepToEdge(int fromFrame, long mark, int direction) {
        long from = direction * runner.x();
        long failed = Math.min(direction * mark, from + runner.gait.stride);
        for (long x = (failed - 1) & -Fixed16.ONE; x > from - Fixed16.ONE; x -= Fixed16.ONE) {
            runner.rewind(fromFrame);
            if (to(direction * x)) {
                return End.EDGE;
            }
        }
        runner.rewind(fromFrame);
        return End.NOWHERE;
    }
}
