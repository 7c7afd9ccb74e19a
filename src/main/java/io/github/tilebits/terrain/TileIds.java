package io.github.tilebits.terrain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The ids that a grid and its views share, row after row. Tiles are counted from the smallest corner here. */
class TileIds {
    /** The rule of a grid that is no view. */
    static final TileRule NOT_ZERO = id -> id != 0;

    final int width;
    final int height;
    final int[] ids;

    /** Held weakly, with their rules and whatever those hold, so that a dropped view or union leaves nothing behind. */
    private final List<WeakLink<Follower>> followers = new ArrayList<>();

    TileIds(int width, int height) {
        this.width = width;
        this.height = height;
        ids = new int[width * height];
    }

    TileIds copy() {
        TileIds copy = new TileIds(width, height);
        System.arraycopy(ids, 0, copy.ids, 0, ids.length);
        return copy;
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

    /** Refuses an edit of ids that are derived from others. */
    void requireEditable() {}

    void fill(int firstColumn, int firstRow, int columns, int rows, int id) {
        requireEditable();
        tryId(id);
        for (int row = firstRow; row < firstRow + rows; row++) {
            int first = row * width + firstColumn;
            Arrays.fill(ids, first, first + columns, id);
        }
        tellFollowers(firstColumn, firstRow, firstColumn + columns - 1, firstRow + rows - 1);
    }

    void copyFrom(TileIds saved) {
        requireEditable();
        int first = nextDifference(saved, 0);
        for (int i = first; i < ids.length; i = nextDifference(saved, i + 1)) {
            tryId(saved.ids[i]);
        }
        // Each run of differing tiles is an edit of its own, so that two far apart do not mark all between them.
        while (first < ids.length) {
            int row = first / width;
            int end = first;
            for (; end < (row + 1) * width && ids[end] != saved.ids[end]; end++) {
                ids[end] = saved.ids[end];
            }
            tellFollowers(first % width, row, (end - 1) % width, row);
            first = nextDifference(saved, end);
        }
    }

    /** Making a view counts as reading, which several threads may do at once. */
    synchronized void addFollower(Follower follower) {
        forgetDropped();
        followers.add(new WeakLink<>(follower));
    }

    void tryId(int id) {
        for (int i = 0; i < followers.size(); i++) {
            Follower follower = followers.get(i).get();
            if (follower != null) {
                follower.tryId(id);
            }
        }
    }

    /** Calls a rule on the ids that an edit of a union's layer could uncover. Other grids have none. */
    void tryOnHiddenIds(TileRule rule) {}

    private int nextDifference(TileIds other, int from) {
        int i = from;
        while (i < ids.length && ids[i] == other.ids[i]) {
            i++;
        }
        return i;
    }

    private void forgetDropped() {
        for (int i = followers.size() - 1; i >= 0; i--) {
            if (followers.get(i).get() == null) {
                followers.remove(i);
            }
        }
    }

    /** Updates every view and union from the ids of a rectangle, given with both corners included, as one edit. */
    void tellFollowers(int firstColumn, int firstRow, int lastColumn, int lastRow) {
        if (firstColumn > lastColumn || firstRow > lastRow) {
            return;
        }
        forgetDropped();
        for (int i = 0; i < followers.size(); i++) {
            Follower follower = followers.get(i).get();
            if (follower != null) {
                follower.follow(firstColumn, firstRow, lastColumn, lastRow);
            }
        }
    }

    /** What is derived from the ids, and is told of their edits: a view, or a layer of a union. */
    interface Follower {
        /** Calls every rule that the id would reach, so that one that throws does so before anything changes. */
        void tryId(int id);

        /** Follows an edit of a rectangle with both its corners included. */
        void follow(int firstColumn, int firstRow, int lastColumn, int lastRow);
    }
}
