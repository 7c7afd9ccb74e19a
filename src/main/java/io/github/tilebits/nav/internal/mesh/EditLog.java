package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.nav.internal.BoundingBox;

/** Where a mesh's latest repairs changed its open space, as a ring buffer of boxes. */
final class EditLog {
    private static final int CAPACITY = 512;

    private final IntTable boxes = new IntTable(4);
    private long edition;

    /** The edition of the last rebuild, which changed everything. */
    private long rebuilt;

    long edition() {
        return edition;
    }

    void addRebuild() {
        rebuilt = ++edition;
    }

    void add(BoundingBox changed) {
        boxes.reserve(CAPACITY);
        int slot = slotOf(edition++);
        boxes.set(slot, 0, changed.left);
        boxes.set(slot, 1, changed.top);
        boxes.set(slot, 2, changed.right);
        boxes.set(slot, 3, changed.bottom);
    }

    /** False after a new build, or very many repairs, since an edition. */
    boolean reachesBackTo(long since) {
        return since >= rebuilt && edition - since <= CAPACITY;
    }

    boolean touches(long since, int left, int top, int right, int bottom) {
        if (!reachesBackTo(since)) {
            return true;
        }
        int[] values = boxes.values();
        for (long edit = since; edit < edition; edit++) {
            int at = 4 * slotOf(edit);
            if (values[at] <= right && values[at + 2] >= left && values[at + 1] <= bottom && values[at + 3] >= top) {
                return true;
            }
        }
        return false;
    }

    private static int slotOf(long edit) {
        return (int) edit & (CAPACITY - 1);
    }
}
