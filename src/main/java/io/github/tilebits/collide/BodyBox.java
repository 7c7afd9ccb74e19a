package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;

/** The box of the body being moved, with y down and in 1/65536 pixel: as much as other bodies can meet. */
class BodyBox {
    /** Stands in for a body between calls. */
    final Body nobody = new Body(0, 0, 1, 1);

    /** The body that it was loaded from. */
    Body body = nobody;

    long x;
    long y;
    long width;
    long height;

    /** Its width if it is round, and 0 for a box. */
    long diameter;

    /** Whether one-way ledges hold the feet. */
    boolean onLedges;

    /** The kinds of pixel that stop a side. */
    final int stoppers(Side side) {
        return side == Side.FEET && onLedges ? CollisionScene.SOLID | CollisionScene.LEDGES : CollisionScene.SOLID;
    }

    /** Where a side is along its own axis. */
    final long edge(Side side) {
        return side.isSideways() ? x + (width & side.far) : y + (height & side.far);
    }

    /** The outermost column or row that it covers towards a side. */
    final int lastPixel(Side side) {
        return Fixed16.first(edge(side) + side.far);
    }

    /** From a side to the opposite one. */
    final long length(Side side) {
        return side.isSideways() ? width : height;
    }

    final void moveTo(long newX, long newY) {
        x = newX;
        y = newY;
    }

    final void shift(Side side, long distance) {
        x += side.dx * distance;
        y += side.dy * distance;
    }
}
