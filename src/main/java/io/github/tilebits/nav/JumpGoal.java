package io.github.tilebits.nav;

import io.github.tilebits.collide.Side;
import io.github.tilebits.internal.util.Fixed16;
import org.jspecify.annotations.Nullable;

/** Where a follower makes for. No route ends on a lift, so for a goal on one that is a landing to board it from. */
final strictfp class JumpGoal {
    /** Choosing a landing takes a search for each, so one that is out of reach is reconsidered only this often. */
    private static final int FRAMES_BETWEEN_CHOICES = 30;

    /** The centre that routes go to. */
    double x;

    double y;

    /** The lift that the goal would land on. */
    @Nullable
    JumpLift lift;

    /** Where to board that, if it has any landing. */
    @Nullable
    Landing stop;

    private final JumpNavigator navigator;
    private final JumpRunner runner;
    private int framesToChoice;

    JumpGoal(JumpNavigator navigator) {
        this.navigator = navigator;
        runner = navigator.runner;
    }

    /** Takes a frame's goal, for a character whose centre is at a point. The view must have been staged. */
    void update(Surroundings view, double fromX, double fromY, double toX, double toY, boolean isOutOfReach) {
        JumpLift under = liftUnder(view, toX, toY);
        boolean isSame = under != null && under.equals(lift);
        framesToChoice = isSame ? Math.max(0, framesToChoice - 1) : 0;
        stop = isSame ? stop : null;
        lift = under;
        if (under != null && framesToChoice == 0 && (stop == null || !stop.exists || isOutOfReach)) {
            stop = navigator.bestLanding(under, fromX, fromY, true, null);
            framesToChoice = FRAMES_BETWEEN_CHOICES;
        }
        x = stop == null ? toX : navigator.centerX(stop.x);
        y = stop == null ? toY : navigator.centerY(stop.y);
    }

    void copyFrom(JumpGoal saved) {
        lift = saved.lift;
        stop = saved.stop;
        framesToChoice = saved.framesToChoice;
    }

    private @Nullable JumpLift liftUnder(Surroundings view, double toX, double toY) {
        JumpLift highest = null;
        for (int i = 0; i < view.size(); i++) {
            JumpLift other = navigator.lifts.get(view.get(i).thing);
            // The goal's own width is not known, and it may stand on the very edge.
            if (other != null
                    && other.isUnder(toX - runner.body.width(), 2 * runner.body.width())
                    && other.heightOf(toY) > 0
                    && (highest == null || other.heightOf(toY) < highest.heightOf(toY))) {
                highest = other;
            }
        }
        return highest == null || hasOtherFooting(highest, toX, toY) ? null : highest;
    }

    /**
     * A goal that stands on the ground is not taken away by a lift that comes by. One that has been riding stays aboard
     * while the lift is level with the ground, or while what it stands on is at rest with the lift.
     */
    private boolean hasOtherFooting(JumpLift under, double toX, double toY) {
        if (!runner.fallFromCenter(toX, toY)) {
            return false;
        }
        double height = under.heightOver(runner.body);
        if (under.equals(lift) && under.isUnder(toX, 0)) {
            return height > 0 && runner.body.contactBody(Side.FEET) == null;
        }
        return height >= 0 || Math.abs(Fixed16.of(toY) - runner.y() - runner.height / 2) <= runner.height / 2;
    }
}
