package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.nav.internal.jump.Buttons;
import io.github.tilebits.nav.internal.jump.Track;

/**
 * Tries the moves that lead from a place, in three fans: to the left, on the spot, and to the right. A body that runs
 * through the place has only the fan ahead of it. {@link JumpFlights} tries the parts in the air.
 */
final strictfp class JumpMoveFinder {
    private static final long NOWHERE = Long.MIN_VALUE;

    private final JumpRunner runner;
    private final JumpWalks walks;
    private final JumpClimbs climbs;
    private final JumpFlights flights;
    private final Runnable sink;

    /** The marks ahead that the body can simply run to. */
    private final Track floorAhead = new Track();

    /** The sink takes each move as soon as the runner has made it. */
    JumpMoveFinder(JumpRunner runner, JumpWalks walks, Runnable sink) {
        this.runner = runner;
        this.walks = walks;
        this.sink = sink;
        climbs = walks.climbs;
        flights = new JumpFlights(runner, walks, this::addFlight);
    }

    /** From where the runner has just been started. The direction is -1, 0 or 1. */
    void findFan(int direction) {
        floorAhead.truncate(0);
        if (runner.isHanging()) {
            findOnLadder(direction);
        } else if (direction == 0) {
            findOnTheSpot();
        } else {
            if (runner.speed() == 0) {
                findOnFoot(direction);
            } else if (walks.toNextMark(direction) != JumpWalks.End.NOWHERE) {
                sink.run();
            }
            runner.rewind(0);
            if (runner.hasMomentum) {
                findRun(direction);
            }
            jump(direction);
        }
    }

    /** Runs on. If the floor ends before the body is in stride, it takes off at the speed that it has. */
    private void findRun(int direction) {
        JumpWalks.End end = walks.run(direction);
        if (runner.frames() > 0 && walks.isInStride(direction)) {
            sink.run();
        } else if (end == JumpWalks.End.EDGE) {
            flights.leap(direction, 0);
            if (runner.frames() > 0) {
                jump(direction);
            }
        }
        runner.rewind(0);
    }

    private void jump(int direction) {
        if (runner.gait.jumpSpeed > 0) {
            if (runner.frames() == 0 && !runner.isHanging() && !runner.isAvoided(runner.x(), runner.y())) {
                surveyFloor(direction);
            }
            flights.leap(direction, Buttons.JUMP);
        }
    }

    /** Runs ahead for as long as a jump may last. */
    private void surveyFloor(int direction) {
        int frames = runner.gait.jumpFrames() * (1 + runner.gait.airJumps);
        while (runner.frames() <= frames && walks.pass(direction)) {
            floorAhead.add(0, runner.x(), runner.y(), 0);
        }
        runner.rewind(0);
    }

    /** Most jumps land where a run would have come no later. They would only slow the search. */
    private void addFlight() {
        boolean isOnFloorAhead = false;
        for (int mark = 1; mark <= floorAhead.frames() && !runner.isHanging(); mark++) {
            isOnFloorAhead |= floorAhead.isAt(mark, runner.x(), runner.y(), 0);
        }
        if (!isOnFloorAhead) {
            sink.run();
        }
    }

    /** Walks, and falls if the floor ends right here. */
    private void findOnFoot(int direction) {
        long x = runner.x();
        long y = runner.y();
        JumpWalks.End end = walks.toNextMark(direction);
        long endX = runner.x();
        if (end == JumpWalks.End.NOWHERE || (end == JumpWalks.End.EDGE && direction * (endX - x) <= 0)) {
            runner.rewind(0);
            flights.hug(nextPixel(x, direction), direction, 0);
            flights.leap(direction, 0);
        } else if (endX != x) {
            sink.run();
            boolean isLevel = runner.y() == y;
            runner.rewind(0);
            if (isLevel) {
                findHole(direction, endX);
            }
            findLane(x, endX);
        }
    }

    /** A run passes over a hole that is hardly wider than the body. To go down it takes stopping just there. */
    private void findHole(int direction, long endX) {
        long halfDown = runner.y() + runner.down * runner.height / 2;
        boolean isOnLedge = runner.isOnLedge();
        if (isOnLedge && runner.fits(runner.x(), halfDown)) {
            return;
        }
        long x = firstFit(direction, direction * (endX - runner.x()), halfDown);
        if (isOnLedge) {
            // A ledge covers the hole, and can be dropped through only from right above it.
            stopAt(x);
        } else if (x == nextPixel(runner.x(), direction)) {
            flights.hug(x, direction, 0);
        } else if (x != NOWHERE) {
            stopAt(x - direction * Fixed16.ONE);
        }
    }

    /** Stops at the ladders between two places, which may both be out of their reach. */
    private void findLane(long x, long endX) {
        long last = Math.max(x, endX);
        for (long at = Math.min(x, endX);
                runner.gait.ladders != null && at < last + climbs.columnWidth;
                at += climbs.columnWidth) {
            long lane = climbs.laneAt(at);
            if (lane > Math.min(x, endX) && lane < last && runner.isAtLadder(lane, runner.y(), 1)) {
                stopAt(lane);
            }
        }
    }

    private void findOnTheSpot() {
        long x = runner.x();
        if (runner.gait.jumpSpeed > 0) {
            flights.hug(x, 0, Buttons.JUMP);
            if (walks.isMark(x)) {
                findEdgesOfCeiling();
            }
        }
        if (runner.isOnLedge()) {
            flights.hug(x, 0, Buttons.DROP);
            flights.leap(-1, Buttons.DROP);
            flights.leap(1, Buttons.DROP);
        }
        if (runner.isAtLadder(x, runner.y(), 1)) {
            findClimbs();
        }
    }

    /** The very edge of a ceiling is where to jump past it, or up a shaft. */
    private void findEdgesOfCeiling() {
        long y = runner.y();
        double speed = -runner.gait.jumpSpeed;
        while (speed < 0 && runner.fits(runner.x(), y + runner.down * Fixed16.of(speed))) {
            y += runner.down * Fixed16.of(speed);
            speed = runner.gait.fall(speed);
        }
        for (int direction = -1; direction <= 1 && speed < 0; direction += 2) {
            stopAt(firstFit(direction, walks.spacing - 1, y - runner.down * runner.height));
        }
    }

    /** Adds the walk to an x, if there is one. */
    private void stopAt(long x) {
        if (x != NOWHERE && walks.to(x)) {
            sink.run();
        }
        runner.rewind(0);
    }

    private void findOnLadder(int direction) {
        if (direction == 0) {
            findClimbs();
            if (runner.gait.jumpSpeed > 0
                    && !runner.isAtLadder(runner.x(), runner.y() - runner.down * runner.height, 0)) {
                flights.hug(runner.x(), 0, Buttons.JUMP);
            }
            return;
        }
        long beside = climbs.laneAt(runner.x() + direction * climbs.columnWidth);
        boolean isWide = climbs.shuffleTo(beside);
        if (isWide) {
            sink.run();
        }
        runner.rewind(0);
        if (!isWide) {
            flights.leap(direction, 0);
        }
        jump(direction);
    }

    /** Climbs a rung up and down, or off either end of the ladder. */
    void findClimbs() {
        for (int up = -1; up <= 1; up += 2) {
            if (climbs.toNextRung(up)) {
                if (!runner.hasFooting()) {
                    flights.fall();
                } else if (climbs.isAtRest()) {
                    sink.run();
                }
            }
            runner.rewind(0);
        }
    }

    /** The first whole x to one side, within a distance, at which the body would fit at another y. */
    private long firstFit(int direction, long distance, long y) {
        for (long x = nextPixel(runner.x(), direction);
                direction * (x - runner.x()) <= distance;
                x += direction * Fixed16.ONE) {
            if (runner.fits(x, y)) {
                return x;
            }
        }
        return NOWHERE;
    }

    private static long nextPixel(long x, int direction) {
        return direction * (((direction * x) & -Fixed16.ONE) + Fixed16.ONE);
    }
}
