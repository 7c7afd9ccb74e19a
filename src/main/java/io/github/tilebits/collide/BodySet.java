package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Require;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Bodies that block, carry, push or notice each other. Give it to {@link PointProbeCollider.Builder#bodies}. A body
 * that is not in the set meets its members too, but they do not meet it.
 *
 * <p>Bodies meet as plain boxes. Two that block each other and start apart never overlap, and two that overlap already
 * can go no deeper into each other. A move pays only for the bodies near it. A set, its bodies and the colliders that
 * share it serve one thread.
 */
public final strictfp class BodySet {
    final BoxIndex<Body> index = new BoxIndex<>();

    private final BodyRule rule;

    private final Roster<Body> members = new Roster<>();
    private final Roster.Keeper<Body, Body> keeper = new BodyKeeper();

    private final BodyFinder finder = new BodyFinder(index, body -> body.order);

    /** A set with no bodies yet. */
    public BodySet(BodyRule rule) {
        this.rule = Objects.requireNonNull(rule, "rule");
    }

    /**
     * Adds a body where it is. Adding it again has no effect.
     *
     * @throws IllegalArgumentException if it is in another set
     */
    public void add(Body body) {
        index.requireUnlocked();
        requireInNoOtherSet(body);
        if (body.index == null) {
            body.enterSet(index, members.add(body));
        }
    }

    /** Takes a body out. That has no effect on one that is not in this set. */
    public void remove(Body body) {
        index.requireUnlocked();
        if (index.equals(body.index)) {
            body.leaveSet();
            members.remove(body.order);
        }
    }

    /** How many bodies there are. */
    public int size() {
        return members.size();
    }

    /** A body by its place in the order of adding, from 0. */
    public Body get(int index) {
        return members.get(index);
    }

    /**
     * Replaces a list's contents with the bodies that overlap a rectangle, in order of adding, and returns how many
     * there are. Touching is not overlapping, and a rectangle with no width or height overlaps nothing.
     *
     * @throws IllegalArgumentException if the corner is not finite, or a size is negative or NaN
     */
    public int findIn(double x, double y, double width, double height, List<Body> out) {
        return finder.inRect(x, y, width, height, out);
    }

    /** As {@link #findIn}, for the bodies under a point, such as the mouse. A box holds its two smaller edges. */
    public int findAt(double x, double y, List<Body> out) {
        return finder.at(x, y, out);
    }

    /** As {@link #findIn}, for the bodies that a circle overlaps, such as a blast. */
    public int findInCircle(double x, double y, double radius, List<Body> out) {
        return finder.inCircle(x, y, radius, out);
    }

    /**
     * As {@link #findIn}, for the bodies that a cone overlaps, such as a sword's swing. Walls hide nothing from it.
     *
     * @param directionX with {@code directionY}, the cone's middle, as a vector of any length but 0
     * @param coneDegrees the angle from edge to edge, from 0 to 360
     */
    public int findInCone(
            double x,
            double y,
            double range,
            double directionX,
            double directionY,
            double coneDegrees,
            List<Body> out) {
        return finder.inCone(x, y, range, directionX, directionY, coneDegrees, out);
    }

    /**
     * Of the bodies that a filter accepts, the one with the smallest gap to a point, and of equals the first added.
     *
     * @param range the widest gap that counts, which may be infinite
     * @return null if there is none
     */
    public @Nullable Body findNearest(double x, double y, double range, BodyFilter filter) {
        return finder.nearest(x, y, range, filter);
    }

    /** Overwrites a snapshot with which bodies there are, and the whole state of each. */
    public void saveTo(BodySnapshot snapshot) {
        members.saveTo(snapshot.saved, keeper);
    }

    /**
     * Goes back, or forward, to a snapshot. Bodies that it has are the same objects as before, even if they were
     * removed since, and all others are removed.
     *
     * @throws IllegalArgumentException if the snapshot was not last saved from this set, or one of its bodies is now in
     *     another
     */
    public void restoreFrom(BodySnapshot snapshot) {
        index.requireUnlocked();
        members.requireOwn(snapshot.saved);
        for (int i = 0; i < snapshot.saved.members.size(); i++) {
            requireInNoOtherSet(snapshot.saved.members.get(i));
        }
        members.restoreFrom(snapshot.saved, keeper);
    }

    /** Asks the game's rule, which may change nothing meanwhile. */
    BodyResponse between(Body mover, Body other) {
        // As boxes that block, a crowd's members would jam, and as boxes that push, they would exceed their top speeds.
        if (mover.isStepping && other.isStepping) {
            return BodyResponse.IGNORE;
        }
        index.locked = true;
        try {
            return Objects.requireNonNull(rule.between(mover, other), "the BodyRule returned null");
        } finally {
            index.locked = false;
        }
    }

    private void requireInNoOtherSet(Body body) {
        if (body.index != null && !index.equals(body.index)) {
            throw Require.failure("body", "in one BodySet at a time", body + ", in another");
        }
    }

    private final class BodyKeeper implements Roster.Keeper<Body, Body> {
        @Override
        public Body save(Body body, @Nullable Body spare) {
            Body copy = spare == null ? new Body(0, 0, 1, 1) : spare;
            copy.copyFrom(body);
            return copy;
        }

        @Override
        public void release(Body spare) {
            spare.dropReferences();
        }

        @Override
        public void evict(Body body) {
            body.leaveSet();
        }

        @Override
        public void restore(Body body, Body copy, long order) {
            body.copyFrom(copy);
            body.enterSet(index, order);
        }
    }
}
