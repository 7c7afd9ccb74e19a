package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.nav.internal.mesh.AreaPlanner;
import io.github.tilebits.nav.internal.mesh.BodyShape;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import io.github.tilebits.nav.internal.mesh.RouteCheck;
import io.github.tilebits.nav.internal.mesh.ShortestPlanner;
import io.github.tilebits.terrain.Terrain;

/**
 * Finds the shortest route at any angle, on tiles or pixels, with no set-up. It walks as near as it can to a goal that
 * is blocked or cut off, steps out of a wall, and follows edits to the terrain.
 *
 * <p>It builds its caches as it is used, or all at once in {@link #prepare}. After an edit it repairs only the place
 * that changed. The answers never depend on either. A navigator allocates nothing once warm, and serves one thread.
 *
 * <p>The terrain may be 4,194,304 pixels a side, and have 2<sup>28</sup> cells in 2<sup>20</sup> rows and
 * 2<sup>21</sup> open runs, with 2<sup>19</sup> corners of walls and as many rectangles of open space. A larger one,
 * such as an unbounded mask, is refused with {@link IllegalArgumentException}, by the next query if an edit made it so.
 */
public final strictfp class ShortestPathNavigator implements Navigator {
    private final NavMesh mesh;

    private final ShortestPlanner planner;
    private final AreaPlanner areaPlanner;
    private final AreaPlanner sightPlanner;
    private final RouteCheck check;

    /** A navigator for a point, whose routes are truly shortest and may touch the outline of a wall. */
    public ShortestPathNavigator(Terrain terrain) {
        this(terrain, BodyShape.point());
    }

    private ShortestPathNavigator(Terrain terrain, BodyShape body) {
        mesh = new NavMesh(terrain, body);
        planner = new ShortestPlanner(mesh);
        areaPlanner = new AreaPlanner(planner, null);
        sightPlanner = new AreaPlanner(planner, terrain);
        check = new RouteCheck(mesh);
    }

    /**
     * A navigator for the centre of a circle, which never overlaps a wall and passes any gap 2 pixels wider than
     * itself. One that is exactly one or two square tiles wide, of 4 pixels or more, also passes a door of its own
     * width. It may start and end wherever it fits. In between, it keeps up to a pixel further from corners and slants
     * than it must.
     *
     * @param radius in pixels, at least 0
     */
    public static ShortestPathNavigator forCircle(Terrain terrain, double radius) {
        return new ShortestPathNavigator(terrain, BodyShape.circleOn(terrain, radius));
    }

    /**
     * A navigator for the centre of a box, sized in pixels, which never overlaps a wall and passes any gap as wide as
     * itself.
     */
    public static ShortestPathNavigator forBox(Terrain terrain, double width, double height) {
        return new ShortestPathNavigator(terrain, BodyShape.box(width, height));
    }

    /**
     * Learns the level now, so that the first routes are as quick as later ones. Call it while the level loads. It
     * changes no answer.
     */
    public void prepare() {
        planner.prepare();
    }

    /**
     * {@inheritDoc} The outcome is {@code NONE} only if the body fits nowhere on the terrain. Of several points equally
     * near a blocked goal, the route ends at the one with the shortest walk.
     */
    @Override
    public Route.Outcome findRoute(double fromX, double fromY, double toX, double toY, Route out) {
        planner.findRoute(fromX, fromY, toX, toY, out.line);
        return out.outcome();
    }

    /**
     * Plans the shortest route, to within a pixel, that ends at most {@code range} pixels from the goal, as to walk up
     * to someone. That counts as {@code REACHED}, even if a wall lies between. If the body cannot get so near, this is
     * {@link #findRoute}.
     *
     * @throws IllegalArgumentException if the range is negative or NaN, or a coordinate is NaN or beyond ±4,194,304
     */
    public Route.Outcome findRouteNear(double fromX, double fromY, double toX, double toY, double range, Route out) {
        Require.notNegative("range", range);
        areaPlanner.findRouteToDisc(fromX, fromY, toX, toY, range, out.line);
        return out.outcome();
    }

    /**
     * Plans the shortest route, to within a pixel, that ends with the body against or in a rectangle, such as a
     * building. If the body cannot get there, the route is {@code NEAREST} and its shortfall is the gap that is left
     * between the two.
     *
     * @param x with {@code y}, the rectangle's corner with the least coordinates, in pixels
     * @throws IllegalArgumentException if a size is negative or NaN, or a coordinate is NaN or beyond ±4,194,304
     */
    public Route.Outcome findRouteToRect(
            double fromX, double fromY, double x, double y, double width, double height, Route out) {
        Require.rectInWorld(x, y, width, height);
        areaPlanner.findRouteToRect(fromX, fromY, x, y, width, height, out.line);
        return out.outcome();
    }

    /**
     * As {@link #findRouteNear}, but the route ends where the body's centre also sees the target, by the rule of
     * {@link io.github.tilebits.sight.RayCaster}. A target inside a wall is not hidden by the cells that it touches, so
     * a tower can be seen. If the body can get to no such place, this is {@link #findRoute}.
     *
     * @throws IllegalArgumentException if the range is negative or NaN, or a coordinate is NaN or beyond ±4,194,304
     */
    public Route.Outcome findRouteIntoSight(
            double fromX, double fromY, double targetX, double targetY, double range, Route out) {
        Require.inWorld("targetX", targetX);
        Require.inWorld("targetY", targetY);
        Require.notNegative("range", range);
        sightPlanner.findRouteToDisc(fromX, fromY, targetX, targetY, range, out.line);
        return out.outcome();
    }

    /**
     * Whether {@link #findRoute} would give {@code REACHED}. It needs no search, so the distance does not matter.
     *
     * @throws IllegalArgumentException if a coordinate is NaN or beyond ±4,194,304
     */
    public boolean canReach(double fromX, double fromY, double toX, double toY) {
        mesh.refresh();
        return planner.ends.canReach(fromX, fromY, toX, toY);
    }

    /**
     * Whether the body can walk all of a route on the terrain as it is now. That is so for a route that was just found,
     * and never for one with no points. The step out of a wall is not checked. A clear route may no longer be the
     * shortest.
     */
    public boolean isClear(Route route) {
        mesh.refresh();
        return check.isClear(route.line);
    }

    /**
     * As {@link #isClear(Route)}, for what a walker has still to walk, from where it stands. A door that closes behind
     * it does not count, nor does a corner that a steered body grazes, unless the body has stalled.
     */
    public boolean isClearAhead(Walker walker) {
        mesh.refresh();
        return walker.isClearAhead(check);
    }
}
