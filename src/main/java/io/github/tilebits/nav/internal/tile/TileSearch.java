package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.IntMap;
import io.github.tilebits.internal.util.IntTable;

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
    private final NearestOpenTiles ends;
    private final RectArea rect;
    private final TilesInSight sight;
    private final TileBox wholeGrid;
    private final IntMap flooded = new IntMap();
    private final boolean usesLandmarks;

    private GoalTiles goals;
    private long nearlyStraight;
    private boolean isLong;

    public TileSearch(TileGraph graph) {
        this.graph = graph;
        frame = graph.frame;
        search = JumpPointSearch.suits(graph) ? new JumpPointSearch(graph) : new TileAStar(graph);
        usesLandmarks = TileLandmarks.suits(graph);
        route = new RouteWriter(graph);
        starts = new NearestOpenTiles(graph);
        ends = new NearestOpenTiles(graph);
        rect = new RectArea(graph);
        sight = new TilesInSight(graph);
        wholeGrid = new TileBox(graph);
        goals = ends;
    }

    /** From a point in pixels to another, which stands for a tile: for a large body, not always the one under it. */
    public void findToPoint(
            double fromX, double fromY, double toX, double toY, int tileX, int tileY, boolean straight) {
        begin();
        ends.findEnds(toX, toY, tileX, tileY);
        if (find(fromX, fromY, ends) != TileFrame.NONE) {
            route.write(fromX, fromY, toX, toY, straight);
        }
    }

    public void findToRect(double fromX, double fromY, double x, double y, double width, double height) {
        begin();
        rect.set(x, y, width, height);
        // A centre is as far from the grown rectangle as the body is from the real one.
        double bodyWidth = (double) frame.bodyTiles * frame.tileWidth;
        double bodyHeight = (double) frame.bodyTiles * frame.tileHeight;
        ends.aimAt(x - bodyWidth / 2, y - bodyHeight / 2, width + bodyWidth, height + bodyHeight);
        findToArea(fromX, fromY, rect);
    }

    public void findIntoSight(double fromX, double fromY, double targetX, double targetY, double range) {
        begin();
        sight.set(targetX, targetY, range);
        ends.aimAt(targetX, targetY, 0, 0);
        findToArea(fromX, fromY, sight);
    }

    /** Replaces a map's entries with the tiles within a budget and their distances, cheapest first. */
    public void findRange(int start, int budget, IntMap range) {
        begin();
        search.maySkipTiles = false;
        search.reset(wholeGrid, TileFrame.NONE);
        if (graph.isOpen(start)) {
            search.offer(start, 0);
        }
        int count = 0;
        for (int tile = search.settleNext();
                tile != TileFrame.NONE && search.distances[tile] <= budget;
                tile = search.settleNext()) {
            graph.requireAffordable("to", tile, search.distances[tile]);
            search.expand(tile);
            count++;
        }
        range.clear();
        for (int i = 0; i < count; i++) {
            range.put(search.settled.get(i), search.distances[search.settled.get(i)]);
        }
    }

    private void begin() {
        graph.refresh();
        search.landmarks.followEdits();
        ends.excluded.clear();
    }

    private void findToArea(double fromX, double fromY, GoalTiles area) {
        int end = find(fromX, fromY, area);
        if (end != TileFrame.NONE) {
            route.write(fromX, fromY, frame.centerXOf(end), frame.centerYOf(end), false);
            if (!area.contains(end)) {
                route.line.markPartial(Math.sqrt(ends.distanceSquared(end)));
            }
        }
    }

    /** Writes the route's path and returns its last tile, which is {@link TileFrame#NONE} if the body fits nowhere. */
    private int find(double fromX, double fromY, GoalTiles to) {
        route.clear();
        starts.findStarts(fromX, fromY);
        if (starts.found.size() == 0) {
            return TileFrame.NONE;
        }
        goals = to;
        isLong = false;
        search.maySkipTiles = search instanceof JumpPointSearch;
        int end = reachGoal();
        if (end == TileFrame.NONE && search.maySkipTiles) {
            search.maySkipTiles = false;
            end = reachGoal();
        }
        end = end == TileFrame.NONE ? nearestSettled() : end;
        search.trace(end, route.path);
        if (isLong) {
            search.landmarks.earn(search.settled.size(), route.path.tile(0));
        }
        return end;
    }

    /** The cheapest goal, or {@link TileFrame#NONE} if the search runs out of tiles. */
    private int reachGoal() {
        restart();
        int pockets = 0;
        long floodLimit = FIRST_FLOOD;
        for (int tile = search.settleNext(); tile != TileFrame.NONE; tile = search.settleNext()) {
            if (goals.contains(tile)) {
                return isLong ? settleTies(tile) : tile;
            }
            search.expand(tile);
            int settled = search.settled.size();
            if (settled >= floodLimit * SETTLED_PER_FLOODED) {
                if (pockets < MAX_POCKETS && excludePocket(floodLimit)) {
                    pockets++;
                    goals = ends;
                    ends.findNearest();
                    restart();
                } else {
                    floodLimit *= 4;
                }
            } else if (usesLandmarks && !isLong && settled > SHORT_SEARCH_TILES && search.lastKey() > nearlyStraight) {
                isLong = true;
                restart();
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
            if (goals.contains(tile)) {
                best = isCheaper(tile, best) ? tile : best;
            } else {
                search.expand(tile);
            }
        }
        return best;
    }

    private void restart() {
        int start = starts.found.key(0);
        search.reset(goals, isLong ? start : TileFrame.NONE);
        for (int i = 0; i < starts.found.size(); i++) {
            search.offer(starts.found.key(i), 0);
        }
        long straight = search.estimate.from(frame.column(start), frame.row(start));
        nearlyStraight = straight + straight / NEARLY;
    }

    /** Rules out all tiles that lead to the goals, if they are few and the search has reached none of them. */
    private boolean excludePocket(long limit) {
        if ((goals.right - goals.left + 1) * (goals.bottom - goals.top + 1) > search.settled.size()) {
            return false;
        }
        flooded.clear();
        goals.addPlacesTo(flooded);
        for (int i = 0; i < flooded.size(); i++) {
            int tile = flooded.key(i);
            if (i == limit || search.distances[tile] != Steps.UNREACHED) {
                return false;
            }
            IntTable before = graph.predecessors(tile);
            for (int j = 0; j < before.size(); j++) {
                if (graph.isOpen(before.get(j))) {
                    flooded.put(before.get(j), 0);
                }
            }
        }
        for (int i = 0; i < flooded.size(); i++) {
            ends.excluded.put(flooded.key(i), 0);
        }
        return true;
    }

    private int nearestSettled() {
        int best = TileFrame.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < search.settled.size(); i++) {
            int tile = search.settled.get(i);
            double squared = ends.distanceSquared(tile);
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
