package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.util.World;

/**
 * A capsule, or thick line with round ends: a rectangle with a disc on each end. It is convex, so each row has one
 * span.
 */
public final strictfp class CapsuleShape extends ScanlineShape {
    private final double[] ends;
    private final double radius;
    private final PolygonShape shaft;

    /** {@code ends} is x0, y0, x1, y1. */
    public CapsuleShape(double[] ends, double radius) {
        super(ends, radius);
        this.ends = ends;
        this.radius = radius;
        double dx = ends[2] - ends[0];
        double dy = ends[3] - ends[1];
        double length = Math.sqrt(dx * dx + dy * dy);
        double sideX = length == 0 ? 0 : -dy / length * radius;
        double sideY = length == 0 ? 0 : dx / length * radius;
        shaft = new PolygonShape(new double[] {
            ends[0] + sideX,
            ends[1] + sideY,
            ends[2] + sideX,
            ends[3] + sideY,
            ends[2] - sideX,
            ends[3] - sideY,
            ends[0] - sideX,
            ends[1] - sideY
        });
    }

    @Override
    int[] spans(int y) {
        int first = World.LIMIT;
        int end = -World.LIMIT;
        for (int x : shaft.spans(y)) {
            first = Math.min(first, x);
            end = Math.max(end, x);
        }
        for (int i = 0; i < ends.length; i += 2) {
            double dy = y + 0.5 - ends[i + 1];
            if (Math.abs(dy) < radius) {
                double halfWidth = Math.sqrt(radius * radius - dy * dy);
                first = Math.min(first, firstPixelFrom(ends[i] - halfWidth));
                end = Math.max(end, firstPixelFrom(ends[i] + halfWidth));
            }
        }
        return first < end ? new int[] {first, end} : new int[0];
    }
}
