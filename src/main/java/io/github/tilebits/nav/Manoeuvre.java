package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.nav.internal.jump.Braking;
import io.github.tilebits.nav.internal.jump.Buttons;

/** What a character does with no route: it makes for an x, so as to stop there, and may jump once on the way. */
final strictfp class Manoeuvre {
    static final int NO_JUMP = -1;

    /** After how many frames a jump is worth trying, the plainest first. The later ones give it a run-up. */
    private static final int[] DELAYS = {NO_JUMP, 0, 1, 4, 8, 16};

    static final int DELAY_COUNT = DELAYS.length;

    final CharacterController character;

    /** For the body's smallest corner, in pixels. */
    double aim;

    int framesToJump = NO_JUMP;

    Manoeuvre(CharacterController character) {
        this.character = character;
        aim = character.body().x();
    }

    static int delay(int index) {
        return DELAYS[index];
    }

    void set(double x, int jumpAfter) {
        aim = x;
        framesToJump = jumpAfter;
    }

    /** This frame's {@link Buttons}, for an aim that moves so many pixels in it. Ask once a frame. */
    int next(double drift) {
        Gait gait = character.gait;
        CharacterState state = character.state;
        long gap = Fixed16.of(aim - character.body().x());
        long speed = Braking.speedFor(gap, gait.braking(state.isOnFloor), 2L * gait.stride) + Fixed16.of(drift);
        // The button must come up before it can go down again.
        boolean jumps = framesToJump == 0 || (framesToJump != 1 && state.isJumping && state.isJumpHeld);
        framesToJump = Math.max(NO_JUMP, framesToJump - 1);
        return Buttons.of(Ints.clamp(speed, -gait.stride, gait.stride), jumps ? Buttons.JUMP : 0);
    }
}
