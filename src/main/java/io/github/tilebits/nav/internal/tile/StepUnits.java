package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.Require;

/** The whole numbers in which steps are summed. 99/70 is √2 to within 0.0052%. */
public final strictfp class StepUnits {
    public static final int STRAIGHT = 70;
    public static final int DIAGONAL = 99;

    /** The largest sum that is answered, in costs and in units. A step on top of it still fits in an {@code int}. */
    public static final int MAX_COST = 30_000_000;

    public static final int MAX_SUM = MAX_COST * STRAIGHT;

    public static final int UNREACHED = Integer.MAX_VALUE;

    private StepUnits() {}

    public static double toCost(int units) {
        return units == UNREACHED ? Double.POSITIVE_INFINITY : (double) units / STRAIGHT;
    }

    /** Rounds a cost of at most {@link #MAX_COST} either way to the nearest unit. */
    public static int of(double cost) {
        return (int) Doubles.round(cost * STRAIGHT);
    }

    /** Any sum past {@link #MAX_SUM} counts only as too large, so one that would overflow is cut off. */
    static int add(int sum, int step) {
        return (int) Math.min((long) sum + step, UNREACHED - 1);
    }

    public static IllegalArgumentException tooLarge(String fromOrTo, int tileX, int tileY) {
        return Require.failure(
                "the cost of the way " + fromOrTo + " tile (" + tileX + ", " + tileY + ")",
                "at most " + MAX_COST,
                "more");
    }
}
