package io.github.tilebits.nav;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.collide.Side;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.nav.internal.jump.Buttons;
import io.github.tilebits.terrain.Down;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Moves a platformer's character by its buttons, as its {@link Gait} says. A hero, an enemy and a {@link JumpNavigator}
 * all play this one loop. Speeds are pixels a frame, and up is positive whichever way y points.
 */
public final strictfp class CharacterController {
    /** How far a stick must lean to work a ladder or to drop, so that one that drifts does neither. */
    private static final double FIRM = 0.5;

    final PointProbeCollider collider;
    final Gait gait;
    final int down;
    final CharacterState state = new CharacterState();

    private final Body body;
    private final @Nullable Ladders ladders;

    // Where the last frame and the one before it ended. A platform's carry falls between them, and so is drawn too.
    private double lastX;
    private double lastY;
    private double earlierX;
    private double earlierY;

    /**
     * A controller for a body that is at rest.
     *
     * @throws IllegalArgumentException if the collider is top-down, or the gait's ladders are its solid terrain
     */
    public CharacterController(PointProbeCollider platformer, Body body, Gait gait) {
        if (!platformer.isPlatformer()) {
            throw Require.failure("the collider", "a platformer's", "top-down");
        }
        if (platformer.terrain().equals(gait.ladders)) {
            throw Require.failure("the gait's ladders", "a terrain of their own", "the collider's walls");
        }
        this.collider = platformer;
        this.body = Objects.requireNonNull(body, "body");
        this.gait = gait;
        down = platformer.down() == Down.POSITIVE_Y ? 1 : -1;
        ladders = gait.ladders == null ? null : new Ladders(gait.ladders, body, down);
        rest();
    }

    /**
     * Plays one fixed frame. Move the platforms first. A stick beyond -1 or 1 counts as that.
     *
     * @param steering from -1 for left to 1 for right
     * @param climbing from -1 for down to 1 for up. From a half on it climbs ladders, and drops through ledges
     * @throws IllegalArgumentException if one is NaN
     */
    public void step(double steering, double climbing, boolean jumpHeld) {
        Require.number("steering", steering);
        Require.number("climbing", climbing);
        state.isOnFloor = isOnFloor();
        play(
                (int) Fixed16.of(Scalars.clamp(steering, -1, 1) * gait.runSpeed),
                Scalars.clamp(climbing, -1, 1),
                jumpHeld);
        earlierX = lastX;
        earlierY = lastY;
        lastX = body.x();
        lastY = body.y();
    }

    /**
     * Advances a clock and plays the frames that are due, for a game in which nothing else moves by that clock. Any
     * other calls {@link #noteJump} and {@link FrameClock#advance} itself, and steps all that moves in each frame.
     */
    public void advance(FrameClock clock, double seconds, double steering, double climbing, boolean jumpHeld) {
        Require.number("steering", steering);
        Require.number("climbing", climbing);
        int frames = clock.advance(seconds);
        noteJump(jumpHeld);
        for (int frame = 0; frame < frames; frame++) {
            step(steering, climbing, jumpHeld);
        }
    }

    /** Reads the jump button between frames, so that the next one acts on a press that is over by then. */
    public void noteJump(boolean held) {
        state.isJumpPressed |= held && !state.isJumpHeld;
        state.isJumpHeld = held;
    }

    /** The body's x for drawing, between the last two frames. */
    public double drawX(FrameClock clock) {
        return clock.between(earlierX, body.x());
    }

    /** See {@link #drawX}. */
    public double drawY(FrameClock clock) {
        return clock.between(earlierY, body.y());
    }

    /**
     * Throws the character, off a ladder too, as for a knock-back or a spring. Speeds are from -256 to 256.
     *
     * @param frames for how long it keeps the sideways speed, and neither steers, climbs nor jumps
     */
    public void launch(double speedX, double speedUp, int frames) {
        Require.within("speedX", speedX, -Gait.MAX_SPEED, Gait.MAX_SPEED);
        Require.within("speedUp", speedUp, -Gait.MAX_SPEED, Gait.MAX_SPEED);
        Require.between("frames", frames, 0, Integer.MAX_VALUE);
        state.speedX = (int) Fixed16.of(speedX);
        state.speedY = -speedUp;
        state.launchFramesLeft = frames;
        state.coyoteFramesLeft = 0;
        state.isClimbing = false;
        state.isJumping = false;
        state.isDashing = false;
    }

    /** As {@link #launch}, with no gravity for those frames. */
    public void dash(double speedX, double speedUp, int frames) {
        launch(speedX, speedUp, frames);
        state.isDashing = frames > 0;
    }

    /** Puts the body's smallest corner somewhere, at rest, as for a respawn. */
    public void placeAt(double x, double y) {
        body.setPosition(x, y);
        boolean isJumpHeld = state.isJumpHeld;
        rest();
        state.isJumpHeld = isJumpHeld;
    }

    /** The body that it moves. */
    public Body body() {
        return body;
    }

    /** The speed to the right, without that of what carries it. */
    public double speedX() {
        return Fixed16.toPixels(state.speedX);
    }

    /** The speed upwards; negative in a fall. */
    public double speedUp() {
        return 0 - state.speedY;
    }

    /** As {@link Body#isOnFloor}, but also true on a ladder's top. */
    public boolean isOnFloor() {
        return body.isOnFloor() || (ladders != null && state.speedY >= 0 && !body.isDropping() && ladders.isOnTop());
    }

    /** Whether it holds on to a ladder. */
    public boolean isClimbing() {
        return state.isClimbing;
    }

    /** Takes the whole state of another controller and of its body, for rollback. It keeps its collider and gait. */
    public void copyFrom(CharacterController saved) {
        body.copyFrom(saved.body);
        state.copyFrom(saved.state);
        state.isClimbing &= ladders != null;
        lastX = saved.lastX;
        lastY = saved.lastY;
        earlierX = saved.earlierX;
        earlierY = saved.earlierY;
    }

    /**
     * A frame of a plan. It takes {@link #state}'s word for the floor, so a planner can put the body anywhere, set the
     * state, and play on from there. A game plays the same frame with a steering of {@link Gait#steering}.
     */
    void play(int buttons) {
        play(Buttons.run(buttons), Buttons.climbing(buttons, gait.climbSpeed), Buttons.has(buttons, Buttons.JUMP));
    }

    private void play(int wantedSpeed, double climbing, boolean jumpHeld) {
        noteJump(jumpHeld);
        boolean isLaunched = state.launchFramesLeft > 0;
        double climb = isLaunched || Math.abs(climbing) < FIRM ? 0 : climbing;
        if (ladders != null && climb != 0 && canGrab(ladders, climb)) {
            state.isClimbing = true;
            state.isJumping = false;
        }
        state.isDownSpent = climb < 0 && (state.isDownSpent || state.isClimbing);
        if (state.isClimbing) {
            state.speedX = Math.abs(wantedSpeed) < FIRM * gait.stride ? 0 : wantedSpeed;
            state.speedY = -climb * gait.climbSpeed;
        } else if (!state.isDashing) {
            fall();
        }
        if (isLaunched) {
            state.launchFramesLeft--;
            state.isDashing &= state.launchFramesLeft > 0;
        } else if (!state.isClimbing) {
            int most = state.isOnFloor ? gait.groundAcceleration : gait.airAcceleration;
            state.speedX += Math.max(-most, Math.min(most, wantedSpeed - state.speedX));
        }
        jumpIfAsked(isLaunched);
        travel(climb < 0 && !state.isDownSpent);
    }

    /** One that leaps off a ladder with up held does not catch it again while the leap is the quicker way. */
    private boolean canGrab(Ladders near, double climb) {
        if (state.speedY < -gait.climbSpeed) {
            return false;
        }
        return (climb < 0 && state.isOnFloor) ? near.goesOnBelow(0) : near.isInReach();
    }

    private void fall() {
        state.speedY = gait.fall(state.speedY);
        state.isJumping &= state.speedY < 0;
        if (state.isJumping && !state.isJumpHeld) {
            state.speedY = Math.max(state.speedY, -gait.releasedJumpSpeed);
        }
    }

    private void jumpIfAsked(boolean isLaunched) {
        boolean isPressed = state.isJumpPressed;
        boolean isAsked = isPressed || state.bufferFramesLeft > 0;
        state.isJumpPressed = false;
        state.bufferFramesLeft = Math.max(0, isPressed ? gait.bufferFrames : state.bufferFramesLeft - 1);

        // A floor that it has just been thrown off is none.
        boolean hasFooting = state.isClimbing || (state.isOnFloor && state.speedY >= 0);
        boolean canTakeOff = hasFooting || state.coyoteFramesLeft > 0;
        state.coyoteFramesLeft = hasFooting ? gait.coyoteFrames : Math.max(0, state.coyoteFramesLeft - 1);
        if (state.hasFooting()) {
            state.airJumpsLeft = gait.airJumps;
        }
        boolean repeats = state.isJumpHeld && gait.bufferFrames < 0 && hasFooting && !state.isClimbing;
        if (isLaunched || !(isAsked || repeats)) {
            return;
        }
        if (canTakeOff || kickOffWall() || (isPressed && spendAirJump())) {
            state.speedY = -gait.jumpSpeed;
            state.isJumping = true;
            state.isClimbing = false;
            state.coyoteFramesLeft = 0;
            state.bufferFramesLeft = 0;
        }
    }

    private boolean kickOffWall() {
        if (gait.wallJumpSpeed == 0) {
            return false;
        }
        int away = collider.isTouching(body, Side.LEFT) ? 1 : collider.isTouching(body, Side.RIGHT) ? -1 : 0;
        if (away != 0) {
            launch(away * gait.wallJumpSpeed, 0, gait.wallJumpFrames);
        }
        return away != 0;
    }

    private boolean spendAirJump() {
        if (state.airJumpsLeft == 0) {
            return false;
        }
        state.airJumpsLeft--;
        return true;
    }

    private void travel(boolean drops) {
        if (ladders == null) {
            move(drops, speedX(), state.speedY);
            return;
        }
        if (state.isClimbing) {
            moveOn(ladders);
        } else {
            moveOver(ladders, drops);
        }
        state.isOnFloor = isOnFloor();
        if (state.isOnFloor) {
            state.speedY = 0;
        }
    }

    /** Off a ladder, where only their tops matter. */
    private void moveOver(Ladders near, boolean drops) {
        double fall = state.speedY;
        double part = (fall > 0 && !drops) ? near.stopAtTop(speedX(), fall) : fall;
        boolean walksOnTop = state.isOnFloor && part == 0;
        int speedX = state.speedX;
        double toX = body.x() + speedX();
        move(drops, speedX(), part);
        if (walksOnTop && !state.isOnFloor && state.speedX != speedX) {
            state.speedX = speedX;
            stepUpTo(toX);
        }
        if (part < fall && state.speedY > 0 && !near.isOnTop()) {
            // It came to be beside that top.
            move(drops, 0, near.stopAtTop(0, fall - part));
        }
    }

    private void moveOn(Ladders near) {
        double fall = state.speedY;
        boolean drops = fall > 0 && near.goesOnBelow(fall);
        move(drops, speedX(), fall < 0 ? near.stopAtTop(0, fall) : fall);
        boolean isCaught = fall < 0 ? body.blockedY() != 0 : (drops && body.isOnFloor());
        if (isCaught) {
            // On the rim of the hatch that the ladder goes through.
            collider.move(body, Scalars.clamp(near.toLineUp(), -gait.runSpeed, gait.runSpeed), 0);
        }
        state.isClimbing = near.isInReach() && (fall < 0 || !body.isOnFloor());
        if (!state.isClimbing) {
            state.speedY = 0;
        }
    }

    /** The collider takes a body on a ladder's top to be in the air, where the least step is a wall. */
    private void stepUpTo(double x) {
        double y = body.y();
        collider.move(body, 0, -down * collider.stepHeight());
        move(false, x - body.x(), 0);
        move(false, 0, Math.abs(body.y() - y));
    }

    private void move(boolean drops, double dx, double fall) {
        body.setDropping(drops);
        collider.move(body, dx, down * fall);
        state.isOnFloor = body.isOnFloor();
        if (state.isOnFloor || body.blockedY() != 0) {
            state.speedY = 0;
        }
        if (body.blockedX() * state.speedX > 0) {
            state.speedX = 0;
        }
    }

    private void rest() {
        state.rest(gait, false, false);
        lastX = body.x();
        lastY = body.y();
        earlierX = lastX;
        earlierY = lastY;
    }
}
