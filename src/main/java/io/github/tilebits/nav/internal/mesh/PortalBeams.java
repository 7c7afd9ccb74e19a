package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.CORNER;
import static io.github.tilebits.nav.internal.mesh.RectMesh.END_PORTAL;
import static io.github.tilebits.nav.internal.mesh.RectMesh.FIRST_PORTAL;
import static io.github.tilebits.nav.internal.mesh.RectMesh.LEFT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.LINE;
import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;
import static io.github.tilebits.nav.internal.mesh.RectMesh.PORTAL_FIELDS;
import static io.github.tilebits.nav.internal.mesh.RectMesh.RECT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.RECT_FIELDS;
import static io.github.tilebits.nav.internal.mesh.RectMesh.RIGHT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.UP;

import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.internal.util.IntTable;
import org.jspecify.annotations.Nullable;

/**
 * Portal visibility: follows a beam from an eye up or down through the mesh, and splits and narrows it at each portal.
 * This is the triangular expansion of Bungiu et al. (2014), on rects. A beam's edges are integer vectors from the eye,
 * an x and a depth each, so nothing is rounded. Both edges belong to the beam.
 *
 * <p>It is a cursor, so that its users share it without a virtual call: {@link #start}, and then, while {@link #next}
 * is true, read the beam and call {@link #crossPortals} to follow it further. The order is depth first.
 */
public final class PortalBeams {
    /** At a depth of 1, an edge with this x is wider than any line within a terrain. */
    private static final int UNBOUNDED = Integer.MAX_VALUE;

    /** A beam's rect, then x and depth of its left edge, then of its right. */
    private static final int BEAM_FIELDS = 5;

    /** The current beam: the rect that it crosses, and its edges. */
    public int rect;

    public int leftX;
    public int leftDepth;
    public int rightX;
    public int rightDepth;

    private final NavMesh mesh;
    private final IntTable stack = new IntTable(BEAM_FIELDS);
    private int eyeX;
    private int eyeY;
    private int way;

    public PortalBeams(NavMesh mesh) {
        this.mesh = mesh;
    }

    /** Starts a beam over the whole half plane {@link RectMesh#UP} or {@link RectMesh#DOWN} from an eye in a rect. */
    public void start(int rect, int x, int y, int newWay) {
        setEye(x, y, newWay);
        push(rect, -UNBOUNDED, 1, UNBOUNDED, 1);
    }

    /**
     * Starts a beam from a corner, over one of the two wedges in which a line grazes it: the one between its upper or
     * lower edge and the other edge's extension.
     */
    void startBeside(int corner, int newWay) {
        Corners corners = mesh.corners;
        setEye(corners.x(corner), corners.y(corner), newWay);
        int edgeX = beamX(corner, way);
        int edgeDepth = Math.max(1, corners.edgeDepth(corner, way));
        int extensionX = -beamX(corner, 1 - way);
        int extensionDepth = Math.max(1, corners.edgeDepth(corner, 1 - way));
        if (corners.wallX(corner) < 0) {
            push(corners.rect(corner, way), edgeX, edgeDepth, extensionX, extensionDepth);
        } else {
            push(corners.rect(corner, way), extensionX, extensionDepth, edgeX, edgeDepth);
        }
    }

    private int beamX(int corner, int edge) {
        return mesh.corners.edgeX(corner, edge) * (mesh.corners.isLevel(corner, edge) ? UNBOUNDED : 1);
    }

    /** Moves to the next beam. False if none is left. */
    public boolean next() {
        int top = stack.size() - 1;
        if (top < 0) {
            return false;
        }
        stack.truncate(top);
        rect = stack.get(top, 0);
        leftX = stack.get(top, 1);
        leftDepth = stack.get(top, 2);
        rightX = stack.get(top, 3);
        rightDepth = stack.get(top, 4);
        return true;
    }

    /** Whether no portal has narrowed a half plane yet. A portal narrows both edges or neither. */
    boolean isUnbounded() {
        return leftX == -UNBOUNDED;
    }

    /** False if the beam would miss a box, from its rect onwards, though there were no more walls. */
    boolean mayTouch(IntBox box) {
        long near = Math.max(0, way == UP ? (long) eyeY - box.bottom : (long) box.top - eyeY);
        long far = way == UP ? (long) eyeY - box.top : (long) box.bottom - eyeY;
        long entry = way == UP ? eyeY - mesh.bottom(rect) : mesh.top(rect) - eyeY;
        return entry <= far
                && (isUnbounded()
                        || (leftX * (leftX < 0 ? far : near) <= ((long) box.right - eyeX) * leftDepth
                                && rightX * (rightX > 0 ? far : near) >= ((long) box.left - eyeX) * rightDepth));
    }

    /** Grows a box that holds the eye, and the beams that led to this one, to hold this one's part of its rect. */
    void include(IntBox box) {
        int line = mesh.line(rect, way);
        box.include(leftX < 0 ? mesh.left(rect) : eyeX, line, rightX > 0 ? mesh.right(rect) : eyeX, line);
    }

    /**
     * Replaces the beam with its parts that pass the portals in the rect's far side.
     *
     * @param seenCorners if not null, gets the corners of those portals that are inside the beam
     */
    public void crossPortals(@Nullable IntTable seenCorners) {
        int[] rects = mesh.rects.values();
        int[] portals = mesh.portals.values();
        int at = rect * RECT_FIELDS + way;

        int depth = Math.abs(rects[at + LINE] - eyeY);
        long leftEdge = (long) leftX * depth;
        long rightEdge = (long) rightX * depth;
        int end = rects[at + END_PORTAL] * PORTAL_FIELDS;
        for (int portal = rects[at + FIRST_PORTAL] * PORTAL_FIELDS; portal < end; portal += PORTAL_FIELDS) {
            int from = portals[portal + LEFT] - eyeX;
            int to = portals[portal + RIGHT] - eyeX;
            if ((long) from * rightDepth > rightEdge) {
                return;
            }
            if ((long) to * leftDepth >= leftEdge) {
                long leftInset = (long) from * leftDepth - leftEdge;
                long rightInset = rightEdge - (long) to * rightDepth;
                if (seenCorners != null) {
                    addCorner(seenCorners, leftInset >= 0 ? portals[portal + CORNER + LEFT] : NONE);
                    addCorner(seenCorners, rightInset >= 0 ? portals[portal + CORNER + RIGHT] : NONE);
                }
                // The tests are strict, so that a portal on which the eye stands leaves the beam as it is.
                push(
                        portals[portal + RECT + way],
                        leftInset > 0 ? from : leftX,
                        leftInset > 0 ? depth : leftDepth,
                        rightInset > 0 ? to : rightX,
                        rightInset > 0 ? depth : rightDepth);
            }
        }
    }

    static void addCorner(IntTable corners, int corner) {
        if (corner != NONE) {
            corners.add(corner);
        }
    }

    private void setEye(int x, int y, int newWay) {
        eyeX = x;
        eyeY = y;
        way = newWay;
        stack.clear();
    }

    private void push(int rect, int leftX, int leftDepth, int rightX, int rightDepth) {
        int at = stack.add(rect) * BEAM_FIELDS;
        int[] beam = stack.values();
        beam[at + 4] = rightDepth;
        beam[at + 1] = leftX;
        beam[at + 2] = leftDepth;
        beam[at + 3] = rightX;
    }
}
