package io.github.tilebits.nav;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Side;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.nav.internal.jump.Track;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Plays ahead with a double of a character, from its very state, to see whether what it means to do ends well. */
final strictfp class JumpTrial {
    private static final Side[] SIDES = Side.values();

    /** A manoeuvre that is not over by then has failed. */
    static final int MAX_FRAMES = 240;

    /** How many places to each side a character tries for. */
    private static final int REFUGES = 16;

    /** How many frames' run apart they are, for one in trouble and for one that looks for somewhere to shed a load. */
    private static final int REFUGE_SPACING = 4;

    private static final int SHEDDING_SPACING = 10;

    final CharacterController twin;
    final Manoeuvre played;

    private final Body body;
    private final JumpRunner runner;

    /** A double of what rides on the character's head. */
    private final Body load = new Body(0, 0, 1, 1);

    private boolean isLoaded;
    private boolean beganInAvoided;

    JumpTrial(JumpScenery scenery, JumpRunner runner) {
        body = scenery.twin;
        twin = new CharacterController(scenery.collider, body, runner.gait);
        played = new Manoeuvre(twin);
        this.runner = runner;
    }

    /**
     * Whether the frames of a route up to the end of a flight play as planned, or at least safely. If not, it marks the
     * bodies that spoil it as being in the way.
     */
    boolean flies(CharacterController character, Track route, int from, int to) {
        start(character, Fixed16.toPixels(route.x(to)), Manoeuvre.NO_JUMP);
        for (int frame = from; frame < to; frame++) {
            if (!play(route.buttons(frame))) {
                return false;
            }
            if (Fixed16.of(body.x()) != route.x(frame + 1) || Fixed16.of(body.y()) != route.y(frame + 1)) {
                return recovers();
            }
        }
        return true;
    }

    /** Whether a manoeuvre leaves the character at rest, out of harm's way. */
    boolean isSafe(Manoeuvre manoeuvre) {
        return works(manoeuvre, null);
    }

    /**
     * Unless a manoeuvre is safe, changes it to the nearest one that is. Says whether there is any.
     *
     * @param rider a body on the character's head, which a wall must scrape off on the way, or nearer to the middle
     */
    boolean makeSafe(Manoeuvre manoeuvre, @Nullable Body rider) {
        if (works(manoeuvre, rider)) {
            return true;
        }
        double wanted = manoeuvre.aim;
        CharacterState state = manoeuvre.character.state;
        boolean canJump = state.isOnFloor || state.airJumpsLeft > 0 || state.coyoteFramesLeft > 0;
        double spacing = (rider == null ? REFUGE_SPACING : SHEDDING_SPACING) * twin.gait.runSpeed;
        for (int delay = 0; delay < (canJump ? Manoeuvre.DELAY_COUNT : 1); delay++) {
            for (int i = 1; i <= 2 * REFUGES + 1; i++) {
                double offset = (i % 2 == 0 ? 1 : -1) * (i >> 1) * spacing;
                manoeuvre.set(manoeuvre.character.body().x() + offset, Manoeuvre.delay(delay));
                if (works(manoeuvre, rider)) {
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
        isLoaded = false;
        beganInAvoided = isInAvoided();
    }

    /** Returns false if the double comes to harm. */
    boolean play(int buttons) {
        double x = body.x();
        double y = body.y();
        twin.play(buttons);
        if (isLoaded) {
            twin.collider.move(load, body.x() - x, body.y() - y);
            isLoaded = 2 * loadOffMiddle() < load.width() + body.width();
        }
        boolean isHeldDown = isLoaded && load.blockedY() == -twin.down;
        return !isHeldDown
                && !body.isCrushed()
                && !runner.isInAbyss(Fixed16.of(body.y()))
                && (beganInAvoided || !isInAvoided());
    }

    boolean isAtRest() {
        CharacterState state = twin.state;
        return state.hasFooting()
                && state.speedX == 0
                && state.launchFramesLeft == 0
                && played.framesToJump == Manoeuvre.NO_JUMP;
    }

    /** The first body that the double is up against, if any. */
    @Nullable
    Sighting bodyMet() {
        for (Side side : SIDES) {
            Body met = body.contactBody(side);
            if (met != null) {
                return (Sighting) met.owner();
            }
        }
        return null;
    }

    private boolean recovers() {
        Sighting obstacle = bodyMet();
        boolean recovers = comesToRest();
        if (!recovers && obstacle != null) {
            obstacle.markInTheWay();
        }
        return recovers;
    }

    private boolean works(Manoeuvre manoeuvre, @Nullable Body rider) {
        start(manoeuvre.character, manoeuvre.aim, manoeuvre.framesToJump);
        if (rider == null) {
            return comesToRest();
        }
        load.copyFrom(rider);
        isLoaded = true;
        double before = loadOffMiddle();
        double above = rider.y() - body.y();
        if (!comesToRest()) {
            return false;
        }
        // A load that drops at the mouth of a low passage plugs it, so the character must come out at the other end.
        return isLoaded
                ? loadOffMiddle() < before - 1
                : twin.collider.fits(load, body.centerX() - load.width() / 2, body.y() + above);
    }

    /** The head of a body on the move is no place to rest. */
    private boolean comesToRest() {
        for (int frame = 0; frame < MAX_FRAMES && play(played.next(0)); frame++) {
            if (isAtRest()) {
                Body under = body.contactBody(Side.FEET);
                return under == null || ((Sighting) Objects.requireNonNull(under.owner())).counts;
            }
        }
        return false;
    }

    private double loadOffMiddle() {
        return Math.abs(load.centerX() - body.centerX());
    }

    private boolean isInAvoided() {
        return runner.isAvoided(Fixed16.of(body.x()), Fixed16.of(body.y()));
    }
}
