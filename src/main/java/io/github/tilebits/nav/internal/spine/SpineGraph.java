package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Scalars;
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

    final SpineLinks links;

    /** Per node, the x and y in pixels at which the spine has it. */
    double[] xy;

    /** Rises whenever a node comes to stand elsewhere. */
    long moves;

    private final NavMesh mesh;
    private final MeshPoint point = new MeshPoint();
    private final BoxTree.BoxFilter changed = this::hasChanged;
    private final IntTable stale = new IntTable(1);

    /** Per node, how far a wall has moved it. */
    private final int[] displacements;

    private long edition;

    SpineGraph(double[] xy, SpineLinks links, NavMesh mesh) {
        this.xy = xy;
        this.links = links;
        this.mesh = mesh;
        xs = new int[links.nodeCount];
        ys = new int[links.nodeCount];
        displacements = new int[links.nodeCount];
        isCut = new boolean[links.strandCount()];
        edition = mesh.edition();
        for (int node = 0; node < links.nodeCount; node++) {
            place(node);
        }
        boxes = groupStrands();
        for (int strand = 0; strand < links.strandCount(); strand++) {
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
            place(links.nodeAt(2 * strand));
            place(links.nodeAt(2 * strand + 1));
            check(strand);
        }
    }

    /** Takes new places for the nodes, and keeps the array. */
    void moveNodes(double[] moved) {
        repair();
        double[] before = xy;
        xy = moved;
        for (int node = 0; node < links.nodeCount; node++) {
            if (xy[2 * node] != before[2 * node] || xy[2 * node + 1] != before[2 * node + 1]) {
                place(node);
                for (int i = 0; i < links.degree(node); i++) {
                    check(links.end(node, i) / 2);
                }
            }
        }
    }

    double distance(int node, int x, int y) {
        return Scalars.length((double) xs[node] - x, (double) ys[node] - y);
    }

    private boolean hasChanged(int left, int top, int right, int bottom) {
        return mesh.hasChangedSince(edition, left, top, right, bottom);
    }

    private BoxTree groupStrands() {
        int[] middleXs = new int[links.strandCount()];
        int[] middleYs = new int[links.strandCount()];
        for (int end = 0; end < 2 * links.strandCount(); end++) {
            middleXs[end / 2] += xs[links.nodeAt(end)] / 2;
            middleYs[end / 2] += ys[links.nodeAt(end)] / 2;
        }
        return new BoxTree(middleXs, middleYs);
    }

    private void place(int node) {
        int wantedX = Fixed8.of(xy[2 * node]);
        int wantedY = Fixed8.of(xy[2 * node + 1]);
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
        int from = links.nodeAt(2 * strand);
        int to = links.nodeAt(2 * strand + 1);
        isCut[strand] = !mesh.canWalk(xs[from], ys[from], xs[to], ys[to]);
        boxes.setBox(
                strand,
                Math.min(edge(xy[2 * from], from, -1), edge(xy[2 * to], to, -1)),
                Math.min(edge(xy[2 * from + 1], from, -1), edge(xy[2 * to + 1], to, -1)),
                Math.max(edge(xy[2 * from], from, 1), edge(xy[2 * to], to, 1)),
                Math.max(edge(xy[2 * from + 1], from, 1), edge(xy[2 * to + 1], to, 1)));
    }

    /** One edge of the square in which a new opening could draw a node to itself. */
    private int edge(double wantedPixels, int node, int sign) {
        return Ints.clamp(Fixed8.of(wantedPixels) + sign * ((long) displacements[node] + SLACK), -WORLD, WORLD);
    }
}
