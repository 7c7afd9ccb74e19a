package io.github.tilebits.terrain;

import io.github.tilebits.internal.TileBits;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/** The ids that a grid and its views share. Tiles are counted from the smallest corner here. */
final class TileIds {
    private final int width;
    private final int height;
    private final int[] ids;

    /** Held weakly, so that a view that the game has dropped stops costing memory and time. */
    private final List<WeakReference<View>> views = new ArrayList<>();

    /** The views that the edit under way must update; empty between edits. */
    private final List<View> editing = new ArrayList<>();

    /** One rule's reading of the ids. */
    static final class View {
        final TileRule rule;
        final TileBits bits;
        final ChangeLog log = new ChangeLog();

        View(TileRule rule, TileBits bits) {
            this.rule = rule;
            this.bits = bits;
        }

        void update(int column, int row, int id) {
            if (bits.update(column, row, rule.test(id))) {
                int x = bits.minX + column;
                int y = bits.minY + row;
                log.include(x, y, x, y);
            }
        }
    }

    /** Takes over {@code ids}, which holds one row after another. */
    TileIds(int width, int height, int[] ids) {
        this.width = width;
        this.height = height;
        this.ids = ids;
    }

    TileIds copy() {
        return new TileIds(width, height, ids.clone());
    }

    int get(int column, int row) {
        return ids[row * width + column];
    }

    int runLength(int column, int row) {
        int first = row * width + column;
        int end = first + 1;
        while (end < (row + 1) * width && ids[end] == ids[first]) {
            end++;
        }
        return end - first;
    }

    /** Fills empty {@code bits} by a rule, and keeps them up to date for as long as the result is in use. */
    View watch(TileRule rule, TileBits bits) {
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                if (rule.test(get(column, row))) {
                    bits.update(column, row, true);
                }
            }
        }
        bits.finishEdit(0, 0, width - 1, height - 1);
        View view = new View(rule, bits);
        // Making a view counts as reading, which several threads may do at once.
        synchronized (views) {
            views.add(new WeakReference<>(view));
        }
        return view;
    }

    void fill(int firstColumn, int firstRow, int columns, int rows, int id) {
        beginEdit();
        try {
            tryRules(id);
            for (int row = firstRow; row < firstRow + rows; row++) {
                for (int column = firstColumn; column < firstColumn + columns; column++) {
                    put(column, row, id);
                }
            }
            commit(firstColumn, firstRow, firstColumn + columns - 1, firstRow + rows - 1);
        } finally {
            editing.clear();
        }
    }

    void copyFrom(TileIds saved) {
        beginEdit();
        try {
            int first = nextDifference(saved, 0);
            for (int i = first; i < ids.length; i = nextDifference(saved, i + 1)) {
                tryRules(saved.ids[i]);
            }
            // Each run of differing tiles is an edit of its own, so that two far apart do not mark all between them.
            while (first < ids.length) {
                int row = first / width;
                int end = first;
                for (; end < (row + 1) * width && ids[end] != saved.ids[end]; end++) {
                    put(end % width, row, saved.ids[end]);
                }
                commit(first % width, row, (end - 1) % width, row);
                first = nextDifference(saved, end);
            }
        } finally {
            editing.clear();
        }
    }

    private int nextDifference(TileIds other, int from) {
        int i = from;
        while (i < ids.length && ids[i] == other.ids[i]) {
            i++;
        }
        return i;
    }

    private void beginEdit() {
        for (int i = views.size() - 1; i >= 0; i--) {
            View view = views.get(i).get();
            if (view == null) {
                views.remove(i);
            } else {
                editing.add(view);
            }
        }
    }

    /** Lets a rule that throws on this id, such as a look-up in too short a table, do so before anything changes. */
    private void tryRules(int id) {
        for (int i = 0; i < editing.size(); i++) {
            editing.get(i).rule.test(id);
        }
    }

    private void put(int column, int row, int id) {
        ids[row * width + column] = id;
        for (int i = 0; i < editing.size(); i++) {
            editing.get(i).update(column, row, id);
        }
    }

    private void commit(int firstColumn, int firstRow, int lastColumn, int lastRow) {
        for (int i = 0; i < editing.size(); i++) {
            editing.get(i).bits.finishEdit(firstColumn, firstRow, lastColumn, lastRow);
            editing.get(i).log.commit();
        }
    }
}
