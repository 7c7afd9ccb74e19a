package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.nav.internal.jump.Physics;

/** How a character runs, jumps and falls, in pixels and frames. It is immutable. */
public final strictfp class Gait {
    private static final int MAX_SPEED = 256;
    private static final int MAX_JUMP_FRAMES = 600;
    private static final double MIN_RUN_SPEED = 1.0 / 16;

    final Physics physics;

    private Gait(Physics physics) {
        this.physics = physics;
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
        Physics physics = new Physics(runSpeed, jumpSpeed, gravity, fastestFall);
        if (physics.jumpFrames(MAX_JUMP_FRAMES) > MAX_JUMP_FRAMES) {
            throw Require.failure("a jump on level ground", "over within " + MAX_JUMP_FRAMES + " frames", "longer");
        }
        return new Gait(physics);
    }
}
