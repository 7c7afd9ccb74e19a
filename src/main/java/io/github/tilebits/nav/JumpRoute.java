package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.nav.internal.jump.ButtonTrack;

/**
 * The buttons to press in each frame. Keep one and let a {@link JumpNavigator} fill it again and again. For a body that
 * stands on a floor, with {@code speedY} 0, this loop plays it exactly:
 *
 * <pre>{@code
 * speedY = Math.min(speedY + gravity, fastestFall);
 * if (route.jumps(frame) && body.isOnFloor()) speedY = -jumpSpeed;
 * body.setDropping(route.drops(frame));
 * collider.move(body, route.steering(frame) * runSpeed, speedY); // -speedY if y points up
 * if (body.isOnFloor() || body.blockedY() != 0) speedY = 0;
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
        LINK
    }

    private static final Leg[] LEGS = {Leg.WALK, Leg.JUMP, Leg.DROP, Leg.LINK};

    final ButtonTrack track = new ButtonTrack();

    /** An empty route, with the outcome {@code NONE}. */
    public JumpRoute() {}

    /** Whether it reaches the goal. It is {@code NONE} only for a body that is crushed or will never land. */
    public Route.Outcome outcome() {
        if (!track.hasStart()) {
            return Route.Outcome.NONE;
        }
        return track.isPartial() ? Route.Outcome.NEAREST : Route.Outcome.REACHED;
    }

    /** How many pixels its end is from the goal, in a straight line. 0 unless the outcome is {@code NEAREST}. */
    public double shortfall() {
        return track.shortfall();
    }

    /** How many frames it takes. */
    public int frames() {
        return track.frames();
    }

    /** How hard to steer in a frame, from -1 for left to 1 for right. Frames are counted from 0. */
    public double steering(int frame) {
        return track.steering(checked(frame));
    }

    /** Whether to jump in a frame. */
    public boolean jumps(int frame) {
        return track.jumps(checked(frame));
    }

    /** Whether to drop through one-way ledges in a frame. */
    public boolean drops(int frame) {
        return track.drops(checked(frame));
    }

    /** The x of the body's centre after so many frames, from 0 to {@link #frames}, as for drawing the arcs. */
    public double x(int frames) {
        return track.centerX(checkedCount(frames));
    }

    /** The y that goes with {@link #x}. */
    public double y(int frames) {
        return track.centerY(checkedCount(frames));
    }

    /** How many legs it has. */
    public int legCount() {
        return track.legCount();
    }

    /** What kind a leg is. Legs are counted from 0. */
    public Leg leg(int leg) {
        Require.between("leg", leg, 0, legCount() - 1L);
        return LEGS[track.legKind(leg)];
    }

    /** A leg's first frame. It ends where the next starts, and for {@link #legCount} this gives {@link #frames}. */
    public int legStart(int leg) {
        Require.between("leg", leg, 0, legCount());
        return track.legStart(leg);
    }

    /** The number of a leg's link, or -1 if it is no {@link Leg#LINK}. */
    public int legLink(int leg) {
        Require.between("leg", leg, 0, legCount() - 1L);
        return track.legLink(leg);
    }

    /** Becomes a copy of another route, for rollback. It allocates nothing once it has held a route as long. */
    public void copyFrom(JumpRoute saved) {
        track.copyFrom(saved.track);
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

    private int checked(int frame) {
        Require.between("frame", frame, 0, frames() - 1L);
        return frame;
    }

    private int checkedCount(int frames) {
        Require.between("frames", frames, 0, track.hasStart() ? frames() : -1);
        return frames;
    }
}
