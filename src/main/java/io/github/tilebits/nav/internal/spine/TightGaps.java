package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.UnionFind;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import io.github.tilebits.nav.internal.mesh.RectMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Joins the pieces of a spine that share an area, but between which no steps lead from sample to sample. It floods the
 * mesh's rects breadth first from all nodes at once, and lays a chain of links wherever the floods of two pieces meet.
 */
final strictfp class TightGaps {
    private static final int NONE = -1;

    private final NavMesh mesh;
    private final IntTable nodes;
    private final IntTable links;
    private final int[] pieces;

    /** The rects in the order in which the flood reaches them. */
    private final IntTable queue = new IntTable(1);

    /** Per rect, the node and the rect that the flood came from, and the point at which it entered. */
    private final int[] origins;

    private final int[] parents;
    private final int[] xs;
    private final int[] ys;

    /** It adds to the tables, which hold the x and y of nodes that are on the mesh, and the two nodes of each link. */
    TightGaps(NavMesh mesh, IntTable nodes, IntTable links) {
        this.nodes = nodes;
        this.links = links;
        this.mesh = mesh;
        origins = new int[mesh.rects.size()];
        parents = new int[origins.length];
        xs = new int[origins.length];
        ys = new int[origins.length];
        Arrays.fill(origins, NONE);
        pieces = new int[nodes.size()];
        UnionFind.reset(pieces, pieces.length);
        for (int link = 0; link < links.size(); link++) {
            UnionFind.union(pieces, links.get(link, 0), links.get(link, 1));
        }
    }

    void bridge() {
        for (int node = 0; node < pieces.length; node++) {
            int x = nodes.get(node, 0);
            int y = nodes.get(node, 1);
            int rect = mesh.rectAt(x, y);
            reach(rect, node, NONE, x, y);
            if (UnionFind.union(pieces, origins[rect], node)) {
                links.add(origins[rect], node);
            }
        }
        for (int i = 0; i < queue.size(); i++) {
            spreadFrom(queue.get(i));
        }
    }

    /** Reaches the rects next to one, each in the middle of its portal. */
    private void spreadFrom(int rect) {
        for (int way = RectMesh.UP; way <= RectMesh.DOWN; way++) {
            int y = way == RectMesh.UP ? mesh.top(rect) : mesh.bottom(rect);
            int end = mesh.rects.get(rect, RectMesh.END_PORTAL + way);
            for (int portal = mesh.rects.get(rect, RectMesh.FIRST_PORTAL + way); portal < end; portal++) {
                long left = mesh.portals.get(portal, RectMesh.LEFT);
                int x = (int) ((left + mesh.portals.get(portal, RectMesh.RIGHT)) >> 1);
                int next = mesh.portals.get(portal, RectMesh.RECT + way);
                reach(next, origins[rect], rect, x, y);
                if (way == RectMesh.DOWN && UnionFind.union(pieces, origins[rect], origins[next])) {
                    addChain(rect, x, y, next);
                }
            }
        }
    }

    private void reach(int rect, int origin, int parent, int x, int y) {
        if (origins[rect] == NONE) {
            origins[rect] = origin;
            parents[rect] = parent;
            xs[rect] = x;
            ys[rect] = y;
            queue.add(rect);
        }
    }

    /** Links the origins of two rects by way of their portal, with a node wherever it cannot go straight on. */
    private void addChain(int above, int portalX, int portalY, int below) {
        List<int[]> way = wayBack(above);
        Collections.reverse(way);
        way.add(new int[] {portalX, portalY});
        way.addAll(wayBack(below));
        int last = origins[above];
        for (int i = 1; i < way.size() - 1; i++) {
            int[] after = way.get(i + 1);
            if (!mesh.canWalk(nodes.get(last, 0), nodes.get(last, 1), after[0], after[1])) {
                int bend = nodes.add(way.get(i)[0], way.get(i)[1]);
                links.add(last, bend);
                last = bend;
            }
        }
        links.add(last, origins[below]);
    }

    /** The points from a rect back to its origin. Each can be walked to from the one before. */
    private List<int[]> wayBack(int rect) {
        List<int[]> way = new ArrayList<>();
        for (int at = rect; at != NONE; at = parents[at]) {
            way.add(new int[] {xs[at], ys[at]});
        }
        return way;
    }
}
