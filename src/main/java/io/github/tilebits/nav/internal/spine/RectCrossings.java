package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.MinHeap;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import java.util.Arrays;

/**
 * The strands that touch each rect of a mesh, found when first needed and kept in a direct-mapped cache of a fixed
 * size. An entry is tagged with its rect's outline, which is all that it depends on, so edits need not clear it.
 */
final strictfp class RectCrossings {
    private static final int MIN_SLOTS = 1 << 8;
    private static final int MAX_SLOTS = 1 << 17;

    /** A slot holds a rect's left, top, right and bottom, where its list starts and ends, and when that was made. */
    private static final int SLOT_FIELDS = 7;

    /** After {@link #find}, the rect's strands are in here from {@link #first} to before {@link #end}, rising. */
    final int[] strands;

    int first;
    int end;

    private final NavMesh mesh;
    private final SpineGraph graph;
    private final int[] slots;
    private final int slotMask;
    private final BoxTree.BoxFilter overlapping = this::overlaps;
    private final IntTable candidates = new IntTable(1);

    /** Sorts a list, as {@link Arrays#sort} may allocate. */
    private final MinHeap sorter = new MinHeap();

    private int used;
    private int generation = 1;
    private long moves;
    private int left;
    private int top;
    private int right;
    private int bottom;

    RectCrossings(NavMesh mesh, SpineGraph graph) {
        this.mesh = mesh;
        this.graph = graph;
        int slotCount = Integer.highestOneBit(Ints.clamp(2L * mesh.rectCount(), MIN_SLOTS, MAX_SLOTS));
        slotMask = slotCount - 1;
        slots = new int[slotCount * SLOT_FIELDS];
        strands = new int[4 * (slotCount + 2 * graph.links.strandCount())];
    }

    void find(int rect) {
        if (moves != graph.moves) {
            moves = graph.moves;
            forget();
        }
        left = mesh.left(rect);
        top = mesh.top(rect);
        right = mesh.right(rect);
        bottom = mesh.bottom(rect);
        int at = (rect & slotMask) * SLOT_FIELDS;
        if (slots[at] != left
                || slots[at + 1] != top
                || slots[at + 2] != right
                || slots[at + 3] != bottom
                || slots[at + 6] != generation) {
            fill(at);
        }
        first = slots[at + 4];
        end = slots[at + 5];
    }

    private void forget() {
        used = 0;
        if (++generation == Integer.MAX_VALUE) {
            Arrays.fill(slots, 0);
            generation = 1;
        }
    }

    private void fill(int at) {
        candidates.clear();
        graph.boxes.collect(overlapping, candidates);
        if (used + candidates.size() > strands.length) {
            forget();
        }
        slots[at] = left;
        slots[at + 1] = top;
        slots[at + 2] = right;
        slots[at + 3] = bottom;
        slots[at + 4] = used;
        addTouchingInOrder();
        slots[at + 5] = used;
        slots[at + 6] = generation;
    }

    /** The order breaks ties between routes, so it must not depend on the shape of the tree. */
    private void addTouchingInOrder() {
        for (int i = 0; i < candidates.size(); i++) {
            int strand = candidates.get(i);
            if (touches(graph.links.nodeAt(2 * strand), graph.links.nodeAt(2 * strand + 1))) {
                sorter.add(strand, strand);
            }
        }
        while (!sorter.isEmpty()) {
            strands[used++] = sorter.removeSmallest();
        }
    }

    private boolean overlaps(int minX, int minY, int maxX, int maxY) {
        return minX <= right && maxX >= left && minY <= bottom && maxY >= top;
    }

    /** Whether the line through two nodes comes within the slack of the rect. */
    private boolean touches(int from, int to) {
        double dx = (double) graph.xs[to] - graph.xs[from];
        double dy = (double) graph.ys[to] - graph.ys[from];
        double centreX = ((double) left + right) / 2 - graph.xs[from];
        double centreY = ((double) top + bottom) / 2 - graph.ys[from];
        double halfWidth = ((double) right - left) / 2 + SpineGraph.SLACK;
        double halfHeight = ((double) bottom - top) / 2 + SpineGraph.SLACK;
        return Math.abs(dx * centreY - dy * centreX) <= Math.abs(dx) * halfHeight + Math.abs(dy) * halfWidth;
    }
}
