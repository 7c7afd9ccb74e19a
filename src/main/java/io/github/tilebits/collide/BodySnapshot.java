package io.github.tilebits.collide;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A saved state of a {@link BodySet}, for rollback. It can be restored any number of times, and saving to it again
 * allocates nothing unless there is more to save than it has held before.
 */
public final class BodySnapshot {
    private final List<Body> bodies = new ArrayList<>();

    /** The state of each body, and then spares, which refer to no owner and no crossed body. */
    private final List<Body> copies = new ArrayList<>();

    private @Nullable BodySet source;

    /** An empty snapshot, for {@link BodySet#saveTo} to fill. */
    public BodySnapshot() {}

    void record(BodySet set, List<Body> members) {
        source = set;
        int sizeBefore = bodies.size();
        bodies.clear();
        for (int i = 0; i < members.size(); i++) {
            if (i == copies.size()) {
                copies.add(new Body(0, 0, 1, 1));
            }
            bodies.add(members.get(i));
            copies.get(i).copyFrom(members.get(i));
        }
        for (int i = members.size(); i < sizeBefore; i++) {
            copies.get(i).setOwner(null);
            copies.get(i).setPosition(0, 0);
        }
    }

    boolean isOf(BodySet set) {
        return set.equals(source);
    }

    int size() {
        return bodies.size();
    }

    Body body(int i) {
        return bodies.get(i);
    }

    void restore(int i) {
        bodies.get(i).copyFrom(copies.get(i));
    }
}
