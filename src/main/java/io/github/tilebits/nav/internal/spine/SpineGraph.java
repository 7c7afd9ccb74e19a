package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.nav.internal.mesh.MeshPoint;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import io.github.tilebits.nav.internal.mesh.RectMesh;

/**
 * The part of a spine that a body can walk on the terrain as it is now, in {@link Fixed8} units. A node where the body
 * does not fit moves to the nearest place where it does, and a blocked strand is marked as cut. A repair leaves just
 * what a new graph would hold.
 */
final strictfp class SpineGraph {
    /** In units. More than a node steps off a pinch. */
    static final int SLACK = 2;

    private static final int WORLD = World.LIMIT * Fixed8.PER_PIXEL;

    /** Per strand, a box round all the terrain that decides where its nodes stand and whether it is cut. */
    final BoxTree boxes;

    final boolean[] isCut;

    /** Per node, where it stands. */
    final int[] xs;

    final int[] ys;

    SpineData spine;

    /** Rises whenever a node comes to stand elsewhere. */
    long moves;

    private final NavMesh mesh;
    private final MeshPoint point = new MeshPoint();
    private final BoxTree.Filter changed = this::hasChanged;
    private final IntTable stale = new IntTable(1);

    /** Per node, how far a wall has moved it. */
    private final int[] displacements;

    private long edition;

    SpineGraph(SpineData spine, NavMesh mesh) {
        this.spine = spine;
        this.mesh = mesh;
        xs = new int[spine.size()];
        ys = new int[spine.size()];
        displacements = new int[spine.size()];
        isCut = new boolean[spine.strandCount()];
        edition = mesh.edition();
        for (int node = 0; node < spine.size(); node++) {
            place(node);
        }
        boxes = groupStrands();
        for (int strand = 0; strand < spine.strandCount(); strand++) {
            check(strand);
        }
    }

    /** Catches up with the terrain. */
    void repair() {
        mesh.refresh();
        if (edition == mesh.edition()) {
            return;
        }
        stale.clear();
        boxes.collect(changed, stale);
        edition = mesh.edition();
        // A node that moves is in the box of each of its strands, so they are all among these.
        for (int i = 0; i < stale.size(); i++) {
            int strand = stale.get(i);
            place(spine.linkFrom(strand));
            place(spine.linkTo(strand));
            check(strand);
        }
    }

    /** Takes a spine that differs only in where its nodes are. */
    void moveNodes(SpineData moved) {
        repair();
        SpineData before = spine;
        spine = moved;
        for (int node = 0; node < moved.size(); node++) {
            if (moved.x(node) != before.x(node) || moved.y(node) != before.y(node)) {
                place(node);
                for (int i = 0; i < moved.degree(node); i++) {
                    check(moved.end(node, i) / 2);
                }
            }
        }
    }

    double distance(int node, int x, int y) {
        return Fixed8.distance((double) xs[node] - x, (double) ys[node] - y);
    }

    private boolean hasChanged(int left, int top, int right, int bottom) {
        return mesh.hasChangedSince(edition, left, top, right, bottom);
    }

    private BoxTree groupStrands() {
        int[] middleXs = new int[spine.strandCount()];
        int[] middleYs = new int[spine.strandCount()];
        for (int end = 0; end < 2 * spine.strandCount(); end++) {
            middleXs[end / 2] += xs[spine.nodeAt(end)] / 2;
            middleYs[end / 2] += ys[spine.nodeAt(end)] / 2;
        }
        return new BoxTree(middleXs, middleYs);
    }

    private void place(int node) {
        int wantedX = Fixed8.of(spine.x(node));
        int wantedY = Fixed8.of(spine.y(node));
        boolean fits = point.findNearest(mesh, wantedX, wantedY, RectMesh.NONE);
        int x = fits ? point.x : wantedX;
        int y = fits ? point.y : wantedY;
        if (x != xs[node] || y != ys[node]) {
            xs[node] = x;
            ys[node] = y;
            moves++;
        }
        displacements[node] = fits ? (int) Math.ceil(distance(node, wantedX, wantedY)) : Integer.MAX_VALUE;
    }

    private void check(int strand) {
        int from = spine.linkFrom(strand);
        int to = spine.linkTo(strand);
        isCut[strand] = !mesh.canWalk(xs[from], ys[from], xs[to], ys[to]);
        boxes.setBox(
                strand,
                Math.min(edge(spine.x(from), from, -1), edge(spine.x(to), to, -1)),
                Math.min(edge(spine.y(from), from, -1), edge(spine.y(to), to, -1)),
                Math.max(edge(spine.x(from), from, 1), edge(spine.x(to), to, 1)),
                Math.max(edge(spine.y(from), from, 1), edge(spine.y(to), to, 1)));
    }

    /** One edge of the square in which a new opening could draw a node to itself. */
    private int edge(double wantedPixels, int node, int sign) {
        return Ints.clamp(Fixed8.of(wantedPixels) + sign * ((long) displacements[node] + SLACK), -WORLD, WORLD);
    }
}
