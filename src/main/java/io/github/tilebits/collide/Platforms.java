package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.SpatialHash;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.terrain.BitmapMask;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The moving platforms of a level. Colliders share it, on any number of threads while none changes it. A body pays only
 * for the platforms near it.
 */
public final strictfp class Platforms {
    final SpatialHash<PlatformState> hash = new SpatialHash<>();

    /** In order of adding. */
    private final List<Platform> present = new ArrayList<>();

    /** A set with no platforms yet. */
    public Platforms() {}

    /**
     * Adds a platform that is solid from all sides, with the shape's pixel (0, 0) at (x, y). The shape is not copied,
     * so many platforms can share one.
     *
     * @throws IllegalArgumentException if the position or the shape's bounds there are outside the world
     */
    public Platform add(BitmapMask shape, double x, double y) {
        return insert(new Platform(this, shape, x, y, false));
    }

    /** As {@link #add}, for a platform that holds only feet that come from above. */
    public Platform addOneWay(BitmapMask shape, double x, double y) {
        return insert(new Platform(this, shape, x, y, true));
    }

    /** How many platforms there are. */
    public int size() {
        return present.size();
    }

    /**
     * A platform by its place in the order of adding, from 0.
     *
     * @throws IllegalArgumentException if there is none at that place
     */
    public Platform get(int index) {
        Require.between("index", index, 0, present.size() - 1L);
        return present.get(index);
    }

    /** Overwrites a snapshot with which platforms there are, where, and which shape each has, but not its pixels. */
    public void saveTo(PlatformSnapshot snapshot) {
        snapshot.record(this, present);
    }

    /**
     * Goes back, or forward, to a snapshot. Platforms that it has are the same objects as before, even if they were
     * removed since, and all others are removed.
     *
     * @throws IllegalArgumentException if the snapshot was not last saved from this object
     */
    public void restoreFrom(PlatformSnapshot snapshot) {
        if (!snapshot.isOf(this)) {
            throw Require.failure("snapshot", "one that these platforms were saved to", "empty or of other platforms");
        }
        removeAllBut(snapshot);
        present.clear();
        for (int i = 0; i < snapshot.size(); i++) {
            if (snapshot.platform(i).isRemoved()) {
                hash.insert(snapshot.platform(i).state);
            }
            present.add(snapshot.platform(i));
            snapshot.restore(i);
        }
    }

    void remove(Platform platform) {
        if (!platform.isRemoved()) {
            platform.state.remove();
            present.remove(
                    Collections.binarySearch(present, platform, (a, b) -> Long.compare(a.state.order, b.state.order)));
        }
    }

    private Platform insert(Platform platform) {
        hash.insert(platform.state);
        present.add(platform);
        return platform;
    }

    /** Both lists are in order of adding, so one pass compares them. */
    private void removeAllBut(PlatformSnapshot snapshot) {
        int saved = 0;
        for (int i = 0; i < present.size(); i++) {
            PlatformState state = present.get(i).state;
            while (saved < snapshot.size() && snapshot.platform(saved).state.order < state.order) {
                saved++;
            }
            if (saved == snapshot.size() || snapshot.platform(saved).state.order != state.order) {
                state.remove();
            }
        }
    }
}
