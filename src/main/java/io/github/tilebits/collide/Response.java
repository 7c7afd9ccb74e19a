package io.github.tilebits.collide;

/** What a moving body does when it meets another, as {@code BodyResponse} describes it. */
public enum Response {
    IGNORE,
    CROSS,
    BLOCK,
    ONE_WAY,
    PUSH;

    boolean isSolid() {
        return this == BLOCK || this == PUSH;
    }
}
