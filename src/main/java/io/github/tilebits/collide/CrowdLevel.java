package io.github.tilebits.collide;

import io.github.tilebits.internal.util.World;

/** A collider as a crowd's machinery sees it. */
final strictfp class CrowdLevel implements Level {
    private final PointProbeCollider collider;
    private final Side[] sides = Side.values();

    CrowdLevel(PointProbeCollider collider) {
        this.collider = collider;
    }

    @Override
    public void move(BodyState body, double dx, double dy) {
        collider.move(Body.of(body), dx, dy);
    }

    @Override
    public boolean isInTheOpen(BodyState state) {
        Body body = Body.of(state);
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
    public boolean isTouching(BodyState body, Face side) {
        int i = 0;
        while (sides[i].face != side) {
            i++;
        }
        return collider.isTouching(Body.of(body), sides[i]);
    }

    @Override
    public boolean fitsShifted(BodyState state, double dx, double dy) {
        Body body = Body.of(state);
        double x = body.x() + dx;
        double y = body.y() + dy;
        return World.contains(x) && World.contains(y) && collider.fits(body, x, y);
    }
}
