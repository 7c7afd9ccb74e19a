package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.IntMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cheapest way to some goals or, failing that, to the nearest place that can be reached.
 *
 * <p>A* learns that a goal is cut off only by visiting everything else. So as it grows, a much smaller flood runs
 * backwards from the goal. If that runs out of tiles, the goal is in a sealed pocket, and the nearest tile outside
 * takes its place.
 *
 * <p>Where it can, it jumps. With costs, a search that grows long starts again with the help of landmarks. What they
 * know depends on earlier queries and must not show, so a long search settles all ties, and breaks them by position.
 */
public final strictfp class TileSearch {
    private static final int FIRST_FLOOD = 16;

    /** A* settles this many tiles for each that a flood may. */
    private static final int SETTLED_PER_FLOODED = 32;

    /** Each pocket starts the search again, so among very many it is cheaper to visit everything once. */
    private static final int MAX_POCKETS = 32;

    /**
     * A search is long once it has settled this many tiles, and knows that its way is not nearly straight and cheap.
     */
    private static final int SHORT_SEARCH_TILES = 256;

    /** Nearly means within one part in so many. Such a way has many ties, which would be slow to settle. */
    private static final int NEARLY = 32;

    /** The last route. It is empty only if the body fits nowhere. */
    public final RouteWriter route;

    private final TileGraph graph;
    private final TileFrame frame;
    private final TileAStar search;
    private final NearestOpenTiles starts;
    private final NearestOpenTiles goals;
    private final RectArea rect;
    private final TilesInSight sight;
    private final IntMap flooded = new IntMap();

    /** The same {@link #search}, if it is of this kind. */
    private final @Nullable LandmarkSearch guided;

    private long nearlyStraight;
    private boolean isLong;

    /** While there is one, it takes the place of the {@link #goals}. */
    private @Nullable GoalTiles area;

    public TileSearch(TileGraph graph) {
        this.graph = graph;
        frame = graph.frame;
        boolean jumps = JumpPointSearch.suits(graph);
        guided = !jumps && TileLandmarks.suits(graph) ? new LandmarkSearch(graph) : null;
        search = guided != null ? guided : jumps ? new JumpPointSearch(graph) : new TileAStar(graph);
        route = new RouteWriter(graph);
        starts = new NearestOpenTiles(graph);
        goals = new NearestOpenTiles(graph);
        rect = new RectArea(graph);
        sight = new TilesInSight(graph);
    }

    /** From a point in pixels to another, which stands for a tile: for a large body, not always the one under it. */
    public void findToPoint(
            double fromX, double fromY, double toX, double toY, int tileX, int tileY, boolean straight) {
        begin(null);
        goals.findEnds(toX, toY, tileX, tileY);
        find(fromX, fromY);
        route.write(fromX, fromY, toX, toY, straight);
    }

    public void findToRect(double fromX, double fromY, double x, double y, double width, double height) {
        begin(rect);
        rect.set(x, y, width, height);
        // A centre is as far from the grown rectangle as the body is from the real one.
        double bodyWidth = (double) frame.bodyTiles * frame.tileWidth;
        double bodyHeight = (double) frame.bodyTiles * frame.tileHeight;
        goals.aimAt(x - bodyWidth / 2, y - bodyHeight / 2, width + bodyWidth, height + bodyHeight);
        findToArea(fromX, fromY, rect);
    }

    public void findIntoSight(double fromX, double fromY, double targetX, double targetY, double range) {
        begin(sight);
        sight.set(targetX, targetY, range);
        goals.aimAt(targetX, targetY, 0, 0);
        findToArea(fromX, fromY, sight);
    }

    /** Replaces a map's entries with the tiles within a budget and their distances, cheapest first. */
    public void findRange(int start, int budget, IntMap range) {
        refresh();
        search.reset(true);
        search.estimate.aimAt(0, 0, frame.width - 1, frame.height - 1);
        if (graph.isOpen(start)) {
            search.offer(start, 0);
        }
        int count = 0;
        for (int tile = search.settleNext();
                tile != TileFrame.NONE && search.distances[tile] <= budget;
                tile = search.settleNext()) {
            search.requireWithinLimit(tile);
            search.expand(tile);
            count++;
        }
        range.clear();
        for (int i = 0; i < count; i++) {
            range.put(search.settled.get(i), search.distances[search.settled.get(i)]);
        }
    }

    private void refresh() {
        graph.refresh();
        if (guided != null) {
            guided.landmarks.followEdits();
        }
    }

    private void begin(@Nullable GoalTiles to) {
        refresh();
        area = to;
        goals.excluded.clear();
    }

    private void findToArea(double fromX, double fromY, GoalTiles to) {
        find(fromX, fromY);
        if (route.path.size() == 0) {
            route.clear();
            return;
        }
        int end = route.path.tile(route.path.size() - 1);
        route.write(fromX, fromY, frame.centerXOf(end), frame.centerYOf(end), false);
        if (!to.contains(frame.tileX(end), frame.tileY(end))) {
            route.line.markPartial(Math.sqrt(goals.distanceSquared(end)));
        }
    }

    private void find(double fromX, double fromY) {
        starts.findStarts(fromX, fromY);
        if (starts.found.size() == 0) {
            route.path.clear();
            return;
        }
        isLong = false;
        boolean skipsTiles = search instanceof JumpPointSearch;
        int end = reachGoal(!skipsTiles);
        if (end == TileFrame.NONE && skipsTiles) {
            end = reachGoal(true);
        }
        search.trace(end == TileFrame.NONE ? nearestSettled() : end, route.path);
        if (isLong && guided != null) {
            guided.landmarks.earn(search.settled.size(), route.path.tile(0));
        }
    }

    /** The cheapest goal, or {@link TileFrame#NONE} if the search runs out of tiles. */
    private int reachGoal(boolean settlesEveryTile) {
        restart(settlesEveryTile);
        int pockets = 0;
        long floodLimit = FIRST_FLOOD;
        for (int tile = search.settleNext(); tile != TileFrame.NONE; tile = search.settleNext()) {
            if (isGoal(tile)) {
                return isLong ? settleTies(tile) : tile;
            }
            search.expand(tile);
            if (search.settled.size() == floodLimit * SETTLED_PER_FLOODED) {
                if (pockets < MAX_POCKETS && excludePocket(floodLimit)) {
                    pockets++;
                    area = null;
                    goals.findNearest();
                    restart(settlesEveryTile);
                } else {
                    floodLimit *= 4;
                }
            } else if (!isLong
                    && guided != null
                    && search.settled.size() > SHORT_SEARCH_TILES
                    && search.lastKey() > nearlyStraight) {
                isLong = true;
                restart(settlesEveryTile);
            }
        }
        return TileFrame.NONE;
    }

    /** Goes on from a goal until all tiles of all the cheapest ways are final, and returns the best goal. */
    private int settleTies(int goal) {
        int best = goal;
        for (int tile = search.settleNext();
                tile != TileFrame.NONE && search.lastKey() <= search.distances[best];
                tile = search.settleNext()) {
            if (isGoal(tile)) {
                best = isCheaper(tile, best) ? tile : best;
            } else {
                search.expand(tile);
            }
        }
        return best;
    }

    private void restart(boolean settlesEveryTile) {
        int start = starts.found.key(0);
        search.reset(settlesEveryTile);
        if (area == null) {
            search.estimate.aimAt(goals.found);
        } else {
            search.estimate.aimAt(area.left, area.top, area.right, area.bottom);
        }
        if (isLong && guided != null) {
            guided.guideFrom(start);
        }
        for (int i = 0; i < starts.found.size(); i++) {
            search.offer(starts.found.key(i), 0);
        }
        long straight = search.estimate.from(frame.column(start), frame.row(start));
        nearlyStraight = straight + straight / NEARLY;
    }

    private boolean isGoal(int tile) {
        if (area != null) {
            return area.contains(frame.tileX(tile), frame.tileY(tile));
        }
        return goals.found.size() == 1 ? goals.found.key(0) == tile : goals.found.get(tile, -1) == 0;
    }

    /** Rules out all tiles that lead to the goals, if they are few and the search has reached none of them. */
    private boolean excludePocket(long limit) {
        flooded.clear();
        if (area == null) {
            for (int i = 0; i < goals.found.size(); i++) {
                flooded.put(goals.found.key(i), 0);
            }
        } else if (area.tilesInBox() <= search.settled.size()) {
            area.addPlacesTo(flooded);
        } else {
            return false;
        }
        for (int i = 0; i < flooded.size(); i++) {
            int tile = flooded.key(i);
            if (i == limit || search.distances[tile] != Steps.UNREACHED) {
                return false;
            }
            graph.flood(tile, true, flooded);
        }
        for (int i = 0; i < flooded.size(); i++) {
            goals.excluded.put(flooded.key(i), 0);
        }
        return true;
    }

    private int nearestSettled() {
        int best = TileFrame.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < search.settled.size(); i++) {
            int tile = search.settled.get(i);
            double squared = goals.distanceSquared(tile);
            if (squared < least || (squared == least && isCheaper(tile, best))) {
                best = tile;
                least = squared;
            }
        }
        return best;
    }

    private boolean isCheaper(int tile, int other) {
        int[] distances = search.distances;
        return distances[tile] < distances[other] || (distances[tile] == distances[other] && tile < other);
    }
}
