package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.RoundedBoxes;

/** What every step asks about one of the {@link Neighbours} of a box, worked out once. It keeps no body alive. */
final class Neighbour {
    // With y down.
    long left;
    long right;
    long head;
    long feet;

    BodyResponse response = BodyResponse.IGNORE;

    /** Whether its feet are held by the box. */
    boolean held;

    /** 0 if both are boxes; see {@link RoundedBoxes}. */
    long rounding;

    /** How deep the box was in it when the call began. If either is round, their {@link RoundedBoxes#squaredReach}. */
    long depth;

    // The direction along each axis of the side of the box that was so deep in it, if it is solid; or else 0.
    int sunkX;
    int sunkY;

    void set(BodyBox box, Body other, int down, BodyResponse newResponse, boolean isHeld) {
        left = other.x;
        right = left + other.width;
        head = other.edge(Side.HEAD, down);
        feet = head + other.height;
        response = newResponse;
        held = isHeld;
        rounding = box.diameter + other.diameter;
        sunkX = 0;
        sunkY = 0;
        if (response.isSolid() || rounding != 0) {
            noteOverlap(box.body.beforeCall, other.beforeCall, down);
        }
    }

    long edge(Side side) {
        return side.isSideways() ? (side == Side.LEFT ? left : right) : (side == Side.HEAD ? head : feet);
    }

    /** Of two opposite sides that are equally deep, neither is stopped: both ways lead apart. */
    private void noteOverlap(Body mover, Body other, int down) {
        long leftDepth = other.x + other.width - mover.x;
        long rightDepth = mover.x + mover.width - other.x;
        long headDepth = other.edge(Side.FEET, down) - mover.edge(Side.HEAD, down);
        long feetDepth = mover.edge(Side.FEET, down) - other.edge(Side.HEAD, down);
        long depthX = Math.min(leftDepth, rightDepth);
        long depthY = Math.min(headDepth, feetDepth);
        depth = rounding == 0 ? Math.min(depthX, depthY) : RoundedBoxes.squaredReach(rounding, -depthX, -depthY);
        sunkX = depth > 0 && depthX == depth ? Long.signum(leftDepth - rightDepth) : 0;
        sunkY = depth > 0 && depthY == depth ? Long.signum(headDepth - feetDepth) : 0;
    }
}
