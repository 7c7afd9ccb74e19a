package io.github.tilebits.bench.report;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a JMH class a row of the frame report. Exactly one of its benchmark methods measures Tilebits, and each of the
 * others is a {@link Rival}. Every combination of its JMH parameters is a case, and the row shows their geometric mean.
 * Its name on the command line comes from the class: {@code SightPairBenchmark} is {@code sight-pair}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Row {
    /** The class of the library that is measured. */
    String primitive();

    /** What one operation does, in a few words. */
    String work();

    /** The checks in one operation, or 0 for a one-off cost or a {@link Footprint}, which no frame pays for. */
    int checks();

    /** The share of a 28 fps frame within which 75 checks meet the target. */
    double frameShare() default 1;

    /** Whether the row runs by default. Each of its cases and rivals adds two to four seconds. */
    boolean headline() default false;

    /** Rows are printed by rising order. */
    int order();
}
