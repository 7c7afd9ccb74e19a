package io.github.tilebits.collide.internal.route;

import io.github.tilebits.internal.util.IntMap;
import io.github.tilebits.internal.util.IntTable;

/**
 * A few cells that are cut off from all others. A search from the goal would learn that a start is walled in only by
 * visiting the rest of the level, so a much smaller flood runs forwards from that start.
 */
final strictfp class Pocket {
    /** Its keys are the cells, and the queue of the flood. */
    final IntMap cells = new IntMap();

    private final FreeSpace space;
    private final NearestCells nearest;
    private final IntTable neighbours = new IntTable(1);

    Pocket(FreeSpace space, NearestCells nearest) {
        this.space = space;
        this.nearest = nearest;
    }

    /** Whether a cell is among at most so many that no search has come to, and no link leads into or out of. */
    boolean findAround(int start, int mostCells, Ground ground) {
        cells.clear();
        cells.put(start, 0);
        for (int i = 0; i < cells.size(); i++) {
            if (i == mostCells || space.isReached(cells.key(i))) {
                return false;
            }
            space.work++;
            space.findNeighbours(cells.key(i), neighbours);
            for (int j = 0; j < neighbours.size(); j++) {
                cells.put(neighbours.get(j), 0);
            }
        }
        for (int i = 0; i < ground.links.size(); i++) {
            Ground.PointLink link = ground.links.get(i);
            if (holds(link.fromX, link.fromY) || holds(link.toX, link.toY)) {
                return false;
            }
        }
        return true;
    }

    private boolean holds(double x, double y) {
        return cells.get(nearest.nearest(x, y), -1) == 0;
    }
}
