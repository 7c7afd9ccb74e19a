package io.github.tilebits.sight.internal;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Scalars;

/**
 * Turns the faces that an eye sees into vertices, cut to the range. Faces come a quadrant at a time, in order of angle,
 * and each spans from one direction to the next. A direction is a vector (u, v) away from the eye, with u along the
 * rows and v across them. A wall's front lies at a constant v, and its side at a constant u.
 */
final strictfp class FaceTracer {
    /** The distance of a face that stands for no wall within the range. */
    static final long NO_WALL = Long.MAX_VALUE;

    /** The most faces of one light, which keeps its vertices within about 100 MB. */
    private static final int MAX_FACES = 1 << 19;

    /** How far a chord may lie inside the range's arc: under half a pixel, with room for the eye's rounding. */
    private static final double SAGITTA = 0.45 * Fixed8.PER_PIXEL;

    /** The cosine of half the widest chord's angle, which keeps a tiny range round. */
    private static final double MIN_HALF_STEP_COSINE = 0.93;

    /** The direction in which the last face ends. */
    long endU;

    long endV;

    private final Vertices vertices;

    private double range;
    private double stepCosine;
    private double stepSine;
    private int faces;

    /** The last face, which is not traced while the next may lengthen it. Its distance is negative if there is none. */
    private long distance;

    private boolean isFront;
    private long startU;
    private long startV;

    /** The direction up to which the outline has been traced. */
    private double lastU;

    private double lastV;

    /** Whether it goes on from there along the range's arc. */
    private boolean isOnArc;

    FaceTracer(Vertices vertices) {
        this.vertices = vertices;
    }

    static void requireRoomFor(int faces) {
        if (faces > MAX_FACES) {
            throw new IllegalArgumentException("a light must see at most " + MAX_FACES
                    + " faces of walls and gaps between them, but this one sees more; give it a shorter range");
        }
    }

    void startLight(double newRange) {
        range = newRange;
        double halfCosine = Math.max(MIN_HALF_STEP_COSINE, 1 - (SAGITTA / range));
        stepCosine = (2 * halfCosine * halfCosine) - 1;
        stepSine = 2 * halfCosine * Math.sqrt(1 - (halfCosine * halfCosine));
        faces = 0;
    }

    void startQuadrant(long u, long v) {
        endU = u;
        endV = v;
        lastU = (double) u;
        lastV = (double) v;
        distance = -1;
        isOnArc = false;
    }

    /** Adds a face that ends at a direction, or lengthens the last if they are in line. */
    void addFace(boolean isNewFront, long newDistance, long u, long v) {
        if (isNewFront != isFront || newDistance != distance) {
            requireRoomFor(++faces);
            if (distance >= 0) {
                traceFace();
            }
            isFront = isNewFront;
            distance = newDistance;
            startU = endU;
            startV = endV;
        }
        endU = u;
        endV = v;
    }

    void endQuadrant() {
        traceFace();
        leaveArc((double) endU, (double) endV);
    }

    /** Within a quadrant, a face gets steadily nearer or further, so it crosses the arc at most once. */
    private void traceFace() {
        double across = (double) distance;
        double halfChord = across < range ? Math.sqrt((range - across) * (range + across)) : 0;
        // Multiplying first makes these exact at a corner.
        double start = isFront ? across * startU / startV : across * startV / startU;
        double end = isFront ? across * endU / endV : across * endV / endU;
        isOnArc |= start >= halfChord;
        if (start < halfChord || end < halfChord) {
            addOnFace(Math.min(start, halfChord));
            addOnFace(Math.min(end, halfChord));
            isOnArc = end >= halfChord;
        }
    }

    private void addOnFace(double along) {
        double u = isFront ? along : (double) distance;
        double v = isFront ? (double) distance : along;
        leaveArc(u, v);
        vertices.add(u, v);
        lastU = u;
        lastV = v;
    }

    /** If the outline is on the arc, adds that up to a direction. */
    private void leaveArc(double towardsU, double towardsV) {
        if (!isOnArc) {
            return;
        }
        double startScale = range / Scalars.length(lastU, lastV);
        double endScale = range / Scalars.length(towardsU, towardsV);
        double u = lastU * startScale;
        double v = lastV * startScale;
        vertices.add(u, v);
        while (((v * towardsU) - (u * towardsV)) * endScale > stepSine * range * range) {
            double turnedV = (v * stepCosine) - (u * stepSine);
            u = (v * stepSine) + (u * stepCosine);
            v = turnedV;
            vertices.add(u, v);
        }
        vertices.add(towardsU * endScale, towardsV * endScale);
        isOnArc = false;
    }
}
