package io.github.tilebits.nav;

import io.github.tilebits.collide.Body;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.nav.internal.jump.Buttons;
import io.github.tilebits.nav.internal.jump.Track;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The buttons to press in each frame. Keep one and let a {@link JumpNavigator} fill it again and again. A character at
 * rest plays it exactly, one call to a frame:
 *
 * <pre>{@code
 * controller.step(route.steering(frame), route.climbing(frame), route.jumps(frame));
 * }</pre>
 */
public final strictfp class JumpRoute {
    /** What a body does in one leg of a route. */
    public enum Leg {
        /** It stays on the floor. */
        WALK,
        /** From a jump until it lands. */
        JUMP,
        /** From going off an edge, or down through a one-way ledge, until it lands. */
        DROP,
        /** One frame with no buttons, in whose place the game plays {@linkplain JumpNavigator#addLink its link}. */
        LINK,
        /** It holds on to a ladder. */
        CLIMB
    }

    final Track track = new Track();

    /** Each leg's first frame. */
    private final IntTable legs = new IntTable(1);

    private Route.Outcome outcome = Route.Outcome.NONE;
    private double shortfall;

    /** Null until it has been filled. */
    private @Nullable Gait gait;

    private double bodyWidth;
    private double bodyHeight;

    /** An empty route, with the outcome {@code NONE}. */
    public JumpRoute() {}

    /** Whether it reaches the goal. It is {@code NONE} only for a body that is crushed or will never land. */
    public Route.Outcome outcome() {
        return outcome;
    }

    /** How many pixels its end is from the goal, in a straight line. 0 unless the outcome is {@code NEAREST}. */
    public double shortfall() {
        return shortfall;
    }

    /** How many frames it takes. */
    public int frames() {
        return track.frames();
    }

    /** How hard to steer in a frame, from -1 for left to 1 for right. Frames are counted from 0. */
    public double steering(int frame) {
        int move = Buttons.run(buttons(frame));
        return Objects.requireNonNull(gait).steering(move);
    }

    /** How hard to climb in a frame, from -1 for down to 1 for up. It is -1 for a drop through a ledge too. */
    public double climbing(int frame) {
        return Buttons.climbing(buttons(frame), Objects.requireNonNull(gait).climbSpeed);
    }

    /** Whether the jump button is down in a frame. */
    public boolean jumps(int frame) {
        return Buttons.has(buttons(frame), Buttons.JUMP);
    }

    /** Whether to drop through one-way ledges in a frame. */
    public boolean drops(int frame) {
        return Buttons.has(buttons(frame), Buttons.DROP);
    }

    /** The x of the body's centre after so many frames, from 0 to {@link #frames}, as for drawing the arcs. */
    public double x(int frames) {
        return Fixed16.toPixels(track.x(checkedCount(frames))) + bodyWidth / 2;
    }

    /** The y that goes with {@link #x}. */
    public double y(int frames) {
        return Fixed16.toPixels(track.y(checkedCount(frames))) + bodyHeight / 2;
    }

    /** How many legs it has. */
    public int legCount() {
        return legs.size();
    }

    /** What kind a leg is. Legs are counted from 0. */
    public Leg leg(int leg) {
        Require.between("leg", leg, 0, legCount() - 1L);
        return kindOf(legs.get(leg));
    }

    /** A leg's first frame. It ends where the next starts, and for {@link #legCount} this gives {@link #frames}. */
    public int legStart(int leg) {
        Require.between("leg", leg, 0, legCount());
        return leg == legCount() ? frames() : legs.get(leg);
    }

    /** The number of a leg's link, or -1 if it is no {@link Leg#LINK}. */
    public int legLink(int leg) {
        Require.between("leg", leg, 0, legCount() - 1L);
        return Buttons.link(buttons(legs.get(leg)));
    }

    /** Becomes a copy of another route, for rollback. It allocates nothing once it has held a route as long. */
    public void copyFrom(JumpRoute saved) {
        if (!equals(saved)) {
            setCharacter(saved.gait, saved.bodyWidth, saved.bodyHeight);
            fill(saved.outcome, saved.shortfall, saved.track, false);
        }
    }

    /** The outcome, and each leg with its frames. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(outcome().name());
        for (int leg = 0; leg < legCount(); leg++) {
            text.append(leg == 0 ? " " : ", ").append(leg(leg)).append(' ').append(legStart(leg + 1) - legStart(leg));
        }
        return text.toString();
    }

    void clear() {
        track.truncate(0);
        fill(Route.Outcome.NONE, 0, track, false);
    }

    void setCharacter(@Nullable Gait newGait, double width, double height) {
        gait = newGait;
        bodyWidth = width;
        bodyHeight = height;
    }

    /** Takes the frames of a way, after an idle one if it waits. */
    void fill(Route.Outcome newOutcome, double newShortfall, Track way, boolean waits) {
        outcome = newOutcome;
        shortfall = newShortfall;
        track.startFrom(way, 0);
        if (waits) {
            track.add(0, way.x(0), way.y(0), 0);
        }
        track.addAll(way, 0, way.frames());
        legs.clear();
        Leg last = null;
        for (int frame = 0; frame < frames(); frame++) {
            if (track.hasFooting(frame)) {
                Leg kind = kindOf(frame);
                if (kind != last || (kind != Leg.WALK && kind != Leg.CLIMB)) {
                    legs.add(frame);
                }
                last = kind;
            }
        }
    }

    boolean isPartial() {
        return outcome == Route.Outcome.NEAREST;
    }

    /** Whether a character is where so many frames leave it, and in the state to play the next. */
    boolean isAt(int frames, CharacterController character) {
        Body body = character.body();
        if (outcome == Route.Outcome.NONE || x(frames) != body.centerX() || y(frames) != body.centerY()) {
            return false;
        }
        int speed = track.speed(frames);
        if (character.isClimbing() || speed == Track.HANGING) {
            return character.isClimbing() && (frames == 0 || speed == Track.HANGING);
        }
        // A wrong speed in the air shows in the next frame's place.
        return speed == Track.FLYING || speed == character.state.speedX || !character.gait.hasMomentum();
    }

    private Leg kindOf(int frame) {
        int pressed = track.buttons(frame);
        if (Buttons.has(pressed, Buttons.LINK | Buttons.JUMP)) {
            return Buttons.has(pressed, Buttons.LINK) ? Leg.LINK : Leg.JUMP;
        }
        if (!track.hasFooting(frame + 1) || Buttons.has(pressed, Buttons.DROP)) {
            return Leg.DROP;
        }
        return Buttons.has(pressed, Buttons.CLIMB) || track.speed(frame + 1) == Track.HANGING ? Leg.CLIMB : Leg.WALK;
    }

    private int buttons(int frame) {
        Require.between("frame", frame, 0, frames() - 1L);
        return track.buttons(frame);
    }

    private int checkedCount(int frames) {
        Require.between("frames", frames, 0, outcome == Route.Outcome.NONE ? -1 : frames());
        return frames;
    }
}
