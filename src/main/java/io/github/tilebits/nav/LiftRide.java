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
 * at once, as fast as it has ever gone.
 */
final strictfp class LiftRide {
    /** As the stop that a lift goes on to: it stays where it is. */
    private static final int STAYS = -1;

    /** A lift that has rested for so many frames is taken to wait for a rider. */
    private static final int PARKED_FRAMES = 180;

    /** How far in from the lift's edge a rider stands, in pixels. */
    private static final int MARGIN = 4;

    /** Null between rides. */
    @Nullable
    JumpLift lift;

    boolean hasBoarded;

    /** Whether it is on its way onto the lift, or off it. */
    boolean isChangingOver;

    private int entry;
    private int exit;

    private final CharacterController character;
    private final Manoeuvre manoeuvre;
    private final JumpTrial trial;
    private final JumpScenery scenery;
    private final List<Body> passengers;

    /** It steers the character through the manoeuvre. */
    LiftRide(CharacterController character, Manoeuvre manoeuvre, JumpTrial trial, JumpScenery scenery) {
        this.character = character;
        this.manoeuvre = manoeuvre;
        this.trial = trial;
        this.scenery = scenery;
        passengers = Collections.singletonList(trial.twin.body());
    }

    /** Starts a ride between two landings. With the same one twice, the character is on the lift already. */
    void begin(JumpLift newLift, int fromLanding, int toLanding) {
        lift = newLift;
        entry = fromLanding;
        exit = toLanding;
        hasBoarded = entry == exit;
        isChangingOver = false;
    }

    void copyFrom(LiftRide saved) {
        lift = saved.lift;
        entry = saved.entry;
        exit = saved.exit;
        hasBoarded = saved.hasBoarded;
        isChangingOver = saved.isChangingOver;
    }

    /** Whether the landing that it makes for is still there. */
    boolean hasExit() {
        return lift().hasLanding[exit];
    }

    boolean isOnLift() {
        return character.state.isOnFloor && lift().carries(character.body());
    }

    /** Sets this frame's manoeuvre. */
    void steer(Sighting seen) {
        Body body = character.body();
        if (!hasBoarded && isOnLift() && isAboard(body)) {
            hasBoarded = true;
            isChangingOver = false;
        }
        boolean wasChangingOver = isChangingOver;
        isChangingOver = (wasChangingOver && works(seen, manoeuvre.framesToJump)) || chooseChangeOver(seen);
        if (!isChangingOver && hasBoarded && isOnLift()) {
            manoeuvre.set(lift().aboard(landingX(), body, MARGIN), Manoeuvre.NO_JUMP);
            return;
        }
        if (!isChangingOver) {
            int framesToJump = manoeuvre.framesToJump;
            manoeuvre.set(landingX(), Manoeuvre.NO_JUMP);
            if (trial.isSafe(character, manoeuvre)) {
                return;
            }
            // There is no way to the landing from here, so the lift is the best hope.
            hasBoarded &= character.state.isOnFloor;
            isChangingOver = true;
            manoeuvre.framesToJump = framesToJump;
        }
        aim(manoeuvre, character, seen.speedX);
    }

    private JumpLift lift() {
        return Objects.requireNonNull(lift);
    }

    private int landing() {
        return hasBoarded ? exit : entry;
    }

    private double landingX() {
        return Fixed16.toPixels(lift().landingX[landing()]);
    }

    private void aim(Manoeuvre steered, CharacterController who, double liftSpeed) {
        Body body = who.body();
        steered.aim = hasBoarded ? landingX() : lift().aboard(body.x(), body, 2 * MARGIN);
        steered.drift = hasBoarded || (who.state.isOnFloor && lift().carries(body)) ? 0 : liftSpeed;
    }

    private boolean isAboard(Body body) {
        return Math.abs(lift().aboard(body.x(), body, 1) - body.x()) <= 1;
    }

    private boolean chooseChangeOver(Sighting seen) {
        JumpLift ridden = lift();
        boolean isNear = Math.abs(ridden.stopX(landing() / 2) - ridden.platform.x()) <= 2 * ridden.reachX
                && Math.abs(ridden.stopY(landing() / 2) - ridden.platform.y()) <= 2 * ridden.reachY;
        for (int i = 0; isNear && i < Manoeuvre.delayCount(); i++) {
            if (works(seen, Manoeuvre.delay(i))) {
                manoeuvre.framesToJump = Manoeuvre.delay(i);
                return true;
            }
        }
        return false;
    }

    private boolean works(Sighting seen, int jumpAfter) {
        int stop = landing() / 2;
        boolean works = worksIf(STAYS, seen, jumpAfter);
        for (int next = 0; works && seen.framesAtRest < PARKED_FRAMES && next < lift().stopCount(); next++) {
            works = next == stop || worksIf(next, seen, jumpAfter);
        }
        return works;
    }

    private boolean worksIf(int nextStop, Sighting seen, int jumpAfter) {
        JumpLift ridden = lift();
        int stop = landing() / 2;
        double liftX = ridden.platform.x();
        double liftY = ridden.platform.y();
        boolean isComing =
                ridden.distance(stop, liftX, liftY) < ridden.distance(stop, liftX - seen.speedX, liftY - seen.speedY);
        double speed = Scalars.length(seen.speedX, seen.speedY);
        double topSpeed = seen.topSpeed > 0 ? seen.topSpeed : character.gait.runSpeed;
        ridden.shown = scenery.show(seen);
        trial.start(character, 0, jumpAfter);
        double drift = nextStop == STAYS ? 0 : seen.speedX;
        boolean isDone = false;
        for (int frame = 0; frame < JumpTrial.MAX_FRAMES && !isDone; frame++) {
            aim(trial.played, trial.twin, drift);
            if (!trial.playFrame() || hasFailed(trial.twin.body())) {
                break;
            }
            isDone = hasChangedOver(trial.twin);
            if (nextStop != STAYS) {
                double before = ridden.shown.x();
                isComing &= !moveLift(isComing ? stop : nextStop, isComing ? speed : topSpeed);
                drift = ridden.shown.x() - before;
            }
        }
        ridden.shown = ridden.platform;
        scenery.restore();
        return isDone;
    }

    /** Whether the double has walked into a wall, or has fallen past both the lift and the landing. */
    private boolean hasFailed(Body body) {
        double below = lift().down * (body.y() - Fixed16.toPixels(lift().landingY[landing()]));
        return (trial.isAtRest() && body.blockedX() != 0)
                || (below > 2 * lift().reachY && lift().heightOver(body) < -2 * lift().reachY);
    }

    private boolean hasChangedOver(CharacterController twin) {
        Body body = twin.body();
        if (!trial.isAtRest() || lift().carries(body) == hasBoarded) {
            return false;
        }
        double offY = body.y() - Fixed16.toPixels(lift().landingY[exit]);
        return hasBoarded ? Scalars.length(body.x() - landingX(), offY) <= MARGIN : isAboard(body);
    }

    /** Moves the lift a frame's way towards a stop, with the double if that is on it, and says whether it is there. */
    private boolean moveLift(int stop, double speed) {
        Platform standIn = lift().shown;
        double distance = lift().distance(stop, standIn.x(), standIn.y());
        double share = distance <= speed ? 1 : speed / distance;
        double dx = (lift().stopX(stop) - standIn.x()) * share;
        double dy = (lift().stopY(stop) - standIn.y()) * share;
        scenery.collider.movePlatform(standIn, dx, dy, passengers);
        return share == 1;
    }
}
