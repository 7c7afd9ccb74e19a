package io.github.tilebits.sight;

/** Receives the hits of a piercing ray in order, and can end the ray. */
public interface HitVisitor {
    /**
     * Receives one hit, in an object that the next hit overwrites. Returns true to go on to the next, or false to stop.
     */
    boolean visit(RayHit hit);
}
