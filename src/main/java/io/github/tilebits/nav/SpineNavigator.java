package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.nav.internal.NodePool;
import io.github.tilebits.nav.internal.Polyline;
import io.github.tilebits.nav.internal.mesh.BodyShape;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import io.github.tilebits.nav.internal.spine.SpinePlanner;
import io.github.tilebits.sight.LineOfSight;
import io.github.tilebits.terrain.Terrain;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Walks along a {@link Spine}, as the characters of point-and-click games do, so that the designer decides where they
 * go.
 *
 * <p>If the goal is in sight, the route is a straight line. Otherwise it joins the spine at the node in sight that
 * makes it shortest, and leaves as soon as the goal comes into sight, between two nodes if need be. Replanning in every
 * frame never makes a walker dither or turn back.
 *
 * <p>A route always has the outcome and shortfall of a {@link ShortestPathNavigator}'s. It is the shortest route itself
 * if the spine does not lead there, or is more than 1.5 times as long; {@link #withShortcuts} sets another ratio. Nodes
 * are rounded to 1/256 pixel, and one where the body does not fit counts as the nearest place where it does.
 *
 * <p>A navigator follows edits, allocates nothing once warm, and serves one thread. The terrain has the same limits as
 * for a {@link ShortestPathNavigator}.
 */
public final strictfp class SpineNavigator implements Navigator {
    private static final double DEFAULT_MAX_RATIO = 1.5;

    /** Exactly one of these two is set. */
    private final @Nullable SpinePlanner planner;

    private final @Nullable LineOfSight classicSight;

    private final NodePool classicSearch = new NodePool();
    private Spine spine;

    /** A navigator for a point. */
    public SpineNavigator(Terrain terrain, Spine spine) {
        this(terrain, spine, BodyShape.point());
    }

    private SpineNavigator(Terrain terrain, Spine spine, BodyShape body) {
        this(spine, new SpinePlanner(new NavMesh(terrain, body), spine.links, DEFAULT_MAX_RATIO), null);
    }

    private SpineNavigator(Spine spine, @Nullable SpinePlanner planner, @Nullable LineOfSight classicSight) {
        this.spine = Objects.requireNonNull(spine, "spine");
        this.planner = planner;
        this.classicSight = classicSight;
    }

    /**
     * A navigator for the centre of a circle, which never overlaps a wall. A link too near a wall for it counts as cut.
     *
     * @param radius in pixels, at least 0
     */
    public static SpineNavigator forCircle(Terrain terrain, Spine spine, double radius) {
        return new SpineNavigator(terrain, spine, BodyShape.circleOn(terrain, radius));
    }

    /** A navigator for the centre of a box, sized in pixels. A link too near a wall for it counts as cut. */
    public static SpineNavigator forBox(Terrain terrain, Spine spine, double width, double height) {
        return new SpineNavigator(terrain, spine, BodyShape.box(width, height));
    }

    /**
     * The original technique, for ports. Unless the goal is in sight, it goes to the nearest node in sight, along the
     * links to the nearest node that the goal sees, and on to the goal. The outcome is {@code NONE} if either end sees
     * no node, or no links join the two nodes.
     *
     * <p>It trusts the links without looking, and may walk backwards to its first node: plan once per click.
     */
    public static SpineNavigator classic(LineOfSight sight, Spine spine) {
        return new SpineNavigator(spine, null, Objects.requireNonNull(sight, "sight"));
    }

    /**
     * A new navigator for the same terrain, spine and body, whose routes are at most {@code maxRatio} times as long as
     * the shortest, in place of 1.5. This navigator stays as it is.
     *
     * @param maxRatio at least 1. With infinity, it leaves the spine only when that does not lead to the goal
     * @throws IllegalStateException if this navigator is {@link #classic}, and so knows no terrain
     */
    public SpineNavigator withShortcuts(double maxRatio) {
        if (!(maxRatio >= 1)) {
            throw Require.failure("maxRatio", "at least 1", maxRatio);
        }
        if (planner == null) {
            throw new IllegalStateException("a classic navigator has no terrain to find shortcuts on; "
                    + "use new SpineNavigator(terrain, spine)");
        }
        return new SpineNavigator(spine, planner.withMaxRatio(maxRatio), null);
    }

    /**
     * Changes to another spine, and keeps what it knows of the terrain. If only nodes have moved, as after
     * {@link Spine#withNodeAt}, it checks only their links again. It then answers as a new navigator would.
     */
    public void setSpine(Spine spine) {
        this.spine = Objects.requireNonNull(spine, "spine");
        if (planner != null) {
            planner.setLinks(spine.links);
        }
    }

    @Override
    public Route.Outcome findRoute(double fromX, double fromY, double toX, double toY, Route out) {
        if (planner != null) {
            planner.findRoute(spine.xy, fromX, fromY, toX, toY, out.line);
        } else {
            planClassic(Objects.requireNonNull(classicSight), fromX, fromY, toX, toY, out.line);
        }
        return out.outcome();
    }

    private void planClassic(LineOfSight sight, double fromX, double fromY, double toX, double toY, Polyline out) {
        Require.endsInWorld(fromX, fromY, toX, toY);
        out.clear();
        int first = NodePool.NONE;
        if (!sight.canSee(fromX, fromY, toX, toY)) {
            first = nearestInSight(sight, fromX, fromY);
            int last = first == NodePool.NONE ? NodePool.NONE : nearestInSight(sight, toX, toY);
            // Searching backwards leaves the parents in walking order.
            if (last == NodePool.NONE || !searchLinks(last, first)) {
                return;
            }
        }
        if (!sight.canSee(fromX, fromY, fromX, fromY)) {
            out.markStartedInside();
        }
        out.add(fromX, fromY);
        for (int node = first; node != NodePool.NONE; node = classicSearch.parent(node)) {
            out.add(spine.x(node), spine.y(node));
        }
        out.add(toX, toY);
    }

    /** Ties go to the lower number. */
    private int nearestInSight(LineOfSight sight, double x, double y) {
        int nearest = NodePool.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int node = 0; node < spine.size(); node++) {
            double distance = distance(node, x, y);
            if (distance < least && sight.canSee(x, y, spine.x(node), spine.y(node))) {
                least = distance;
                nearest = node;
            }
        }
        return nearest;
    }

    /** Dijkstra's algorithm. A* would change which of two equally long routes the classic technique takes. */
    private boolean searchLinks(int start, int goal) {
        classicSearch.restart(spine.size());
        classicSearch.open(start, NodePool.NONE, 0);
        int node = start;
        for (; node != goal && node != NodePool.NONE; node = classicSearch.next(Double.POSITIVE_INFINITY)) {
            for (int end = spine.links.firstEnd(node); end >= 0; end = spine.links.nextEnd(end)) {
                int next = spine.links.nodes[end ^ 1];
                classicSearch.offer(
                        next, node, classicSearch.cost(node) + distance(next, spine.x(node), spine.y(node)), 0);
            }
        }
        return node == goal;
    }

    private double distance(int node, double x, double y) {
        return Scalars.length(spine.xy[2 * node] - x, spine.xy[2 * node + 1] - y);
    }
}
