package io.github.tilebits.nav;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Platform;
import io.github.tilebits.collide.Side;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.terrain.Down;
import java.util.Objects;

/**
 * Presses the buttons for one character that chases a goal. Call {@link #step} once a frame, after the platforms have
 * moved.
 *
 * <p>It plays its route while that holds, and plans again when it has been knocked off, or the goal or the level has
 * changed. Off its route it makes for the nearest place where it can come to rest. It tries each flight ahead, and so
 * never goes into a pit of its own accord. It allocates nothing once warm.
 */
public final strictfp class JumpFollower {
    /** One that wants to go on and has got nowhere for so many frames is stuck. */
    private static final int PATIENCE = 60;

    /** The same for a lift that does not move, and for one that cannot be got on or off. */
    private static final int LIFT_PATIENCE = 600;

    private static final int RIDE_PATIENCE = 3600;

    /** Getting somewhere is going further than so many frames' run. */
    private static final int LEEWAY = 2;

    /** How far past the edge of a thing that moves it tries to hop, in its own widths. */
    private static final int LONGEST_HOP = 4;

    private final JumpNavigator navigator;
    private final CharacterController character;
    private final Body body;

    /** Whether the game moves the body by a loop of its own, so that the controller only mirrors it. */
    private final boolean isMirror;

    private final JumpPlan plan;
    private final Surroundings view = new Surroundings();
    private final Manoeuvre manoeuvre = new Manoeuvre();
    private final LiftRide ride;

    /** Counted up to the number that it takes to tell what stands still. */
    private int framesSeen;

    // Where it last got to, and how many frames ago.
    private double anchorX;
    private double anchorY;
    private int framesInPlace;

    private int framesOnRide;
    private double lastY;
    private boolean isOnItsWay = true;
    private boolean isStuck;
    private double steering;
    private double climbing;
    private boolean jumps;
    private int link = JumpRoute.NO_LINK;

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
        this(navigator, new CharacterController(navigator.collider, body, navigator.gait), true);
        Gait gait = navigator.gait;
        if (gait.hasMomentum() || gait.airJumps > 0 || gait.ladders != null) {
            throw Require.failure(
                    "a follower of a gait that accelerates, climbs or jumps in the air",
                    "given a CharacterController",
                    "given a Body");
        }
    }

    private JumpFollower(JumpNavigator navigator, CharacterController controller, boolean isMirror) {
        if (!movesAlike(controller.gait, navigator.gait)) {
            throw Require.failure("the controller's gait", "the navigator's", "another");
        }
        body = controller.body();
        navigator.adopt(body);
        this.navigator = navigator;
        this.isMirror = isMirror;
        character = controller;
        plan = new JumpPlan(navigator, controller);
        ride = new LiftRide(controller, manoeuvre, navigator.trial, navigator.scenery);
        manoeuvre.aim = body.x();
        lastY = body.y();
    }

    /**
     * Plays one fixed frame of the controller, for a goal as in {@link JumpNavigator#findRoute}.
     *
     * @return false if it stands at the goal, against a body that holds the goal, or as near as it can get
     */
    public boolean step(double toX, double toY) {
        follow(toX, toY);
        character.step(steering, climbing, jumps);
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
            double fall = navigator.collider.down() == Down.POSITIVE_Y ? body.y() - lastY : lastY - body.y();
            character.state.speedY = character.state.isOnFloor || body.blockedY() != 0 ? 0 : fall;
            lastY = body.y();
        }
        plan.beginFrame(
                link != JumpRoute.NO_LINK, view.look(navigator.collider, navigator.lifts, body, toX, toY, false));
        framesSeen = Math.min(framesSeen + 1, Sighting.STILL_FRAMES + 1);
        link = JumpRoute.NO_LINK;
        isOnItsWay = true;
        isStuck = false;
        navigator.scenery.stage(view);
        decide(toX, toY);
        noteProgress();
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
        return steering;
    }

    /** Whether the jump button is down in this frame. */
    public boolean jumps() {
        return jumps;
    }

    /** Whether it drops through one-way ledges in this frame. */
    public boolean drops() {
        return climbing < 0;
    }

    /**
     * The link at whose entry the body stands, or -1. The game then takes the body to the other end, in as many frames
     * as it likes, and calls {@link #step} again from there. Lifts are not reported.
     */
    public int link() {
        return link;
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
        plan.copyFrom(saved.plan);
        view.copyFrom(saved.view);
        manoeuvre.copyFrom(saved.manoeuvre);
        ride.copyFrom(saved.ride);
        framesSeen = saved.framesSeen;
        anchorX = saved.anchorX;
        anchorY = saved.anchorY;
        framesInPlace = saved.framesInPlace;
        framesOnRide = saved.framesOnRide;
        lastY = saved.lastY;
        isOnItsWay = saved.isOnItsWay;
        isStuck = saved.isStuck;
        steering = saved.steering;
        climbing = saved.climbing;
        jumps = saved.jumps;
        link = saved.link;
    }

    private void decide(double toX, double toY) {
        if (ride.lift != null && rides(ride.lift)) {
            return;
        }
        boolean hasFooting = character.state.hasFooting();
        Sighting quarry = view.quarry;
        if (hasFooting && quarry != null && quarry.meets(body.x(), body.y(), body.width(), body.height())) {
            isOnItsWay = false;
            halt();
        } else if (framesSeen <= Sighting.STILL_FRAMES && view.size() > 0) {
            halt();
        } else if (!hasFooting || plan.isOnRoute() || !leavesMovingSupport(toX, toY)) {
            plan.update(toX, toY);
            if (plan.hasFrame()) {
                playRoute();
            } else {
                isOnItsWay = !plan.isOnRoute();
                isStuck = !isOnItsWay && plan.route.isPartial();
                halt();
            }
        }
    }

    private void playRoute() {
        JumpRoute route = plan.route;
        int frame = plan.frame;
        int number = route.legLink(route.legAt(frame));
        JumpLift lift = number == JumpRoute.NO_LINK ? null : navigator.link(number).lift;
        if (lift != null) {
            ride.begin(lift, navigator.link(number).fromLanding, navigator.link(number).toLanding);
            steerRide(lift);
            return;
        }
        int footing = number == JumpRoute.NO_LINK ? route.landing(frame) + 1 : frame;
        manoeuvre.set(Fixed16.toPixels(route.cornerX(footing)), Manoeuvre.NO_JUMP);
        framesOnRide = 0;
        if (!isFlightClear()) {
            plan.route.clear();
            halt();
            return;
        }
        link = number;
        steering = route.steering(frame);
        climbing = route.climbing(frame);
        jumps = route.jumps(frame);
        plan.frame++;
    }

    /** A body that would spoil the next flight is planned round if it stands, and otherwise waited for. */
    private boolean isFlightClear() {
        int last = plan.flightToTry(view.size() > 0);
        if (last < 0) {
            return true;
        }
        if (plan.route.hasFooting(plan.frame) && view.hasTraffic(plan.route, plan.frame, last + 1, body)) {
            return false;
        }
        navigator.scenery.meetsAll = true;
        if (navigator.trial.flies(character, plan.route, plan.frame, last)) {
            return true;
        }
        Sighting seen = navigator.trial.obstacle;
        if (seen != null) {
            seen.markInTheWay();
        }
        return false;
    }

    /** Plays a frame of the ride, unless that is over or has yet to begin. A wait is left to the route. */
    private boolean rides(JumpLift lift) {
        boolean isAshore = character.state.isOnFloor && !ride.isOnLift() && !lift.isUnder(body);
        boolean isIdle = !ride.isChangingOver && character.state.isOnFloor && !ride.isOnLift();
        if (lift.platform.isRemoved()
                || !ride.hasExit()
                || isIdle
                || (ride.hasBoarded && isAshore)
                || character.isClimbing()) {
            ride.lift = null;
            return false;
        }
        steerRide(lift);
        return true;
    }

    private void steerRide(JumpLift lift) {
        navigator.catchUp();
        Sighting seen = Objects.requireNonNull(view.find(lift.platform));
        navigator.scenery.meetsAll = true;
        ride.steer(seen);
        press();
        framesInPlace = 0;
        framesOnRide = Math.min(framesOnRide + 1, RIDE_PATIENCE);
        isStuck = !ride.isChangingOver && (seen.framesAtRest >= LIFT_PATIENCE || framesOnRide == RIDE_PATIENCE);
    }

    /** No route starts on a thing that moves. It rides a lift, and waits on any other for a chance to get off. */
    private boolean leavesMovingSupport(double toX, double toY) {
        Platform platform = body.contactPlatform(Side.FEET);
        Sighting support = view.find(platform == null ? body.contactBody(Side.FEET) : platform);
        if (support == null || support.counts) {
            return false;
        }
        JumpLift lift = JumpLift.of(platform, navigator.lifts);
        int landing = lift == null ? -1 : navigator.bestLanding(lift, toX, toY);
        if (lift != null && landing >= 0) {
            ride.begin(lift, landing, landing);
            steerRide(lift);
            return true;
        }
        // The trial leaves out what it stands on, which may be gone by the time that it lands.
        double edge = toX > body.centerX() ? support.left + support.width : support.left - body.width();
        for (int delay = Manoeuvre.NO_JUMP; delay <= 0; delay++) {
            for (int widths = 1; widths <= LONGEST_HOP; widths++) {
                manoeuvre.set(edge + Math.signum(toX - body.centerX()) * widths * body.width(), delay);
                if (navigator.trial.isSafe(character, manoeuvre)) {
                    press();
                    return true;
                }
            }
        }
        manoeuvre.set(support.left + (support.width - body.width()) / 2, Manoeuvre.NO_JUMP);
        press();
        return true;
    }

    /** Comes to rest: where it is if it has footing, and otherwise where it was making for, if that is safe. */
    private void halt() {
        CharacterState state = character.state;
        boolean hasFooting = state.hasFooting();
        navigator.scenery.meetsAll = true;
        boolean isAtRest = hasFooting && state.speedX == 0 && state.speedY >= 0;
        boolean wasPutDown = state.speedX == 0 && state.speedY == 0 && !state.isJumping;
        if (isAtRest || wasPutDown || (hasFooting && manoeuvre.framesToJump == Manoeuvre.NO_JUMP)) {
            manoeuvre.set(body.x(), Manoeuvre.NO_JUMP);
        }
        if (!isAtRest && !navigator.trial.makeSafe(character, manoeuvre)) {
            isStuck = !hasFooting;
        }
        press();
    }

    private void press() {
        steering = manoeuvre.steering(character);
        climbing = 0;
        jumps = manoeuvre.nextJump(character);
    }

    private void noteProgress() {
        boolean hasGotOn = Scalars.length(body.x() - anchorX, body.y() - anchorY) > navigator.gait.runSpeed * LEEWAY;
        if (hasGotOn || !isOnItsWay || link != JumpRoute.NO_LINK) {
            anchorX = body.x();
            anchorY = body.y();
            framesInPlace = 0;
        }
        framesInPlace = Math.min(framesInPlace + 1, PATIENCE);
        isStuck |= framesInPlace == PATIENCE || (isOnItsWay && plan.keepsFailing());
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
