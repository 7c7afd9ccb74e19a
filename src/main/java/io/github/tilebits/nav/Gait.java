package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Require;

/** How a character runs, jumps and falls, in pixels and frames. It is immutable. */
public final strictfp class Gait {
    private static final int MAX_SPEED = 256;
    private static final int MAX_JUMP_FRAMES = 600;
    private static final double MIN_RUN_SPEED = 1.0 / 16;

    final double runSpeed;
    final double jumpSpeed;

    /** A frame's run, in {@link Fixed16} units. */
    final int stride;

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
     * A gait with full control in the air and no momentum, as {@link JumpRoute} plays it.
     *
     * @param runSpeed from 1/16 to 256
     * @param jumpSpeed the speed upwards at take-off, up to 256; 0 for a character that cannot jump
     * @param gravity what each frame adds to the speed downwards, above 0 and up to 256
     * @param fastestFall above 0; infinite for no limit
     * @throws IllegalArgumentException if one is out of range, or a jump on level ground would last over 600 frames
     */
    public static Gait of(double runSpeed, double jumpSpeed, double gravity, double fastestFall) {
        if (!(runSpeed >= MIN_RUN_SPEED && runSpeed <= MAX_SPEED)) {
            throw Require.failure("runSpeed", "from 1/16 to " + MAX_SPEED, runSpeed);
        }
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

    /** The speed downwards one frame later. */
    double fall(double speedY) {
        return Math.min(speedY + gravity, fastestFall);
    }

    /** The steering whose product with the run speed the collider rounds to exactly this move. */
    double steering(int move) {
        return Math.abs(move) == stride ? Integer.signum(move) : Fixed16.toPixels(move) / runSpeed;
    }
}
