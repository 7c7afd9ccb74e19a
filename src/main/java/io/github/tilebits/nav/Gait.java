package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.terrain.Terrain;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a character runs, jumps and falls, in pixels and frames. It is immutable: each ability gives a new gait, or
 * throws {@link IllegalArgumentException} for a number that is out of range.
 */
public final strictfp class Gait {
    static final int MAX_SPEED = 256;
    private static final int MAX_JUMP_FRAMES = 600;
    private static final int MAX_AIR_JUMPS = 8;
    private static final double MIN_SPEED = 1.0 / 16;

    final double runSpeed;
    final double jumpSpeed;

    /** A frame's run, in {@link Fixed16} units. */
    final int stride;

    // The abilities, each set only on a new copy.

    /** The most that the sideways speed changes in a frame, in {@link Fixed16} units. */
    int groundAcceleration = Integer.MAX_VALUE;

    int airAcceleration = Integer.MAX_VALUE;
    int airJumps;
    double releasedJumpSpeed = MAX_SPEED;
    int coyoteFrames;

    /** Negative without a buffer, when a button counts for as long as it is held. */
    int bufferFrames = -1;

    /** 0 without wall jumps. */
    double wallJumpSpeed;

    int wallJumpFrames;

    @Nullable
    Terrain ladders;

    double climbSpeed;

    private final double gravity;
    private final double fastestFall;

    private Gait(double runSpeed, double jumpSpeed, double gravity, double fastestFall) {
        this.runSpeed = runSpeed;
        this.jumpSpeed = jumpSpeed;
        this.gravity = gravity;
        this.fastestFall = fastestFall;
        stride = (int) Fixed16.of(runSpeed);
    }

    /**
     * A gait with full control in the air and no momentum, whose jump has one height.
     *
     * @param runSpeed from 1/16 to 256
     * @param jumpSpeed the speed upwards at take-off, up to 256; 0 for a character that cannot jump
     * @param gravity what each frame adds to the speed downwards, above 0 and up to 256
     * @param fastestFall above 0; infinite for no limit
     * @throws IllegalArgumentException if one is out of range, or a jump on level ground would last over 600 frames
     */
    public static Gait of(double runSpeed, double jumpSpeed, double gravity, double fastestFall) {
        requireSpeed("runSpeed", runSpeed);
        Require.within("jumpSpeed", jumpSpeed, 0, MAX_SPEED);
        if (!(gravity >= Fixed16.toPixels(1) && gravity <= MAX_SPEED)) {
            throw Require.failure("gravity", "above 0 (at least 1/65536) and at most " + MAX_SPEED, gravity);
        }
        if (!(fastestFall >= Fixed16.toPixels(1))) {
            throw Require.failure("fastestFall", "above 0 (at least 1/65536)", fastestFall);
        }
        Gait gait = new Gait(runSpeed, jumpSpeed, gravity, fastestFall);
        if (gait.jumpFrames() > MAX_JUMP_FRAMES) {
            throw Require.failure("a jump on level ground", "over within " + MAX_JUMP_FRAMES + " frames", "longer");
        }
        return gait;
    }

    /**
     * With momentum. Each is the most that the sideways speed changes in a frame: infinite for none, and at least
     * enough to reach the run speed in 600 frames. {@code inAir} may also be 0, for a jump that cannot be steered.
     */
    public Gait accelerating(double onGround, double inAir) {
        Gait gait = copy();
        gait.groundAcceleration = acceleration("onGround", onGround);
        gait.airAcceleration = inAir == 0 ? 0 : acceleration("inAir", inAir);
        return gait;
    }

    /** With up to 8 more jumps in the air, which a floor or a ladder gives back. */
    public Gait airJumps(int count) {
        Require.between("count", count, 0, MAX_AIR_JUMPS);
        requireJump(count > 0, "air jumps");
        Gait gait = copy();
        gait.airJumps = count;
        return gait;
    }

    /** With a jump that slows to a speed upwards, from 0 to the jump speed, when the button is let go. */
    public Gait cuttingJumpsTo(double speed) {
        if (!(speed >= 0 && speed <= jumpSpeed)) {
            throw Require.failure("speed", "from 0 to the jump speed, " + jumpSpeed, speed);
        }
        Gait gait = copy();
        gait.releasedJumpSpeed = speed;
        return gait;
    }

    /** With a jump that still works for up to 600 frames after the floor or a ladder is left. */
    public Gait coyoteTime(int frames) {
        Require.between("frames", frames, 0, MAX_JUMP_FRAMES);
        Gait gait = copy();
        gait.coyoteFrames = frames;
        return gait;
    }

    /**
     * With one jump for each press, which may come up to 600 frames early. Without a buffer, a button that is held
     * jumps again at each landing.
     */
    public Gait jumpBuffer(int frames) {
        Require.between("frames", frames, 0, MAX_JUMP_FRAMES);
        Gait gait = copy();
        gait.bufferFrames = frames;
        return gait;
    }

    /**
     * With jumps off any wall that is touched in the air.
     *
     * @param speedAway from 1/16 to 256
     * @param frames for how long the steering is then ignored, up to 600
     */
    public Gait wallJumps(double speedAway, int frames) {
        requireSpeed("speedAway", speedAway);
        Require.between("frames", frames, 0, MAX_JUMP_FRAMES);
        requireJump(true, "wall jumps");
        Gait gait = copy();
        gait.wallJumpSpeed = speedAway;
        gait.wallJumpFrames = frames;
        return gait;
    }

    /**
     * With the solid cells of a terrain as ladders, whose tops can be stood on. The collider need not know of them.
     *
     * @param speed from 1/16 to 256
     */
    public Gait climbing(Terrain ladders, double speed) {
        requireSpeed("speed", speed);
        Gait gait = copy();
        gait.ladders = Objects.requireNonNull(ladders, "ladders");
        gait.climbSpeed = speed;
        return gait;
    }

    /** How long a jump on level ground lasts. It stops counting one past the limit. */
    int jumpFrames() {
        int frames = 0;
        double speed = -jumpSpeed;
        for (double y = 0; (frames == 0 || y < 0) && frames <= MAX_JUMP_FRAMES; frames++) {
            y += speed;
            speed = fall(speed);
        }
        return frames;
    }

    /** Whether turning round at full speed takes more than a frame, on the ground or in the air. */
    boolean hasMomentum() {
        return Math.min(groundAcceleration, airAcceleration) < 2 * stride;
    }

    /** An acceleration, brought into the range in which braking distances can be reckoned with it. */
    int braking(boolean onFloor) {
        return Ints.clamp(onFloor ? groundAcceleration : airAcceleration, 1, 2 * stride);
    }

    /** The speed downwards one frame later. */
    double fall(double speedY) {
        return Math.min(speedY + gravity, fastestFall);
    }

    /** The steering that asks for exactly this sideways speed, in {@link Fixed16} units and at most a stride. */
    double steering(int move) {
        return Math.abs(move) == stride ? Integer.signum(move) : Fixed16.toPixels(move) / runSpeed;
    }

    private Gait copy() {
        Gait copy = new Gait(runSpeed, jumpSpeed, gravity, fastestFall);
        copy.groundAcceleration = groundAcceleration;
        copy.airAcceleration = airAcceleration;
        copy.airJumps = airJumps;
        copy.releasedJumpSpeed = releasedJumpSpeed;
        copy.coyoteFrames = coyoteFrames;
        copy.bufferFrames = bufferFrames;
        copy.wallJumpSpeed = wallJumpSpeed;
        copy.wallJumpFrames = wallJumpFrames;
        copy.ladders = ladders;
        copy.climbSpeed = climbSpeed;
        return copy;
    }

    private int acceleration(String name, double pixels) {
        if (!(pixels >= runSpeed / MAX_JUMP_FRAMES)) {
            throw Require.failure(name, "enough to reach the run speed in " + MAX_JUMP_FRAMES + " frames", pixels);
        }
        return pixels > 2 * MAX_SPEED ? Integer.MAX_VALUE : (int) Fixed16.of(pixels);
    }

    private void requireJump(boolean isNeeded, String ability) {
        if (isNeeded && jumpSpeed == 0) {
            throw Require.failure("jumpSpeed", "above 0 for " + ability, jumpSpeed);
        }
    }

    private static void requireSpeed(String name, double speed) {
        if (!(speed >= MIN_SPEED && speed <= MAX_SPEED)) {
            throw Require.failure(name, "from 1/16 to " + MAX_SPEED, speed);
        }
    }
}
