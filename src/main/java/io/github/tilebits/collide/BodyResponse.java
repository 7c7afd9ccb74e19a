package io.github.tilebits.collide;

/** What a moving body does when it meets another. */
public enum BodyResponse {
    /** It passes through, and takes no note. */
    IGNORE,

    /** It passes through, and lists the other among those that it {@linkplain Body#crossed crossed}. */
    CROSS,

    /** It stops flush against the other, and in a platformer can stand on it. */
    BLOCK,

    /** The other holds its feet if they come from above, and it is not {@linkplain Body#setDropping dropping}. */
    ONE_WAY,

    /** It moves the other, up slopes and in chains, and is blocked once that can go no further. */
    PUSH;

    boolean isSolid() {
        return this == BLOCK || this == PUSH;
    }
}
