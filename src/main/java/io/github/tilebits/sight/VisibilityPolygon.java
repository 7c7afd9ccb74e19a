package io.github.tilebits.sight;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.sight.internal.LightSweep;
import io.github.tilebits.sight.internal.Vertices;
import io.github.tilebits.sight.internal.ViewCone;
import io.github.tilebits.terrain.Terrain;

/**
 * The exact area that a lamp lights or a guard sees, from any point of any terrain, by the rule of {@link RayCaster}.
 *
 * <p>The outline follows walls exactly and the range's arc to within half a pixel, and has no vertex inside a straight
 * edge. The eye is rounded to 1/256 pixel. One on a wall's outline sees the open side, and one inside a wall sees
 * nothing.
 *
 * <p>Its cost follows what is in range. It allocates nothing once warm, and serves one thread.
 */
public final strictfp class VisibilityPolygon {
    private static final int MAX_RANGE = 2 * World.LIMIT;

    private final Vertices outline = new Vertices();
    private final LightSweep light;
    private final RayCaster rays;
    private final ViewCone cone = new ViewCone();

    private double eyeX;
    private double eyeY;
    private double rangeSquared = -1;
    private boolean isCone;

    /** An empty polygon on a terrain, which it does not copy. */
    public VisibilityPolygon(Terrain terrain) {
        rays = new RayCaster(terrain);
        light = new LightSweep(terrain, outline);
    }

    /**
     * Looks all round a point.
     *
     * @param range in pixels, from 0 to 8,388,608
     * @throws IllegalArgumentException if it sees more than 524,288 faces of walls and gaps between them, which leaves
     *     the outline empty
     */
    public void compute(double x, double y, double range) {
        requireEye(x, y, range);
        setEye(x, y, range, false);
        light.sweep(1, 0, 1, 0, true);
        outline.close(false);
    }

    /**
     * As {@link #compute}, within a cone. The outline's first vertex is the eye.
     *
     * @param directionX with {@code directionY}, the cone's middle, as a vector of any length but 0
     * @param coneDegrees the angle from edge to edge, from 0 to 360
     */
    public void computeCone(
            double x, double y, double range, double directionX, double directionY, double coneDegrees) {
        requireEye(x, y, range);
        Require.direction("directionX", directionX, "directionY", directionY);
        cone.set(directionX, directionY, coneDegrees);
        setEye(x, y, range, true);
        outline.add(0, 0);
        light.sweep(cone.edgeX(-1), cone.edgeY(-1), cone.edgeX(1), cone.edgeY(1), coneDegrees > 180);
        outline.close(true);
    }

    /** How many vertices the outline has; 0 if it has no area. */
    public int size() {
        return outline.size();
    }

    /** The x of a vertex. They are in order of angle, turning from +x towards +y. */
    public double x(int i) {
        Require.between("i", i, 0, size() - 1L);
        return isCone && i == 0 ? eyeX : (Fixed8.of(eyeX) + outline.x(i)) / Fixed8.PER_PIXEL;
    }

    /** The y of a vertex. */
    public double y(int i) {
        Require.between("i", i, 0, size() - 1L);
        return isCone && i == 0 ? eyeY : (Fixed8.of(eyeY) + outline.y(i)) / Fixed8.PER_PIXEL;
    }

    /** Whether a point is in range, in the cone, and in sight of the eye on the terrain as it is now. Edges count. */
    public boolean contains(double x, double y) {
        Require.number("x", x);
        Require.number("y", y);
        double dx = x - eyeX;
        double dy = y - eyeY;
        return (dx * dx) + (dy * dy) <= rangeSquared
                && (!isCone || cone.contains(dx, dy))
                && World.contains(x)
                && World.contains(y)
                && rays.canSee(eyeX, eyeY, x, y);
    }

    /** How many vertices {@link #writeFan} writes. */
    public int fanSize() {
        return isCone || size() == 0 ? size() : size() + 2;
    }

    /**
     * Writes a triangle fan as x, y, x, y, …: the eye, and then the outline, closed if it goes all round.
     *
     * @return {@link #fanSize}
     * @throws IllegalArgumentException if the array is shorter than twice that
     */
    public int writeFan(float[] xy) {
        int count = fanSize();
        Require.atLeast("the length of xy", xy.length, 2L * count);
        for (int vertex = 0; vertex < count; vertex++) {
            int i = isCone ? vertex : vertex == count - 1 ? 0 : vertex - 1;
            xy[2 * vertex] = (float) (vertex == 0 ? eyeX : x(i));
            xy[(2 * vertex) + 1] = (float) (vertex == 0 ? eyeY : y(i));
        }
        return count;
    }

    private static void requireEye(double x, double y, double range) {
        Require.pointInWorld(x, y);
        Require.within("range", range, 0, MAX_RANGE);
    }

    private void setEye(double x, double y, double range, boolean looksOneWay) {
        eyeX = x;
        eyeY = y;
        rangeSquared = range * range;
        isCone = looksOneWay;
        outline.clear();
        light.aim(x, y, range);
    }
}
