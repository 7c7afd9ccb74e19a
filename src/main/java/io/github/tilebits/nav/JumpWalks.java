package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Ints;

/**
 * Brings a {@link JumpRunner} to the places where moves may end: the marks, which are the multiples of a spacing along
 * x, and otherwise against a wall or on the last whole pixel before an edge. The spacing is a whole number of strides,
 * so running from mark to mark wastes no frame.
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

    private final JumpRunner runner;

    JumpWalks(JumpRunner runner) {
        this.runner = runner;
        Gait gait = runner.gait;
        long wanted = Ints.clamp(Fixed16.first(runner.width), MIN_SPACING_PIXELS, MAX_SPACING_PIXELS) * Fixed16.ONE;
        int mostStrides = gait.jumpSpeed == 0 ? Integer.MAX_VALUE : gait.jumpFrames() / MARKS_PER_JUMP;
        spacing = (long) gait.stride * Math.max(1, Math.min(mostStrides, wanted / gait.stride));
    }

    boolean isMark(long x) {
        return x % spacing == 0;
    }

    /** The first mark beyond an x. */
    long nextMark(long x, int direction) {
        return direction * (Ints.floorDiv(direction * x, spacing) + 1) * spacing;
    }

    /** JumpWalks on to the next mark, or as far towards it as there is floor. */
    End toNextMark(int direction) {
        long mark = nextMark(runner.x(), direction);
        End end = walk(mark);
        return end == End.EDGE ? creepToEdge(mark, direction) : end;
    }

    /** Whether it could walk to exactly an x. If not, it is left somewhere on the way. */
    boolean to(long x) {
        return walk(x) == End.MARK;
    }

    private End walk(long x) {
        while (runner.x() != x) {
            int before = runner.frames();
            long gap = Math.abs(x - runner.x());
            if (!runner.stepTowards(x, 0) || !runner.isOnFloor()) {
                runner.rewind(before);
                return End.EDGE;
            }
            if (Math.abs(x - runner.x()) >= gap) {
                runner.rewind(before);
                return End.WALL;
            }
        }
        return End.MARK;
    }

    private End creepToEdge(long mark, int direction) {
        int before = runner.frames();
        long from = direction * runner.x();
        long failed = Math.min(direction * mark, from + runner.gait.stride);
        for (long x = (failed - 1) & -Fixed16.ONE; x > from - Fixed16.ONE; x -= Fixed16.ONE) {
            if (to(direction * x)) {
                return End.EDGE;
            }
            runner.rewind(before);
        }
        return End.NOWHERE;
    }
}
