package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Angles;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.Terrain;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A collider's settings, and what follows from them. Lengths are whole pixels unless they say otherwise. */
final strictfp class MoverConfig {
    /**
     * A slope is judged over at least this many columns, so one pixel in so many is how finely the limit is resolved.
     */
    private static final int SLOPE_WINDOW = 16;

    /** A tread that would do as the landing of a step this high can be stood on, whatever is around it. */
    private static final int CUSTOMARY_STEP = 4;

    private static final int MAX_SLIPPERY_TREAD = 8;

    static final int MAX_PIXELS = 256;

    /** How many columns on each side of the feet's support make the floor's normal, and how wide a support is flat. */
    static final int NORMAL_WINDOW = 8;

    final Terrain terrain;
    final Down down;
    final boolean platformer;

    // What the builder sets, in a draft of its own. A collider has a copy, which never changes.
    @Nullable
    Terrain oneWay;

    @Nullable
    Platforms platforms;

    @Nullable
    BodySet bodies;

    boolean stayInBounds;
    boolean slideOnCeilings = true;
    double maxSlopeDegrees = 50;
    int stepHeight = 4;
    int snapDistance = 4;
    int headNudge;
    int ledgeNudge;

    /** How far a box is moved to get it out of terrain, and out of platforms alone. */
    int escapeDistance = MAX_PIXELS;

    int squeezeDistance = 32;

    /** The most that walkable ground rises per column, in fixed point, with the allowance for its pixels. */
    long gradient;

    /** The highest single riser in a walkable slope. */
    int slopeRiser;

    int highestRiser;

    /** How many columns after a riser its landing may be. */
    int lookAhead;

    int standableTread;

    /** The most that a walkable slope rises over the width of a standable tread, and over {@link #NORMAL_WINDOW}. */
    int nearRise;

    int farRise;

    MoverConfig(Terrain terrain, Down down, boolean platformer) {
        this.terrain = Objects.requireNonNull(terrain, "terrain");
        this.down = Objects.requireNonNull(down, "down");
        this.platformer = platformer;
    }

    /** Copies a draft, and works out what follows from it. */
    MoverConfig(MoverConfig draft) {
        this(draft.terrain, draft.down, draft.platformer);
        oneWay = draft.oneWay;
        platforms = draft.platforms;
        bodies = draft.bodies;
        stayInBounds = draft.stayInBounds;
        slideOnCeilings = draft.slideOnCeilings;
        maxSlopeDegrees = draft.maxSlopeDegrees;
        stepHeight = draft.stepHeight;
        headNudge = draft.headNudge;
        ledgeNudge = draft.ledgeNudge;
        escapeDistance = draft.escapeDistance;
        squeezeDistance = draft.squeezeDistance;
        long tangent = Fixed16.of(Angles.sin(maxSlopeDegrees) / Angles.cos(maxSlopeDegrees));
        gradient = tangent + Fixed16.ONE / SLOPE_WINDOW + 1;
        slopeRiser = Math.max(1, (int) Ints.ceilDiv(tangent, Fixed16.ONE));
        highestRiser = Math.max(stepHeight, slopeRiser);
        snapDistance = draft.snapDistance == 0 ? 0 : Math.max(draft.snapDistance, slopeRiser);
        lookAhead = Math.max(SLOPE_WINDOW, landingFor(highestRiser));
        standableTread = Ints.clamp(landingFor(CUSTOMARY_STEP), 2, MAX_SLIPPERY_TREAD);
        nearRise = (int) Ints.ceilDiv(standableTread * tangent, Fixed16.ONE);
        farRise = (int) Ints.ceilDiv(NORMAL_WINDOW * tangent, Fixed16.ONE);
    }

    /** How far to either side of a box the pixels can lie that decide one step of it. */
    int lookAside() {
        return lookAhead + 2 * (NORMAL_WINDOW + 1) + standableTread + Math.max(headNudge, ledgeNudge);
    }

    /** The same above and below, apart from what hand-placed feet look for, which is within the body's height. */
    int lookUpOrDown() {
        int alongSlope = Fixed16.first((lookAhead + NORMAL_WINDOW + 1) * gradient);
        return Math.max(alongSlope, (NORMAL_WINDOW + 2) * slopeRiser)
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
