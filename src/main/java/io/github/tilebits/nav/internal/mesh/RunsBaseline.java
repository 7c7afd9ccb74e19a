package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.IntLists;
import io.github.tilebits.internal.util.IntTable;

/**
 * Knows whether all cells that are open now were open at some earlier time. It copies a row when that first changes.
 */
final class RunsBaseline {
    private final OpenRuns open;

    /** Per row, the ends of its runs at that time. It is empty for a row that has not changed, or had no runs. */
    private final IntLists rows = new IntLists();

    private final IntTable ends = new IntTable(1);
    private boolean holdsAll;

    RunsBaseline(OpenRuns open) {
        this.open = open;
    }

    /** Makes the present that time. */
    void start() {
        rows.clear();
        while (rows.count() < open.rowCount()) {
            rows.add();
        }
        holdsAll = true;
    }

    void stop() {
        holdsAll = false;
    }

    boolean holdsAll() {
        return holdsAll;
    }

    void beforeChange(int row) {
        if (holdsAll && rows.size(row) == 0) {
            ends.clear();
            for (int run = 0; run < open.runCount(row); run++) {
                ends.add(open.left(row, run));
                ends.add(open.right(row, run));
            }
            rows.splice(row, 0, 0, ends);
        }
    }

    void afterChange(int row) {
        int old = 0;
        for (int run = 0; holdsAll && run < open.runCount(row); run++) {
            while (old < rows.size(row) && rows.get(row, old + 1) < open.right(row, run)) {
                old += 2;
            }
            holdsAll = old < rows.size(row) && rows.get(row, old) <= open.left(row, run);
        }
    }
}
