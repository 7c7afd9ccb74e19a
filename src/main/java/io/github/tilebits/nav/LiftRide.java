package io.github.tilebits.nav;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Platform;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Scalars;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One character's wait for a lift, its ride, and its step off. A lift's timetable is not known. So the character gets
 * on or off only by a manoeuvre that works both if the lift stays where it is, and if it comes to the stop and leaves
 * as soon and as briskly as it has ever done.
 */
final strictfp class LiftRide {
    /** A lift that has rested for so many frames is taken to wait for a rider. */
    private static final int PARKED_FRAMES = 180;

    /** After so many frames it is no use to wait for a lift that does not move. */
    private static final int LIFT_PATIENCE = 600;

    /** After so many of the lift's round trips it tries another landing, and after so many it is stuck. */
    private static final double TRIPS_FOR_EXIT = 1.25;

    private static final double TRIPS_IN_VAIN = 3;

    /** It thinks again about where to get off once the goal has moved by so many of its own widths. */
    private static final int GOAL_MOVE = 4;

    /** How far in from the lift's edge a rider stands, in pixels. */
    private static final int MARGIN = 4;

    /** That of the last ride. */
    private @Nullable JumpLift lift;

    private boolean isUnderWay;
    private Landing entry = new Landing(0, 0);
    private Landing exit = entry;
    private boolean hasBoarded;

    /** Whether it is on its way onto the lift, or off it. */
    private boolean isChangingOver;

    /** How many round trips the lift has made for this goal: since it first got on, or before that since it came. */
    private double trips;

    private boolean hasRidden;
    private double tripsAtChoice;

    // The goal for which it chose the exit, unless that was on the lift.
    private double goalX;
    private double goalY;
    private boolean wasJoining;

    private final JumpGoal goal;
    private final JumpNavigator navigator;
    private final Manoeuvre manoeuvre;
    private final CharacterController character;
    private final Body body;
    private final Surroundings view;
    private final JumpTrial trial;
    private final JumpScenery scenery;
    private final List<Body> passengers;

    /** It steers the character through the manoeuvre. */
    LiftRide(Manoeuvre manoeuvre, Surroundings view, JumpGoal goal, JumpNavigator navigator) {
        this.goal = goal;
        this.navigator = navigator;
        this.manoeuvre = manoeuvre;
        character = manoeuvre.character;
        body = character.body();
        this.view = view;
        trial = navigator.trial;
        scenery = navigator.scenery;
        passengers = Collections.singletonList(scenery.twin);
    }

    /** Starts or goes on with the wait for a ride between two landings. */
    void begin(JumpLift newLift, Landing from, Landing to) {
        if (!newLift.equals(lift) || hasGoalMoved()) {
            lift = newLift;
            goalX = goal.x;
            goalY = goal.y;
            wasJoining = joins();
            countAfresh();
        }
        isUnderWay = true;
        entry = from;
        exit = to;
        hasBoarded = false;
        isChangingOver = false;
    }

    /** Starts a ride for a character that is on a lift already, and says whether there is anywhere to ride to. */
    boolean beginAboard(JumpLift under) {
        Landing missed = under.equals(lift) && hasBoarded && hasMissedExit() && !hasGoalMoved() ? exit : null;
        Landing best = under.equals(goal.lift)
                ? under.landings[0]
                : navigator.bestLanding(under, goal.x, goal.y, false, missed);
        Landing to = best == null && exit.exists ? missed : best;
        if (to != null) {
            begin(under, to, to);
            board();
        }
        return to != null;
    }

    void countAfresh() {
        trips = 0;
        tripsAtChoice = 0;
        hasRidden = false;
    }

    void copyFrom(LiftRide saved) {
        lift = saved.lift;
        isUnderWay = saved.isUnderWay;
        trips = saved.trips;
        hasRidden = saved.hasRidden;
        tripsAtChoice = saved.tripsAtChoice;
        goalX = saved.goalX;
        goalY = saved.goalY;
        wasJoining = saved.wasJoining;
        entry = saved.entry;
        exit = saved.exit;
        hasBoarded = saved.hasBoarded;
        isChangingOver = saved.isChangingOver;
    }

    /** False once the ride is over or needs another exit, and while it has yet to begin. */
    boolean goesOn() {
        if (isUnderWay) {
            boolean isOff = character.state.isOnFloor && !lift().carries(body);
            boolean isOver = isOff && (!isChangingOver || (hasBoarded && !lift().isUnder(body.x(), body.width())));
            boolean isOutdated = !exit.exists || (isRiding() && !isChangingOver && (hasGoalMoved() || hasMissedExit()));
            isUnderWay = !(isOver || (isOutdated && !joins()) || lift().platform.isRemoved() || character.isClimbing());
        }
        return isUnderWay;
    }

    boolean isInVain() {
        return !isChangingOver && (seen().framesAtRest >= LIFT_PATIENCE || trips >= TRIPS_IN_VAIN);
    }

    /** Whether it rides with a goal at an x, and is as near to that as the lift allows. */
    boolean isWith(double toX) {
        return joins() && isRiding() && character.state.speedX == 0 && Math.abs(beside(toX) - body.x()) <= 1;
    }

    /** Returns this frame's buttons, for a goal at an x. */
    int steer(double toX) {
        trips += Scalars.length(seen().speedX, seen().speedY) / lift().roundTrip;
        if (!hasBoarded
                && character.state.isOnFloor
                && lift().carries(body)
                && (isAboard(body) || view.meetsQuarry(body))) {
            board();
        }
        boolean rides = isRiding();
        if (rides && joins()) {
            wasJoining = true;
            isChangingOver = false;
            manoeuvre.set(beside(toX), Manoeuvre.NO_JUMP);
            return manoeuvre.next(0);
        }
        isChangingOver = (isChangingOver && works(manoeuvre.framesToJump)) || (!mustWait() && chooseChangeOver());
        if (!isChangingOver) {
            int framesToJump = manoeuvre.framesToJump;
            manoeuvre.set(rides ? lift().aboard(landingX(), body, MARGIN) : landingX(), Manoeuvre.NO_JUMP);
            if (rides || trial.isSafe(manoeuvre)) {
                return manoeuvre.next(0);
            }
            // There is no way to the landing from here, so the lift is the best hope.
            hasBoarded &= character.state.isOnFloor;
            isChangingOver = true;
            manoeuvre.framesToJump = framesToJump;
        }
        return changeOver(manoeuvre, seen().speedX);
    }

    private void board() {
        hasBoarded = true;
        isChangingOver = false;
        trips = hasRidden ? trips : 0;
        hasRidden = true;
        tripsAtChoice = trips;
    }

    private boolean isRiding() {
        return hasBoarded && character.state.isOnFloor && lift().carries(body);
    }

    /** Whether the goal is on this lift. */
    private boolean joins() {
        return lift().equals(goal.lift);
    }

    private double beside(double toX) {
        return lift().aboard(toX - body.width() / 2, body, 0);
    }

    private boolean hasGoalMoved() {
        return joins() != wasJoining
                || (!joins() && Scalars.length(goal.x - goalX, goal.y - goalY) > GOAL_MOVE * body.width());
    }

    private boolean hasMissedExit() {
        return trips - tripsAtChoice > TRIPS_FOR_EXIT;
    }

    private JumpLift lift() {
        return Objects.requireNonNull(lift);
    }

    private Sighting seen() {
        return Objects.requireNonNull(view.find(lift().platform));
    }

    private Landing landing() {
        return hasBoarded ? exit : entry;
    }

    private double landingX() {
        return Fixed16.toPixels(landing().x);
    }

    /** The buttons that take the character or its double onto the lift, or off it. */
    private int changeOver(Manoeuvre steered, double liftSpeed) {
        Body mover = steered.character.body();
        steered.aim = hasBoarded ? landingX() : lift().aboard(mover.x(), mover, 2 * MARGIN);
        boolean isCarried = steered.character.state.isOnFloor && lift().carries(mover);
        return steered.next(hasBoarded || isCarried ? 0 : liftSpeed);
    }

    private boolean isAboard(Body mover) {
        return Math.abs(lift().aboard(mover.x(), mover, 1) - mover.x()) <= 1;
    }

    /** Those that block each other change over in turn, since a trial takes all others to stand still. */
    private boolean mustWait() {
        double toX = hasBoarded ? landingX() : lift().aboard(body.x(), body, 0);
        return character.state.isOnFloor && view.hasTraffic(body, toX, body.y(), character.gait.jumpFrames());
    }

    private boolean chooseChangeOver() {
        Platform platform = lift().platform;
        if (Math.abs(landing().nearX - platform.x()) > 2 * lift().reachX
                || Math.abs(landing().nearY - platform.y()) > 2 * lift().reachY) {
            return false;
        }
        for (int i = 0; i < Manoeuvre.DELAY_COUNT; i++) {
            if (works(Manoeuvre.delay(i))) {
                manoeuvre.framesToJump = Manoeuvre.delay(i);
                return true;
            }
        }
        return false;
    }

    private boolean works(int jumpAfter) {
        Landing[] landings = lift().landings;
        boolean works = worksIf(null, jumpAfter);
        for (int i = 0; works && seen().framesAtRest < PARKED_FRAMES && i < landings.length; i += 2) {
            works = landings[i].distanceTo(landing().nearX, landing().nearY) == 0 || worksIf(landings[i], jumpAfter);
        }
        return works;
    }

    /** The lift goes on to the stop of a landing, or with none stays where it is. */
    private boolean worksIf(@Nullable Landing next, int jumpAfter) {
        JumpLift ridden = lift();
        Sighting seen = seen();
        Platform standIn = scenery.show(seen);
        ridden.shown = standIn;
        boolean isComing = landing().distanceTo(standIn.x(), standIn.y())
                < landing().distanceTo(standIn.x() - seen.speedX, standIn.y() - seen.speedY);
        double speed = Scalars.length(seen.speedX, seen.speedY);
        double topSpeed = seen.topSpeed > 0 ? seen.topSpeed : character.gait.runSpeed;
        trial.start(character, 0, jumpAfter);
        double drift = next == null ? 0 : seen.speedX;
        // In a round trip it calls twice at each stop but the ends.
        int restLeft = seen.restLeft(ridden.landings.length - 2);
        boolean isDone = false;
        for (int frame = 0; frame < JumpTrial.MAX_FRAMES && !isDone; frame++) {
            if (!trial.play(changeOver(trial.played, drift))) {
                break;
            }
            isDone = hasChangedOver(scenery.twin);
            if (hasFailed(scenery.twin)) {
                break;
            }
            if (next != null && frame >= restLeft) {
                double before = standIn.x();
                speed = isComing ? speed : Math.min(topSpeed, speed + seen.acceleration());
                isComing &= !moveLift(isComing ? landing() : next, speed);
                drift = standIn.x() - before;
            }
        }
        ridden.shown = ridden.platform;
        scenery.stage(view);
        return isDone;
    }

    /** Whether the double has walked into a wall, or has fallen past both the lift and the landing. */
    private boolean hasFailed(Body twin) {
        double below = character.down * (twin.y() - Fixed16.toPixels(landing().y));
        return (trial.isAtRest() && twin.blockedX() != 0)
                || (below > 2 * lift().reachY && lift().heightOver(twin) < -2 * lift().reachY);
    }

    private boolean hasChangedOver(Body twin) {
        if (trial.isAtRest() && view.quarry != null && view.quarry.equals(trial.bodyMet())) {
            // The goal's own body may stand where it would, and to come up against that is to arrive.
            return hasBoarded || lift().carries(twin);
        }
        if (!trial.isAtRest() || lift().carries(twin) == hasBoarded) {
            return false;
        }
        double offY = twin.y() - Fixed16.toPixels(exit.y);
        return hasBoarded ? Scalars.length(twin.x() - landingX(), offY) <= MARGIN : isAboard(twin);
    }

    /** Moves the lift a frame's way towards a stop, with the double if that is on it, and says whether it is there. */
    private boolean moveLift(Landing stop, double speed) {
        Platform standIn = lift().shown;
        double distance = stop.distanceTo(standIn.x(), standIn.y());
        double share = distance <= speed ? 1 : speed / distance;
        scenery.collider.movePlatform(
                standIn, (stop.nearX - standIn.x()) * share, (stop.nearY - standIn.y()) * share, passengers);
        return share == 1;
    }
}
