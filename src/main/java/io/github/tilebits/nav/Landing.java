package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Scalars;

/** Where a body stands at an end of a link. It is looked for again after each edit. */
final strictfp class Landing {
    /** In pixels: the centre from which the body falls there, or the position of a lift at the stop beside it. */
    final double nearX;

    final double nearY;

    boolean exists;

    /** The body's smallest corner, in fixed point. */
    long x;

    long y;

    Landing(double nearX, double nearY) {
        this.nearX = nearX;
        this.nearY = nearY;
    }

    /** Takes the place where a runner has been left, if it has found any. */
    void take(boolean isFound, JumpRunner runner) {
        exists = isFound;
        x = runner.x();
        y = runner.y();
    }

    double distanceTo(double liftX, double liftY) {
        return Scalars.length(nearX - liftX, nearY - liftY);
    }
}
