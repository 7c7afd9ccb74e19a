package io.github.tilebits.nav.internal.mesh;

import java.util.Arrays;

/**
 * The sparse visibility graph of Oh and Leong (2017) over a mesh's corners. Unlike theirs it is built lazily: it is a
 * cache, which finds a corner's edges when they are first asked for, and again after an edit in the box that they span.
 *
 * <p>A shortest route only grazes a corner, so it comes from one of the two wedges beside the wall and leaves by the
 * other. Each of those wedges has a list: first the corners that the line grazes too, and then those that it runs into,
 * where a route can only end.
 *
 * <p>When the cache is full, it drops the corners that lines run into. When it is full again, it keeps what it has and
 * finds other lists each time, so that it slows down gradually.
 */
final class VisibilityGraph {
    /** The fields of a list, which its corners follow. */
    static final int HEADER = 9;

    static final int GRAZED_COUNT = 7;
    static final int COUNT = 8;

    /** Its place in {@link #lists}, or {@link #UNKNOWN} once it has been replaced. */
    private static final int OWNER = 0;

    /** The left, top, right and bottom of what was scanned. */
    private static final int BOX = 1;

    /** The last query that used it, noted only while the cache is full. */
    private static final int QUERY = 5;

    /** The low bits of the last edition of the mesh in which it was found to hold. */
    private static final int EDITION = 6;

    /** 32 MB. */
    private static final int MAX_INTS = 1 << 23;

    private static final int UNKNOWN = -1;

    final NavMesh mesh;
    final Corners corners;

    /** The lists. The next call of {@link #list} may replace the array. */
    int[] edges = new int[1024];

    /** Whether the lists leave out the corners that lines run into, for lack of memory. */
    boolean overflowed;

    private final CornerScan scan;
    private int[] lists = new int[0];
    private int size;
    private int replacedInts;
    private long edition = -1;
    private int query;

    /** How much has been found and not kept since the last eviction. */
    private long unkeptInts;

    VisibilityGraph(NavMesh mesh) {
        this.mesh = mesh;
        corners = mesh.corners;
        scan = new CornerScan(mesh);
    }

    /** Call it before each query. Returns whether the mesh has changed since the last. */
    boolean catchUp() {
        if (unkeptInts > MAX_INTS) {
            closeGaps(true);
            unkeptInts = 0;
        }
        query++;
        if (edition == mesh.edition()) {
            return false;
        }
        if (lists.length < 2 * corners.limit()) {
            int known = lists.length;
            lists = Arrays.copyOf(lists, 2 * capacity());
            Arrays.fill(lists, known, lists.length, UNKNOWN);
        }
        // The second test keeps a list's low bits from ever matching a later edition's.
        if (!mesh.log.reachesBackTo(edition) || edition >> 30 != mesh.edition() >> 30) {
            Arrays.fill(lists, UNKNOWN);
            size = 0;
            replacedInts = 0;
            overflowed = false;
        }
        edition = mesh.edition();
        return true;
    }

    /** How many rects have been crossed to find lists. */
    long work() {
        return scan.work;
    }

    /** A size for arrays by corner, with space for a few edits. */
    int capacity() {
        return corners.limit() + corners.limit() / 8 + 64;
    }

    /** Where the list for a corner's upper or lower wedge is in {@link #edges}. The next call may move it. */
    int list(int corner, int way) {
        int list = lists[2 * corner + way];
        if (list == UNKNOWN || (edges[list + EDITION] != (int) edition && !stillHolds(list))) {
            list = findList(corner, way);
        }
        if (overflowed) {
            edges[list + QUERY] = query;
        }
        return list;
    }

    /** Drops a list that an edit may have changed. */
    private boolean stillHolds(int list) {
        long since = edition - ((int) edition - edges[list + EDITION]);
        int box = list + BOX;
        if (mesh.hasChangedSince(since, edges[box], edges[box + 1], edges[box + 2], edges[box + 3])) {
            lists[edges[list + OWNER]] = UNKNOWN;
            edges[list + OWNER] = UNKNOWN;
            replacedInts += HEADER + edges[list + COUNT];
            return false;
        }
        edges[list + EDITION] = (int) edition;
        return true;
    }

    private int findList(int corner, int way) {
        scan.wedge(corner, way);
        makeRoom(HEADER + scan.seen.size());
        int list = size;
        edges[list + OWNER] = 2 * corner + way;
        edges[list + BOX] = scan.scanned.left;
        edges[list + BOX + 1] = scan.scanned.top;
        edges[list + BOX + 2] = scan.scanned.right;
        edges[list + BOX + 3] = scan.scanned.bottom;
        edges[list + EDITION] = (int) edition;
        writeSeen(corner, list);
        int length = HEADER + edges[list + COUNT];
        if (size + length <= MAX_INTS) {
            lists[2 * corner + way] = list;
            size += length;
        } else {
            unkeptInts += length;
        }
        return list;
    }

    private void writeSeen(int from, int list) {
        int first = list + HEADER;
        int grazed = 0;
        int count = 0;
        for (int i = 0; i < scan.seen.size(); i++) {
            int corner = scan.seen.get(i);
            int dx = corners.x(corner) - corners.x(from);
            int dy = corners.y(corner) - corners.y(from);
            if ((dx | dy) == 0) {
                continue;
            }
            if (corners.grazes(corner, dx, dy)) {
                edges[first + count++] = edges[first + grazed];
                edges[first + grazed++] = corner;
            } else {
                edges[first + count++] = corner;
            }
        }
        edges[list + GRAZED_COUNT] = grazed;
        edges[list + COUNT] = overflowed ? grazed : count;
    }

    private void makeRoom(int needed) {
        if (size + needed > Math.min(edges.length, MAX_INTS) && replacedInts > size / 8) {
            closeGaps(false);
        }
        if (size + needed > MAX_INTS && !overflowed) {
            overflowed = true;
            closeGaps(false);
        }
        if (size + needed > edges.length) {
            // The last step is a long one with room for lists that are not kept, so two full arrays never coexist.
            int grown = size > MAX_INTS / 9 * 4 ? MAX_INTS + MAX_INTS / 32 : size + size / 2;
            edges = Arrays.copyOf(edges, grown + 2 * needed);
        }
    }

    private void closeGaps(boolean dropsIdle) {
        int kept = 0;
        for (int list = 0; list < size; ) {
            int owner = edges[list + OWNER];
            int next = list + HEADER + edges[list + COUNT];
            if (owner != UNKNOWN && dropsIdle && edges[list + QUERY] != query) {
                lists[owner] = UNKNOWN;
            } else if (owner != UNKNOWN) {
                edges[list + COUNT] = edges[list + (overflowed ? GRAZED_COUNT : COUNT)];
                int length = HEADER + edges[list + COUNT];
                System.arraycopy(edges, list, edges, kept, length);
                lists[owner] = kept;
                kept += length;
            }
            list = next;
        }
        size = kept;
        replacedInts = 0;
    }
}
