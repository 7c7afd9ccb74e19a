package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.nav.internal.IntLists;

/**
 * The sparse visibility graph of Oh and Leong (2017) over a mesh's corners. Unlike theirs it is built lazily: it is a
 * cache, which finds a corner's edges when they are first asked for, and again after an edit in the box that they span.
 *
 * <p>A shortest route only grazes a corner, so it comes from one of the two wedges beside the wall and leaves by the
 * other. Each of those wedges has a list: first the corners that the line grazes too, and then those that it runs into,
 * where a route can only end.
 *
 * <p>When the cache is full, it keeps what it has and finds other lists each time, so that it slows down gradually.
 */
final class VisibilityGraph {
    /** The fields of a list, which its corners follow. The first four are the box that was scanned. */
    static final int HEADER = 6;

    static final int GRAZED_COUNT = 4;

    /** The low bits of the last edition of the mesh in which it was found to hold. */
    private static final int EDITION = 5;

    /** 32 MB. */
    private static final int MAX_INTS = 1 << 23;

    /** The list that holds what is found and not kept. */
    private static final int SPARE = 0;

    final NavMesh mesh;
    final Corners corners;
    final IntLists lists = new IntLists();

    private final CornerScan scan;
    private final IntTable found = new IntTable(1);
    private long edition = -1;

    /** How much has been found and not kept. */
    private long unkeptInts;

    VisibilityGraph(NavMesh mesh) {
        this.mesh = mesh;
        corners = mesh.corners;
        scan = new CornerScan(mesh);
    }

    /** Call it before each query. Returns whether the mesh has changed since the last. */
    boolean catchUp() {
        // The first test keeps a list's low bits from ever matching a later edition's.
        if (edition >> 30 != mesh.edition() >> 30 || unkeptInts > 4L * MAX_INTS) {
            lists.clear();
            unkeptInts = 0;
        }
        lists.reserve(2 * corners.limit() + 1);
        boolean hasChanged = edition != mesh.edition();
        edition = mesh.edition();
        return hasChanged;
    }

    boolean isFull() {
        return lists.footprint() > MAX_INTS;
    }

    /** How many rects have been crossed to find lists. */
    long work() {
        return scan.work;
    }

    /** The number of the list for a corner's upper or lower wedge. The next call may change it. */
    int list(int corner, int way) {
        int list = 2 * corner + way + 1;
        if (lists.size(list) > 0 && (lists.get(list, EDITION) == (int) edition || stillHolds(list))) {
            return list;
        }
        find(corner, way);
        if (lists.size(list) == 0 && isFull()) {
            list = SPARE;
            unkeptInts += found.size();
        }
        lists.splice(list, 0, lists.size(list), found);
        return list;
    }

    private boolean stillHolds(int list) {
        int[] values = lists.values();
        int at = lists.start(list);
        long since = edition - ((int) edition - values[at + EDITION]);
        values[at + EDITION] = (int) edition;
        return !mesh.hasChangedSince(since, values[at], values[at + 1], values[at + 2], values[at + 3]);
    }

    private void find(int from, int way) {
        scan.wedge(from, way);
        found.clear();
        found.add(scan.scanned.left);
        found.add(scan.scanned.top);
        found.add(scan.scanned.right);
        found.add(scan.scanned.bottom);
        found.add(0);
        found.add((int) edition);
        int grazed = 0;
        for (int i = 0; i < scan.seen.size(); i++) {
            int corner = scan.seen.get(i);
            int dx = corners.x(corner) - corners.x(from);
            int dy = corners.y(corner) - corners.y(from);
            if ((dx | dy) != 0) {
                int place = found.add(corner);
                if (corners.grazes(corner, dx, dy)) {
                    found.set(place, 0, found.get(HEADER + grazed));
                    found.set(HEADER + grazed++, 0, corner);
                }
            }
        }
        found.set(GRAZED_COUNT, 0, grazed);
    }
}
