package io.github.tilebits.collide;

/** What stands in a box's way besides the scene, such as other bodies. */
interface Obstacles {
    Obstacles NONE = (fromX, fromY, toX, toY) -> false;

    /** Whether the box may not go straight from one place to another. Both are its corner, in fixed point, y down. */
    boolean block(long fromX, long fromY, long toX, long toY);
}
