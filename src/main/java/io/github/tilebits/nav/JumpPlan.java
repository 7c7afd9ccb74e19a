package io.github.tilebits.nav;

import io.github.tilebits.collide.Body;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.nav.internal.jump.Buttons;
import io.github.tilebits.nav.internal.jump.Track;

/**
 * A follower's route, how far it has got, and when to plan again. For a goal that moves, it changes its mind only if
 * the new way is clearly quicker, so it does not dither between two that are about as good.
 */
final strictfp class JumpPlan {
    /** A new way that starts differently must take at most this share of the frames of carrying on. */
    private static final double CLEARLY_QUICKER = 0.75;

    /** A goal has moved enough to plan again once that is this share of the way to it. */
    private static final double MOVED_SHARE = 0.125;

    /** A goal out of reach costs a search of all places, so one that moves is tried only this often. */
    private static final int FRAMES_BETWEEN_FAILURES = 8;

    /** One that has been held up for so many frames at one spot is stuck. Coming off its route counts as several. */
    private static final int PATIENCE = 60;

    private static final int SETBACK_FRAMES = 10;
    private static final int FRAMES_TO_FORGET = 120;

    private static final long UNCHECKED = -1;

    final JumpRoute route = new JumpRoute();

    /** How many frames of the route have been handed out. */
    int frame;

    private final JumpNavigator navigator;
    private final CharacterController character;
    private final Body body;
    private final JumpRoute candidate = new JumpRoute();
    private final JumpRoute onward = new JumpRoute();

    private int framesSincePlan;

    /** A version of the level on which the route is known to hold. It saves checking again, and decides nothing. */
    private long checkedVersion;

    // The route's goal, and that of the last plan, which differs if it was turned down.
    private double goalX;
    private double goalY;
    private double plannedX;
    private double plannedY;

    // For how long it has been held up of late, and where that began.
    private int framesLost;
    private int framesSinceLoss;
    private double lossX;
    private double lossY;

    JumpPlan(JumpNavigator navigator, CharacterController character) {
        this.navigator = navigator;
        this.character = character;
        body = character.body();
    }

    void beginFrame(boolean wasAtLink, boolean hasViewChanged) {
        if (wasAtLink && route.isAt(frame - 1, character)) {
            // The game has not played the link yet.
            frame--;
        }
        framesSincePlan = Math.min(framesSincePlan + 1, FRAMES_BETWEEN_FAILURES);
        framesSinceLoss = Math.min(framesSinceLoss + 1, FRAMES_TO_FORGET);
        checkedVersion = hasViewChanged ? UNCHECKED : checkedVersion;
    }

    boolean isOnRoute() {
        return route.isAt(frame, character) && character.state.launchFramesLeft == 0;
    }

    /** Notes that it wants to go on and cannot, for so many frames. */
    void noteLoss(int frames) {
        if (!isWhereItLost()) {
            framesLost = 0;
            lossX = body.x();
            lossY = body.y();
        }
        framesLost = Math.min(framesLost + frames, PATIENCE);
        framesSinceLoss = 0;
    }

    /** Whether trying again here has been no use. */
    boolean keepsFailing() {
        return framesLost == PATIENCE && isWhereItLost();
    }

    /** Whether it has come off its route, and is now ready for another. */
    boolean hasSetback() {
        return canStart() && !isOnRoute() && frame > 0 && frame < route.frames();
    }

    boolean hasFrame() {
        return isOnRoute() && frame < route.frames();
    }

    /**
     * The end of a flight that has to be tried now, or -1. Among things that move, that is in each frame from when
     * there is just room to brake. Otherwise it is at take-off, and after an edit.
     */
    int flightToTry(boolean hasCompany) {
        Track track = route.track;
        int notice = hasCompany ? character.gait.stride / character.gait.groundAcceleration + 1 : 0;
        int end = frame + 1;
        while (end < track.frames()
                && end <= frame + notice
                && track.hasFooting(end)
                && !Buttons.has(track.buttons(end - 1), Buttons.LINK)) {
            end++;
        }
        boolean isDue = hasCompany || track.hasFooting(frame) || checkedVersion != navigator.version();
        return isDue && !track.hasFooting(end) ? landing(end) : -1;
    }

    /** The first place of the route from one on that is on a floor or a ladder. */
    int landing(int fromPlace) {
        int place = fromPlace;
        while (!route.track.hasFooting(place)) {
            place++;
        }
        return place;
    }

    /** Plans again if there is cause, and the character is in a state that a route can start from. */
    void update(double toX, double toY) {
        if (!canStart()) {
            return;
        }
        if (hasSetback()) {
            noteLoss(SETBACK_FRAMES);
        }
        long version = navigator.version();
        boolean isOnRoute = isOnRoute() && (version == checkedVersion || navigator.holds(route, frame, goalX, goalY));
        boolean isUnderWay = isOnRoute && frame < route.frames();
        boolean isForOldGoal = goalX != plannedX || goalY != plannedY;
        if (!isOnRoute || (isForOldGoal && !isUnderWay) || hasGoalMoved(toX, toY, isUnderWay)) {
            navigator.plan(body.centerX(), body.centerY(), character.state.speedX, toX, toY, candidate);
            framesSincePlan = 0;
            plannedX = toX;
            plannedY = toY;
            if (!isUnderWay || isWorthChanging(toX, toY)) {
                route.copyFrom(candidate);
                goalX = toX;
                goalY = toY;
                frame = 0;
            }
        }
        checkedVersion = version;
    }

    void copyFrom(JumpPlan saved) {
        route.copyFrom(saved.route);
        frame = saved.frame;
        framesSincePlan = saved.framesSincePlan;
        checkedVersion = saved.checkedVersion;
        plannedX = saved.plannedX;
        plannedY = saved.plannedY;
        goalX = saved.goalX;
        goalY = saved.goalY;
        framesLost = saved.framesLost;
        framesSinceLoss = saved.framesSinceLoss;
        lossX = saved.lossX;
        lossY = saved.lossY;
    }

    private boolean isWhereItLost() {
        return framesSinceLoss < FRAMES_TO_FORGET
                && Scalars.length(body.x() - lossX, body.y() - lossY) <= body.width() + body.height();
    }

    private boolean canStart() {
        CharacterState state = character.state;
        return (state.isClimbing || (state.isOnFloor && state.speedY >= 0))
                && state.launchFramesLeft == 0
                && state.bufferFramesLeft == 0
                && !state.isJumpHeld
                && Math.abs(state.speedX) <= character.gait.stride;
    }

    private boolean hasGoalMoved(double toX, double toY, boolean isUnderWay) {
        double moved = Scalars.length(toX - plannedX, toY - plannedY);
        if (route.isPartial()) {
            // One that stands still would otherwise report a goal out of reach that it has never tried.
            boolean isAnotherGoal = !isUnderWay && moved > 2 * FRAMES_BETWEEN_FAILURES * character.gait.runSpeed;
            return isAnotherGoal || (moved > 0 && framesSincePlan >= FRAMES_BETWEEN_FAILURES);
        }
        return moved > (isUnderWay ? MOVED_SHARE * Scalars.length(toX - body.centerX(), toY - body.centerY()) : 0);
    }

    private boolean isWorthChanging(double toX, double toY) {
        if (candidate.isPartial() != route.isPartial()) {
            // A goal that is out of reach for a moment, as over a pit, is no reason to give up the way to it.
            return route.isPartial();
        }
        if (candidate.frames() == 0 || Math.signum(candidate.steering(0)) == Math.signum(route.steering(frame))) {
            return true;
        }
        int end = route.frames();
        navigator.plan(route.x(end), route.y(end), 0, toX, toY, onward);
        return onward.shortfall() > candidate.shortfall()
                || candidate.frames() <= CLEARLY_QUICKER * (end - frame + onward.frames());
    }
}
