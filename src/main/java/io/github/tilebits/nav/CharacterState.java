package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Fixed16;

/** All that a {@link CharacterController} carries from one frame to the next, apart from its body. */
final strictfp class CharacterState {
    private static final CharacterState BLANK = new CharacterState();

    /** In {@link Fixed16} units. */
    int speedX;

    /** In pixels, downwards. */
    double speedY;

    /** Also on a ladder's top. */
    boolean isOnFloor;

    boolean isClimbing;

    /** Whether down has been held since a ladder, which must not go on to drop through the ledge at its foot. */
    boolean isDownSpent;

    int airJumpsLeft;
    int coyoteFramesLeft;

    /** Whether it rises by a jump, which letting go of the button cuts short. */
    boolean isJumping;

    boolean isJumpHeld;

    /** Whether the button has gone down since the last frame. */
    boolean isJumpPressed;

    int bufferFramesLeft;

    /** For how long the steering is still ignored. */
    int launchFramesLeft;

    boolean isDashing;

    boolean hasFooting() {
        return isOnFloor || isClimbing;
    }

    /** Still, with no button held: on a floor, on a ladder, or else in the air. */
    void rest(Gait gait, boolean onFloor, boolean climbing) {
        copyFrom(BLANK);
        isOnFloor = onFloor;
        isClimbing = climbing;
        airJumpsLeft = gait.airJumps;
    }

    void copyFrom(CharacterState saved) {
        speedX = saved.speedX;
        speedY = saved.speedY;
        isOnFloor = saved.isOnFloor;
        isClimbing = saved.isClimbing;
        isDownSpent = saved.isDownSpent;
        airJumpsLeft = saved.airJumpsLeft;
        coyoteFramesLeft = saved.coyoteFramesLeft;
        isJumping = saved.isJumping;
        isJumpHeld = saved.isJumpHeld;
        isJumpPressed = saved.isJumpPressed;
        bufferFramesLeft = saved.bufferFramesLeft;
        launchFramesLeft = saved.launchFramesLeft;
        isDashing = saved.isDashing;
    }
}
