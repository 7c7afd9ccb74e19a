package io.github.tilebits.nav;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.BodyResponse;
import io.github.tilebits.collide.BodyRule;
import io.github.tilebits.collide.BodySet;
import io.github.tilebits.collide.Platform;
import io.github.tilebits.collide.Platforms;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.terrain.BitmapMask;
import java.util.Objects;

/**
 * Stand-ins for the platforms and bodies as one character sees them, among which a navigator tries its moves. Whatever
 * differs from the last view that it planned by is an edit like any other, so nothing need report its moves, and
 * answers follow from the view alone.
 */
final strictfp class JumpScenery implements BodyRule {
    /** Has the settings of the game's, and meets the stand-ins. */
    final PointProbeCollider collider;

    /** The body for trials. It meets all the bodies that block, where a route meets only those that count. */
    final Body twin = new Body(0, 0, 1, 1);

    /** How much of the graph's version is due to views. */
    long changes;

    /** The owner of each is its sighting, or null while it is spare. */
    private final BodySet bodies = new BodySet(this);

    /** A solid and a one-way one for each of the game's, since a platform's kind is fixed and a new one is garbage. */
    private final Platforms platforms = new Platforms();

    /** The shape of a platform that is spare or does not count. */
    private final BitmapMask nothing = new BitmapMask(1, 1);

    private final Surroundings learned = new Surroundings();
    private Surroundings staged = learned;

    JumpScenery(PointProbeCollider level) {
        PointProbeCollider.Builder builder = level.toBuilder();
        if (level.platforms() != null) {
            builder.platforms(platforms);
        }
        if (level.bodies() != null) {
            builder.bodies(bodies);
        }
        collider = builder.build();
    }

    /** Puts the stand-ins where a view that has just been taken has its things. */
    void stage(Surroundings view) {
        staged = view;
        int platformCount = 0;
        for (; platformCount < view.size() && view.get(platformCount).thing instanceof Platform; platformCount++) {
            place(platformCount, view.get(platformCount).counts);
        }
        for (int spare = 2 * platformCount; spare < platforms.size(); spare++) {
            platforms.get(spare).setShape(nothing);
        }
        for (int i = platformCount; i < view.size(); i++) {
            placeBody(i - platformCount, view.get(i));
        }
        for (int spare = view.size() - platformCount; spare < bodies.size(); spare++) {
            bodies.get(spare).setOwner(null);
        }
    }

    /**
     * Shows a platform of the view whether or not it counts, and returns its stand-in, which a trial may move until the
     * next staging.
     */
    Platform show(Sighting seen) {
        int index = 0;
        while (!staged.get(index).equals(seen)) {
            index++;
        }
        return place(index, true);
    }

    @Override
    public BodyResponse between(Body mover, Body other) {
        Sighting seen = (Sighting) other.owner();
        return seen != null && (seen.counts || mover.equals(twin)) ? seen.response : BodyResponse.IGNORE;
    }

    /** Tells the graph where the view on the stage differs from the last. */
    void catchUp(JumpGraph graph) {
        // The order of things breaks ties in the collider, so they are compared in order.
        long before = changes;
        int old = 0;
        for (int now = 0; now < staged.size(); now++) {
            int match = learned.indexOfLike(staged.get(now), old);
            if (match < 0) {
                forget(staged.get(now), graph);
                continue;
            }
            while (old < match) {
                forget(learned.get(old++), graph);
            }
            old++;
        }
        for (; old < learned.size(); old++) {
            forget(learned.get(old), graph);
        }
        if (changes != before) {
            learned.copyFrom(staged);
        }
    }

    private Platform place(int index, boolean isShown) {
        if (2 * index == platforms.size()) {
            platforms.add(nothing, 0, 0);
            platforms.addOneWay(nothing, 0, 0);
        }
        Platform real = (Platform) Objects.requireNonNull(staged.get(index).thing);
        Platform standIn = platforms.get(2 * index + (real.isOneWay() ? 1 : 0));
        platforms.get(2 * index + (real.isOneWay() ? 0 : 1)).setShape(nothing);
        if (standIn.x() != real.x() || standIn.y() != real.y()) {
            // The old shape might be out of the world at the new place.
            standIn.setShape(nothing);
            standIn.setPosition(real.x(), real.y());
        }
        standIn.setShape(isShown ? real.shape() : nothing);
        return standIn;
    }

    private void placeBody(int index, Sighting seen) {
        if (index == bodies.size()) {
            bodies.add(new Body(0, 0, 1, 1));
        }
        Body standIn = bodies.get(index);
        standIn.copyFrom((Body) Objects.requireNonNull(seen.thing));
        // Its contacts name the game's things.
        standIn.setPosition(seen.left, seen.top);
        standIn.setOwner(seen);
    }

    private void forget(Sighting seen, JumpGraph graph) {
        if (seen.counts) {
            changes++;
            graph.forget(seen.left, seen.top, seen.left + seen.width, seen.top + seen.height);
        }
    }
}
