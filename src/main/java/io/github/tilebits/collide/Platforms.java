package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.SpatialHash;
import io.github.tilebits.terrain.BitmapMask;

/**
 * The moving platforms of a level. Colliders share it, on any number of threads while none changes it. A body pays only
 * for the platforms near it.
 */
public final strictfp class Platforms {
    final SpatialHash<PlacedMask<Platform>> hash = new SpatialHash<>();

    private final Roster<Platform> present = new Roster<>();

    /** A set with no platforms yet. */
    public Platforms() {}

    /**
     * Adds a platform that is solid from all sides, with the shape's pixel (0, 0) at (x, y). The shape is not copied,
     * so many platforms can share one.
     *
     * @throws IllegalArgumentException if the position or the shape's bounds there are outside the world
     */
    public Platform add(BitmapMask shape, double x, double y) {
        return new Platform(hash, present, shape, x, y, false);
    }

    /** As {@link #add}, for a platform that holds only feet that come from above. */
    public Platform addOneWay(BitmapMask shape, double x, double y) {
        return new Platform(hash, present, shape, x, y, true);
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
        return present.get(index);
    }

    /** Overwrites a snapshot with which platforms there are, where, and which shape each has, but not its pixels. */
    public void saveTo(PlatformSnapshot snapshot) {
        present.saveTo(snapshot.saved, PlatformSnapshot.KEEPER);
    }

    /**
     * Goes back, or forward, to a snapshot. Platforms that it has are the same objects as before, even if they were
     * removed since, and all others are removed.
     *
     * @throws IllegalArgumentException if the snapshot was not last saved from this object
     */
    public void restoreFrom(PlatformSnapshot snapshot) {
        present.restoreFrom(snapshot.saved, PlatformSnapshot.KEEPER);
    }

    boolean contains(Platform platform) {
        return present.equals(platform.roster) && !platform.isRemoved();
    }
}
