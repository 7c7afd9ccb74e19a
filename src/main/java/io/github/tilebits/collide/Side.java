package io.github.tilebits.collide;

/** A side of a body. In a top-down game, the head faces the smaller y and the feet the larger. */
public enum Side {
    /** Towards the smaller x. */
    LEFT(Face.LEFT),

    /** Towards the larger x. */
    RIGHT(Face.RIGHT),

    /** Up. */
    HEAD(Face.HEAD),

    /** Down. */
    FEET(Face.FEET);

    final Face face;

    Side(Face face) {
        this.face = face;
    }
}
