package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.bits.ChangeLog;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.internal.ChangeTracker;

/**
 * A {@link RectMesh} of where a body's centre may be on a terrain, with the queries that need no scratch: point
 * location and line tests from portal to portal. Outside the bounds is solid. Only {@link #refresh} changes it.
 */
public final class NavMesh extends RectMesh {
    public final Terrain terrain;
    public final BodyShape body;
    public final Corners corners;
    final BandIndex bands;
    final Components components;
    final OpenRuns open;

    private final RectMeshBuilder builder;
    private final ChangeTracker tracker;

    private long revision;

    /** False after a refresh that failed half way. */
    private boolean isSound;

    public NavMesh(Terrain terrain, BodyShape body) {
        super(body.polygon != null);
        this.terrain = terrain;
        this.body = body;
        open = new OpenRuns(terrain);
        tracker = new ChangeTracker(terrain);
        builder = new RectMeshBuilder(this, open, body);
        corners = builder.corners;
        bands = builder.bands;
        components = builder.components;

        refresh();
    }

    /** Repairs the mesh where the terrain was edited. */
    public void refresh() {
        if (isSound && revision == terrain.revision()) {
            return;
        }
        boolean canRepair = isSound;
        isSound = false;
        revision = terrain.revision();
        if (!canRepair || !builder.repair(tracker.takeChanges())) {
            tracker.skipChanges();
            builder.build(terrain);
        }
        isSound = true;
    }

    /** A number that rises whenever the mesh changes. */
    public long edition() {
        return builder.log.revision();
    }

    /**
     * False only if the open space in a box, its outline included, and the numbers of the corners there are as they
     * were in an edition. The rects there may still have been replaced, since they can reach far.
     */
    public boolean hasChangedSince(long edition, int left, int top, int right, int bottom) {
        ChangeLog log = builder.log;
        boolean hasChanged = !log.reachesBackTo(edition);
        for (long edit = edition; edit < edition() && !hasChanged; edit++) {
            hasChanged = log.left(edit) <= right
                    && log.left(edit) + log.width(edit) >= left
                    && log.top(edit) <= bottom
                    && log.top(edit) + log.height(edit) >= top;
        }
        return hasChanged;
    }

    /** The number of a rect's connected component. It holds until the mesh changes. */
    public int componentOf(int rect) {
        return components.of(rect);
    }

    /** A rect that holds a point, if only on its outline, or {@link #NONE}. On a line between two, it is the lower. */
    public int rectAt(int x, int y) {
        for (int band = bands.at(y); band >= 0 && y >= bands.top(band) && y <= bands.bottom(band); band--) {
            int rect = bands.rectAt(band, x, y);
            if (rect != NONE) {
                return rect;
            }
        }
        return NONE;
    }

    /** Whether a route may bend or end at a point. */
    public boolean canStand(int x, int y) {
        int rect = rectAt(x, y);
        return rect != NONE && !isPinch(rect, x, y);
    }

    /** Whether two walls touch diagonally at a point of a rect. */
    boolean isPinch(int rect, int x, int y) {
        boolean isVertex = (x == left(rect) || x == right(rect)) && (y == top(rect) || y == bottom(rect));
        if (!isVertex || isSlanted || body.passesExactGaps()) {
            return false;
        }
        int band = bands.beyond(y, y == top(rect) ? UP : DOWN);
        int other = band == NONE ? NONE : bands.rectAt(band, x, y);
        return other != NONE && (right(other) == left(rect) || left(other) == right(rect));
    }

    /** The portal on one side of a rect that holds x, if only at its end, or {@link #NONE}. */
    int portalAt(int rect, int way, int x) {
        for (int portal = firstPortal(rect, way); portal < endPortal(rect, way); portal++) {
            if (x <= portalX(portal, RIGHT)) {
                return x >= portalX(portal, LEFT) ? portal : NONE;
            }
        }
        return NONE;
    }

    public boolean canWalk(int x0, int y0, int x1, int y1) {
        int rect = rectAt(x0, y0);
        return rect != NONE && canWalk(rect, x0, y0, x1, y1);
    }

    /** Whether a line from a point of a rect is clear, by the same rule as for sight. */
    public boolean canWalk(int firstRect, int x0, int y0, int x1, int y1) {
        return y0 == y1 ? canWalkLevel(firstRect, x1, y1) : blockingRect(firstRect, x0, y0, x1, y1) == NONE;
    }

    /** The rect in which a line that is not level runs into a wall, or {@link #NONE} if it is clear. */
    public int blockingRect(int firstRect, int x0, int y0, int x1, int y1) {
        int way = y1 > y0 ? DOWN : UP;
        long dx = (long) x1 - x0;
        long depth = Math.abs((long) y1 - y0);
        int[] rectFields = rects.values();
        int[] portalFields = portals.values();
        for (int rect = firstRect; ; ) {
            int at = rect * RECT_FIELDS;
            long toLine = Math.abs(rectFields[at + LINE + way] - y0);
            if (toLine >= depth) {
                return holds(rect, x1, y1) ? NONE : rect;
            }
            long crossing = dx * toLine;
            int end = rectFields[at + END_PORTAL + way];
            int portal = rectFields[at + FIRST_PORTAL + way];
            while (portal < end && (portalFields[portal * PORTAL_FIELDS + RIGHT] - x0) * depth < crossing) {
                portal++;
            }
            if (portal == end || (portalFields[portal * PORTAL_FIELDS + LEFT] - x0) * depth > crossing) {
                return rect;
            }
            rect = portalFields[portal * PORTAL_FIELDS + RECT + way];
        }
    }

    /** A level line leaves a rect only along its top or bottom, into a rect that reaches further. */
    private boolean canWalkLevel(int firstRect, int x, int y) {
        int rect = firstRect;
        while (!holds(rect, x, y)) {
            int way = y == top(rect) ? UP : DOWN;
            int end = x < vertexX(rect, way, LEFT) ? LEFT : RIGHT;
            int endX = vertexX(rect, way, end);
            int portal = y == line(rect, way) ? portalAt(rect, way, endX) : NONE;
            if (portal == NONE) {
                return false;
            }
            rect = neighbour(portal, way);
            if (vertexX(rect, 1 - way, end) == endX) {
                return false;
            }
        }
        return true;
    }
}
