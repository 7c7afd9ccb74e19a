package io.github.tilebits.nav;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Platform;
import io.github.tilebits.collide.Side;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.nav.internal.jump.Buttons;
import io.github.tilebits.nav.internal.jump.Track;
import java.util.Objects;

/**
 * Presses the buttons for one character that chases a goal. Call {@link #step} once a frame, after the platforms have
 * moved.
 *
 * <p>It plays its route while that holds, and plans again when it has been knocked off, or the goal or the level has
 * changed. Off its route it makes for the nearest place where it can come to rest. It tries each flight ahead, and so
 * never goes into a pit of its own accord. For a goal on a lift it boards at a stop, and rides along. It allocates
 * nothing once warm.
 */
public final strictfp class JumpFollower {
    /** How far past the edge of a thing that moves it tries to hop, in its own widths. */
    private static final int LONGEST_HOP = 4;

    private final JumpNavigator navigator;
    private final CharacterController character;
    private final Body body;

    /** Whether the game moves the body by a loop of its own, so that the controller only mirrors it. */
    private final boolean isMirror;

    private final JumpGoal goal;
    private final JumpPlan plan;
    private final Surroundings view = new Surroundings();
    private final Manoeuvre manoeuvre;
    private final LiftRide ride;

    /** Counted up to the number that it takes to tell what stands still. */
    private int framesSeen;

    private double lastY;
    private boolean isShedding;
    private boolean isOnItsWay = true;
    private boolean isStuck;
    private int buttons;

    /**
     * A follower that plays a controller.
     *
     * @throws IllegalArgumentException if that has another gait than the navigator, or its body another size
     */
    public JumpFollower(JumpNavigator navigator, CharacterController controller) {
        this(navigator, controller, false);
    }

    /**
     * A follower for a body that the game moves by a loop of its own, with {@link #follow}.
     *
     * @throws IllegalArgumentException if the navigator's gait accelerates, climbs or jumps in the air
     */
    public JumpFollower(JumpNavigator navigator, Body body) {
        this(navigator, new CharacterController(navigator.collider, body, navigator.runner.gait), true);
        Gait gait = navigator.runner.gait;
        if (gait.hasMomentum() || gait.airJumps > 0 || gait.ladders != null) {
            throw Require.failure(
                    "a follower of a gait that accelerates, climbs or jumps in the air",
                    "given a CharacterController",
                    "given a Body");
        }
    }

    private JumpFollower(JumpNavigator navigator, CharacterController controller, boolean isMirror) {
        if (!movesAlike(controller.gait, navigator.runner.gait)) {
            throw Require.failure("the controller's gait", "the navigator's", "another");
        }
        body = controller.body();
        navigator.adopt(body);
        this.navigator = navigator;
        this.isMirror = isMirror;
        character = controller;
        plan = new JumpPlan(navigator, controller);
        manoeuvre = new Manoeuvre(controller);
        goal = new JumpGoal(navigator);
        ride = new LiftRide(manoeuvre, view, goal, navigator);
        lastY = body.y();
    }

    /**
     * Plays one fixed frame of the controller, for a goal as in {@link JumpNavigator#findRoute}.
     *
     * @return false if it stands at the goal, against a body that holds the goal, or as near as it can get
     */
    public boolean step(double toX, double toY) {
        follow(toX, toY);
        character.step(steering(), climbing(), jumps());
        return isOnItsWay;
    }

    /** Advances a clock and plays the frames that are due, as {@link CharacterController#advance} does. */
    public boolean advance(FrameClock clock, double seconds, double toX, double toY) {
        Require.inWorld("toX", toX);
        Require.inWorld("toY", toY);
        for (int frames = clock.advance(seconds); frames > 0; frames--) {
            step(toX, toY);
        }
        return isOnItsWay;
    }

    /** As {@link #step}, but only decides on {@link #steering}, {@link #jumps} and {@link #drops}. */
    public boolean follow(double toX, double toY) {
        Require.inWorld("toX", toX);
        Require.inWorld("toY", toY);
        navigator.adopt(body);
        character.state.isOnFloor = character.isOnFloor();
        if (isMirror) {
            double fall = character.down * (body.y() - lastY);
            character.state.speedY = character.state.isOnFloor || body.blockedY() != 0 ? 0 : fall;
            lastY = body.y();
        }
        plan.beginFrame(link() >= 0, view.look(navigator.collider, navigator.lifts.keySet(), body, toX, toY, false));
        framesSeen = Math.min(framesSeen + 1, Sighting.STILL_FRAMES + 1);
        isOnItsWay = true;
        isStuck = false;
        navigator.scenery.stage(view);
        goal.update(view, body.centerX(), body.centerY(), toX, toY, plan.route.isPartial());
        buttons = decide(toX);
        if (!isOnItsWay) {
            ride.countAfresh();
        }
        isStuck |= isOnItsWay && plan.keepsFailing();
        return isOnItsWay;
    }

    /**
     * Whether it cannot get to the goal as things are: it is as near as there is a way, something has held it up for 60
     * frames, its route keeps failing at one spot, a lift does not serve it, or it will never land. It keeps trying,
     * and this clears once it can go on.
     */
    public boolean isStuck() {
        return isStuck;
    }

    /** How hard it steers in this frame, from -1 to 1. */
    public double steering() {
        return character.gait.steering(Buttons.run(buttons));
    }

    /** Whether the jump button is down in this frame. */
    public boolean jumps() {
        return Buttons.has(buttons, Buttons.JUMP);
    }

    /** Whether it drops through one-way ledges in this frame. */
    public boolean drops() {
        return climbing() < 0;
    }

    /**
     * The link at whose entry the body stands, or -1. The game then takes the body to the other end, in as many frames
     * as it likes, and calls {@link #step} again from there. Lifts are not reported.
     */
    public int link() {
        return Buttons.link(buttons);
    }

    /** The route that it plays, as for drawing. It is changed by {@link #step}, and must not be written to. */
    public JumpRoute route() {
        return plan.route;
    }

    /**
     * Takes the state of a follower of the same navigator, for rollback. It keeps its own controller. The game restores
     * that, the level, and which links are open.
     */
    public void copyFrom(JumpFollower saved) {
        if (!navigator.equals(saved.navigator)) {
            throw Require.failure("saved", "a follower of the same navigator", "one of another");
        }
        goal.copyFrom(saved.goal);
        plan.copyFrom(saved.plan);
        view.copyFrom(saved.view);
        manoeuvre.set(saved.manoeuvre.aim, saved.manoeuvre.framesToJump);
        ride.copyFrom(saved.ride);
        framesSeen = saved.framesSeen;
        lastY = saved.lastY;
        isShedding = saved.isShedding;
        isOnItsWay = saved.isOnItsWay;
        isStuck = saved.isStuck;
        buttons = saved.buttons;
    }

    private double climbing() {
        return Buttons.climbing(buttons, character.gait.climbSpeed);
    }

    /** Returns this frame's {@link Buttons}. */
    private int decide(double toX) {
        if (ride.goesOn()) {
            return steerRide(toX);
        }
        boolean hasFooting = character.state.hasFooting();
        isOnItsWay = !(hasFooting && view.meetsQuarry(body));
        if (!isOnItsWay || (framesSeen <= Sighting.STILL_FRAMES && view.size() > 0)) {
            return halt();
        }
        Platform platform = body.contactPlatform(Side.FEET);
        Sighting support = view.find(platform == null ? body.contactBody(Side.FEET) : platform);
        if (hasFooting && support != null && !support.counts && !plan.isOnRoute()) {
            return leave(support, toX);
        }
        // Looking for a wall to scrape a load on is slow, so it stops once it has proved to be no use.
        isShedding |= plan.hasSetback() && !plan.keepsFailing();
        isShedding = isShedding && view.rider != null && navigator.trial.makeSafe(manoeuvre, view.rider);
        if (isShedding) {
            return manoeuvre.next(0);
        }
        plan.update(goal.x, goal.y);
        return plan.hasFrame() ? playRoute(toX) : endRoute(toX);
    }

    /** With no frame to play, it waits for the goal's lift or comes to rest. */
    private int endRoute(double toX) {
        if (goal.lift != null && goal.stop != null && plan.isOnRoute() && !plan.route.isPartial()) {
            ride.begin(goal.lift, goal.stop, goal.stop);
            return steerRide(toX);
        }
        isOnItsWay = !plan.isOnRoute();
        isStuck = !isOnItsWay && (plan.route.isPartial() || goal.lift != null);
        return halt();
    }

    private int playRoute(double toX) {
        Track track = plan.route.track;
        int next = track.buttons(plan.frame);
        JumpLink link = Buttons.has(next, Buttons.LINK) ? navigator.links.get(Buttons.link(next)) : null;
        if (link != null && link.lift != null) {
            ride.begin(link.lift, link.entry, link.exit);
            return steerRide(toX);
        }
        int footing = link == null ? plan.landing(plan.frame + 1) : plan.frame;
        manoeuvre.set(Fixed16.toPixels(track.x(footing)), Manoeuvre.NO_JUMP);
        if (!isFlightClear(track)) {
            plan.route.clear();
            return halt();
        }
        plan.frame++;
        return next;
    }

    /** A body that would spoil the next flight is planned round if it stands, and otherwise waited for. */
    private boolean isFlightClear(Track track) {
        int end = plan.flightToTry(view.size() > 0);
        if (end < 0) {
            return true;
        }
        boolean waits = track.hasFooting(plan.frame)
                && view.hasTraffic(
                        body, Fixed16.toPixels(track.x(end)), Fixed16.toPixels(track.y(end)), end - plan.frame);
        return !waits && navigator.trial.flies(character, track, plan.frame, end);
    }

    private int steerRide(double toX) {
        navigator.catchUp();
        int next = ride.steer(toX);
        isOnItsWay = !ride.isWith(toX) && !(character.state.hasFooting() && view.meetsQuarry(body));
        isStuck = isOnItsWay && ride.isInVain();
        return next;
    }

    /** No route starts on a thing that moves. It rides a lift, and waits on any other for a chance to get off. */
    private int leave(Sighting support, double toX) {
        JumpLift lift = navigator.lifts.get(support.thing);
        if (lift != null && ride.beginAboard(lift)) {
            return steerRide(toX);
        }
        double edge = toX > body.centerX() ? support.left + support.width : support.left - body.width();
        for (int delay = Manoeuvre.NO_JUMP; delay <= 0; delay++) {
            for (int widths = 1; widths <= LONGEST_HOP; widths++) {
                manoeuvre.set(edge + Math.signum(toX - body.centerX()) * widths * body.width(), delay);
                if (!view.hasTraffic(body, manoeuvre.aim, body.y(), 0) && navigator.trial.isSafe(manoeuvre)) {
                    return manoeuvre.next(0);
                }
            }
        }
        manoeuvre.set(support.left + (support.width - body.width()) / 2, Manoeuvre.NO_JUMP);
        plan.noteLoss(1);
        return manoeuvre.next(0);
    }

    /** Comes to rest: where it is if it has footing, and otherwise where it was making for, if that is safe. */
    private int halt() {
        CharacterState state = character.state;
        boolean hasFooting = state.hasFooting();
        boolean isAtRest = hasFooting && state.speedX == 0 && state.speedY >= 0;
        boolean wasPutDown = state.speedX == 0 && state.speedY == 0 && !state.isJumping;
        if (isAtRest || wasPutDown || (hasFooting && manoeuvre.framesToJump == Manoeuvre.NO_JUMP)) {
            manoeuvre.set(body.x(), Manoeuvre.NO_JUMP);
        }
        if (!isAtRest && !navigator.trial.makeSafe(manoeuvre, null)) {
            isStuck = !hasFooting;
        }
        if (hasFooting && isOnItsWay) {
            plan.noteLoss(1);
        }
        return manoeuvre.next(0);
    }

    /** Whether two gaits play a route alike. They may differ in what routes do not use. */
    private static boolean movesAlike(Gait one, Gait other) {
        return one.runSpeed == other.runSpeed
                && one.jumpSpeed == other.jumpSpeed
                && one.fall(0) == other.fall(0)
                && one.fall(Double.MAX_VALUE) == other.fall(Double.MAX_VALUE)
                && one.groundAcceleration == other.groundAcceleration
                && one.airAcceleration == other.airAcceleration
                && one.airJumps == other.airJumps
                && one.climbSpeed == other.climbSpeed
                && Objects.equals(one.ladders, other.ladders);
    }
}
