package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.nav.internal.mesh.BodyShape;
import io.github.tilebits.nav.internal.spine.SpinePlanner;
import io.github.tilebits.sight.LineOfSight;
import io.github.tilebits.terrain.Terrain;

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

    private final SpinePlanner planner;

    /** A navigator for a point. */
    public SpineNavigator(Terrain terrain, Spine spine) {
        this(terrain, spine, BodyShape.point());
    }

    private SpineNavigator(Terrain terrain, Spine spine, BodyShape body) {
        this(new SpinePlanner(terrain, spine.data, body, body, DEFAULT_MAX_RATIO));
    }

    private SpineNavigator(SpinePlanner planner) {
        this.planner = planner;
    }

    /**
     * A navigator for the centre of a circle, which never overlaps a wall. A link too near a wall for it counts as cut.
     *
     * @param radius in pixels, at least 0
     */
    public static SpineNavigator forCircle(Terrain terrain, Spine spine, double radius) {
        return new SpineNavigator(new SpinePlanner(
                terrain, spine.data, BodyShape.circle(radius), BodyShape.circleOn(terrain, radius), DEFAULT_MAX_RATIO));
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
        return new SpineNavigator(new SpinePlanner(sight, spine.data));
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
        return new SpineNavigator(planner.withMaxRatio(maxRatio));
    }

    /**
     * Changes to another spine, and keeps what it knows of the terrain. If only nodes have moved, as after
     * {@link Spine#withNodeAt}, it checks only their links again. It then answers as a new navigator would.
     */
    public void setSpine(Spine spine) {
        planner.setSpine(spine.data);
    }

    @Override
    public Route.Outcome findRoute(double fromX, double fromY, double toX, double toY, Route out) {
        planner.findRoute(fromX, fromY, toX, toY, out.line);
        return out.outcome();
    }
}
