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

    /** A bit for each {@link Side#index} of the box that was so deep in it, if it is solid. */
    int sunkSides;

    void set(BodyBox box, Body other, int down, BodyResponse newResponse, boolean isHeld) {
        left = other.x;
        right = left + other.width;
        head = other.edge(Side.HEAD, down);
        feet = head + other.height;
        response = newResponse;
        held = isHeld;
        rounding = box.diameter + other.diameter;
        sunkSides = 0;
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
        if (rounding != 0) {
            depth = RoundedBoxes.squaredReach(rounding, -depthX, -depthY);
            return;
        }
        depth = Math.min(depthX, depthY);
        if (depth <= 0) {
            return;
        }
        if (leftDepth != rightDepth && depthX == depth) {
            sunkSides |= 1 << Side.alongX(leftDepth - rightDepth).index;
        }
        if (headDepth != feetDepth && depthY == depth) {
            sunkSides |= 1 << Side.alongY(headDepth - feetDepth).index;
        }
    }
}
