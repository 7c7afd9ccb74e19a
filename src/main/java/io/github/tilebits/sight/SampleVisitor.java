package io.github.tilebits.sight;

/** Receives the points that a {@link SampledRayLos} tests, in order. */
public interface SampleVisitor {
    /** Receives one world point, in pixels, and what the test said of it. */
    void visit(double x, double y, boolean solid);
}
