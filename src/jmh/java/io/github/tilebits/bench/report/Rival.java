package io.github.tilebits.bench.report;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a benchmark method of a {@link Row} as a baseline or a peer. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Rival {
    String name();

    /** The least that the rival's cost divided by Tilebits' should be, or 0 for no goal. "Within 2x" is 0.5. */
    double goal() default 0;

    /** Takes the place of the {@link #goal} on {@link InputFiles}, unless it is 0. */
    double goalOnFiles() default 0;
}
