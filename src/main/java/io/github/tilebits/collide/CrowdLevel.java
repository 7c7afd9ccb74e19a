package io.github.tilebits.collide;

import io.github.tilebits.internal.util.World;

/** A collider as a crowd's machinery sees it. */
final strictfp class CrowdLevel implements Level {
    private final PointProbeCollider collider;

    CrowdLevel(PointProbeCollider collider) {
        this.collider = collider;
    }

    @Override
    public void move(Body body, double dx, double dy) {
        collider.move(body, dx, dy);
    }

    @Override
    public boolean isInTheOpen(Body body) {
        double x = body.x() - 1;
        double y = body.y() - 1;
        double width = body.width() + 2;
        double height = body.height() + 2;
        return World.contains(x)
                && World.contains(y)
                && World.contains(width + height)
                && collider.fits(x, y, width, height);
    }

    @Override
    public boolean isTouching(Body body, Side side) {
        return collider.isTouching(body, side);
    }

    @Override
    public boolean fitsShifted(Body body, double dx, double dy) {
        double x = body.x() + dx;
        double y = body.y() + dy;
        return World.contains(x) && World.contains(y) && collider.fits(body, x, y);
    }
}
