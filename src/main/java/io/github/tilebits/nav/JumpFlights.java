package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.nav.internal.jump.Buttons;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Tries the ways through the air from where a {@link JumpRunner} is.
 *
 * <p>A flight to one side is first made at full speed. Shorter ones branch off it, each stopping above a mark. The
 * nearest of those also look to their sides, and turn in wherever a wall beside them ends, which takes a body round an
 * overhang or through a window. Branches share their first frames, so those are played only once. All that is done in
 * each {@link Style} of using the jump button that the gait allows.
 */
final strictfp class JumpFlights {
    /** When the jump button goes up and down after the take-off. Speeds are downwards. */
    private static final class Style {
        final double releaseSpeed;
        final int airJumps;
        final double airJumpSpeed;

        Style(double releaseSpeed, int airJumps, double airJumpSpeed) {
            this.releaseSpeed = releaseSpeed;
            this.airJumps = airJumps;
            this.airJumpSpeed = airJumpSpeed;
        }
    }

    /** Past this many marks from the take-off, branches thin out, so that a long fall costs little more than a jump. */
    private static final int DENSE_BRANCHES = 8;

    private static final int NONE = -1;
    private static final long FAR = 1L << 50;

    private final JumpRunner runner;
    private final JumpWalks walks;
    private final Runnable sink;
    private final List<Style> styles = new ArrayList<>();

    /** For the left and the right: the next frame in which the flight in hand has no wall there. */
    private final int[] wallEnds = new int[2];

    private Style style;

    /** The sink takes each move as soon as the runner has made it. */
    JumpFlights(JumpRunner runner, JumpWalks walks, Runnable sink) {
        this.runner = runner;
        this.walks = walks;
        this.sink = sink;
        Gait gait = runner.gait;
        double fullHeight = -gait.releasedJumpSpeed;
        for (int count = gait.airJumps; count > 0; count /= 2) {
            // At the top for height, and back at the level of the last jump for distance.
            styles.add(new Style(fullHeight, count, 0));
            styles.add(new Style(fullHeight, count, Math.min(gait.jumpSpeed, gait.fall(gait.jumpSpeed))));
        }
        if (gait.releasedJumpSpeed < gait.jumpSpeed) {
            styles.add(new Style(-gait.jumpSpeed, 0, 0));
        }
        style = new Style(fullHeight, 0, 0);
        styles.add(0, style);
    }

    /** Flies to one side with a first frame of some buttons, or none to go off an edge. */
    void leap(int direction, int flags) {
        int start = runner.frames();
        for (int i = 0; i < styles.size(); i++) {
            if (select(i, flags)) {
                flyOut(direction, flags);
                runner.rewind(start);
            }
        }
    }

    /** Flies straight up or down at an x that is at most a pixel to one side, and turns in at the ends of walls. */
    void hug(long x, int direction, int flags) {
        for (int i = 0; i < styles.size(); i++) {
            if (select(i, flags)) {
                if (fly(x, flags) && (direction != 0 || runner.y() != runner.y(0))) {
                    land(direction);
                }
                if (flags != Buttons.DROP) {
                    turnIn(1);
                }
                runner.rewind(0);
            }
        }
    }

    /** Goes on from a place in the air, straight down and to either side. */
    void fall() {
        int start = runner.frames();
        select(0, 0);
        if (fly(runner.x(), 0)) {
            land(0);
        }
        runner.rewind(start);
        leap(-1, 0);
        leap(1, 0);
    }

    /** Ends a flight at the places where moves may end: running on, and at rest. It leaves the runner as it was. */
    private void land(int direction) {
        int landing = runner.frames();
        if (runner.isHanging()) {
            grab();
            return;
        }
        int way = runner.speed() != 0 ? Integer.signum(runner.speed()) : direction != 0 ? direction : 1;
        if (2 * Math.abs(runner.speed()) > runner.gait.stride) {
            walks.run(way);
            if (walks.isInStride(way)) {
                sink.run();
            }
            runner.rewind(landing);
        }
        boolean isThere =
                runner.speed() == 0 && (walks.isMark(runner.x()) || (direction == 0 && runner.x() == runner.x(0)));
        if (isThere || walks.toNextMark(way) != JumpWalks.End.NOWHERE) {
            sink.run();
        }
        runner.rewind(landing);
    }

    /** Takes up a style, and says whether it makes sense for a flight that begins with some buttons. */
    private boolean select(int index, int flags) {
        style = styles.get(index);
        return index == 0 || flags == Buttons.JUMP || style.airJumpSpeed > 0;
    }

    /** Flies at full speed from the present frame, and then makes the branches, the furthest first. */
    private void flyOut(int direction, int flags) {
        int first = runner.frames();
        boolean isFromRest = first == 0 && (runner.speed() == 0 || runner.isHanging());
        if (fly(direction * FAR, flags)) {
            land(direction);
        }
        int last = runner.frames();
        long firstMark = walks.nextMark(runner.stopX(first, runner.airBraking), direction);
        long beyond = runner.stopX(last, runner.airBraking);
        for (int frame = last - 1; frame >= first; frame--) {
            long stop = runner.stopX(frame, runner.airBraking);
            long mark = walks.nextMark(stop, direction);
            long count = Math.abs(mark - firstMark) / walks.spacing;
            boolean isPassed = direction * (beyond - mark) >= 0;
            beyond = stop;
            if (isPassed && frame < last - 1 && count % (1 + count / DENSE_BRANCHES) == 0) {
                runner.rewind(frame);
                if (fly(mark, frame == first ? flags : 0)) {
                    land(direction);
                }
                if (count == 0 && isFromRest) {
                    turnIn(frame + 1);
                }
            }
        }
    }

    /**
     * From a frame of the flight just made on, turns towards each wall that it passes, so as to get in at its end. The
     * last comes first, since a turn takes back all later frames.
     */
    private void turnIn(int fromFrame) {
        int lead = (int) (walks.spacing / runner.gait.stride) + 1 + runner.gait.stride / runner.airBraking / 2;
        Arrays.fill(wallEnds, NONE);
        for (int frame = runner.frames() - 1; frame >= fromFrame; frame--) {
            for (int i = 0; i < 2 && !runner.hasFooting(frame); i++) {
                int side = 2 * i - 1;
                if (!isBesideWall(frame, side)) {
                    wallEnds[i] = frame;
                } else if (wallEnds[i] != NONE
                        && (wallEnds[i] - frame >= lead || frame == fromFrame || !isBesideWall(frame - 1, side))) {
                    wallEnds[i] = NONE;
                    runner.rewind(frame);
                    flyOut(side, 0);
                }
            }
        }
    }

    private boolean isBesideWall(int frames, int side) {
        return !runner.fits(runner.x(frames) + side * walks.spacing, runner.y(frames));
    }

    /** Returns whether it has come down on a floor. On the way it tries each ladder that it comes to. */
    private boolean fly(long towardsX, int flags) {
        boolean hasFlown = !runner.hasFooting();
        boolean hasTriedLadder = runner.hasFooting() && runner.isAtLadder(runner.x(), runner.y(), 0);
        long fromX = runner.x();
        long fromY = runner.y();
        for (int pressed = flags | jumpButton();
                runner.stepTowards(towardsX, runner.airBraking, pressed);
                pressed = jumpButton()) {
            if (!runner.hasFooting()) {
                hasFlown = true;
                hasTriedLadder = runner.isAtLadder(runner.x(), runner.y(), 0) && (hasTriedLadder || grab());
            } else if (hasFlown || runner.y() != fromY) {
                return true;
            } else if (runner.x() == runner.x(runner.frames() - 1)) {
                return false;
            } else if (Math.abs(runner.x() - fromX) > (runner.isHanging() ? walks.climbs.columnWidth : Fixed16.ONE)) {
                return !runner.isHanging();
            }
        }
        return false;
    }

    /** Says whether a ladder could be caught. It leaves the runner as it was. */
    private boolean grab() {
        int before = runner.frames();
        boolean isCaught = walks.climbs.toNextRung(1) && runner.isHanging();
        if (isCaught && walks.climbs.isAtRest()) {
            sink.run();
        }
        runner.rewind(before);
        return isCaught;
    }

    /** Whether the style has the button down in the next frame. */
    private int jumpButton() {
        CharacterState state = runner.state;
        if (state.isJumpHeld) {
            return runner.gait.fall(state.speedY) < style.releaseSpeed ? Buttons.JUMP : 0;
        }
        boolean hasJumpLeft = runner.gait.airJumps - state.airJumpsLeft < style.airJumps;
        boolean isDue = hasJumpLeft && !runner.hasFooting() && state.speedY >= style.airJumpSpeed;
        // A press beside a wall spends no air jump, so without a count a flight might never end.
        return isDue && runner.presses() <= style.airJumps ? Buttons.JUMP : 0;
    }
}
