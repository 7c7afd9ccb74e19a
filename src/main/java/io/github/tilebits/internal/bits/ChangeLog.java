package io.github.tilebits.internal.bits;

import io.github.tilebits.internal.util.IntBox;
import java.util.Arrays;

/** A revision, and a ring buffer of the dirty rectangles of the latest edits. */
public class ChangeLog {
    public static final int CAPACITY = 256;

    /** Small, because most masks are sprites that are edited only once or twice. */
    private static final int INITIAL_CAPACITY = 4;

    private static final int INTS_PER_AREA = 4;

    /** Around the cells that the edit under way has changed. */
    public final IntBox pending = new IntBox();

    private int[] areas = new int[INITIAL_CAPACITY * INTS_PER_AREA];
    private long revision;

    public long revision() {
        return revision;
    }

    /** Ends the edit under way. One that changed nothing is not logged. */
    public void commit() {
        if (pending.isEmpty()) {
            return;
        }
        if (revision >= CAPACITY) {
            archive(revision - CAPACITY);
        }
        int slot = slotOf(revision++);
        if (slot == areas.length) {
            areas = Arrays.copyOf(areas, CAPACITY * INTS_PER_AREA);
        }
        areas[slot] = pending.left;
        areas[slot + 1] = pending.top;
        areas[slot + 2] = pending.width();
        areas[slot + 3] = pending.height();
        pending.clear();
    }

    /** Called before an edit leaves the ring. Forgetting it, as here, makes edits cheaper. */
    protected void archive(long edit) {}

    /** Whether the ring still holds every edit since a revision. Edit n leads from revision n to n + 1. */
    public boolean reachesBackTo(long since) {
        return since >= 0 && since <= revision && revision - since <= CAPACITY;
    }

    public int left(long edit) {
        return areas[slotOf(edit)];
    }

    public int top(long edit) {
        return areas[slotOf(edit) + 1];
    }

    public int width(long edit) {
        return areas[slotOf(edit) + 2];
    }

    public int height(long edit) {
        return areas[slotOf(edit) + 3];
    }

    private static int slotOf(long edit) {
        return ((int) edit & (CAPACITY - 1)) * INTS_PER_AREA;
    }
}
