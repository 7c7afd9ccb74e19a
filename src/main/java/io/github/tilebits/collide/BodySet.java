package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.HeapSort;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Spans;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Bodies that block, carry, push or notice each other. Give it to {@link PointProbeCollider.Builder#bodies}. A body
 * that is not in the set meets its members too, but they do not meet it.
 *
 * <p>Bodies meet as plain boxes. Two that block each other and start apart never overlap, and two that overlap already
 * can go no deeper into each other. A move pays only for the bodies near it. A set, its bodies and the colliders that
 * share it serve one thread.
 */
public final strictfp class BodySet {
    final Body.Index index = new Body.Index();

    private final BodyRule rule;

    private final Roster<Body> members = new Roster<>();
    private final Roster.Keeper<Body, Body> keeper = new BodySnapshot.BodyKeeper(index);

    private final List<Body> found = new ArrayList<>();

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
            index.insert(body, members.add(body));
        }
    }

    /** Takes a body out. That has no effect on one that is not in this set. */
    public void remove(Body body) {
        index.requireUnlocked();
        if (index.equals(body.index)) {
            index.remove(body);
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
        boolean hasArea = Spans.hasArea(x, y, width, height);
        out.clear();
        if (!hasArea) {
            return 0;
        }
        index.hash.collect(
                Spans.cellAt(x, 1),
                Spans.cellAt(y, 1),
                Spans.lastCell(x, width, 1),
                Spans.lastCell(y, height, 1),
                found);
        HeapSort.sort(found, body -> body.order);
        for (int i = 0; i < found.size(); i++) {
            Body body = found.get(i);
            if (overlap(body.x, body.width, x, width) && overlap(body.y, body.height, y, height)) {
                out.add(body);
            }
        }
        found.clear();
        return out.size();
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

    private static boolean overlap(long start, long length, double otherStart, double otherLength) {
        return Fixed16.toPixels(start) < otherStart + otherLength && otherStart < Fixed16.toPixels(start + length);
    }
}
