package io.github.tilebits.collide;

/** Picks the bodies that a ray can hit or a search can find. */
public interface BodyFilter {
    /** Whether the body counts. It must not move a body, change or search the set, or use a collider. */
    boolean accepts(Body body);
}
