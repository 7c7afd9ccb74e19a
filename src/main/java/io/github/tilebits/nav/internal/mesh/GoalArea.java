package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Scalars;

/**
 * Where a route may end: all within a radius of a box, the core. That describes a disc, and also the places at which a
 * point, a box or a circle touches a rectangle. Coordinates are in {@link Fixed8} units, and axis 0 is x.
 */
strictfp class GoalArea {
    /** More than rounding moves a point. */
    static final double ROUNDING = 1.5;

    /** In pixels. The outline of a larger area is sampled once a cell, and not once a pixel. */
    private static final int MAX_FINELY_SAMPLED = 512;

    final NavMesh mesh;

    /** The x and y of each point of the last {@link #sampleOutline}. */
    final IntTable samples = new IntTable(2);

    /** The result of {@link #findEntry}. */
    int entryX;

    int entryY;
    double radius;

    /** The core's ends along each axis. */
    private final double[] min = new double[2];

    private final double[] max = new double[2];

    /** How far outside the radius a point still counts as inside. */
    private double tolerance;

    GoalArea(NavMesh mesh) {
        this.mesh = mesh;
    }

    /** Takes pixels. */
    void setDisc(double x, double y, double range) {
        min[0] = x * Fixed8.PER_PIXEL;
        min[1] = y * Fixed8.PER_PIXEL;
        System.arraycopy(min, 0, max, 0, 2);
        radius = range * Fixed8.PER_PIXEL;
        tolerance = 0;
    }

    /** Becomes the places where the body is against or in a rectangle, in pixels, which is rounded outwards. */
    final void setTouching(double x, double y, double width, double height) {
        BodyShape body = mesh.body;
        radius = body.round ? body.halfWidth : 0;
        min[0] = Math.floor(x * Fixed8.PER_PIXEL) - body.halfWidth + radius;
        min[1] = Math.floor(y * Fixed8.PER_PIXEL) - body.halfHeight + radius;
        max[0] = Math.ceil((x + width) * Fixed8.PER_PIXEL) + body.halfWidth - radius;
        max[1] = Math.ceil((y + height) * Fixed8.PER_PIXEL) + body.halfHeight - radius;
        // Hardly any whole point is exactly a radius from the corner of a solid rectangle, and none can be nearer.
        tolerance = body.round ? 1 : 0;
    }

    final double center(int axis) {
        return (min[axis] + max[axis]) / 2;
    }

    /** How far the core's corners are from its centre. */
    final double halfDiagonal() {
        return Scalars.length(max[0] - min[0], max[1] - min[1]) / 2;
    }

    boolean contains(double x, double y) {
        return isInRange(x, y);
    }

    /** Whether a rect has some of the outline, other than where that is a radius from the core. */
    boolean hasWindowIn(int rect) {
        return false;
    }

    final boolean isInRange(double x, double y) {
        return distanceToCore(x, y) <= radius + tolerance;
    }

    final double distanceToCore(double x, double y) {
        return Scalars.length(x - inCore(0, x), y - inCore(1, y));
    }

    /** How far a point is beyond the radius, or 0. */
    final double gap(double x, double y) {
        return Math.max(0, distanceToCore(x, y) - radius);
    }

    /** No way into the area from a point outside it is shorter. */
    double lowerBound(int x, int y) {
        return gap(x, y);
    }

    /** Finds where a straight walk from a point of a rect meets the outline head on. It need not look past a limit. */
    boolean findEntry(int rect, int x, int y, double limit) {
        double length = distanceToCore(x, y);
        for (double inset = 0; inset <= ROUNDING && length > radius; inset += ROUNDING) {
            double reach = Math.max(0, radius - inset);
            entryX = (int) Doubles.round(inCore(0, x) + (x - inCore(0, x)) * reach / length);
            entryY = (int) Doubles.round(inCore(1, y) + (y - inCore(1, y)) * reach / length);
            if (isInRange(entryX, entryY)) {
                return mesh.canWalk(rect, x, y, entryX, entryY)
                        && mesh.canStand(entryX, entryY)
                        && contains(entryX, entryY);
            }
        }
        return false;
    }

    /**
     * Finds where the outline crosses the lines along which the body touches the edges of pixels. One of those runs
     * down each corridor that the body fits, however tightly. Not all of the points need be in the area.
     */
    void sampleOutline() {
        samples.clear();
        double reach = radius + tolerance;
        for (int axis = 0; axis < 2; axis++) {
            double end = Math.min(max[axis] + reach, mesh.open.end(axis));
            for (double line = firstLine(axis, min[axis] - reach); line <= end; line += sampleStep(axis)) {
                double beyond = Math.abs(line - inCore(axis, line));
                double across = Math.sqrt((reach - beyond) * (reach + beyond));
                addSample(axis, line, Math.ceil(min[1 - axis] - across));
                addSample(axis, line, Math.floor(max[1 - axis] + across));
            }
        }
    }

    final int sampleStep(int axis) {
        double size = Math.max(max[0] - min[0], max[1] - min[1]) + 2 * radius;
        return size <= MAX_FINELY_SAMPLED * Fixed8.PER_PIXEL ? Fixed8.PER_PIXEL : mesh.open.cellSize(axis);
    }

    final double firstLine(int axis, double from) {
        double touching = (double) mesh.open.start(axis) + mesh.body.halfWidth;
        return touching + Math.max(0, Math.ceil((from - touching) / sampleStep(axis))) * sampleStep(axis);
    }

    final void addSample(int axis, double line, double along) {
        if (along >= mesh.open.start(1 - axis) && along <= mesh.open.end(1 - axis)) {
            samples.add((int) (axis == 0 ? line : along), (int) (axis == 0 ? along : line));
        }
    }

    private double inCore(int axis, double value) {
        return Scalars.clamp(value, min[axis], max[axis]);
    }
}
