package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.SpatialHash;
import io.github.tilebits.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/** A collider's level and settings, without its platforms and bodies, for planning moves ahead. */
public final class ColliderLevel {
    /**
     * The collider's superclass, which adds no member that a user can call. With one subclass, Java never infers it.
     */
    public abstract static class Owner {
        private final ColliderLevel level;

        protected Owner(ColliderLevel level) {
            this.level = level;
        }
    }

    public final MoverConfig config;
    public final Terrain solid;
    public final @Nullable Terrain oneWay;

    /** 1 if y points down, and -1 if it points up. */
    public final int down;

    public final boolean staysInBounds;

    public ColliderLevel(MoverConfig config, Terrain solid, @Nullable Terrain oneWay, int down, boolean staysInBounds) {
        this.config = config;
        this.solid = solid;
        this.oneWay = oneWay;
        this.down = down;
        this.staysInBounds = staysInBounds;
    }

    public static ColliderLevel of(Owner collider) {
        return collider.level;
    }

    public Solver newSolver(@Nullable SpatialHash<PlatformState> platforms, @Nullable BodyIndex bodies) {
        WorldBounds terrainBounds = WorldBounds.around(solid, down);
        WorldBounds bounds = staysInBounds ? terrainBounds : WorldBounds.aroundWorld();
        return new Solver(config, new CollisionScene(down, bounds, solid, oneWay, platforms), terrainBounds, bodies);
    }
}
