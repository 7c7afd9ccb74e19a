package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.nav.internal.mesh.MeshPoint;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import java.util.Arrays;

/**
 * The part of a spine that a body can walk on the terrain as it is now, in {@link Fixed8} units. A node where the body
 * does not fit moves to the nearest place where it does, and a blocked link is marked as cut. An update leaves just
 * what a new graph would hold.
 */
final strictfp class SpineGraph {
    /** In units. More than a node steps off a pinch. */
    private static final int SLACK = 2;

    final SpineLinks links;
    final boolean[] isCut;

    /** Per node, where it stands. */
    final int[] xs;

    final int[] ys;

    private final NavMesh mesh;
    private final MeshPoint point;
    private final boolean[] hasMoved;

    /** Per node, the x and y in pixels at which the spine has it. */
    private double[] wanted;

    private long edition = -1;

    SpineGraph(SpineLinks links, NavMesh mesh) {
        this.links = links;
        this.mesh = mesh;
        point = new MeshPoint(mesh);
        isCut = new boolean[links.nodes.length / 2];
        xs = new int[links.nodeCount];
        ys = new int[links.nodeCount];
        hasMoved = new boolean[links.nodeCount];
        wanted = new double[2 * links.nodeCount];
        Arrays.fill(xs, Integer.MIN_VALUE);
    }

    /** Catches up with the mesh and with the spine's nodes, whose array it keeps. Returns whether any has moved. */
    boolean update(double[] xy) {
        if (xy == wanted && edition == mesh.edition()) {
            return false;
        }
        boolean hasAnyMoved = false;
        for (int node = 0; node < xs.length; node++) {
            int x = Fixed8.of(xy[2 * node]);
            int y = Fixed8.of(xy[2 * node + 1]);
            boolean isDragged = xy[2 * node] != wanted[2 * node] || xy[2 * node + 1] != wanted[2 * node + 1];
            // A new opening can draw a node to itself from as far as a wall has moved it.
            hasMoved[node] = (isDragged || hasChanged(x, y, x, y, distance(node, x, y))) && place(node, x, y);
            hasAnyMoved |= hasMoved[node];
        }
        for (int link = 0; link < isCut.length; link++) {
            int from = links.nodes[2 * link];
            int to = links.nodes[2 * link + 1];
            if (hasMoved[from] || hasMoved[to] || hasChanged(xs[from], ys[from], xs[to], ys[to], 0)) {
                isCut[link] = !mesh.canWalk(xs[from], ys[from], xs[to], ys[to]);
            }
        }
        wanted = xy;
        edition = mesh.edition();
        return hasAnyMoved;
    }

    double distance(int node, int x, int y) {
        return Scalars.length((double) xs[node] - x, (double) ys[node] - y);
    }

    private boolean hasChanged(int x0, int y0, int x1, int y1, double around) {
        long margin = (long) around + 1 + SLACK;
        return mesh.hasChangedSince(
                edition,
                Ints.saturate(Math.min(x0, x1) - margin),
                Ints.saturate(Math.min(y0, y1) - margin),
                Ints.saturate(Math.max(x0, x1) + margin),
                Ints.saturate(Math.max(y0, y1) + margin));
    }

    /** Returns whether it now stands elsewhere. The body must fit somewhere. */
    private boolean place(int node, int x, int y) {
        point.findNearest(x, y);
        boolean isElsewhere = point.x != xs[node] || point.y != ys[node];
        xs[node] = point.x;
        ys[node] = point.y;
        return isElsewhere;
    }
}
