package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.MinHeap;

/** A bounding volume hierarchy over numbered boxes, whose leaves are in Morton order. Boxes include their edges. */
final strictfp class BoxTree {
    private static final int ROOT = 1;

    /** A box's left and top, and its negated right and bottom, so that on every side less is further out. */
    private static final int SIDES = 4;

    final IntBox bounds = new IntBox();

    private final IntTable boxes = new IntTable(SIDES);
    private final MinHeap sorter = new MinHeap();

    /** Per node, its box and, for a leaf, that box's number. The children of node n are 2n and 2n + 1. */
    private final IntTable nodes = new IntTable(SIDES + 1);

    void clear() {
        bounds.clear();
        boxes.clear();
        nodes.clear();
    }

    void add(int left, int top, int right, int bottom) {
        bounds.include(left, top, right, bottom);
        boxes.add(left, top, -right, -bottom);
    }

    /**
     * Adds the numbers of the boxes that are within reach of one. None may be added after this, until it is cleared.
     */
    void collect(int left, int top, int right, int bottom, double reach, IntTable out) {
        if (nodes.size() == 0) {
            build();
        }
        for (int node = Math.min(ROOT, boxes.size()); node > 0; ) {
            double dx = Math.max(0, Math.max((long) nodes.get(node, 0) - right, (long) nodes.get(node, 2) + left));
            double dy = Math.max(0, Math.max((long) nodes.get(node, 1) - bottom, (long) nodes.get(node, 3) + top));
            boolean touches = dx * dx + dy * dy <= reach * reach;
            if (touches && node >= boxes.size()) {
                out.add(nodes.get(node, SIDES));
            }
            node = touches && node < boxes.size() ? 2 * node : afterSubtree(node);
        }
    }

    /** The sibling after a node or its nearest ancestor that has one, or 0. */
    private static int afterSubtree(int node) {
        int next = (node + 1) >> Integer.numberOfTrailingZeros(node + 1);
        return next == ROOT ? 0 : next;
    }

    private void build() {
        for (int box = 0; box < boxes.size(); box++) {
            sorter.add(box, mortonCode(box));
        }
        nodes.reserve(2 * boxes.size());
        nodes.truncate(2 * boxes.size());
        for (int node = nodes.size() - 1; node >= ROOT; node--) {
            int box = sorter.isEmpty() ? -1 : sorter.removeSmallest();
            nodes.set(node, SIDES, box);
            for (int side = 0; side < SIDES; side++) {
                int edge = box < 0
                        ? Math.min(nodes.get(2 * node, side), nodes.get(2 * node + 1, side))
                        : boxes.get(box, side);
                nodes.set(node, side, edge);
            }
        }
    }

    /** The bits of a box's middle, to the pixel, taken from x and y in turn. */
    private double mortonCode(int box) {
        long x = (long) boxes.get(box, 0) - boxes.get(box, 2);
        long y = (long) boxes.get(box, 1) - boxes.get(box, 3);
        double code = 0;
        for (int bit = Integer.SIZE; bit > Byte.SIZE; bit--) {
            code = 4 * code + 2 * (y >> bit & 1) + (x >> bit & 1);
        }
        return code;
    }
}
