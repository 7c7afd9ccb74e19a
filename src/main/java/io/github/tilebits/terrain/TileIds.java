package io.github.tilebits.terrain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The ids that a grid and its views share. Tiles are counted from the smallest corner here. */
final class TileIds {
    /** The rule of a grid that is no view. */
    static final TileRule NOT_ZERO = id -> id != 0;

    private final int width;
    private final int height;
    private final int[] ids;

    /** Where the ids come from if they are a union's, and otherwise empty. */
    private final List<UnionLayer> layers = new ArrayList<>();

    /** Held weakly, with their rules and whatever those hold, so that a dropped view or union leaves nothing behind. */
    private final List<WeakLink<IdFollower>> followers = new ArrayList<>();

    /** Takes over {@code ids}, which holds one row after another. */
    TileIds(int width, int height, int[] ids) {
        this.width = width;
        this.height = height;
        this.ids = ids;
    }

    /** Ids that follow those of some views, within bounds that hold them all. */
    static TileIds unionOf(List<TileView> views, int minX, int minY, int width, int height) {
        TileIds union = new TileIds(width, height, new int[width * height]);
        for (TileView view : views) {
            UnionLayer layer = new UnionLayer(view, union, view.bits.minX - minX, view.bits.minY - minY);
            union.layers.add(layer);
            view.ids.addFollower(layer);
        }
        union.rereadLayers(0, 0, width - 1, height - 1);
        return union;
    }

    TileIds copy() {
        return new TileIds(width, height, Arrays.copyOf(ids, ids.length));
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

    void fill(int firstColumn, int firstRow, int columns, int rows, int id) {
        requireOwnIds();
        tryId(id);
        for (int row = firstRow; row < firstRow + rows; row++) {
            int first = row * width + firstColumn;
            Arrays.fill(ids, first, first + columns, id);
        }
        tellFollowers(firstColumn, firstRow, firstColumn + columns - 1, firstRow + rows - 1);
    }

    void copyFrom(TileIds saved) {
        requireOwnIds();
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
    synchronized void addFollower(IdFollower follower) {
        forgetDropped();
        followers.add(new WeakLink<>(follower));
    }

    void tryId(int id) {
        for (int i = 0; i < followers.size(); i++) {
            IdFollower follower = followers.get(i).get();
            if (follower != null) {
                follower.tryId(id);
            }
        }
    }

    /** Calls a rule on every id that is here or, for a union, in its layers. */
    void tryRule(TileRule rule) {
        for (int id : ids) {
            rule.test(id);
        }
        tryOnHiddenIds(rule);
    }

    /** Calls a rule on the ids that an edit of a union's layer could uncover. */
    void tryOnHiddenIds(TileRule rule) {
        if (!rule.equals(NOT_ZERO)) {
            for (UnionLayer layer : layers) {
                layer.tryRule(rule);
            }
        }
    }

    /** Updates a union's ids in a rectangle, given with both corners included. */
    void rereadLayers(int firstColumn, int firstRow, int lastColumn, int lastRow) {
        boolean hasChanged = false;
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                int id = 0;
                for (int i = layers.size() - 1; i >= 0 && id == 0; i--) {
                    id = layers.get(i).idAt(column, row);
                }
                hasChanged |= id != get(column, row);
                ids[row * width + column] = id;
            }
        }
        if (hasChanged) {
            tellFollowers(firstColumn, firstRow, lastColumn, lastRow);
        }
    }

    private void requireOwnIds() {
        if (!layers.isEmpty()) {
            throw new UnsupportedOperationException("a union of grids cannot be edited; edit one of its layers");
        }
    }

    private int nextDifference(TileIds other, int from) {
        int i = from;
        while (i < ids.length && ids[i] == other.ids[i]) {
            i++;
        }
        return i;
    }

    private void forgetDropped() {
        int kept = 0;
        for (int i = 0; i < followers.size(); i++) {
            if (followers.get(i).get() != null) {
                followers.set(kept++, followers.get(i));
            }
        }
        while (followers.size() > kept) {
            followers.remove(followers.size() - 1);
        }
    }

    /** Updates every view and union from the ids of a rectangle, given with both corners included, as one edit. */
    private void tellFollowers(int firstColumn, int firstRow, int lastColumn, int lastRow) {
        if (firstColumn > lastColumn || firstRow > lastRow) {
            return;
        }
        boolean hasDropped = false;
        for (int i = 0; i < followers.size(); i++) {
            IdFollower follower = followers.get(i).get();
            if (follower == null) {
                hasDropped = true;
            } else {
                follower.follow(firstColumn, firstRow, lastColumn, lastRow);
            }
        }
        if (hasDropped) {
            forgetDropped();
        }
    }
}
