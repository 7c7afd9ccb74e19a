package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.IntTable;
import java.util.Arrays;

/**
 * A bounding volume hierarchy over numbered items, split at the median. Its shape is fixed when it is made. An item's
 * box may change later, which refits the boxes above it. Boxes include their edges.
 */
final class BoxTree {
    /** Must accept every box that contains one which it accepts. */
    interface Filter {
        boolean accepts(int left, int top, int right, int bottom);
    }

    /** Per tree node in preorder, its left, top, right and bottom. */
    private final int[] boxes;

    /** The items in the order of the leaves, and each item's place in that order. */
    private final int[] items;

    private final int[] places;

    /** Groups at least one item by the given points. Each needs a {@link #setBox} before it can be found. */
    BoxTree(int[] xs, int[] ys) {
        boxes = new int[4 * (2 * xs.length - 1)];
        items = new int[xs.length];
        places = new int[xs.length];
        for (int item = 0; item < items.length; item++) {
            items[item] = item;
        }
        split(xs, ys, new long[items.length], 0, items.length);
        for (int place = 0; place < items.length; place++) {
            places[items[place]] = place;
        }
    }

    void setBox(int item, int left, int top, int right, int bottom) {
        refit(0, 0, items.length, places[item], left, top, right, bottom);
    }

    /** Adds the items whose boxes a filter accepts. */
    void collect(Filter filter, IntTable out) {
        collect(0, 0, items.length, filter, out);
    }

    private void collect(int node, int first, int end, Filter filter, IntTable out) {
        if (!filter.accepts(boxes[4 * node], boxes[4 * node + 1], boxes[4 * node + 2], boxes[4 * node + 3])) {
            return;
        }
        if (end - first == 1) {
            out.add(items[first]);
            return;
        }
        int middle = (first + end) >>> 1;
        collect(node + 1, first, middle, filter, out);
        collect(node + 2 * (middle - first), middle, end, filter, out);
    }

    private void refit(int node, int first, int end, int place, int left, int top, int right, int bottom) {
        if (end - first == 1) {
            put(node, left, top, right, bottom);
            return;
        }
        int middle = (first + end) >>> 1;
        int low = node + 1;
        int high = node + 2 * (middle - first);
        if (place < middle) {
            refit(low, first, middle, place, left, top, right, bottom);
        } else {
            refit(high, middle, end, place, left, top, right, bottom);
        }
        put(
                node,
                Math.min(boxes[4 * low], boxes[4 * high]),
                Math.min(boxes[4 * low + 1], boxes[4 * high + 1]),
                Math.max(boxes[4 * low + 2], boxes[4 * high + 2]),
                Math.max(boxes[4 * low + 3], boxes[4 * high + 3]));
    }

    private void put(int node, int left, int top, int right, int bottom) {
        boxes[4 * node] = left;
        boxes[4 * node + 1] = top;
        boxes[4 * node + 2] = right;
        boxes[4 * node + 3] = bottom;
    }

    private void split(int[] xs, int[] ys, long[] keys, int first, int end) {
        if (end - first <= 2) {
            return;
        }
        int[] along = spread(xs, first, end) >= spread(ys, first, end) ? xs : ys;
        for (int place = first; place < end; place++) {
            keys[place] = (long) along[items[place]] << Integer.SIZE | items[place];
        }
        Arrays.sort(keys, first, end);
        for (int place = first; place < end; place++) {
            items[place] = (int) keys[place];
        }
        int middle = (first + end) >>> 1;
        split(xs, ys, keys, first, middle);
        split(xs, ys, keys, middle, end);
    }

    private long spread(int[] values, int first, int end) {
        int min = Integer.MAX_VALUE;
        int max = Integer.MIN_VALUE;
        for (int place = first; place < end; place++) {
            min = Math.min(min, values[items[place]]);
            max = Math.max(max, values[items[place]]);
        }
        return (long) max - min;
    }
}
