package io.github.tilebits.sight;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.terrain.Terrain;

/**
 * Bounces a ray off the slope that a staircase of pixels stands for, where a {@link RayHit} has the normal of one
 * pixel's face. Keep one and reuse it: it allocates nothing, and serves one thread.
 */
public final strictfp class Ricochet {
    /** A bounce that would hit again within this many pixels is replaced by another. */
    private static final double MIN_FLIGHT = 1;

    /** Far longer than that, so that rounding the end of a trial ray hardly turns it. */
    private static final double TRIAL_LENGTH = 64;

    private final Terrain terrain;
    private final OpenSide openSide;
    private final RayCaster rays;
    private final RayHit obstacle = new RayHit();

    private double x;
    private double y;
    private double normalX;
    private double normalY;
    private double directionX;
    private double directionY;

    /**
     * Bounces off a terrain, which it does not copy.
     *
     * @param radius how far around a hit the surface is read, from 2 to 31 cells; 4 to 8 suits most pixel terrain
     */
    public Ricochet(Terrain terrain, int radius) {
        Require.between("radius", radius, 2, OpenSide.MAX_RADIUS);
        this.terrain = terrain;
        rays = new RayCaster(terrain);
        openSide = new OpenSide(terrain, radius);
    }

    /**
     * Works out the bounce of a ray that went in a direction, of any length, and made a hit on this terrain. It bounces
     * off the smoothed surface, or else off the face that was hit. Where both would hit again within a pixel, as in a
     * crack, it goes back the way that it came.
     *
     * @return false, leaving the answers alone, if the ray missed or started inside a wall
     * @throws IllegalArgumentException if the direction is (0, 0) or not finite
     */
    public boolean find(RayHit hit, double incomingX, double incomingY) {
        Require.direction("incomingX", incomingX, "incomingY", incomingY);
        if (hit.normalX() == 0 && hit.normalY() == 0) {
            return false;
        }
        openSide.measure(hit);
        // Stretching the cells along an axis shrinks that part of a normal.
        double outX = (double) openSide.sumX / terrain.cellWidth();
        double outY = (double) openSide.sumY / terrain.cellHeight();
        boolean facesRay = outX * incomingX + outY * incomingY < 0;
        boolean leavesFace = outX * hit.normalX() + outY * hit.normalY() >= 0;
        if (facesRay && leavesFace) {
            mirror(hit, outX, outY, incomingX, incomingY);
            if (normalX != hit.normalX() || normalY != hit.normalY() || normalX * normalY != 0) {
                liftClearOfSteps();
            }
            if (fliesClear()) {
                return true;
            }
        }
        mirror(hit, hit.normalX(), hit.normalY(), incomingX, incomingY);
        if (!fliesClear()) {
            double larger = Math.max(Math.abs(incomingX), Math.abs(incomingY));
            mirror(hit, -incomingX / larger, -incomingY / larger, incomingX, incomingY);
            backOutOfCrack(hit.distance());
        }
        return true;
    }

    /**
     * With {@link #y}, where the next ray starts. On a slope it is up to a cell's diagonal off the hit, so that the ray
     * clears the next step. It is never in or beyond a wall.
     */
    public double x() {
        return x;
    }

    /** See {@link #x}. */
    public double y() {
        return y;
    }

    /**
     * With {@link #normalY}, the unit vector that the ray was mirrored in: as a rule, the smoothed surface's normal.
     */
    public double normalX() {
        return normalX;
    }

    /** See {@link #normalX}. */
    public double normalY() {
        return normalY;
    }

    /** With {@link #directionY}, the incoming direction mirrored in the surface. It keeps its length. */
    public double directionX() {
        return directionX;
    }

    /** See {@link #directionX}. */
    public double directionY() {
        return directionY;
    }

    /** Bounces at the hit, off a surface whose normal may have any length. */
    private void mirror(RayHit hit, double outX, double outY, double incomingX, double incomingY) {
        x = hit.x();
        y = hit.y();
        double length = Math.sqrt(outX * outX + outY * outY);
        normalX = outX / length;
        normalY = outY / length;
        double inwards = incomingX * normalX + incomingY * normalY;
        directionX = incomingX - 2 * inwards * normalX;
        directionY = incomingY - 2 * inwards * normalY;
    }

    private boolean fliesClear() {
        return !rays.castAlong(x, y, directionX, directionY, TRIAL_LENGTH, obstacle)
                || obstacle.distance() >= MIN_FLIGHT;
    }

    /**
     * Rounding the start can make the way back clip a corner that the ray grazed on its way in. This starts past it.
     */
    private void backOutOfCrack(double flown) {
        if (flown > 2 * MIN_FLIGHT && !fliesClear()) {
            x += MIN_FLIGHT * normalX;
            y += MIN_FLIGHT * normalY;
        }
    }

    private void liftClearOfSteps() {
        double stepDepth = Math.abs(normalX) * terrain.cellWidth() + Math.abs(normalY) * terrain.cellHeight();
        double liftedX = Math.max(-World.LIMIT, Math.min(World.LIMIT, x + stepDepth * normalX));
        double liftedY = Math.max(-World.LIMIT, Math.min(World.LIMIT, y + stepDepth * normalY));
        boolean isTight = rays.cast(x, y, liftedX, liftedY, obstacle);
        x = isTight ? (x + obstacle.x()) / 2 : obstacle.x();
        y = isTight ? (y + obstacle.y()) / 2 : obstacle.y();
    }
}
