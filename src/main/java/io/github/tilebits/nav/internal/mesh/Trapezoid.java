package io.github.tilebits.nav.internal.mesh;

/** A piece of open space between two heights, on its way into a mesh. Each array is indexed by left and right. */
final class Trapezoid {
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
        topX[RectMesh.LEFT] = left;
        topX[RectMesh.RIGHT] = right;
        bottomX[RectMesh.LEFT] = left;
        bottomX[RectMesh.RIGHT] = right;
    }
}
