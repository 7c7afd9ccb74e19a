package io.github.tilebits.sight.internal;

import io.github.tilebits.internal.util.Angles;
import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.terrain.Terrain;

/**
 * Goes round an eye from +x towards +y, has each quadrant swept, and cuts the faces to the range. Vertices are kept in
 * {@link Fixed8} units from the eye.
 */
public final strictfp class OutlineTracer {
    /** How far a chord may lie inside the range's arc: under half a pixel, with room for the eye's rounding. */
    private static final double SAGITTA = 0.45 * Fixed8.PER_PIXEL;

    /** The cosine of half the widest chord's angle, which keeps a tiny range round. */
    private static final double MIN_HALF_STEP_COSINE = 0.93;

    /** The length of the vectors that stand for a cone's edges. */
    private static final double DIRECTION_LENGTH = 1 << 30;

    /** By quadrant, the x of the axis with which it begins. Its y is the x of the one before. */
    private static final int[] AXIS_X = {1, 0, -1, 0};

    private final LightSweep sweep;
    private final Faces faces;
    private final Vertices vertices = new Vertices();

    private long eyeX;
    private long eyeY;
    private double range;
    private double stepCosine;
    private double stepSine;

    /** The direction up to which the outline has been traced. */
    private double lastX;

    private double lastY;

    /** Whether it goes on from there along the range's arc. */
    private boolean isOnArc;

    public OutlineTracer(Terrain terrain) {
        sweep = new LightSweep(terrain);
        faces = sweep.faces;
    }

    /** 0 after a trace that was refused. */
    public int size() {
        return vertices.isClosed() ? vertices.size() : 0;
    }

    /** In pixels. */
    public double x(int i) {
        return (eyeX + vertices.x(i)) / Fixed8.PER_PIXEL;
    }

    public double y(int i) {
        return (eyeY + vertices.y(i)) / Fixed8.PER_PIXEL;
    }

    public void traceAllRound(double x, double y, double rangePixels) {
        start(x, y, rangePixels);
        traceBetween(1, 0, 1, 0, true);
        vertices.close(false);
    }

    /** The first vertex is the eye. */
    public void traceCone(double x, double y, double rangePixels, double aheadX, double aheadY, double degrees) {
        start(x, y, rangePixels);
        vertices.add(0, 0);
        double larger = Math.max(Math.abs(aheadX), Math.abs(aheadY));
        double scale = DIRECTION_LENGTH / Scalars.length(aheadX / larger, aheadY / larger);
        double forwardX = aheadX / larger * scale;
        double forwardY = aheadY / larger * scale;
        double cosine = Angles.cos(degrees / 2);
        double sine = Angles.sin(degrees / 2);
        traceBetween(
                Doubles.round((forwardX * cosine) + (forwardY * sine)),
                Doubles.round((forwardY * cosine) - (forwardX * sine)),
                Doubles.round((forwardX * cosine) - (forwardY * sine)),
                Doubles.round((forwardY * cosine) + (forwardX * sine)),
                degrees > 180);
        vertices.close(true);
    }

    private void start(double x, double y, double rangePixels) {
        eyeX = Fixed8.of(x);
        eyeY = Fixed8.of(y);
        range = rangePixels * Fixed8.PER_PIXEL;
        double halfCosine = Math.max(MIN_HALF_STEP_COSINE, 1 - (SAGITTA / range));
        stepCosine = (2 * halfCosine * halfCosine) - 1;
        stepSine = 2 * halfCosine * Math.sqrt(1 - (halfCosine * halfCosine));
        vertices.clear();
        faces.startLight();
    }

    private void traceBetween(long fromX, long fromY, long toX, long toY, boolean isOverHalfATurn) {
        int first = quadrantOf(fromX, fromY);
        int further = (quadrantOf(toX, toY) - first) & 3;
        int last = first + (further == 0 && isOverHalfATurn ? 4 : further);
        for (int quadrant = first; quadrant <= last; quadrant++) {
            traceQuadrant(
                    quadrant & 3,
                    quadrant == first ? fromX : AXIS_X[quadrant & 3],
                    quadrant == first ? fromY : AXIS_X[(quadrant - 1) & 3],
                    quadrant == last ? toX : AXIS_X[(quadrant + 1) & 3],
                    quadrant == last ? toY : AXIS_X[quadrant & 3]);
        }
    }

    /** An axis belongs to the quadrant that begins with it. */
    private static int quadrantOf(long x, long y) {
        if (y > 0 || (y == 0 && x > 0)) {
            return x > 0 ? 0 : 1;
        }
        return x < 0 ? 2 : 3;
    }

    private void traceQuadrant(int quadrant, long fromX, long fromY, long toX, long toY) {
        if (fromX * toY <= fromY * toX) {
            return;
        }
        sweep.columns.look(eyeX, quadrant == 0 || quadrant == 3 ? 1 : -1, range);
        sweep.rows.look(eyeY, quadrant < 2 ? 1 : -1, range);
        if (sweep.isBlind() || range == 0) {
            vertices.add(0, 0);
            return;
        }
        // A sweep runs from the y axis to the x axis, which in even quadrants is backwards.
        boolean isBackwards = (quadrant & 1) == 0;
        sweep.sweep(
                Math.abs(isBackwards ? toX : fromX),
                Math.abs(isBackwards ? toY : fromY),
                Math.abs(isBackwards ? fromX : toX),
                Math.abs(isBackwards ? fromY : toY),
                range);
        lastX = (double) fromX;
        lastY = (double) fromY;
        for (int i = 0; i < faces.size(); i++) {
            traceFace(isBackwards ? faces.size() - 1 - i : i, isBackwards);
        }
        leaveArc((double) toX, (double) toY);
    }

    /** Within a quadrant, a face gets steadily nearer or further, so it crosses the arc at most once. */
    private void traceFace(int face, boolean isBackwards) {
        double distance = (double) faces.distance(face);
        double halfChord = distance < range ? Math.sqrt((range - distance) * (range + distance)) : 0;
        double start = faces.along(face, isBackwards ? face + 1 : face);
        double end = faces.along(face, isBackwards ? face : face + 1);
        isOnArc |= start >= halfChord;
        if (start < halfChord || end < halfChord) {
            addOnFace(faces.isFront(face), distance, Math.min(start, halfChord));
            addOnFace(faces.isFront(face), distance, Math.min(end, halfChord));
            isOnArc = end >= halfChord;
        }
    }

    private void addOnFace(boolean isFront, double distance, double along) {
        double x = sweep.columns.sign * (isFront ? along : distance);
        double y = sweep.rows.sign * (isFront ? distance : along);
        leaveArc(x, y);
        vertices.add(x, y);
        lastX = x;
        lastY = y;
    }

    /** If the outline is on the arc, adds that up to a direction. */
    private void leaveArc(double towardsX, double towardsY) {
        if (!isOnArc) {
            return;
        }
        double startScale = range / Scalars.length(lastX, lastY);
        double endScale = range / Scalars.length(towardsX, towardsY);
        double x = lastX * startScale;
        double y = lastY * startScale;
        vertices.add(x, y);
        while (((x * towardsY) - (y * towardsX)) * endScale > stepSine * range * range) {
            double turnedX = (x * stepCosine) - (y * stepSine);
            y = (x * stepSine) + (y * stepCosine);
            x = turnedX;
            vertices.add(x, y);
        }
        vertices.add(towardsX * endScale, towardsY * endScale);
        isOnArc = false;
    }
}
