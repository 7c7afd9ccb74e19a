package io.github.tilebits.nav;

import io.github.tilebits.collide.Body;
import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Require;

/**
 * Presses the buttons for one character that chases a goal. Call {@link #follow} once a frame, and then move the body
 * by the loop of {@link JumpRoute} with {@link #steering}, {@link #jumps} and {@link #drops}.
 *
 * <p>It plans again when the body has been knocked off its route, when an edit spoils the route, and when the goal has
 * moved. For a goal that moves, it changes its mind only if the new way is clearly quicker, so it does not dither
 * between two that are about as good. It allocates nothing once warm.
 */
public final strictfp class JumpFollower {
    /** A new way that starts differently must take at most this share of the frames of carrying on. */
    private static final double CLEARLY_QUICKER = 0.75;

    /** A goal has moved enough to plan again once that is this share of the way to it. */
    private static final double MOVED_SHARE = 0.125;

    /** A goal out of reach costs a search of all places, so one that moves is tried only this often. */
    private static final int FRAMES_BETWEEN_FAILURES = 8;

    private final JumpNavigator navigator;
    private final Body body;
    private final JumpRoute route = new JumpRoute();
    private final JumpRoute candidate = new JumpRoute();
    private final JumpRoute onward = new JumpRoute();

    /** How many frames of the route have been handed out. */
    private int frame;

    /** Whether the last plan was turned down, so that the route does not lead to ({@link #plannedX}, plannedY). */
    private boolean isForOldGoal;

    private int framesSincePlan;

    /** A version of the level on which the route is known to hold. It saves checking again, and decides nothing. */
    private long checkedVersion;

    private double plannedX;
    private double plannedY;
    private double steering;
    private boolean jumps;
    private boolean drops;
    private int link = JumpRoute.NO_LINK;

    /** A follower for a body of the navigator's size. */
    public JumpFollower(JumpNavigator navigator, Body body) {
        navigator.adopt(body);
        this.navigator = navigator;
        this.body = body;
    }

    /**
     * Decides this frame's buttons, for a goal as in {@link JumpNavigator#findRoute}.
     *
     * @return false if the body stands at the goal, or as near as it can get; {@link #route} tells which
     */
    public boolean follow(double toX, double toY) {
        Require.inWorld("toX", toX);
        Require.inWorld("toY", toY);
        navigator.adopt(body);
        if (link != JumpRoute.NO_LINK && isAt(frame - 1)) {
            // The game has not played the link yet.
            frame--;
        }
        framesSincePlan = Math.min(framesSincePlan + 1, FRAMES_BETWEEN_FAILURES);
        if (body.isOnFloor()) {
            plan(toX, toY);
        }
        boolean hasFrame = isAt(frame) && frame < route.frames();
        steering = hasFrame ? route.steering(frame) : isAt(frame) ? 0 : recover(toX);
        jumps = hasFrame && route.jumps(frame);
        drops = hasFrame && route.drops(frame);
        link = hasFrame ? route.legLink(route.legAt(frame)) : JumpRoute.NO_LINK;
        boolean isOnItsWay = hasFrame || !isAt(frame);
        frame += hasFrame ? 1 : 0;
        return isOnItsWay;
    }

    /** How hard to steer in this frame, from -1 to 1. */
    public double steering() {
        return steering;
    }

    /** Whether to jump in this frame. */
    public boolean jumps() {
        return jumps;
    }

    /** Whether to drop through one-way ledges in this frame. */
    public boolean drops() {
        return drops;
    }

    /**
     * The link at whose entry the body stands, or -1. The game then takes the body to the other end, in as many frames
     * as it likes, and calls {@link #follow} again from there.
     */
    public int link() {
        return link;
    }

    /** The route that it plays, as for drawing. It is changed by {@link #follow}, and must not be written to. */
    public JumpRoute route() {
        return route;
    }

    /**
     * Takes the state of a follower of the same navigator, for rollback. It keeps its own body. The game restores that,
     * the terrain, and which links are open.
     */
    public void copyFrom(JumpFollower saved) {
        if (!navigator.equals(saved.navigator)) {
            throw Require.failure("saved", "a follower of the same navigator", "one of another");
        }
        route.copyFrom(saved.route);
        frame = saved.frame;
        isForOldGoal = saved.isForOldGoal;
        framesSincePlan = saved.framesSincePlan;
        checkedVersion = saved.checkedVersion;
        plannedX = saved.plannedX;
        plannedY = saved.plannedY;
        steering = saved.steering;
        jumps = saved.jumps;
        drops = saved.drops;
        link = saved.link;
    }

    private void plan(double toX, double toY) {
        long version = navigator.version();
        boolean isOnRoute = isAt(frame) && (version == checkedVersion || navigator.holds(route, frame));
        boolean isUnderWay = isOnRoute && frame < route.frames();
        if (!isOnRoute || (isForOldGoal && !isUnderWay) || hasGoalMoved(toX, toY, isUnderWay)) {
            navigator.plan(body.centerX(), body.centerY(), true, toX, toY, candidate);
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

    private boolean hasGoalMoved(double toX, double toY, boolean isUnderWay) {
        double moved = Fixed8.distance(toX - plannedX, toY - plannedY);
        if (route.isPartial()) {
            return moved > 0 && framesSincePlan >= FRAMES_BETWEEN_FAILURES;
        }
        return moved > (isUnderWay ? MOVED_SHARE * Fixed8.distance(toX - body.centerX(), toY - body.centerY()) : 0);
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

    /**
     * Off the route, it steers for the end of its leg, which was floor. On a crate or a platform, it heads for the
     * goal.
     */
    private double recover(double toX) {
        if (body.isOnFloor()) {
            return navigator.steeringFor(toX - body.centerX());
        }
        if (frame == 0 || link != JumpRoute.NO_LINK) {
            return 0;
        }
        int landing = route.leg(route.legAt(frame - 1)) == JumpRoute.Leg.WALK
                ? frame
                : route.legStart(route.legAt(frame - 1) + 1);
        return navigator.steeringFor(route.x(landing) - body.centerX());
    }

    private boolean isAt(int frames) {
        return route.outcome() != Route.Outcome.NONE
                && route.x(frames) == body.centerX()
                && route.y(frames) == body.centerY();
    }
}
