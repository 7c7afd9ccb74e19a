package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.nav.internal.mesh.BodyShape;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import io.github.tilebits.nav.internal.Polyline;
import io.github.tilebits.nav.internal.mesh.RouteEnds;
import io.github.tilebits.nav.internal.mesh.ShortestPlanner;
import io.github.tilebits.sight.LineOfSight;
import io.github.tilebits.terrain.Terrain;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Plans the shortest route, and takes that of a {@link SpineSearch} instead if it ends as well and is not too much
 * longer. A walker that replans cannot dither between the two: on either, the lesser of the spine route's length and
 * the ratio times the shortest's falls by at least the distance walked.
 *
 * <p>The classic setting has a line of sight in place of a terrain, and goes from nearest node to nearest node.
 */
public final strictfp class SpinePlanner {
    private static final int NONE = GraphSearch.NONE;

    /** Exactly one of these two is set. */
    private final @Nullable Ground ground;

    private final @Nullable LineOfSight classicSight;

    private final Polyline onSpine = new Polyline();
    private SpineData spine;
    private GraphSearch betweenNodes;

    /** {@code shortestBody} is the same body as a {@code ShortestPathNavigator} has it. */
    public SpinePlanner(Terrain terrain, SpineData spine, BodyShape body, BodyShape shortestBody, double maxRatio) {
        this(spine, new Ground(terrain, spine, body, shortestBody, maxRatio), null);
    }

    /** The classic setting. */
    public SpinePlanner(LineOfSight sight, SpineData spine) {
        this(spine, null, Objects.requireNonNull(sight, "sight"));
    }

    private SpinePlanner(SpineData spine, @Nullable Ground ground, @Nullable LineOfSight classicSight) {
        this.spine = spine;
        this.ground = ground;
        this.classicSight = classicSight;
        betweenNodes = new GraphSearch(spine);
    }

    /** A new planner, which shares nothing with this one that can change. */
    public SpinePlanner withMaxRatio(double maxRatio) {
        if (ground == null) {
            throw new IllegalStateException("a classic navigator has no terrain to find shortcuts on; "
                    + "use new SpineNavigator(terrain, spine)");
        }
        return new SpinePlanner(ground.terrain, spine, ground.mesh.body, ground.shortestBody, maxRatio);
    }

    public void setSpine(SpineData changed) {
        if (ground != null) {
            ground.mesh.refresh();
            if (changed.isLinkedLike(spine)) {
                ground.search.moveNodes(changed);
            } else {
                ground.search = new SpineSearch(changed, ground.mesh, ground.ends);
            }
        }
        spine = changed;
        betweenNodes = new GraphSearch(changed);
    }

    /** Checks the two points, which are in pixels, and writes a route between them over {@code out}. */
    public void findRoute(double fromX, double fromY, double toX, double toY, Polyline out) {
        if (ground == null) {
            planClassic(Objects.requireNonNull(classicSight), fromX, fromY, toX, toY, out);
            return;
        }
        ground.shortest.findRoute(fromX, fromY, toX, toY, out);
        boolean isStraight = out.size() <= (out.startedInside() ? 3 : 2);
        if (!isStraight
                && followSpine(ground.search, toX, toY, out)
                && onSpine.startedInside() == out.startedInside()
                && onSpine.length() <= ground.maxRatio * out.length()) {
            out.copyFrom(onSpine);
        }
    }

    /** Whether the spine has a route that ends exactly as near to the goal as the shortest does. */
    private boolean followSpine(SpineSearch search, double toX, double toY, Polyline shortest) {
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

    private void planClassic(LineOfSight sight, double fromX, double fromY, double toX, double toY, Polyline out) {
        Require.inWorld("fromX", fromX);
        Require.inWorld("fromY", fromY);
        Require.inWorld("toX", toX);
        Require.inWorld("toY", toY);
        out.clear();
        int first = NONE;
        if (!sight.canSee(fromX, fromY, toX, toY)) {
            first = nearestInSight(sight, fromX, fromY);
            int last = first == NONE ? NONE : nearestInSight(sight, toX, toY);
            // Searching backwards leaves the parents in walking order.
            if (last == NONE || !betweenNodes.find(last, first, Double.POSITIVE_INFINITY)) {
                return;
            }
        }
        if (!sight.canSee(fromX, fromY, fromX, fromY)) {
            out.markStartedInside();
        }
        out.add(fromX, fromY);
        for (int node = first; node != NONE; node = betweenNodes.parent(node)) {
            out.add(spine.x(node), spine.y(node));
        }
        out.add(toX, toY);
    }

    /** Ties go to the lower number. */
    private int nearestInSight(LineOfSight sight, double x, double y) {
        int nearest = NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int node = 0; node < spine.size(); node++) {
            double distance = Fixed8.distance(spine.x(node) - x, spine.y(node) - y);
            if (distance < least && sight.canSee(x, y, spine.x(node), spine.y(node))) {
                least = distance;
                nearest = node;
            }
        }
        return nearest;
    }

    /** What a planner has if it knows the terrain. The mesh outlasts each search, as spines come and go. */
    private static final class Ground {
        final Terrain terrain;
        final BodyShape shortestBody;
        final double maxRatio;
        final ShortestPlanner shortest;
        final NavMesh mesh;
        final RouteEnds ends;
        SpineSearch search;

        Ground(Terrain terrain, SpineData spine, BodyShape body, BodyShape shortestBody, double maxRatio) {
            this.terrain = terrain;
            this.shortestBody = shortestBody;
            this.maxRatio = maxRatio;
            NavMesh shortestMesh = new NavMesh(terrain, shortestBody);
            shortest = new ShortestPlanner(shortestMesh, new RouteEnds(shortestMesh));
            // Links are clipped to rectangles, so they cannot share a slanted mesh.
            mesh = shortestMesh.isSlanted ? new NavMesh(terrain, body) : shortestMesh;
            ends = new RouteEnds(mesh);
            search = new SpineSearch(spine, mesh, ends);
        }
    }
}
