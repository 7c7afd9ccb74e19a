package io.github.tilebits.sight;

/**
 * Where a ray stopped. Make one and pass it to every cast, which overwrites all of it.
 *
 * <p>After a miss it describes the end of the ray, with a normal of (0, 0), so a beam is drawn the same way either way.
 */
public final strictfp class RayHit {
    double x;
    double y;
    double distance;
    int cellX;
    int cellY;
    double normalX;
    double normalY;
    boolean startedInside;

    /** Makes a result in which everything is 0. */
    public RayHit() {}

    /** The world x of the point, in pixels. A hit lies on the named cell's outline, unless the ray starts in it. */
    public double x() {
        return x;
    }

    /** The world y of the point, in pixels. */
    public double y() {
        return y;
    }

    /** How far the point is from the start of the ray, in pixels. */
    public double distance() {
        return distance;
    }

    /** The column of the solid cell that was hit. At a seam or a corner, it is one of those that touch the point. */
    public int cellX() {
        return cellX;
    }

    /** The row of the solid cell that was hit. */
    public int cellY() {
        return cellY;
    }

    /**
     * The x of the unit vector that points out of the face that was hit. A slanted ray that meets a corner exactly gets
     * a diagonal. The normal is (0, 0) if the ray started inside.
     */
    public double normalX() {
        return normalX;
    }

    /** The y of the normal; see {@link #normalX}. */
    public double normalY() {
        return normalY;
    }

    /** Whether the ray began inside a wall, and so hit at distance 0. A wall's outline is not inside it. */
    public boolean startedInside() {
        return startedInside;
    }

    @Override
    public String toString() {
        return "RayHit[point (" + x() + ", " + y() + "), distance " + distance() + ", cell (" + cellX() + ", " + cellY()
                + "), normal (" + normalX() + ", " + normalY() + ")" + (startedInside() ? ", started inside]" : "]");
    }
}
