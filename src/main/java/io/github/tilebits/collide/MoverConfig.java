package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Angles;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Ints;

/** A collider's settings, and what follows from them. Lengths are whole pixels unless they say otherwise. */
final strictfp class MoverConfig {
    /**
     * A slope is judged over at least this many columns, so one pixel in so many is how finely the limit is resolved.
     */
    private static final int SLOPE_WINDOW = 16;

    /** A tread that would do as the landing of a step this high can be stood on, whatever is around it. */
    private static final int CUSTOMARY_STEP = 4;

    private static final int MAX_SLIPPERY_TREAD = 8;

    final boolean platformer;
    final int stepHeight;
    final boolean slideOnCeilings;
    private final int headNudge;
    private final int ledgeNudge;

    /** How far a box is moved to get it out of terrain, and out of platforms alone. */
    final int escapeDistance;

    final int squeezeDistance;

    /** The most that walkable ground rises per column, in fixed point, with the allowance for its pixels. */
    final long gradient;

    /** The highest single riser in a walkable slope. */
    final int slopeRiser;

    final int highestRiser;
    final int snapDistance;

    /** How many columns after a riser its landing may be. */
    final int lookAhead;

    final int standableTread;

    /**
     * The most that a walkable slope rises over the width of a standable tread, and over
     * {@link GroundRules#NORMAL_WINDOW}.
     */
    final int nearRise;

    final int farRise;

    MoverConfig(
            boolean platformer,
            int stepHeight,
            int snap,
            double slopeDegrees,
            int headNudge,
            int ledgeNudge,
            int escapeDistance,
            int squeezeDistance,
            boolean slideOnCeilings) {
        this.platformer = platformer;
        this.stepHeight = stepHeight;
        this.headNudge = headNudge;
        this.ledgeNudge = ledgeNudge;
        this.slideOnCeilings = slideOnCeilings;
        this.escapeDistance = escapeDistance;
        this.squeezeDistance = squeezeDistance;
        long tangent = Fixed16.of(Angles.sin(slopeDegrees) / Angles.cos(slopeDegrees));
        gradient = tangent + Fixed16.ONE / SLOPE_WINDOW + 1;
        slopeRiser = Math.max(1, (int) Ints.ceilDiv(tangent, Fixed16.ONE));
        highestRiser = Math.max(stepHeight, slopeRiser);
        snapDistance = snap == 0 ? 0 : Math.max(snap, slopeRiser);
        lookAhead = Math.max(SLOPE_WINDOW, landingFor(highestRiser));
        standableTread = Ints.clamp(landingFor(CUSTOMARY_STEP), 2, MAX_SLIPPERY_TREAD);
        nearRise = (int) Ints.ceilDiv(standableTread * tangent, Fixed16.ONE);
        farRise = (int) Ints.ceilDiv(GroundRules.NORMAL_WINDOW * tangent, Fixed16.ONE);
    }

    /** How far to either side of a box the pixels can lie that decide one step of it. */
    int lookAside() {
        return lookAhead + 2 * (GroundRules.NORMAL_WINDOW + 1) + standableTread + Math.max(headNudge, ledgeNudge);
    }

    /** The same above and below, apart from what hand-placed feet look for, which is within the body's height. */
    int lookUpOrDown() {
        int alongSlope = Fixed16.first((lookAhead + GroundRules.NORMAL_WINDOW + 1) * gradient);
        return Math.max(alongSlope, (GroundRules.NORMAL_WINDOW + 2) * slopeRiser)
                + 3 * highestRiser
                + snapDistance
                + Math.max(headNudge, ledgeNudge);
    }

    /** How far a body may be shifted to get a side past a corner. */
    int nudgeFor(Side blocked) {
        return blocked.isSideways() ? ledgeNudge : headNudge;
    }

    private int landingFor(int riser) {
        return (int) Ints.ceilDiv(Fixed16.ofWhole(riser), gradient);
    }
}
