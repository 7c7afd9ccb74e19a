package io.github.tilebits.nav;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Side;
import io.github.tilebits.internal.util.Fixed16;
import org.jspecify.annotations.Nullable;

/** Plays ahead with a double of a character, from its very state, to see whether what it means to do ends well. */
final strictfp class JumpTrial {
    private static final Side[] SIDES = {Side.LEFT, Side.RIGHT, Side.HEAD, Side.FEET};

    /** A manoeuvre that is not over by then has failed. */
    static final int MAX_FRAMES = 240;

    /** How many places to each side a character in trouble tries for, and how many frames' run apart they are. */
    private static final int REFUGES = 16;

    private static final int REFUGE_SPACING = 4;

    /** The last body that the double ran into in {@link #flies}. */
    @Nullable
    Sighting obstacle;

    final CharacterController twin;
    final Manoeuvre played = new Manoeuvre();

    private final Body body;
    private final JumpRunner runner;
    private boolean beganInAvoided;

    JumpTrial(CharacterController twin, JumpRunner runner) {
        this.twin = twin;
        body = twin.body();
        this.runner = runner;
    }

    /** Whether the frames of a route up to the end of a flight play as planned, or at least safely. */
    boolean flies(CharacterController character, JumpRoute route, int fromFrame, int lastFrame) {
        start(character, Fixed16.toPixels(route.cornerX(lastFrame + 1)), Manoeuvre.NO_JUMP);
        obstacle = null;
        int frame = fromFrame;
        boolean isAsPlanned;
        do {
            if (!play(route.steering(frame), route.climbing(frame), route.jumps(frame))) {
                return false;
            }
            frame++;
            isAsPlanned = body.centerX() == route.x(frame) && body.centerY() == route.y(frame);
        } while (isAsPlanned && frame <= lastFrame);
        if (isAsPlanned) {
            return true;
        }
        for (Side side : SIDES) {
            Body met = body.contactBody(side);
            obstacle = obstacle == null && met != null ? (Sighting) met.owner() : obstacle;
        }
        return comesToRest();
    }

    /** Whether a manoeuvre leaves the character at rest, out of harm's way. */
    boolean isSafe(CharacterController character, Manoeuvre manoeuvre) {
        start(character, manoeuvre.aim, manoeuvre.framesToJump);
        return comesToRest();
    }

    /** Unless a manoeuvre is safe, changes it to the nearest one that is. Says whether there is any. */
    boolean makeSafe(CharacterController character, Manoeuvre manoeuvre) {
        if (isSafe(character, manoeuvre)) {
            return true;
        }
        double wanted = manoeuvre.aim;
        boolean canJump =
                character.state.isOnFloor || character.state.airJumpsLeft > 0 || character.state.coyoteFramesLeft > 0;
        for (int delay = 0; delay < (canJump ? Manoeuvre.delayCount() : 1); delay++) {
            for (int i = 1; i <= 2 * REFUGES + 1; i++) {
                double offset = (i % 2 == 0 ? 1 : -1) * (i >> 1) * REFUGE_SPACING * character.gait.runSpeed;
                manoeuvre.set(character.body().x() + offset, Manoeuvre.delay(delay));
                if (isSafe(character, manoeuvre)) {
                    return true;
                }
            }
        }
        manoeuvre.set(wanted, Manoeuvre.NO_JUMP);
        return false;
    }

    /** Puts the double in a character's state, with a manoeuvre to play. */
    void start(CharacterController character, double aim, int jumpAfter) {
        twin.copyFrom(character);
        played.set(aim, jumpAfter);
        beganInAvoided = isInAvoided();
    }

    /** Plays a frame of the manoeuvre, and returns false if the double comes to harm. */
    boolean playFrame() {
        return play(played.steering(twin), 0, played.nextJump(twin));
    }

    private boolean comesToRest() {
        for (int frame = 0; frame < MAX_FRAMES; frame++) {
            if (!playFrame()) {
                return false;
            }
            if (isAtRest()) {
                return true;
            }
        }
        return false;
    }

    boolean isAtRest() {
        CharacterState state = twin.state;
        return state.hasFooting()
                && state.speedX == 0
                && state.launchFramesLeft == 0
                && played.framesToJump == Manoeuvre.NO_JUMP;
    }

    /** Returns false if the double comes to harm. */
    private boolean play(double steering, double climbing, boolean jumpHeld) {
        twin.play((int) Fixed16.of(steering * twin.gait.runSpeed), climbing, jumpHeld);
        return !body.isCrushed() && !runner.isInAbyss(Fixed16.of(body.y())) && (beganInAvoided || !isInAvoided());
    }

    private boolean isInAvoided() {
        return runner.anyAvoidedIn(Fixed16.of(body.x()), Fixed16.of(body.y()), runner.width, runner.height);
    }
}
