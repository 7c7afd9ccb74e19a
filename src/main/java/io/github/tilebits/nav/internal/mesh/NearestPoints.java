package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Scalars;

/**
 * All the points of a mesh that are equally near a place, such as the four faces of a wall tile for its centre. Their
 * order follows from positions alone. Coordinates are in {@link Fixed8} units.
 *
 * <p>A circle's mesh is right only to within a pixel, so its points tie within a tolerance. Of those on one stretch of
 * wall, only the nearest counts.
 */
final strictfp class NearestPoints implements MeshPoint.RectFilter {
    private static final int X = 0;
    private static final int Y = 1;
    private static final int RECT = 2;

    /** A circle's tolerance is at most this share of the distance, so that a graze is never taken for a tie. */
    private static final double MAX_TOLERANCE_SHARE = 0.25;

    private final NavMesh mesh;
    private final ShapeCast shapeCast;
    private final MeshPoint probe;
    private final IntTable points = new IntTable(3);
    private int wantedX;
    private int wantedY;
    private double distance;

    NearestPoints(NavMesh mesh, ShapeCast shapeCast) {
        this.mesh = mesh;
        probe = new MeshPoint(mesh);
        this.shapeCast = shapeCast;
    }

    /** Finds them in a component or, with {@link RectMesh#NONE}, in any. */
    void find(int x, int y, int component) {
        wantedX = x;
        wantedY = y;
        distance = Double.POSITIVE_INFINITY;
        points.clear();
        probe.search(x, y, component, distance, this);
        sortByDistanceFrom(x, y);
        for (int point = size() - 1; point > 0; point--) {
            if (distanceTo(point, x, y) > widened(distance) || repeatsAnEarlier(point)) {
                remove(point);
            }
        }
    }

    void clear() {
        points.clear();
    }

    @Override
    public boolean accepts(int rect, int x, int y) {
        double gap = Scalars.length((double) x - wantedX, (double) y - wantedY);
        if (widened(gap) < distance) {
            points.clear();
        }
        distance = Math.min(distance, gap);
        probe.narrowTo(widened(distance) + 1);
        // A tall rect comes up once for each band that it crosses.
        if (size() == 0 || rect(size() - 1) != rect) {
            points.set(points.add(x, y), RECT, rect);
        }
        return false;
    }

    /** The largest distance that ties with the given one. */
    double widened(double least) {
        return mesh.body.round ? least + Math.min(Fixed8.PER_PIXEL, least * MAX_TOLERANCE_SHARE) : least;
    }

    /** How far away the very nearest is. */
    double distance() {
        return distance;
    }

    int size() {
        return points.size();
    }

    int rect(int point) {
        return points.get(point, RECT);
    }

    void moveTo(int point, MeshPoint out) {
        out.moveTo(points.get(point, X), points.get(point, Y), rect(point));
    }

    void remove(int point) {
        points.remove(point);
    }

    /** Ties go to the upper, and then to the left. */
    void sortByDistanceFrom(int x, int y) {
        for (int sorted = 1; sorted < size(); sorted++) {
            for (int point = sorted; point > 0 && isBefore(point, point - 1, x, y); point--) {
                for (int field = X; field <= RECT; field++) {
                    int value = points.get(point, field);
                    points.set(point, field, points.get(point - 1, field));
                    points.set(point - 1, field, value);
                }
            }
        }
    }

    private boolean isBefore(int point, int other, int x, int y) {
        int order = Double.compare(distanceTo(point, x, y), distanceTo(other, x, y));
        order = order != 0 ? order : Integer.compare(points.get(point, Y), points.get(other, Y));
        order = order != 0 ? order : Integer.compare(points.get(point, X), points.get(other, X));
        return order != 0 ? order < 0 : mesh.top(rect(point)) < mesh.top(rect(other));
    }

    private double distanceTo(int point, int x, int y) {
        return Scalars.length((double) points.get(point, X) - x, (double) points.get(point, Y) - y);
    }

    private boolean repeatsAnEarlier(int point) {
        int x = points.get(point, X);
        int y = points.get(point, Y);
        for (int earlier = 0; earlier < point; earlier++) {
            int otherX = points.get(earlier, X);
            int otherY = points.get(earlier, Y);
            // The two sides of a pinch are two places.
            boolean isSame =
                    x == otherX && y == otherY && (rect(earlier) == rect(point) || !mesh.isPinch(rect(point), x, y));
            if (mesh.componentOf(rect(earlier)) == mesh.componentOf(rect(point))
                    && (isSame || (mesh.body.round && isInSight(point, otherX, otherY)))) {
                return true;
            }
        }
        return false;
    }

    private boolean isInSight(int point, int otherX, int otherY) {
        int x = points.get(point, X);
        int y = points.get(point, Y);
        return mesh.canWalk(rect(point), x, y, otherX, otherY) || shapeCast.canSlide(x, y, otherX, otherY);
    }
}
