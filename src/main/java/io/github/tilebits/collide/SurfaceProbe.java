package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.World;

/** Finds the normal of the surface that a projectile's body touches. Directions and normals have y down. */
final strictfp class SurfaceProbe {
    /** The shortest move there is. */
    private static final double TOUCH = 1.0 / Fixed16.ONE;

    /** A shorter side could lie flat on one riser of a slope. */
    private static final int FLAT_LENGTH = 4;

    private final Body body;
    private final SweepHit hit = new SweepHit();

    double normalX;
    double normalY;

    SurfaceProbe(Body body) {
        this.body = body;
    }

    /** Whether something is under the feet. If so, the normal is its. */
    boolean findGround(PointProbeCollider collider) {
        if (!body.isOnFloor()) {
            return find(collider, 0, 1);
        }
        takeFloor(collider);
        return true;
    }

    /**
     * Whether something is flush against the side that faces along an axis. The body is pressed straight at it, because
     * a sweep's normal always opposes the move, and so hides that a body is only clipping a pixel of a slope.
     */
    boolean find(PointProbeCollider collider, int sideX, int sideY) {
        int worldY = sideY * collider.downSign();
        boolean touching = collider.sweep(body, sideX * TOUCH, worldY * TOUCH, hit);
        if (sideY > 0 && body.isOnFloor()) {
            takeFloor(collider);
        } else if (!touching || (!body.isRound() && liesFlat(collider, sideX, worldY))) {
            normalX = -sideX;
            normalY = -sideY;
        } else {
            normalX = hit.normalX();
            normalY = hit.normalY() * collider.downSign();
        }
        return touching;
    }

    private void takeFloor(PointProbeCollider collider) {
        normalX = body.floorNormalX();
        normalY = body.floorNormalY() * collider.downSign();
    }

    /** Smoothing rounds off the corner between a floor and a wall, which would throw a rolling body into the air. */
    private boolean liesFlat(PointProbeCollider collider, int sideX, int worldY) {
        double extra = Math.max(0, Math.ceil((FLAT_LENGTH - (sideX != 0 ? body.height() : body.width())) / 2));
        double right = body.x() + body.width();
        double bottom = body.y() + body.height();
        if (sideX != 0) {
            double x = sideX > 0 ? right : body.x() - TOUCH;
            return isSolid(collider, x, body.y() - extra) && isSolid(collider, x, bottom + extra - TOUCH);
        }
        double y = worldY > 0 ? bottom : body.y() - TOUCH;
        return isSolid(collider, body.x() - extra, y) && isSolid(collider, right + extra - TOUCH, y);
    }

    private static boolean isSolid(PointProbeCollider collider, double x, double y) {
        return !World.contains(x) || !World.contains(y) || !collider.fits(x, y, TOUCH, TOUCH);
    }
}
