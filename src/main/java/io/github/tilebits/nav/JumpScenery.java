package io.github.tilebits.nav;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Platforms;
import io.github.tilebits.collide.Rehearsal;
import io.github.tilebits.internal.util.Require;
import java.util.ArrayList;
import java.util.List;

/**
 * Shows a navigator the platforms and bodies as one character sees them. Whatever differs from the last view that it
 * planned by is an edit like any other, so nothing need report its moves, and answers follow from the view alone.
 */
final strictfp class JumpScenery {
    final Rehearsal rehearsal;
    final List<JumpLift> lifts = new ArrayList<>();

    /** How much of the graph's version is due to views. */
    long changes;

    private final JumpGraph graph;
    private final Surroundings learned = new Surroundings();
    private Surroundings staged = learned;

    JumpScenery(Rehearsal rehearsal, JumpGraph graph) {
        this.rehearsal = rehearsal;
        this.graph = graph;
    }

    void add(JumpLift lift) {
        Platforms platforms = rehearsal.platforms();
        boolean isListed = false;
        for (int i = 0; platforms != null && i < platforms.size(); i++) {
            isListed |= platforms.get(i).equals(lift.platform);
        }
        if (!isListed) {
            throw Require.failure("platform", "in the Platforms of the navigator's collider", lift.platform);
        }
        if (JumpLift.of(lift.platform, lifts) != null) {
            throw Require.failure("platform", "added as a lift only once", lift.platform);
        }
        lifts.add(lift);
    }

    /** See {@link Surroundings#look}. */
    boolean look(Surroundings view, Body self, double goalX, double goalY, boolean trusts) {
        return view.look(rehearsal, lifts, self, goalX, goalY, trusts);
    }

    /** {@link #unstage} must follow before the game goes on. */
    void stage(Surroundings view) {
        for (int i = 0; i < lifts.size(); i++) {
            lifts.get(i).isPresent = !lifts.get(i).platform.isRemoved();
        }
        staged = view;
        view.stage(rehearsal);
    }

    void unstage() {
        rehearsal.end();
        staged = learned;
    }

    /** Tells the graph where the view on the stage differs from the last. */
    void catchUp() {
        // The order of things breaks ties in the collider, so they are compared in order.
        int old = learned.nextCounted(0);
        int now = staged.nextCounted(0);
        long before = changes;
        while (old < learned.size() || now < staged.size()) {
            boolean hasOld = old < learned.size();
            boolean hasNow = now < staged.size();
            if (hasOld && hasNow && learned.get(old).isLike(staged.get(now))) {
                old = learned.nextCounted(old + 1);
                now = staged.nextCounted(now + 1);
            } else if (hasOld && !(hasNow && staged.hasLike(learned.get(old), now))) {
                forget(learned.get(old));
                old = learned.nextCounted(old + 1);
            } else {
                forget(staged.get(now));
                now = staged.nextCounted(now + 1);
            }
        }
        if (changes != before) {
            learned.copyFrom(staged);
        }
    }

    private void forget(Sighting seen) {
        changes++;
        graph.forget(
                (int) Math.floor(seen.left), (int) Math.floor(seen.top), (int) Math.ceil(seen.left + seen.width), (int)
                        Math.ceil(seen.top + seen.height));
    }
}
