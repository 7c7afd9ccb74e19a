package io.github.tilebits.nav;

import io.github.tilebits.collide.Body;
import io.github.tilebits.internal.util.Scalars;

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

    /** So many setbacks at one spot, each within so many frames of the last, show that trying again is no use. */
    private static final int MAX_SETBACKS = 6;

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

    /** Whether the last plan was turned down, so that the route does not lead to ({@link #plannedX}, plannedY). */
    private boolean isForOldGoal;

    private int framesSincePlan;

    /** A version of the level on which the route is known to hold. It saves checking again, and decides nothing. */
    private long checkedVersion;

    private double plannedX;
    private double plannedY;

    // The times that it has come off its route of late, and where the first was.
    private int setbacks;
    private int framesSinceSetback;
    private double setbackX;
    private double setbackY;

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
        framesSinceSetback = Math.min(framesSinceSetback + 1, FRAMES_TO_FORGET);
        setbacks = framesSinceSetback == FRAMES_TO_FORGET ? 0 : setbacks;
        checkedVersion = hasViewChanged ? UNCHECKED : checkedVersion;
    }

    boolean isOnRoute() {
        return route.isAt(frame, character) && character.state.launchFramesLeft == 0;
    }

    /** Whether something that routes leave out, such as a crate on the head, spoils one after another. */
    boolean keepsFailing() {
        return setbacks == MAX_SETBACKS;
    }

    boolean hasFrame() {
        return isOnRoute() && frame < route.frames();
    }

    /**
     * The last frame of a flight that has to be tried now, or -1. Among things that move, that is in each frame from
     * when there is just room to brake. Otherwise it is at take-off, and after an edit.
     */
    int flightToTry(boolean hasCompany) {
        int notice = hasCompany ? character.gait.stride / character.gait.groundAcceleration + 1 : 0;
        int last = frame;
        while (last < route.frames() - 1 && last < frame + notice && route.hasFooting(last + 1)) {
            last++;
        }
        boolean isDue = hasCompany || route.hasFooting(frame) || checkedVersion != navigator.version();
        boolean isLinkFirst = route.leg(route.legAt(frame)) == JumpRoute.Leg.LINK;
        for (int leg = route.legAt(frame); leg < route.legAt(last); leg++) {
            isLinkFirst |= route.leg(leg) == JumpRoute.Leg.LINK;
        }
        return isDue && !isLinkFirst && !route.hasFooting(last + 1) ? route.landing(last) : -1;
    }

    /** Plans again if there is cause, and the character is in a state that a route can start from. */
    void update(double toX, double toY) {
        if (!canStart()) {
            return;
        }
        if (!isOnRoute() && frame > 0 && frame < route.frames()) {
            noteSetback();
        }
        long version = navigator.version();
        boolean isOnRoute = isOnRoute() && (version == checkedVersion || navigator.holds(route, frame));
        boolean isUnderWay = isOnRoute && frame < route.frames();
        if (!isOnRoute || (isForOldGoal && !isUnderWay) || hasGoalMoved(toX, toY, isUnderWay)) {
            navigator.planMoving(body.centerX(), body.centerY(), character.speedX(), toX, toY, candidate);
            isForOldGoal = isUnderWay && !isWorthChanging(toX, toY);
            framesSincePlan = 0;
            plannedX = toX;
            plannedY = toY;
            if (!isForOldGoal) {
                route.copyFrom(candidate);
                frame = 0;
            }
        }
        checkedVersion = version;
    }

    void copyFrom(JumpPlan saved) {
        route.copyFrom(saved.route);
        frame = saved.frame;
        isForOldGoal = saved.isForOldGoal;
        framesSincePlan = saved.framesSincePlan;
        checkedVersion = saved.checkedVersion;
        plannedX = saved.plannedX;
        plannedY = saved.plannedY;
        setbacks = saved.setbacks;
        framesSinceSetback = saved.framesSinceSetback;
        setbackX = saved.setbackX;
        setbackY = saved.setbackY;
    }

    private void noteSetback() {
        if (setbacks == 0 || Scalars.length(body.x() - setbackX, body.y() - setbackY) > body.width() + body.height()) {
            setbacks = 0;
            setbackX = body.x();
            setbackY = body.y();
        }
        setbacks = Math.min(setbacks + 1, MAX_SETBACKS);
        framesSinceSetback = 0;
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
        navigator.plan(route.x(end), route.y(end), true, toX, toY, onward);
        return onward.shortfall() > candidate.shortfall()
                || candidate.frames() <= CLEARLY_QUICKER * (end - frame + onward.frames());
    }
}
