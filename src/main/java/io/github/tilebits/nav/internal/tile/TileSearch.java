package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.IntMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cheapest way to some goals or, failing that, to the nearest place that can be reached.
 *
 * <p>A* learns that a goal is cut off only by visiting everything else. So as it grows, a much smaller flood runs
 * backwards from the goal. If that dries up, the goal is in a sealed pocket, and the nearest tile outside takes its
 * place.
 */
final strictfp class TileSearch {
    private static final int FIRST_FLOOD = 16;

    /** A* settles this many tiles for each that a flood may. */
    private static final int SETTLED_PER_FLOODED = 32;

    /** Each pocket starts the search again, so among very many it is cheaper to visit everything once. */
    private static final int MAX_POCKETS = 32;

    /** Aim it before a search to an area: it says what "nearest" is measured from. */
    final NearestOpenTiles goals;

    private final TileGraph graph;
    private final TileFrame frame;
    private final TileAStar search;
    private final NearestOpenTiles starts;
    private final IntMap flooded = new IntMap();

    /** While there is one, it takes the place of the {@link #goals}. */
    private @Nullable GoalTiles area;

    TileSearch(TileGraph graph, TileAStar search) {
        this.graph = graph;
        this.search = search;
        frame = graph.frame;
        starts = new NearestOpenTiles(graph);
        goals = new NearestOpenTiles(graph);
    }

    /** From a point in pixels to another, which stands for a tile. The way is empty only if the body fits nowhere. */
    void findToPoint(double fromX, double fromY, double toX, double toY, int toTileX, int toTileY, TilePath out) {
        area = null;
        goals.excluded.clear();
        goals.findEnds(toX, toY, toTileX, toTileY);
        find(fromX, fromY, out);
    }

    void findToArea(double fromX, double fromY, GoalTiles to, TilePath out) {
        area = to;
        goals.excluded.clear();
        find(fromX, fromY, out);
    }

    private void find(double fromX, double fromY, TilePath out) {
        starts.findStarts(fromX, fromY);
        if (starts.found.size() == 0) {
            out.clear();
            return;
        }
        restart();
        int pockets = 0;
        long floodLimit = FIRST_FLOOD;
        for (int tile = search.settleNext(); tile != TileFrame.NONE; tile = search.settleNext()) {
            if (isGoal(tile)) {
                search.trace(tile, out);
                return;
            }
            search.expand(tile);
            if (search.settled.size() == floodLimit * SETTLED_PER_FLOODED) {
                if (pockets < MAX_POCKETS && excludePocket(floodLimit)) {
                    pockets++;
                    area = null;
                    goals.findNearest();
                    restart();
                } else {
                    floodLimit *= 4;
                }
            }
        }
        search.trace(nearestSettled(), out);
    }

    private void restart() {
        search.reset();
        if (area == null) {
            search.estimate.aimAt(goals.found);
        } else {
            search.estimate.aimAt(area.left, area.top, area.right, area.bottom);
        }
        for (int i = 0; i < starts.found.size(); i++) {
            search.offer(starts.found.key(i), 0);
        }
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
        TileLinks links = graph.links;
        for (int i = 0; i < flooded.size(); i++) {
            int tile = flooded.key(i);
            if (i == limit || search.distances[tile] != StepUnits.UNREACHED) {
                return false;
            }
            for (int steps = TileGraph.steps(graph.node(tile)); steps != 0; steps &= steps - 1) {
                flooded.put(tile + graph.offset(Integer.numberOfTrailingZeros(steps)), 0);
            }
            for (int link = links.first(tile, TileLinks.TO);
                    link != TileLinks.NONE;
                    link = links.next(link, TileLinks.TO)) {
                if (graph.isOpen(links.tile(link, TileLinks.FROM))) {
                    flooded.put(links.tile(link, TileLinks.FROM), 0);
                }
            }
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
            if (squared < least || (squared == least && search.distances[tile] < search.distances[best])) {
                best = tile;
                least = squared;
            }
        }
        return best;
    }
}
