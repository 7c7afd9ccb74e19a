package io.github.tilebits.nav.internal.spine;

import static io.github.tilebits.nav.internal.mesh.RectMesh.DOWN;
import static io.github.tilebits.nav.internal.mesh.RectMesh.LEFT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;
import static io.github.tilebits.nav.internal.mesh.RectMesh.RIGHT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.UP;

import io.github.tilebits.nav.internal.NodePool;
import io.github.tilebits.nav.internal.Segments;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The Voronoi diagram of the guards over a mesh's rects, by Dijkstra's algorithm from all of them at once. A way leads
 * across each portal at which two regions meet, so together those ways join all guards that share an area.
 */
final strictfp class GuardVoronoi {
    /** Each leads from one guard to another by the middles of portals. */
    final List<List<SpineNode>> ways = new ArrayList<>();

    private final NavMesh mesh;
    private final NodePool search = new NodePool();

    /** Per rect: the guard whose region it is in, and the point by which that enters it. */
    private final SpineNode[] owners;

    private final SpineNode[] entries;

    GuardVoronoi(NavMesh mesh, List<SpineNode> guards) {
        this.mesh = mesh;
        owners = new SpineNode[mesh.rectLimit()];
        entries = new SpineNode[mesh.rectLimit()];
        search.restart(mesh.rectLimit());
        for (SpineNode guard : guards) {
            int rect = mesh.rectAt(guard.x, guard.y);
            if (!enter(rect, NONE, guard, 0)) {
                ways.add(Arrays.asList(owners[rect], guard));
            }
        }
        for (int rect = search.next(Double.MAX_VALUE); rect != NONE; rect = search.next(Double.MAX_VALUE)) {
            spreadFrom(rect, UP);
            spreadFrom(rect, DOWN);
        }
    }

    private boolean enter(int rect, int from, SpineNode entry, double cost) {
        boolean isNearest = search.offer(rect, from, cost, 0);
        if (isNearest) {
            owners[rect] = from == NONE ? entry : owners[from];
            entries[rect] = entry;
        }
        return isNearest;
    }

    private void spreadFrom(int rect, int way) {
        for (int portal = mesh.firstPortal(rect, way); portal < mesh.endPortal(rect, way); portal++) {
            int x = (int) Segments.along(mesh.portalX(portal, LEFT), mesh.portalX(portal, RIGHT), 0.5);
            SpineNode middle = new SpineNode(x, mesh.line(rect, way));
            double cost = search.cost(rect) + entries[rect].distanceTo(middle);
            int next = mesh.neighbour(portal, way);
            if (!enter(next, rect, middle, cost) && !search.isOpen(next) && owners[next] != owners[rect]) {
                List<SpineNode> across = wayBack(rect);
                Collections.reverse(across);
                across.add(middle);
                across.addAll(wayBack(next));
                ways.add(across);
            }
        }
    }

    private List<SpineNode> wayBack(int rect) {
        List<SpineNode> way = new ArrayList<>();
        for (int at = rect; at != NONE; at = search.parent(at)) {
            way.add(entries[at]);
        }
        return way;
    }
}
