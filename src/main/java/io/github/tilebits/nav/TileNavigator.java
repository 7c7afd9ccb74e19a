package io.github.tilebits.nav;

import io.github.tilebits.internal.util.IntMap;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.nav.internal.tile.RouteWriter;
import io.github.tilebits.nav.internal.tile.Steps;
import io.github.tilebits.nav.internal.tile.TileFrame;
import io.github.tilebits.nav.internal.tile.TileGraph;
import io.github.tilebits.nav.internal.tile.TilePath;
import io.github.tilebits.nav.internal.tile.TileSearch;
import io.github.tilebits.terrain.CellVisitor;
import io.github.tilebits.terrain.TileGrid;
import java.util.Objects;

/**
 * The cheapest route from tile to tile for one unit, and the tiles that it can reach within a budget. For many units
 * with the same goal, use a {@link DistanceField}.
 *
 * <p>A body that fills its tiles can walk every route. It follows edits and changes of cost, takes 7 bytes a tile and
 * some for its largest search, allocates nothing once warm, and serves one thread. With costs, many long routes make it
 * take 16 bytes a tile more, once, for distances that quicken later routes.
 *
 * <p>A query throws {@link IllegalArgumentException}, and changes nothing, if it meets a cost that is out of range or
 * if its answer would be above 30,000,000.
 */
public final strictfp class TileNavigator implements Navigator {
    private final TileSearch search;
    private final TileFrame frame;

    /** The last route and range are kept apart from the search, so that a query that throws spoils neither. */
    private final TilePath path = new TilePath();

    private final IntMap linkEnds = new IntMap();
    private final IntMap range = new IntMap();
    private double cost = Double.POSITIVE_INFINITY;
    private int pointCount;
    private boolean isVisiting;

    /** A navigator that steps over a grid by some rules. */
    public TileNavigator(TileGrid grid, StepRules rules) {
        TileGraph graph = rules.graphOn(grid);
        search = new TileSearch(graph);
        frame = graph.frame;
    }

    /**
     * Plans between points in pixels: the start, the centre of each tile between, and the goal. An end that is off its
     * tile's centre gets one more point if the body must line up to pass a wall. From a solid tile, the route first
     * steps to the centre of the nearest open one, at no cost.
     *
     * <p>The outcome is {@code NEAREST} if the goal's tile is solid, cut off or off the grid. The route then ends on
     * the cheapest tile beside a solid goal, as {@link #findRouteToRect} would. Failing that it ends at the nearest
     * centre that can be reached, and of several at the cheapest; a large body prefers those where it covers the goal's
     * tile. It is also {@code NEAREST} if the goal is so close to a wall that a body that fills its tiles must stop
     * short, within the goal's tile. To ask about a tile, use {@link #findTileRoute}.
     */
    @Override
    public Route.Outcome findRoute(double fromX, double fromY, double toX, double toY, Route out) {
        return plan(fromX, fromY, toX, toY, false, out);
    }

    /**
     * As {@link #findRoute}, from the centre of one tile to that of another. For a large body, the goal's tile is the
     * one named.
     */
    public Route.Outcome findTileRoute(int fromTileX, int fromTileY, int toTileX, int toTileY, Route out) {
        double fromX = frame.centerX(fromTileX, fromTileY);
        double fromY = frame.centerY(fromTileX, fromTileY);
        double toX = frame.centerX(toTileX, toTileY);
        double toY = frame.centerY(toTileX, toTileY);
        Require.inWorld("the centre of fromTileX", fromX);
        Require.inWorld("the centre of fromTileY", fromY);
        Require.inWorld("the centre of toTileX", toX);
        Require.inWorld("the centre of toTileY", toY);
        search.findToPoint(fromX, fromY, toX, toY, toTileX, toTileY, false);
        return publish(out);
    }

    /**
     * The cheapest route to a tile's centre at which the body is in or against a rectangle, such as a building, or
     * against a solid tile that holds part of it. All is in pixels. With diagonal steps a corner counts too, unless two
     * walls meet there.
     *
     * @return {@code NEAREST} if no such tile can be reached. The shortfall is then the least gap that can be left
     *     between the body and the rectangle
     * @throws UnsupportedOperationException on hexagons
     */
    public Route.Outcome findRouteToRect(
            double fromX, double fromY, double x, double y, double width, double height, Route out) {
        refuseHexagons("findRouteToRect");
        Require.inWorld("fromX", fromX);
        Require.inWorld("fromY", fromY);
        Require.rectInWorld(x, y, width, height);
        search.findToRect(fromX, fromY, x, y, width, height);
        return publish(out);
    }

    /**
     * The cheapest route to a tile's centre that is within a range of a target, and sees it on this grid by
     * {@link io.github.tilebits.sight.FixedPointLos#canSee}. All is in pixels. The target's own tile may be solid, as a
     * tower's is. On hexagons it must see the target's tile by {@link io.github.tilebits.sight.HexSight#canSeeTile}.
     *
     * @param range at least 0, and may be infinite
     * @return {@code NEAREST} if no such tile can be reached. The route then ends at the centre nearest to the target
     */
    public Route.Outcome findRouteIntoSight(
            double fromX, double fromY, double targetX, double targetY, double range, Route out) {
        Require.inWorld("fromX", fromX);
        Require.inWorld("fromY", fromY);
        Require.inWorld("targetX", targetX);
        Require.inWorld("targetY", targetY);
        Require.notNegative("range", range);
        search.findIntoSight(fromX, fromY, targetX, targetY, range);
        return publish(out);
    }

    /**
     * As {@link #findRoute}, with runs of steps replaced by legs at any angle where that costs no more. Links stay.
     * Such a leg costs its length in tiles times the highest cost that the body passes over, leaving out the place that
     * it starts from, as a step does.
     *
     * @throws UnsupportedOperationException on hexagons
     */
    public Route.Outcome findStraightRoute(double fromX, double fromY, double toX, double toY, Route out) {
        refuseHexagons("findStraightRoute");
        return plan(fromX, fromY, toX, toY, true, out);
    }

    /** What the last route costs, counted between the centres of its first and last tile. Infinite if there is none. */
    public double cost() {
        return cost;
    }

    /** How many tiles the last route has before any straightening, its first and last included. */
    public int tileCount() {
        return path.size();
    }

    /** The x of one of those tiles, from 0 to {@code tileCount() - 1}. */
    public int tileX(int index) {
        return frame.tileX(path.tile(requireIndex(index)));
    }

    /** The y that goes with {@link #tileX}. */
    public int tileY(int index) {
        return frame.tileY(path.tile(requireIndex(index)));
    }

    /** What the steps up to one of those tiles cost. */
    public double costTo(int index) {
        return Steps.toCost(path.distance(requireIndex(index)));
    }

    /** Whether the leg that ends at a point of the last {@link Route} is a link, and so not to be walked. */
    public boolean isLinkTo(int point) {
        Require.between("point", point, 0, pointCount - 1L);
        return linkEnds.get(point, 0) != 0;
    }

    /**
     * Visits each tile that can be reached from one within a budget, cheapest first and beginning with that tile. There
     * are none from a solid tile or off the grid. The visitor may read {@link #costInRange}, plan routes and edit the
     * grid.
     *
     * @param budget at least 0, and rounded to 1/70
     * @throws IllegalStateException if called by its own visitor
     */
    public void forEachInRange(int tileX, int tileY, double budget, CellVisitor visitor) {
        Objects.requireNonNull(visitor, "visitor");
        Require.notNegative("budget", budget);
        if (isVisiting) {
            throw new IllegalStateException("forEachInRange was called by its own visitor; use a second TileNavigator");
        }
        search.findRange(frame.tile(tileX, tileY), Steps.toUnits(Math.min(budget, Steps.MAX_COST + 1)), range);
        isVisiting = true;
        try {
            for (int i = 0; i < range.size(); i++) {
                visitor.visit(frame.tileX(range.key(i)), frame.tileY(range.key(i)));
            }
        } finally {
            isVisiting = false;
        }
    }

    /**
     * What the last {@link #forEachInRange} found a tile to cost, during the visit or later. Infinite if out of range.
     */
    public double costInRange(int tileX, int tileY) {
        int tile = frame.tile(tileX, tileY);
        return Steps.toCost(tile == TileFrame.NONE ? Steps.UNREACHED : range.get(tile, Steps.UNREACHED));
    }

    private Route.Outcome plan(double fromX, double fromY, double toX, double toY, boolean straighten, Route out) {
        Require.endsInWorld(fromX, fromY, toX, toY);
        int toTileX = frame.xOfTileUnder(toX, toY);
        int toTileY = frame.yOfTileUnder(toX, toY);
        search.findToPoint(fromX, fromY, toX, toY, toTileX, toTileY, straighten);
        return publish(out);
    }

    private Route.Outcome publish(Route out) {
        RouteWriter found = search.route;
        out.line.copyFrom(found.line);
        path.copyFrom(found.path);
        pointCount = out.size();
        cost = pointCount == 0 ? Double.POSITIVE_INFINITY : found.units / Steps.STRAIGHT;
        linkEnds.clear();
        for (int i = 0; i < found.linkEnds.size(); i++) {
            linkEnds.put(found.linkEnds.get(i), 1);
        }
        return out.outcome();
    }

    private void refuseHexagons(String call) {
        if (frame.isHexagonal()) {
            throw new UnsupportedOperationException(call + " is for square tiles; on hexagons use findRoute");
        }
    }

    private int requireIndex(int index) {
        Require.between("index", index, 0, tileCount() - 1L);
        return index;
    }
}
