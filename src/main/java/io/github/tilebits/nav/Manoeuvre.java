package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.nav.internal.jump.Braking;

/** What a character does with no route: it makes for an x, so as to stop there, and may jump once on the way. */
final strictfp class Manoeuvre {
    static final int NO_JUMP = -1;

    /** After how many frames a jump is worth trying, the plainest first. The later ones give it a run-up. */
    private static final int[] DELAYS = {NO_JUMP, 0, 1, 4, 8, 16};

    /** For the body's smallest corner, in pixels. */
    double aim;

    /** How fast the aim itself moves. */
    double drift;

    int framesToJump = NO_JUMP;

    static int delayCount() {
        return DELAYS.length;
    }

    static int delay(int index) {
        return DELAYS[index];
    }

    void set(double x, int jumpAfter) {
        aim = x;
        drift = 0;
        framesToJump = jumpAfter;
    }

    void copyFrom(Manoeuvre saved) {
        set(saved.aim, saved.framesToJump);
        drift = saved.drift;
    }

    double steering(CharacterController character) {
        Gait gait = character.gait;
        long gap = Fixed16.of(aim - character.body().x());
        long speed = Braking.speedFor(gap, gait.braking(character.state.isOnFloor), 2L * gait.stride);
        return gait.steering(Ints.clamp(speed + Fixed16.of(drift), -gait.stride, gait.stride));
    }

    /** Whether the jump button is down in this frame. Ask once a frame. */
    boolean nextJump(CharacterController character) {
        int frames = framesToJump;
        framesToJump = Math.max(NO_JUMP, frames - 1);
        // The button must come up before it can go down again.
        return frames == 0 || (frames != 1 && character.state.isJumping && character.state.isJumpHeld);
    }
}
