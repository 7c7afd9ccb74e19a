package io.github.tilebits.sight;

import io.github.tilebits.internal.util.Require;
import java.util.Arrays;

/** Culls the targets beyond a range, and passes the rest to a {@link OneToManySight}. */
final strictfp class RangeFilter {
    private final OneToManySight crowd;

    private int[] targets = new int[0];
    private double[] nearXs = new double[0];
    private double[] nearYs = new double[0];
    private boolean[] answers = new boolean[0];

    RangeFilter(OneToManySight crowd) {
        this.crowd = crowd;
    }

    int find(double x, double y, double range, double[] xs, double[] ys, int count, boolean[] visible) {
        if (targets.length < count) {
            targets = new int[2 * count];
            nearXs = new double[2 * count];
            nearYs = new double[2 * count];
            answers = new boolean[2 * count];
        }
        crowd.reserve(count);
        int near = 0;
        for (int i = 0; i < count; i++) {
            Require.targetInWorld(xs, ys, i);
            targets[near] = i;
            nearXs[near] = xs[i];
            nearYs[near] = ys[i];
            double dx = xs[i] - x;
            double dy = ys[i] - y;
            near += dx * dx + dy * dy <= range * range ? 1 : 0;
        }
        int seen = crowd.find(x, y, nearXs, nearYs, near, answers);
        Arrays.fill(visible, 0, count, false);
        for (int i = 0; i < near; i++) {
            visible[targets[i]] = answers[i];
        }
        return seen;
    }
}
