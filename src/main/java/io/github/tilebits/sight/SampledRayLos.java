package io.github.tilebits.sight;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.internal.Backing;
import org.jspecify.annotations.Nullable;

/**
 * Approximate sight that tests points along the line: {@code step}, 2·{@code step}, … pixels from the start, and last
 * the target itself. It never tests the start, unless that is the target, and nothing past the target.
 *
 * <p>It can miss a wall thinner than its step, and swapping the ends can change its answer. {@link RayCaster} has
 * neither fault. A line that would take more than 2³¹ steps is refused.
 *
 * <p>It allocates nothing and keeps no scratch memory, so threads can share it if they can share what it tests.
 */
public final strictfp class SampledRayLos implements LineOfSight {
    private static final long MAX_STEPS = 1L << 31;

    private final PointTest test;
    private final double step;

    /**
     * Samples a terrain every {@code step} pixels. The usual step is 6.
     *
     * @throws IllegalArgumentException if the step is not a finite number above 0
     */
    public SampledRayLos(Terrain terrain, double step) {
        this(testOf(terrain), step);
    }

    /**
     * Samples a game's own test every {@code step} pixels.
     *
     * @throws IllegalArgumentException if the step is not a finite number above 0
     */
    public SampledRayLos(PointTest test, double step) {
        if (!(step > 0)) {
            throw Require.failure("step", "above 0 pixels", step);
        }
        Require.finite("step", step);
        this.test = test;
        this.step = step;
    }

    @Override
    public boolean canSee(double x0, double y0, double x1, double y1) {
        return sample(x0, y0, x1, y1, null);
    }

    /**
     * Visits the points that {@link #canSee} tests, up to and including the first solid one, and returns its answer.
     *
     * @throws IllegalArgumentException if a coordinate is NaN or beyond ±4,194,304
     */
    public boolean forEachSample(double x0, double y0, double x1, double y1, SampleVisitor visitor) {
        return sample(x0, y0, x1, y1, visitor);
    }

    /** The ends are known to be in the world, so a mask's pixels can be read without checking each point again. */
    private static PointTest testOf(Terrain terrain) {
        if (terrain instanceof BitmapMask) {
            Chunks chunks = Backing.of((BitmapMask) terrain);
            return (x, y) -> chunks.get((int) Doubles.round(Math.floor(x)), (int) Doubles.round(Math.floor(y)));
        }
        return terrain::isSolidAt;
    }

    private boolean sample(double x0, double y0, double x1, double y1, @Nullable SampleVisitor visitor) {
        Require.lineInWorld(x0, y0, x1, y1);
        double dx = x1 - x0;
        double dy = y1 - y0;
        double length = Math.sqrt(dx * dx + dy * dy);
        if (length > step * MAX_STEPS) {
            throw Require.failure("the line", "at most " + MAX_STEPS + " steps of " + step + " pixels", length);
        }
        double unitX = dx / length;
        double unitY = dy / length;
        // Multiplying avoids the rounding error that repeated addition would accumulate.
        for (double steps = 1; steps * step < length; steps++) {
            double distance = steps * step;
            if (isSolid(x0 + unitX * distance, y0 + unitY * distance, visitor)) {
                return false;
            }
        }
        return !isSolid(x1, y1, visitor);
    }

    private boolean isSolid(double x, double y, @Nullable SampleVisitor visitor) {
        boolean solid = test.isSolidAt(x, y);
        if (visitor != null) {
            visitor.visit(x, y, solid);
        }
        return solid;
    }
}
