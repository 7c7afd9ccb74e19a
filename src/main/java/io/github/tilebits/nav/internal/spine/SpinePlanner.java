package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.nav.internal.Polyline;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import io.github.tilebits.nav.internal.mesh.ShortestPlanner;
import java.util.Arrays;

/**
 * Plans the shortest route, and takes that of a {@link SpineSearch} instead if it ends as well and is not too much
 * longer. A walker that replans cannot dither between the two: on either, the lesser of the spine route's length and
 * the ratio times the shortest's falls by at least the distance walked.
 */
public final strictfp class SpinePlanner {
    private final NavMesh mesh;
    private final ShortestPlanner shortest;
    private final double maxRatio;
    private final Polyline onSpine = new Polyline();
    private SpineSearch search;

    public SpinePlanner(NavMesh mesh, SpineLinks links, double maxRatio) {
        this.mesh = mesh;
        this.maxRatio = maxRatio;
        shortest = new ShortestPlanner(mesh);
        search = new SpineSearch(links, mesh, shortest.ends);
    }

    /** A new planner, which shares nothing with this one that can change. */
    public SpinePlanner withMaxRatio(double ratio) {
        return new SpinePlanner(new NavMesh(mesh.terrain, mesh.body), search.links, ratio);
    }

    public void setLinks(SpineLinks links) {
        if (links.nodeCount != search.links.nodeCount || !Arrays.equals(links.nodes, search.links.nodes)) {
            search = new SpineSearch(links, mesh, shortest.ends);
        }
    }

    /** Checks the two points, and writes a route between them over {@code out}. They and the nodes are in pixels. */
    public void findRoute(double[] nodes, double fromX, double fromY, double toX, double toY, Polyline out) {
        shortest.findRoute(fromX, fromY, toX, toY, out);
        if (out.size() <= (out.startedInside() ? 3 : 2)) {
            return;
        }
        search.update(nodes);
        shortest.ends.planShortest(search, onSpine);
        if (onSpine.size() > 0 && onSpine.shortfall() != out.shortfall()) {
            // The points that tie for a circle are not all exactly as near to a blocked goal.
            if (shortest.ends.resolve(fromX, fromY, out.x(out.size() - 1), out.y(out.size() - 1), onSpine)) {
                shortest.ends.planShortest(search, onSpine);
            }
            onSpine.markPartial(out.shortfall());
        }
        if (onSpine.size() > 0 && onSpine.length() <= maxRatio * out.length()) {
            out.copyFrom(onSpine);
        }
    }
}
