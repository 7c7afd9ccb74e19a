package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Ints;

/**
 * The data of a navigation mesh that is a trapezoidal decomposition with level cuts, in {@link Fixed8} units. Only
 * {@link RectMeshBuilder} and its parts write it.
 *
 * <p>A rect is a span of open space, extended downwards for as long as its sides follow the same walls. So its portals,
 * the edges that it shares with other rects, are in its top and its bottom. Rects are rectangles, except in a
 * {@linkplain #isSlanted slanted} mesh.
 *
 * <p>For a body that {@linkplain BodyShape#passesExactGaps passes} it, a gap of exactly its size is a rect of no width,
 * or one of no height, a slit, and a portal may be a point. A slit is as wide as all that can be reached along its
 * line. For other bodies a portal always has some width, so routes cannot slip through a pinch, where two walls touch
 * diagonally.
 *
 * <p>The shapes follow from the terrain alone. The numbers do not, since a repair reuses them, so no answer may depend
 * on the number of a rect, a corner or a component.
 */
public strictfp class RectMesh {
    public static final int MAX_RECTS = 1 << 19;

    public static final int UP = 0;
    public static final int DOWN = 1;
    public static final int NONE = -1;

    /** The fields of a rect. Those for {@link #UP} are followed by those for {@link #DOWN}. */
    static final int RECT_FIELDS = 8;

    public static final int LEFT = 0;
    public static final int RIGHT = 1;
    static final int LINE = 2;
    static final int FIRST_PORTAL = 4;
    static final int END_PORTAL = 6;

    /** The fields of a portal: {@link #LEFT}, {@link #RIGHT}, the rect each way, and the corner at each end. */
    static final int PORTAL_FIELDS = 6;

    static final int RECT = 2;
    static final int CORNER = 4;

    /** The fields of a trapezoid: the x of its four vertices, and then the names of its sides. */
    private static final int WALL = 4;

    private static final int EDGE = 6;

    /** Whether rects may be trapezoids. Their left and right are then those of their bounding boxes. */
    public final boolean isSlanted;

    final IntTable rects = new IntTable(RECT_FIELDS);

    /** Each rect has its own copy of its portals, a row for each side from left to right. */
    final IntTable portals = new IntTable(PORTAL_FIELDS);

    private final IntTable trapezoids = new IntTable(8);
    private final IntTable unusedRects = new IntTable(1);

    RectMesh(boolean isSlanted) {
        this.isSlanted = isSlanted;
    }

    /** How many rects are in use. */
    public final int rectCount() {
        return rects.size() - unusedRects.size();
    }

    /** A number above that of every rect. */
    public final int rectLimit() {
        return rects.size();
    }

    public final boolean isInUse(int rect) {
        return rects.get(rect, FIRST_PORTAL) != NONE;
    }

    public final int left(int rect) {
        return rects.get(rect, LEFT);
    }

    public final int right(int rect) {
        return rects.get(rect, RIGHT);
    }

    public final int top(int rect) {
        return rects.get(rect, LINE + UP);
    }

    public final int bottom(int rect) {
        return rects.get(rect, LINE + DOWN);
    }

    /** The x at which a rect's left or right side meets its top or bottom. */
    final int vertexX(int rect, int way, int side) {
        return isSlanted ? trapezoids.get(rect, 2 * way + side) : rects.get(rect, side);
    }

    /** The x of a rect's left or right side at one of its heights. */
    final double sideX(int rect, int side, int y) {
        int topX = vertexX(rect, UP, side);
        long lean = (long) vertexX(rect, DOWN, side) - topX;
        return lean == 0 ? topX : topX + (double) (lean * (y - top(rect))) / (bottom(rect) - top(rect));
    }

    /** The outermost whole x on a rect's left or right side, at one of its heights, that still belongs to it. */
    public final int innerX(int rect, int side, int y) {
        int topX = vertexX(rect, UP, side);
        long lean = (long) vertexX(rect, DOWN, side) - topX;
        if (lean == 0) {
            return topX;
        }
        long run = lean * (y - top(rect));
        long height = (long) bottom(rect) - top(rect);
        return topX + (int) (side == LEFT ? Ints.ceilDiv(run, height) : Ints.floorDiv(run, height));
    }

    /** Whether a rect holds a point at one of its heights, if only on its outline. */
    final boolean holds(int rect, int x, int y) {
        return x >= innerX(rect, LEFT, y) && x <= innerX(rect, RIGHT, y);
    }

    /** The y of a rect's top or bottom. */
    public final int line(int rect, int way) {
        return rects.get(rect, LINE + way);
    }

    /** The x of a portal's left or right end. */
    public final int portalX(int portal, int side) {
        return portals.get(portal, side);
    }

    /** The rect above or below a portal. */
    public final int neighbour(int portal, int way) {
        return portals.get(portal, RECT + way);
    }

    /** The corner at a portal's left or right end, or {@link #NONE}. */
    final int corner(int portal, int side) {
        return portals.get(portal, CORNER + side);
    }

    public final int firstPortal(int rect, int way) {
        return rects.get(rect, FIRST_PORTAL + way);
    }

    public final int endPortal(int rect, int way) {
        return rects.get(rect, END_PORTAL + way);
    }

    final void setPortals(int rect, int way, int first, int end) {
        rects.set(rect, FIRST_PORTAL + way, first);
        rects.set(rect, END_PORTAL + way, end);
    }

    /** The x by which a window takes or leaves a rect. Unlike that of a slanted side, it is the same at any height. */
    final int wallX(int rect, int side) {
        return isSlanted ? trapezoids.get(rect, WALL + side) : rects.get(rect, side);
    }

    final boolean hasSidesOf(int rect, Trapezoid piece) {
        return hasSideOf(rect, LEFT, piece) && hasSideOf(rect, RIGHT, piece);
    }

    private boolean hasSideOf(int rect, int side, Trapezoid piece) {
        if (!isSlanted) {
            return rects.get(rect, side) == piece.topX[side];
        }
        return piece.edge[side] != Trapezoid.MIXED_EDGES
                && trapezoids.get(rect, EDGE + side) == piece.edge[side]
                && trapezoids.get(rect, WALL + side) == piece.wallX[side];
    }

    /** Adds a rect with no portals. */
    final int addRect(Trapezoid shape) {
        int rect = unusedRects.size() > 0 ? unusedRects.removeLast() : rects.add(0);
        if (isSlanted) {
            if (rect == trapezoids.size()) {
                trapezoids.add(0);
            }
            for (int side = LEFT; side <= RIGHT; side++) {
                trapezoids.set(rect, WALL + side, shape.wallX[side]);
                trapezoids.set(rect, EDGE + side, shape.edge[side]);
            }
        }
        moveLine(rect, UP, shape.top, shape.topX[LEFT], shape.topX[RIGHT]);
        moveLine(rect, DOWN, shape.bottom, shape.bottomX[LEFT], shape.bottomX[RIGHT]);
        setPortals(rect, UP, 0, 0);
        setPortals(rect, DOWN, 0, 0);

        return rect;
    }

    /** Sets a rect's top or bottom. */
    final void moveLine(int rect, int way, int y, int left, int right) {
        rects.set(rect, LINE + way, y);
        if (isSlanted) {
            trapezoids.set(rect, 2 * way + LEFT, left);
            trapezoids.set(rect, 2 * way + RIGHT, right);
        }
        rects.set(rect, LEFT, isSlanted ? Math.min(left, vertexX(rect, 1 - way, LEFT)) : left);
        rects.set(rect, RIGHT, isSlanted ? Math.max(right, vertexX(rect, 1 - way, RIGHT)) : right);
    }

    /** Takes a rect out of use. Its shape can be read until the next is added. */
    final void removeRect(int rect) {
        setPortals(rect, UP, NONE, NONE);
        setPortals(rect, DOWN, NONE, NONE);
        unusedRects.add(rect);
    }

    final void clear() {
        rects.clear();
        trapezoids.clear();
        unusedRects.clear();
        portals.clear();
    }

    /** A piece of open space between two heights, on its way into a mesh. Each array is indexed by left and right. */
    static final class Trapezoid {
        /** The name of a side that follows no single edge, so that no piece below continues it. */
        static final int MIXED_EDGES = Integer.MIN_VALUE;

        int top;
        int bottom;
        final int[] topX = new int[2];
        final int[] bottomX = new int[2];

        /** Together these name the line of a slanted side: the x of the wall that it keeps clear of, and an edge. */
        final int[] wallX = new int[2];

        final int[] edge = new int[2];

        void setRectangle(int left, int newTop, int right, int newBottom) {
            top = newTop;
            bottom = newBottom;
            topX[LEFT] = left;
            topX[RIGHT] = right;
            bottomX[LEFT] = left;
            bottomX[RIGHT] = right;
        }
    }
}
