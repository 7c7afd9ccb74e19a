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

    private final LightSweep sweep;
    private final Faces faces;
    private final Vertices vertices = new Vertices();

    private long eyeX;
    private long eyeY;
    private double range;
    private double stepCosine;
    private double stepSine;

    /** Whether the last vertex is on the range's arc, and the outline goes on along it. */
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
        for (int quadrant = 0; quadrant < 4; quadrant++) {
            traceQuadrant(quadrant, 1, 0, 0, 1);
        }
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
            boolean isOdd = (quadrant & 1) != 0;
            traceQuadrant(
                    quadrant & 3,
                    quadrant == first ? Math.abs(isOdd ? fromY : fromX) : 1,
                    quadrant == first ? Math.abs(isOdd ? fromX : fromY) : 0,
                    quadrant == last ? Math.abs(isOdd ? toY : toX) : 0,
                    quadrant == last ? Math.abs(isOdd ? toX : toY) : 1);
        }
    }

    /** An axis belongs to the quadrant that begins with it. */
    private static int quadrantOf(long x, long y) {
        if (y > 0 || (y == 0 && x > 0)) {
            return x > 0 ? 0 : 1;
        }
        return x < 0 ? 2 : 3;
    }

    /** The two directions are given as if the quadrant were turned to be the first. */
    private void traceQuadrant(int quadrant, long fromX, long fromY, long toX, long toY) {
        if (fromX * toY <= fromY * toX) {
            return;
        }
        sweep.columns.look(eyeX, quadrant == 0 || quadrant == 3 ? 1 : -1, range);
        sweep.rows.look(eyeY, quadrant < 2 ? 1 : -1, range);
        isOnArc = false;
        if (sweep.isBlind() || range == 0) {
            vertices.add(0, 0);
        } else if ((quadrant & 1) != 0) {
            sweep.sweep(fromY, fromX, toY, toX, range);
            for (int face = 0; face < faces.size(); face++) {
                traceFace(face, face, face + 1);
            }
            leaveArcAt(faces.size());
        } else {
            // A sweep runs from the y axis to the x axis, which in these quadrants is backwards.
            sweep.sweep(/* fromU= */ toX, /* fromV= */ toY, /* toU= */ fromX, /* toV= */ fromY, range);
            for (int face = faces.size() - 1; face >= 0; face--) {
                traceFace(face, face + 1, face);
            }
            leaveArcAt(0);
        }
    }

    /** Within a quadrant, a face gets steadily nearer or further, so it crosses the arc at most once. */
    private void traceFace(int face, int from, int to) {
        double distance = (double) faces.distance(face);
        if (faces.kind(face) == Faces.NOTHING || distance >= range) {
            enterArc(from);
            return;
        }
        boolean isFront = faces.kind(face) == Faces.FRONT;
        double halfChord = Math.sqrt((range - distance) * (range + distance));
        double start = along(isFront, distance, from);
        double end = along(isFront, distance, to);
        if (start >= halfChord) {
            enterArc(from);
        }
        if (Math.min(start, end) < halfChord) {
            double first = Math.min(start, halfChord);
            double last = Math.min(end, halfChord);
            double u = isFront ? first : distance;
            double v = isFront ? distance : first;
            if (start >= halfChord) {
                followArcTo(u, v);
            } else {
                leaveArc(u, v);
            }
            add(u, v);
            add(isFront ? last : distance, isFront ? distance : last);
            isOnArc = end >= halfChord;
        }
    }

    /** Where a direction meets a face's line. Multiplying first makes that exact at a corner. */
    private double along(boolean isFront, double distance, int direction) {
        return isFront
                ? distance * faces.u(direction) / faces.v(direction)
                : distance * faces.v(direction) / faces.u(direction);
    }

    private void enterArc(int direction) {
        if (!isOnArc) {
            double u = (double) faces.u(direction);
            double v = (double) faces.v(direction);
            double scale = range / Scalars.length(u, v);
            add(u * scale, v * scale);
            isOnArc = true;
        }
    }

    private void leaveArcAt(int direction) {
        leaveArc((double) faces.u(direction), (double) faces.v(direction));
    }

    private void leaveArc(double u, double v) {
        if (isOnArc) {
            double scale = range / Scalars.length(u, v);
            followArcTo(u * scale, v * scale);
            add(u * scale, v * scale);
        }
    }

    /** Adds the vertices between the last one and another point of the arc. */
    private void followArcTo(double u, double v) {
        double endX = sweep.columns.sign * u;
        double endY = sweep.rows.sign * v;
        double x = vertices.x(vertices.size() - 1);
        double y = vertices.y(vertices.size() - 1);
        while ((x * endY) - (y * endX) > stepSine * range * range) {
            double turnedX = (x * stepCosine) - (y * stepSine);
            y = (x * stepSine) + (y * stepCosine);
            x = turnedX;
            vertices.add(x, y);
        }
    }

    private void add(double u, double v) {
        vertices.add(sweep.columns.sign * u, sweep.rows.sign * v);
    }
}
