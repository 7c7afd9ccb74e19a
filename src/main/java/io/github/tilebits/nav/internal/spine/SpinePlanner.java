package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.nav.internal.Polyline;
import io.github.tilebits.nav.internal.mesh.BodyShape;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import io.github.tilebits.nav.internal.mesh.RouteEnds;
import io.github.tilebits.nav.internal.mesh.ShortestPlanner;
import io.github.tilebits.terrain.Terrain;

/**
 * Plans the shortest route, and takes that of a {@link SpineSearch} instead if it ends as well and is not too much
 * longer. A walker that replans cannot dither between the two: on either, the lesser of the spine route's length and
 * the ratio times the shortest's falls by at least the distance walked.
 */
public final strictfp class SpinePlanner {
    private final Terrain terrain;
    private final BodyShape shortestBody;
    private final ShortestPlanner shortest;
    private final NavMesh mesh;
    private final RouteEnds ends;
    private final double maxRatio;
    private final Polyline onSpine = new Polyline();
    private SpineSearch search;

    /** {@code shortestBody} is the same body as a {@code ShortestPathNavigator} has it. */
    public SpinePlanner(
            Terrain terrain, double[] xy, SpineLinks links, BodyShape body, BodyShape shortestBody, double maxRatio) {
        this.terrain = terrain;
        this.shortestBody = shortestBody;
        this.maxRatio = maxRatio;
        NavMesh shortestMesh = new NavMesh(terrain, shortestBody);
        shortest = new ShortestPlanner(shortestMesh, new RouteEnds(shortestMesh));
        // Links are clipped to rectangles, so they cannot share a slanted mesh.
        mesh = shortestMesh.isSlanted ? new NavMesh(terrain, body) : shortestMesh;
        ends = new RouteEnds(mesh);
        search = new SpineSearch(xy, links, mesh, ends);
    }

    /** A new planner, which shares nothing with this one that can change. */
    public SpinePlanner withMaxRatio(double ratio) {
        return new SpinePlanner(terrain, search.graph.xy, search.graph.links, mesh.body, shortestBody, ratio);
    }

    public void setSpine(double[] xy, SpineLinks links) {
        mesh.refresh();
        if (links.isSameAs(search.graph.links)) {
            search.graph.moveNodes(xy);
        } else {
            search = new SpineSearch(xy, links, mesh, ends);
        }
    }

    /** Checks the two points, which are in pixels, and writes a route between them over {@code out}. */
    public void findRoute(double fromX, double fromY, double toX, double toY, Polyline out) {
        shortest.findRoute(fromX, fromY, toX, toY, out);
        boolean isStraight = out.size() <= (out.startedInside() ? 3 : 2);
        if (!isStraight
                && followSpine(toX, toY, out)
                && onSpine.startedInside() == out.startedInside()
                && onSpine.length() <= maxRatio * out.length()) {
            out.copyFrom(onSpine);
        }
    }

    /** Whether the spine has a route that ends exactly as near to the goal as the shortest does. */
    private boolean followSpine(double toX, double toY, Polyline shortest) {
        // Of several points equally near a blocked goal, this lets the spine take the one that suits it.
        if (!search.findRoute(shortest.x(0), shortest.y(0), toX, toY, onSpine)) {
            return false;
        }
        if (onSpine.isPartial() == shortest.isPartial() && onSpine.shortfall() == shortest.shortfall()) {
            return true;
        }
        // A circle may have two meshes, which need not agree on the point nearest a blocked goal.
        int last = shortest.size() - 1;
        if (!shortest.isPartial()
                || !search.findRoute(shortest.x(0), shortest.y(0), shortest.x(last), shortest.y(last), onSpine)
                || onSpine.isPartial()) {
            return false;
        }
        onSpine.markPartial(shortest.shortfall());
        return true;
    }
}
