package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.IntMap;
import java.util.ArrayList;
import java.util.List;

/**
 * A consistent heuristic for A*: the length of the steps to the box around the goals, on open ground that costs 1.
 *
 * <p>A link that is cheaper than those steps would make this too high. A way with such shortcuts must first get to the
 * box around their entrances, and later pay for one and walk on from its exit. The estimate is the lesser of the two.
 */
final class Estimate {
    final TileBox goals = new TileBox();

    private final TileGraph graph;
    private final TileBox entrances = new TileBox();
    private final List<TileLinks.Link> shortcuts = new ArrayList<>();

    /** The least cost from the entrance of a shortcut, through it, to a goal. */
    private long fromEntrance;

    Estimate(TileGraph graph) {
        this.graph = graph;
        for (TileLinks.Link link : graph.links.all) {
            if (link.units < graph.lengthBetween(link.from, link.to)) {
                entrances.include(link.from, shortcuts.isEmpty());
                shortcuts.add(link);
            }
        }
    }

    /** At the keys of a map, which must have one. */
    void aimAt(IntMap tiles) {
        for (int i = 0; i < tiles.size(); i++) {
            goals.include(tiles.key(i), i == 0);
        }
        measureShortcuts();
    }

    /** At some columns and rows, with both ends included. At the whole grid, every estimate is 0. */
    void aimAt(int left, int top, int right, int bottom) {
        goals.include(graph.frame.at(left, top), true);
        goals.include(graph.frame.at(right, bottom), false);
        measureShortcuts();
    }

    private void measureShortcuts() {
        fromEntrance = Long.MAX_VALUE;
        for (int i = 0; i < shortcuts.size(); i++) {
            int exit = shortcuts.get(i).to;
            long onward = goals.lengthFrom(graph.frame.column(exit), graph.frame.row(exit));
            fromEntrance = Math.min(fromEntrance, shortcuts.get(i).units + onward);
        }
    }

    /** In {@link Steps} units. */
    long from(int column, int row) {
        long direct = goals.lengthFrom(column, row);
        return direct <= fromEntrance ? direct : Math.min(direct, entrances.lengthFrom(column, row) + fromEntrance);
    }

    final class TileBox {
        int left;
        int top;
        int right;
        int bottom;

        void include(int tile, boolean isFirst) {
            int column = graph.frame.column(tile);
            int row = graph.frame.row(tile);
            left = isFirst ? column : Math.min(left, column);
            right = isFirst ? column : Math.max(right, column);
            top = isFirst ? row : Math.min(top, row);
            bottom = isFirst ? row : Math.max(bottom, row);
        }

        boolean contains(int column, int row) {
            return column >= left && column <= right && row >= top && row <= bottom;
        }

        int lengthFrom(int column, int row) {
            return graph.steps.lengthToBox(column, row, left, top, right, bottom);
        }
    }
}
