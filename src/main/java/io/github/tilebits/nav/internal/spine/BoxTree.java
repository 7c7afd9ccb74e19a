package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.IntTable;
import java.util.Arrays;

/**
 * A bounding volume hierarchy over numbered items, split at the median. Its shape is fixed when it is made. An item's
 * box may change later, which refits the boxes above it. Boxes include their edges.
 */
final class BoxTree {
    /** Must accept every box that contains one which it accepts. */
    interface BoxFilter {
        boolean accepts(int left, int top, int right, int bottom);
    }

    private static final int ROOT = 1;
    private static final int INNER = -1;

    /** Per tree node, its left, top, right and bottom. The children of node n are 2n and 2n + 1. */
    private final int[] boxes;

    /** Per tree node, its item or {@link #INNER}. */
    private final int[] items;

    /** Per item, its tree node. */
    private final int[] leaves;

    /** Groups at least one item by the given points. Each needs a {@link #setBox} before it can be found. */
    BoxTree(int[] xs, int[] ys) {
        items = new int[2 * Integer.highestOneBit(2 * xs.length - 1)];
        boxes = new int[4 * items.length];
        leaves = new int[xs.length];
        long[] keys = new long[xs.length];
        for (int item = 0; item < keys.length; item++) {
            keys[item] = item;
        }
        split(ROOT, xs, ys, keys, 0, keys.length);
    }

    void setBox(int item, int left, int top, int right, int bottom) {
        int at = 4 * leaves[item];
        boxes[at] = left;
        boxes[at + 1] = top;
        boxes[at + 2] = right;
        boxes[at + 3] = bottom;
        for (int node = leaves[item] / 2; node >= ROOT; node /= 2) {
            for (int side = 0; side < 4; side++) {
                int first = boxes[8 * node + side];
                int second = boxes[8 * node + 4 + side];
                boxes[4 * node + side] = side < 2 ? Math.min(first, second) : Math.max(first, second);
            }
        }
    }

    /** Adds the items whose boxes a filter accepts. */
    void collect(BoxFilter filter, IntTable out) {
        collect(ROOT, filter, out);
    }

    private void collect(int node, BoxFilter filter, IntTable out) {
        if (!filter.accepts(boxes[4 * node], boxes[4 * node + 1], boxes[4 * node + 2], boxes[4 * node + 3])) {
            return;
        }
        if (items[node] == INNER) {
            collect(2 * node, filter, out);
            collect(2 * node + 1, filter, out);
        } else {
            out.add(items[node]);
        }
    }

    /** A key has its item in its low half, and the coordinate to sort by in its high half. */
    private void split(int node, int[] xs, int[] ys, long[] keys, int first, int end) {
        if (end - first == 1) {
            items[node] = (int) keys[first];
            leaves[items[node]] = node;
            return;
        }
        items[node] = INNER;
        int[] along = spread(xs, keys, first, end) >= spread(ys, keys, first, end) ? xs : ys;
        for (int place = first; place < end; place++) {
            int item = (int) keys[place];
            keys[place] = (long) along[item] << Integer.SIZE | item;
        }
        Arrays.sort(keys, first, end);
        int middle = (first + end) >>> 1;
        split(2 * node, xs, ys, keys, first, middle);
        split(2 * node + 1, xs, ys, keys, middle, end);
    }

    private static long spread(int[] values, long[] keys, int first, int end) {
        int min = Integer.MAX_VALUE;
        int max = Integer.MIN_VALUE;
        for (int place = first; place < end; place++) {
            min = Math.min(min, values[(int) keys[place]]);
            max = Math.max(max, values[(int) keys[place]]);
        }
        return (long) max - min;
    }
}
