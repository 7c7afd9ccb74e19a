package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.MaskCast;
import io.github.tilebits.collide.internal.MaskProxy;
import io.github.tilebits.collide.internal.Segment;
import io.github.tilebits.collide.internal.SpatialHash;
import io.github.tilebits.sight.RayCaster;
import io.github.tilebits.sight.RayHit;
import io.github.tilebits.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * Casts a ray at terrain, solid platforms and bodies, by {@link RayCaster}'s rule for the union of them all. Each kind
 * in turn may bring the stop nearer. The normal, and what was hit, then follow from what lies around that point.
 */
final strictfp class SceneCast {
    private final SpatialHash<Platform> platforms;
    private final Body.@Nullable Index bodies;
    private final SpatialHash<Body> boxes;

    private final Segment ray = new Segment();
    private final RayCaster terrainCast;
    private final RayHit terrainHit = new RayHit();
    private final MaskCast<Platform> platformCast;
    private final Targets bodyCast = new Targets();

    SceneCast(Terrain solid, @Nullable SpatialHash<Platform> platforms, Body.@Nullable Index bodies) {
        this.platforms = platforms == null ? new SpatialHash<>() : platforms;
        this.bodies = bodies;
        boxes = bodies == null ? new SpatialHash<>() : bodies.hash;
        terrainCast = new RayCaster(solid);
        platformCast = new MaskCast<Platform>(ray, solid) {
            @Override
            protected @Nullable MaskProxy<Platform> solidPart(Platform platform) {
                return platform.oneWay ? null : platform.mask;
            }
        };
    }

    /**
     * Finds the first hit between two points of the world. Of things struck together, terrain comes first, then
     * platforms, then bodies, each in order of adding.
     *
     * @param hit is overwritten by a hit, and left alone by a miss
     */
    boolean cast(
            double x0,
            double y0,
            double x1,
            double y1,
            @Nullable Body ignored,
            @Nullable BodyFilter filter,
            SweepHit hit) {
        if (bodies != null) {
            bodies.requireUnlocked();
        }
        ray.aim(x0, y0, x1, y1);
        bodyCast.ignored = ignored;
        bodyCast.filter = filter;
        try {
            if (terrainCast.cast(x0, y0, x1, y1, terrainHit)) {
                ray.stopAt(terrainHit.x(), terrainHit.y());
            }
            platformCast.march(platforms);
            bodyCast.march(boxes);
            if (ray.stopped) {
                write(hit);
            }
            return ray.stopped;
        } finally {
            platformCast.release();
            bodyCast.release();
        }
    }

    private void write(SweepHit hit) {
        if (!bodyCast.describeDisc(hit)) {
            describeFace(hit);
        }
        hit.x = ray.x;
        hit.y = ray.y;
        hit.fraction = ray.fraction;
    }

    private void describeFace(SweepHit hit) {
        int struck = ray.describeStop(allAround(ray.x, ray.y));
        Platform platform = null;
        Body body = null;
        if ((platformCast.groundAround(ray.x, ray.y) & struck) == 0) {
            platform = platformCast.firstIn(platforms, struck);
            body = platform == null ? bodyCast.firstIn(boxes, struck) : null;
        }
        hit.normalX = ray.normalX;
        hit.normalY = ray.normalY;
        hit.startedInside = ray.startedInside;
        hit.platform = platform;
        hit.body = body;
    }

    private int allAround(double x, double y) {
        return platformCast.groundAround(x, y)
                | platformCast.solidAround(platforms, x, y)
                | bodyCast.solidAround(boxes, x, y);
    }

    /** The bodies that the present ray can hit. */
    private final strictfp class Targets extends BodyCast {
        @Nullable
        Body ignored;

        @Nullable
        BodyFilter filter;

        Targets() {
            super(SceneCast.this.ray);
        }

        @Override
        boolean accepts(Body body) {
            if (body.equals(ignored)) {
                return false;
            }
            if (filter == null || bodies == null) {
                return true;
            }
            bodies.locked = true;
            try {
                return filter.accepts(body);
            } finally {
                bodies.locked = false;
            }
        }

        @Override
        void probe(double x, double y) {
            ray.stopIfBlocked(x, y, allAround(x, y));
        }

        @Override
        public void release() {
            super.release();
            ignored = null;
            filter = null;
        }
    }
}
