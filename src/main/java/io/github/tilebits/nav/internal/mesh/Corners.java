package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.DOWN;
import static io.github.tilebits.nav.internal.mesh.RectMesh.LEFT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;
import static io.github.tilebits.nav.internal.mesh.RectMesh.RIGHT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.UP;

import io.github.tilebits.internal.util.IntMap;
import io.github.tilebits.internal.util.IntTable;

/**
 * The convex corners of a mesh's walls, which are the only places where routes bend. Each is one end of one portal. A
 * corner keeps its number for as long as it exists, whatever happens to the rects around it.
 *
 * <p>Two edges of wall leave a corner: the upper goes up or is level, and the lower goes down or is level.
 */
public final class Corners {
    public static final int MAX_CORNERS = 1 << 19;

    private static final int WALL_X = 0;
    private static final int WALL_Y = 1;
    private static final int RECT = 2;

    /** Not 0 once the corner has been {@linkplain #markAll marked}. */
    private static final int MARKED = 4;

    private final RectMesh mesh;
    private final IntTable points = new IntTable(2);
    private final IntTable fields = new IntTable(5);
    private final IntTable unused = new IntTable(1);

    /** The places of the corners that the repair under way has released or found, and by entry their numbers. */
    private final IntMap places = new IntMap();

    private final IntTable numbers = new IntTable(1);
    private int count;

    Corners(RectMesh mesh) {
        this.mesh = mesh;
    }

    /** How many are in use. */
    public int count() {
        return count;
    }

    /** A number above that of every corner. */
    int limit() {
        return points.size();
    }

    /** A size for arrays by corner, which seldom grows. */
    int capacity() {
        return points.capacity();
    }

    boolean isInUse(int corner) {
        return rect(corner, UP) != NONE;
    }

    public int x(int corner) {
        return points.get(corner, 0);
    }

    public int y(int corner) {
        return points.get(corner, 1);
    }

    /** The x and y of each corner, for inner loops. */
    int[] points() {
        return points.values();
    }

    /** -1 if the wall is on the left, and 1 if it is on the right. */
    int wallX(int corner) {
        return fields.get(corner, WALL_X);
    }

    /** 1 if the wall is below a level edge, -1 if it is above one, and 0 if neither edge is level. */
    int wallY(int corner) {
        return fields.get(corner, WALL_Y);
    }

    /** The rect above or below its portal. */
    public int rect(int corner, int way) {
        return fields.get(corner, RECT + way);
    }

    /** Whether the upper or lower edge is level. */
    boolean isLevel(int corner, int way) {
        return wallY(corner) == (way == UP ? 1 : -1);
    }

    /** How far the upper or lower edge goes sideways, over its {@link #edgeDepth}. */
    int edgeX(int corner, int way) {
        return isLevel(corner, way)
                ? wallX(corner)
                : mesh.vertexX(rect(corner, way), way, wallX(corner) < 0 ? LEFT : RIGHT) - x(corner);
    }

    /** How far that edge goes up or down. It is 0 for a level one, and never negative. */
    int edgeDepth(int corner, int way) {
        int rect = rect(corner, way);
        return isLevel(corner, way) ? 0 : mesh.bottom(rect) - mesh.top(rect);
    }

    /** Whether a line in a direction through a corner stays out of its wall. */
    boolean grazes(int corner, int dx, int dy) {
        if (!mesh.isSlanted) {
            return Integer.signum(dx) * Integer.signum(dy) * wallX(corner) * wallY(corner) <= 0;
        }
        long upperSide = (long) -dx * edgeDepth(corner, UP) - (long) dy * edgeX(corner, UP);
        long lowerSide = (long) dx * edgeDepth(corner, DOWN) - (long) dy * edgeX(corner, DOWN);
        return Long.signum(upperSide) * Long.signum(lowerSide) >= 0;
    }

    /** An order by position, for breaking ties. */
    boolean isBefore(int corner, int other) {
        if (y(corner) != y(other)) {
            return y(corner) < y(other);
        }
        if (x(corner) != x(other)) {
            return x(corner) < x(other);
        }
        return 2 * wallX(corner) + wallY(corner) < 2 * wallX(other) + wallY(other);
    }

    /** Marks the corners that there are now, to tell them from later ones that take over their numbers. */
    void markAll() {
        for (int corner = 0; corner < limit(); corner++) {
            fields.set(corner, MARKED, 1);
        }
    }

    /** Whether a corner has been there ever since the last {@link #markAll}. */
    boolean isMarked(int corner) {
        return fields.get(corner, MARKED) != 0;
    }

    void clear() {
        points.clear();
        fields.clear();
        unused.clear();
        places.clear();
        numbers.clear();
        count = 0;
    }

    /** Takes a corner out of use. It keeps its number if the next {@link #findFrom} finds it again. */
    void release(int corner) {
        if (corner != NONE && isInUse(corner)) {
            numbers.set(place(x(corner), y(corner), wallX(corner), wallY(corner)), 0, corner);
            fields.set(corner, RECT + UP, NONE);
            count--;
        }
    }

    /** Gives corners to the portals from one on. False if there are too many. */
    boolean findFrom(int firstPortal) {
        for (int portal = firstPortal; portal < mesh.portals.size() && count <= MAX_CORNERS; portal++) {
            for (int side = LEFT; side <= RIGHT; side++) {
                int corner = find(mesh.neighbour(portal, UP), mesh.neighbour(portal, DOWN), side);
                mesh.portals.set(portal, RectMesh.CORNER + side, corner);
            }
        }
        while (numbers.size() > 0) {
            int corner = numbers.removeLast();
            if (!isInUse(corner)) {
                unused.add(corner);
            }
        }
        places.clear();
        return count <= MAX_CORNERS;
    }

    /** The corner at one end of the portal between two rects, or {@link RectMesh#NONE}. */
    private int find(int upper, int lower, int side) {
        int wallX = side == LEFT ? -1 : 1;
        int upperX = mesh.vertexX(upper, DOWN, side);
        int lowerX = mesh.vertexX(lower, UP, side);
        // The wall is beside whichever rect ends first.
        int wallY = wallX * Integer.compare(upperX, lowerX);
        if (wallY == 0 && !bendsOutwards(upper, lower, side)) {
            return NONE;
        }
        int x = wallY > 0 ? lowerX : upperX;
        int place = place(x, mesh.top(lower), wallX, wallY);
        if (numbers.get(place) == NONE) {
            numbers.set(place, 0, add(x, mesh.top(lower), wallX, wallY));
        }
        int corner = numbers.get(place);
        count += isInUse(corner) ? 0 : 1;
        fields.set(corner, RECT + UP, upper);
        fields.set(corner, RECT + DOWN, lower);
        return corner;
    }

    private int place(int x, int y, int wallX, int wallY) {
        // The keys may overflow, but no terrain is large enough for two to meet.
        int place = places.add(3 * x + wallX, 3 * y + wallY);
        if (place == numbers.size()) {
            numbers.add(NONE);
        }
        return place;
    }

    private boolean bendsOutwards(int upper, int lower, int side) {
        int x = mesh.vertexX(lower, UP, side);
        long lean = (long) (mesh.vertexX(upper, UP, side) - x) * (mesh.bottom(lower) - mesh.top(lower))
                + (long) (mesh.vertexX(lower, DOWN, side) - x) * (mesh.bottom(upper) - mesh.top(upper));
        return side == LEFT ? lean < 0 : lean > 0;
    }

    private int add(int x, int y, int wallX, int wallY) {
        int corner = unused.size() > 0 ? unused.removeLast() : points.add(0);
        if (corner == fields.size()) {
            fields.add(0);
        }
        points.set(corner, 0, x);
        points.set(corner, 1, y);
        fields.set(corner, WALL_X, wallX);
        fields.set(corner, WALL_Y, wallY);
        fields.set(corner, RECT + UP, NONE);
        fields.set(corner, MARKED, 0);
        return corner;
    }
}
