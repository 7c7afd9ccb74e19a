package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.ChunkOps;
import io.github.tilebits.internal.util.IntTable;

/** The rectangles that hold any piece with a pixel in them. A chunk is given by its smallest pixel. */
public final class Anchors {
    private static final int LEFT = 0;
    private static final int TOP = 1;
    private static final int RIGHT = 2;
    private static final int BOTTOM = 3;

    private final IntTable boxes = new IntTable(4);

    /** Both corners are included, and lie within the world. */
    public void add(int left, int top, int right, int bottom) {
        int box = boxes.add(left, top);
        boxes.set(box, RIGHT, right);
        boxes.set(box, BOTTOM, bottom);
    }

    /** Whether one holds a pixel of a chunk whose rows start at {@code firstRow} in the array. */
    boolean meet(int left, int top, long[] rows, int firstRow) {
        for (int box = 0; box < boxes.size(); box++) {
            long columns = Bits.span(boxes.get(box, LEFT) - left, boxes.get(box, RIGHT) - left);
            int lastLine = columns == 0 ? -1 : Math.min(boxes.get(box, BOTTOM) - top, ChunkOps.LAST);
            for (int line = Math.max(boxes.get(box, TOP) - top, 0); line <= lastLine; line++) {
                if ((rows[firstRow + line] & columns) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The Manhattan distance from a chunk to the nearest, or 0 if there is none. */
    int distance(int left, int top) {
        int nearest = 0;
        for (int box = 0; box < boxes.size(); box++) {
            int distance = gap(left, boxes.get(box, LEFT), boxes.get(box, RIGHT))
                    + gap(top, boxes.get(box, TOP), boxes.get(box, BOTTOM));
            nearest = box == 0 ? distance : Math.min(nearest, distance);
        }
        return nearest;
    }

    private static int gap(int chunkStart, int first, int last) {
        return Math.max(0, Math.max(first - chunkStart - ChunkOps.LAST, chunkStart - last));
    }
}
