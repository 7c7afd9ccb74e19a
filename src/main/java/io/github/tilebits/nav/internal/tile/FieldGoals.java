package io.github.tilebits.nav.internal.tile;

import static io.github.tilebits.nav.internal.tile.Steps.UNREACHED;

import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.internal.util.IntMap;
import io.github.tilebits.internal.util.IntTable;

/** The goals of a {@code Field}, and the places that stand in for those where the body does not fit. */
final strictfp class FieldGoals {
    private static final int PLACE = 1;

    /** Each goal's own distance, which is its head start negated. */
    final IntMap given = new IntMap();

    private final TileGraph graph;
    private final NearestOpenTiles ends;

    /** The goals where the body does not fit, each with how many tiles away an edit can move its stand-ins. */
    private final IntMap blocked = new IntMap();

    /** Each pair of a blocked goal and a place that stands in for it. */
    private final IntTable pairs = new IntTable(2);

    /** By place, the best of the goals for which it stands in. */
    private final IntMap standIns = new IntMap();

    /** Its keys are the goals whose pairs are to be found again. */
    private final IntMap stale = new IntMap();

    FieldGoals(TileGraph graph) {
        this.graph = graph;
        ends = new NearestOpenTiles(graph);
    }

    /** The distance that an open place has without a step, or {@link Steps#UNREACHED}. */
    int ownDistance(int tile) {
        return given.get(goalServedAt(tile), UNREACHED);
    }

    /** The goal that gives a place its {@link #ownDistance}. It is the place itself unless that is a stand-in. */
    int goalServedAt(int tile) {
        int goal = standIns.get(tile, tile);
        return goal != tile && given.get(goal, UNREACHED) < given.get(tile, UNREACHED) ? goal : tile;
    }

    /** An edit can move a stand-in though it changes no step. */
    boolean mayHaveMoved() {
        return blocked.size() > 0 && graph.wasEdited();
    }

    /** Starts anew, and lists every place that may have a distance of its own. */
    void listAll(IntTable out) {
        blocked.clear();
        pairs.clear();
        standIns.clear();
        for (int i = 0; i < given.size(); i++) {
            out.add(given.key(i));
        }
        update(out);
    }

    /** Takes in the tiles whose goals or nodes have changed, and adds the stand-ins that may have. */
    void update(IntTable changed) {
        findStale(changed);
        if (stale.size() == 0) {
            return;
        }
        dropStalePairs(changed);
        for (int i = 0; i < stale.size(); i++) {
            if (isBlocked(stale.key(i))) {
                addPairs(stale.key(i), changed);
            }
        }
        standIns.clear();
        for (int i = 0; i < pairs.size(); i++) {
            standIns.put(pairs.get(i, PLACE), better(pairs.get(i), standIns.get(pairs.get(i, PLACE), pairs.get(i))));
        }
    }

    private void findStale(IntTable changed) {
        stale.clear();
        for (int i = 0; i < changed.size(); i++) {
            if (blocked.remove(changed.get(i)) || isBlocked(changed.get(i))) {
                stale.put(changed.get(i), 0);
            }
        }
        for (int i = 0; i < blocked.size() && graph.wasEdited(); i++) {
            if (graph.wasEditedNear(blocked.key(i), blocked.value(i))) {
                stale.put(blocked.key(i), 0);
            }
        }
    }

    private boolean isBlocked(int tile) {
        return given.get(tile, UNREACHED) != UNREACHED && !graph.isOpen(tile);
    }

    private void dropStalePairs(IntTable changed) {
        int kept = 0;
        for (int i = 0; i < pairs.size(); i++) {
            if (stale.get(pairs.get(i), -1) < 0) {
                pairs.set(kept, 0, pairs.get(i));
                pairs.set(kept++, PLACE, pairs.get(i, PLACE));
            } else {
                changed.add(pairs.get(i, PLACE));
            }
        }
        pairs.truncate(kept);
    }

    private void addPairs(int goal, IntTable changed) {
        TileFrame frame = graph.frame;
        ends.findEnds(frame.centerXOf(goal), frame.centerYOf(goal), frame.tileX(goal), frame.tileY(goal));
        for (int i = 0; i < ends.found.size(); i++) {
            pairs.add(goal, ends.found.key(i));
            changed.add(ends.found.key(i));
        }
        double tiles = ends.searchedPixels / Math.min(frame.tileWidth, frame.tileHeight);
        blocked.put(goal, (int) Math.min(tiles, TileBits.MAX_TILES) + frame.bodyTiles + 1);
    }

    /** Ties go by position, so that the order of adding never shows. */
    private int better(int goal, int rival) {
        int lead = given.get(rival, UNREACHED) - given.get(goal, UNREACHED);
        return lead > 0 || (lead == 0 && goal < rival) ? goal : rival;
    }
}
