package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.nav.internal.jump.Buttons;

/**
 * Tries the moves that lead from a place to stand, in three fans: to the left, on the spot, and to the right.
 *
 * <p>A flight to one side is first made at full speed. Shorter ones branch off it, each stopping above a mark. The
 * nearest of those also look to their sides, and turn in wherever a wall beside them ends, which takes a body round an
 * overhang or through a window. Branches share their first frames, so those are played only once.
 */
final strictfp class JumpMoveFinder {
    /** Takes the move that the runner has just made. */
    interface Sink {
        void addMove();
    }

    /** Past this many marks from the take-off, branches thin out, so that a long fall costs little more than a jump. */
    private static final int DENSE_BRANCHES = 8;

    private static final int NONE = -1;
    private static final long FAR = 1L << 50;

    private final JumpRunner runner;
    private final JumpWalks walks;
    private final Sink sink;

    /** The frames at which the flight in hand is to turn in, and to which side. */
    private final IntTable turns = new IntTable(2);

    JumpMoveFinder(JumpRunner runner, JumpWalks walks, Sink sink) {
        this.runner = runner;
        this.walks = walks;
        this.sink = sink;
    }

    /** From where the runner has just been started. The direction is -1, 0 or 1. */
    void findFan(int direction) {
        if (direction == 0) {
            findOnTheSpot();
            return;
        }
        findOnFoot(direction);
        runner.rewind(0);
        if (runner.gait.jumpSpeed > 0) {
            flyOut(direction, Buttons.JUMP);
        }
    }

    /** JumpWalks, and falls if the floor ends right here. */
    private void findOnFoot(int direction) {
        long x = runner.x();
        long y = runner.y();
        boolean isOnLedge = runner.isOnLedge();
        JumpWalks.End end = walks.toNextMark(direction);
        if (end == JumpWalks.End.NOWHERE || (end == JumpWalks.End.EDGE && direction * (runner.x() - x) <= 0)) {
            runner.rewind(0);
            fallHugging(direction);
            runner.rewind(0);
            flyOut(direction, 0);
        } else if (runner.x() != x) {
            sink.addMove();
            if (runner.y() == y && !isOnLedge) {
                findHole(direction, runner.x());
            }
        }
    }

    /** A run passes over a hole that is hardly wider than the body. To go down it takes stopping just there. */
    private void findHole(int direction, long endX) {
        runner.rewind(0);
        long x = firstFit(direction, direction * (endX - runner.x()), runner.y() + runner.down * runner.height / 2);
        if (x == nextPixel(runner.x(), direction)) {
            fallHugging(direction);
        } else if (x != FAR && walks.to(x - direction * Fixed16.ONE)) {
            sink.addMove();
        }
    }

    private void fallHugging(int direction) {
        if (fly(nextPixel(runner.x(), direction), 0)) {
            landed(direction);
        }
        turnIn(1, direction);
    }

    private void findOnTheSpot() {
        if (runner.gait.jumpSpeed > 0) {
            long x = runner.x();
            if (fly(x, Buttons.JUMP) && runner.y() != runner.y(0)) {
                sink.addMove();
            }
            int bump = 1;
            while (bump <= runner.frames() && !runner.wasBumped(bump)) {
                bump++;
            }
            long aboveCeiling = bump > runner.frames() ? FAR : runner.y(bump) - runner.down * runner.height;
            turnIn(1, 0);
            for (int direction = -1; direction <= 1 && aboveCeiling != FAR && walks.isMark(x); direction += 2) {
                // The very edge of a ceiling is where to jump past it, or up a shaft.
                runner.rewind(0);
                long clear = firstFit(direction, walks.spacing - 1, aboveCeiling);
                if (clear != FAR && walks.to(clear)) {
                    sink.addMove();
                }
            }
            runner.rewind(0);
        }
        if (runner.isOnLedge()) {
            if (fly(runner.x(), Buttons.DROP)) {
                sink.addMove();
            }
            for (int direction = -1; direction <= 1; direction += 2) {
                runner.rewind(0);
                flyOut(direction, Buttons.DROP);
            }
        }
    }

    /** The first whole x to one side, within a distance, at which the body would fit at another y; or {@link #FAR}. */
    private long firstFit(int direction, long distance, long y) {
        for (long x = nextPixel(runner.x(), direction);
                direction * (x - runner.x()) <= distance;
                x += direction * Fixed16.ONE) {
            if (runner.fits(x, y)) {
                return x;
            }
        }
        return FAR;
    }

    /** Flies at full speed from the present frame, and then makes the branches, the furthest first. */
    private void flyOut(int direction, int flags) {
        int first = runner.frames();
        boolean hasLanded = fly(direction * FAR, flags);
        int last = runner.frames();
        if (hasLanded) {
            landed(direction);
        }
        long firstMark = walks.nextMark(runner.x(first), direction);
        for (int frame = last - 1; frame >= first; frame--) {
            long mark = walks.nextMark(runner.x(frame), direction);
            long count = Math.abs(mark - firstMark) / walks.spacing;
            boolean isPassed = direction * (runner.x(frame + 1) - mark) >= 0;
            if (isPassed && frame < last - 1 && count % (1 + count / DENSE_BRANCHES) == 0) {
                runner.rewind(frame);
                if (fly(mark, frame == first ? flags : 0)) {
                    landed(direction);
                }
                if (count == 0 && first == 0) {
                    turnIn(frame + 1, direction);
                }
            }
        }
    }

    /** From a frame of the flight just made on, turns towards each wall that it passes, so as to get in at its end. */
    private void turnIn(int fromFrame, int travel) {
        turns.clear();
        int lead = (int) (walks.spacing / runner.gait.stride) + 1;
        for (int side = -1; side <= 1; side += 2) {
            int wallFrom = NONE;
            for (int frame = fromFrame; frame < runner.frames(); frame++) {
                if (Buttons.has(runner.buttons(frame - 1), Buttons.LANDS)) {
                    continue;
                }
                if (isBesideWall(frame, side)) {
                    wallFrom = wallFrom == NONE ? frame : wallFrom;
                } else if (wallFrom != NONE) {
                    // A flight at full speed gets in at the end of a wall that is beside it from the start.
                    if (wallFrom > fromFrame || side == -travel || !isBesideWall(fromFrame - 1, side)) {
                        addTurn(Math.max(wallFrom, frame - lead), side);
                    }
                    wallFrom = NONE;
                }
            }
        }
        for (int turn = turns.size() - 1; turn >= 0; turn--) {
            runner.rewind(turns.get(turn, 0));
            flyOut(turns.get(turn, 1), 0);
        }
    }

    private boolean isBesideWall(int frames, int side) {
        return !runner.fits(runner.x(frames) + side * walks.spacing, runner.y(frames));
    }

    /** Keeps the turns in order of frame, since making one takes back all later frames. */
    private void addTurn(int frame, int side) {
        int at = turns.size();
        while (at > 0 && turns.get(at - 1) > frame) {
            at--;
        }
        turns.insert(at);
        turns.set(at, 0, frame);
        turns.set(at, 1, side);
    }

    /** Returns whether it has come down on a floor. */
    private boolean fly(long towardsX, int flags) {
        boolean hasFlown = !runner.isOnFloor();
        long fromX = runner.x();
        for (int pressed = flags; runner.stepTowards(towardsX, pressed); pressed = 0) {
            if (!runner.isOnFloor()) {
                hasFlown = true;
            } else if (hasFlown || runner.y() != runner.y(0) || Math.abs(runner.x() - fromX) > Fixed16.ONE) {
                return true;
            } else if (runner.x() == runner.x(runner.frames() - 1)) {
                return false;
            }
        }
        return false;
    }

    /** Ends a flight at a place where moves may end. */
    private void landed(int direction) {
        if (walks.isMark(runner.x()) || walks.toNextMark(direction) != JumpWalks.End.NOWHERE) {
            sink.addMove();
        }
    }

    private static long nextPixel(long x, int direction) {
        return direction * (((direction * x) & -Fixed16.ONE) + Fixed16.ONE);
    }
}
