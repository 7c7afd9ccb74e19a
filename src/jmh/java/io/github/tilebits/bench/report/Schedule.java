package io.github.tilebits.bench.report;

import java.util.Set;

/**
 * How long each benchmark runs, unless JMH's own options say otherwise. It does not depend on what else runs, so a row
 * is as warm in the default report as in any other.
 */
record Schedule(int warmups, long warmupMillis, int iterations, long iterationMillis) {
    static final Schedule SMOKE = new Schedule(0, 20, 1, 20);

    private static final Schedule SHORT_WARM_UP = new Schedule(4, 200, 5, 100);

    private static final Schedule LONG_WARM_UP = new Schedule(5, 500, 5, 100);

    /** The compiler can take seven seconds over the many methods that move a body among others. */
    private static final Schedule LONGEST_WARM_UP = new Schedule(9, 1000, 5, 100);

    /** These spend their time in a few small loops, which are compiled early. */
    private static final Set<String> SOON_WARM = Set.of(
            "TileGrid",
            "BitmapMask",
            "FixedPointLos",
            "FieldOfView",
            "HexSight",
            "RayCaster",
            "SampledRayLos",
            "DistanceField",
            "TileNavigator");

    /** A rival warms up for as long as Tilebits does. */
    static Schedule of(Row row) {
        if (row.primitive().equals("BodySet") || row.primitive().equals("PointProbeCollider")) {
            return LONGEST_WARM_UP;
        }
        return SOON_WARM.contains(row.primitive()) ? SHORT_WARM_UP : LONG_WARM_UP;
    }
}
