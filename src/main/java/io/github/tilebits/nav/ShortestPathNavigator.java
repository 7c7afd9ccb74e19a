package io.github.tilebits.nav;

import io.github.tilebits.terrain.Terrain;

/**
 * Finds the shortest route at any angle, on tiles or pixels, with no set-up. It walks as near as it can to a goal that
 * is blocked or cut off, steps out of a wall, and follows edits to the terrain.
 *
 * <p>It learns the level as it is used, so the first routes, and those after an edit, are the slowest. The answers
 * never depend on that. A navigator allocates nothing once warm, and serves one thread.
 *
 * <p>The terrain may have at most 2<sup>28</sup> cells in 2<sup>21</sup> open runs, and be 4,194,304 pixels a side. A
 * larger one, such as an unbounded mask, is refused with {@link IllegalArgumentException}.
 */
public final strictfp class ShortestPathNavigator implements Navigator {
    /** A level that is edited more often than once in so many searches gets no landmarks. */
    private static final int SEARCHES_BEFORE_LANDMARKS = 3;

    /** The least work that a query puts into landmarks, so that a small level soon has them all. */
    private static final int SMALLEST_SLICE = 20_000;

    private final WalkMap map;
    private final RouteEnds ends;
    private final CornerGraph graph;
    private final Landmarks landmarks;
    private final RouteSearch search;
    private int searchesSinceEdit;

    /** A navigator for a point, whose routes are truly shortest and may touch the outline of a wall. */
    public ShortestPathNavigator(Terrain terrain) {
        this(terrain, BodyShape.point());
    }

    private ShortestPathNavigator(Terrain terrain, BodyShape body) {
        map = new WalkMap(terrain, body);
        ends = new RouteEnds(map);
        graph = new CornerGraph(map);
        landmarks = new Landmarks(graph);
        search = new RouteSearch(graph, landmarks);
    }

    /**
     * A navigator for the centre of a circle, which never overlaps a wall and passes any gap 2 pixels wider than
     * itself. Beside corners and slants it keeps up to a pixel further away than it must.
     *
     * @param radius in pixels, at least 0
     */
    public static ShortestPathNavigator forCircle(Terrain terrain, double radius) {
        return new ShortestPathNavigator(terrain, BodyShape.circle(radius));
    }

    /** A navigator for the centre of a box, sized in pixels, which never overlaps a wall and passes any wider gap. */
    public static ShortestPathNavigator forBox(Terrain terrain, double width, double height) {
        return new ShortestPathNavigator(terrain, BodyShape.box(width, height));
    }

    /** {@inheritDoc} The outcome is {@code NONE} only if the body fits nowhere on the terrain. */
    @Override
    public Route.Outcome findRoute(double fromX, double fromY, double toX, double toY, Route out) {
        if (map.refresh()) {
            graph.reset();
            landmarks.reset();
            searchesSinceEdit = 0;
        }
        if (!ends.resolve(fromX, fromY, toX, toY)) {
            out.clear();
            return Route.Outcome.NONE;
        }
        plan(out);
        double length = out.length();
        // A goal on a diagonal touch can be approached from two sides.
        if (ends.goal.crossPinch(map) && plan(out).length() >= length) {
            ends.goal.crossPinch(map);
            plan(out);
        }
        return out.outcome();
    }

    private Route plan(Route out) {
        ends.begin(out);
        if (!map.canWalk(ends.start.room, ends.start.x, ends.start.y, ends.goal.x, ends.goal.y)) {
            long workBefore = search.work + graph.scan.work;
            search.addBends(ends, out);
            if (searchesSinceEdit < SEARCHES_BEFORE_LANDMARKS) {
                searchesSinceEdit++;
            } else {
                landmarks.measure(SMALLEST_SLICE + search.work + graph.scan.work - workBefore);
            }
        }
        ends.finish(out);
        return out;
    }
}
