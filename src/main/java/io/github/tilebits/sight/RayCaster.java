package io.github.tilebits.sight;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.List;

/**
 * Exact rays between any two points of any terrain.
 *
 * <p>A ray is blocked when it enters the inside of the solid area, or passes through the point where two solid cells
 * touch diagonally. The seam between two solid cells is inside. A wall's outline is not, so a ray may graze a corner,
 * run along a face, or end on one. The ends are rounded to 1/256 pixel, and the rest is decided in integers.
 *
 * <p>Edits to the terrain show at once, and queries allocate nothing. Each thread needs its own caster.
 */
public final strictfp class RayCaster implements LineOfSight {
    private final Ray ray;

    /** A hit for each call of {@link #forEachHit} that is under way, since a visitor may make another. */
    private final List<RayHit> visitedHits = new ArrayList<>();

    private int nesting;

    /** Casts rays at a terrain, which it does not copy. */
    public RayCaster(Terrain terrain) {
        ray = terrain instanceof BitmapMask ? new MaskScan((BitmapMask) terrain) : new RowScan(terrain);
    }

    @Override
    public boolean canSee(double x0, double y0, double x1, double y1) {
        ray.aim(x0, y0, x1, y1);
        return !ray.findStop();
    }

    /**
     * Finds the first hit on the way from one point to another, in pixels. A ray from a wall's outline into the wall
     * hits at distance 0, and one from there away from the wall is clear.
     *
     * @param hit receives the hit, or the end of the ray if there is none
     * @return true if the ray is blocked
     * @throws IllegalArgumentException if a coordinate is NaN or beyond ±4,194,304
     */
    public boolean cast(double x0, double y0, double x1, double y1, RayHit hit) {
        if (canSee(x0, y0, x1, y1)) {
            ray.writeMiss(hit);
            return false;
        }
        ray.writeHit(hit);
        return true;
    }

    /**
     * Like {@link #cast}, from a point in a direction, which may have any length.
     *
     * @param maxDistance in pixels; it may be infinite, since the ray ends at the edge of the world at the latest
     * @throws IllegalArgumentException if the start is NaN or beyond ±4,194,304, the direction is (0, 0) or not finite,
     *     or the distance is negative or NaN
     */
    public boolean castAlong(double x, double y, double directionX, double directionY, double maxDistance, RayHit hit) {
        Require.pointInWorld(x, y);
        Require.direction("directionX", directionX, "directionY", directionY);
        Require.notNegative("maxDistance", maxDistance);
        // Scaled so that squaring can neither overflow nor vanish.
        double larger = Math.max(Math.abs(directionX), Math.abs(directionY));
        double dx = directionX / larger;
        double dy = directionY / larger;
        double toEdge = Math.min(stepsToEdge(x, dx), stepsToEdge(y, dy));
        double steps = Math.min(maxDistance / Math.sqrt(dx * dx + dy * dy), toEdge);
        double endX = Scalars.clamp(x + steps * dx, -World.LIMIT, World.LIMIT);
        return cast(x, y, endX, Scalars.clamp(y + steps * dy, -World.LIMIT, World.LIMIT), hit);
    }

    /**
     * Visits every solid cell that a ray enters, in order, with the point where it enters. Where the ray runs along a
     * seam, or passes between two cells that touch diagonally, it visits one cell of each such pair. The first hit is
     * that of {@link #cast}. The visitor may edit the terrain and cast other rays.
     *
     * @return how many hits were visited
     * @throws IllegalArgumentException if a coordinate is NaN or beyond ±4,194,304
     */
    public int forEachHit(double x0, double y0, double x1, double y1, HitVisitor visitor) {
        if (nesting == visitedHits.size()) {
            visitedHits.add(new RayHit());
        }
        RayHit visited = visitedHits.get(nesting++);
        int hits = 0;
        try {
            ray.aim(x0, y0, x1, y1);
            for (boolean goOn = true; goOn && ray.findStop(); hits++) {
                int stopX = ray.stopX;
                int stopY = ray.stopY;
                ray.writeHit(visited);
                goOn = visitor.visit(visited);
                // The ray is aimed again because the visitor may have used this caster or edited the terrain.
                ray.aim(x0, y0, x1, y1);
                ray.resumeAfter(stopX, stopY);
            }
        } finally {
            nesting--;
        }
        return hits;
    }

    private static double stepsToEdge(double from, double step) {
        return step == 0 ? Double.POSITIVE_INFINITY : (Math.signum(step) * World.LIMIT - from) / step;
    }
}
