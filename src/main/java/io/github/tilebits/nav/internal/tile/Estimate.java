package io.github.tilebits.nav.internal.tile;

import java.util.ArrayList;
import java.util.List;

/**
 * A consistent heuristic for A*: the length of the steps to the box around the goals, on open ground that costs 1.
 *
 * <p>A link that is cheaper than those steps would make this too high. A way with such shortcuts must first get to the
 * box around their entrances, and later pay for one and walk on from its exit. The estimate is the lesser of the two.
 */
final class Estimate {
    TileBox goals;

    private final TileBox entrances;
    private final List<TileLinks.Link> shortcuts = new ArrayList<>();

    /** The least cost from the entrance of a shortcut, through it, to a goal. */
    private long fromEntrance;

    Estimate(TileGraph graph) {
        goals = new TileBox(graph);
        entrances = new TileBox(graph);
        for (TileLinks.Link link : graph.links.all) {
            if (link.units < graph.lengthBetween(link.from, link.to)) {
                entrances.include(link.from, shortcuts.isEmpty());
                shortcuts.add(link);
            }
        }
    }

    void aimAt(TileBox box) {
        goals = box;
        fromEntrance = Long.MAX_VALUE;
        for (int i = 0; i < shortcuts.size(); i++) {
            int exit = shortcuts.get(i).to;
            long onward = goals.lengthFrom(goals.frame.column(exit), goals.frame.row(exit));
            fromEntrance = Math.min(fromEntrance, shortcuts.get(i).units + onward);
        }
    }

    /** In {@link Steps} units. */
    long from(int column, int row) {
        long direct = goals.lengthFrom(column, row);
        return direct <= fromEntrance ? direct : Math.min(direct, entrances.lengthFrom(column, row) + fromEntrance);
    }
}
