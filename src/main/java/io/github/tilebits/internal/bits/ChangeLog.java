package io.github.tilebits.internal.bits;

import java.util.Arrays;

/** A revision, and a ring buffer of the dirty rectangles of the latest edits. */
public class ChangeLog {
    public static final int CAPACITY = 256;

    /** Small, because most masks are sprites that are edited only once or twice. */
    private static final int INITIAL_CAPACITY = 4;

    private static final int INTS_PER_AREA = 4;

    private int[] areas = new int[INITIAL_CAPACITY * INTS_PER_AREA];
    private long revision;

    private int firstX = Integer.MAX_VALUE;
    private int firstY = Integer.MAX_VALUE;
    private int lastX = Integer.MIN_VALUE;
    private int lastY = Integer.MIN_VALUE;

    public long revision() {
        return revision;
    }

    /** Adds changed cells, both corners included, to the edit under way. */
    public void include(int fromX, int fromY, int toX, int toY) {
        firstX = Math.min(firstX, fromX);
        firstY = Math.min(firstY, fromY);
        lastX = Math.max(lastX, toX);
        lastY = Math.max(lastY, toY);
    }

    /** Ends the edit under way. One that changed nothing is not logged. */
    public void commit() {
        if (firstX > lastX) {
            return;
        }
        if (revision >= CAPACITY) {
            archive(revision - CAPACITY);
        }
        int slot = slotOf(revision++);
        if (slot == areas.length) {
            areas = Arrays.copyOf(areas, CAPACITY * INTS_PER_AREA);
        }
        areas[slot] = firstX;
        areas[slot + 1] = firstY;
        areas[slot + 2] = lastX - firstX + 1;
        areas[slot + 3] = lastY - firstY + 1;
        firstX = Integer.MAX_VALUE;
        firstY = Integer.MAX_VALUE;
        lastX = Integer.MIN_VALUE;
        lastY = Integer.MIN_VALUE;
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
