package io.github.tilebits.nav.internal;

import io.github.tilebits.internal.util.IntTable;
import java.util.Arrays;

/**
 * Many numbered lists of {@code int}s in one array. A list that outgrows its block moves to the end, and the gaps are
 * closed in place, so editing allocates nothing once the array is large enough.
 */
public final class IntLists {
    /** Before each block stand the number of its list, or {@link #ABANDONED}, and its capacity. */
    private static final int HEADER = 2;

    private static final int ABANDONED = -1;

    /** 4 MB, so that a large array has little to spare. */
    private static final int MAX_GROWTH = 1 << 20;

    /** Per list, its start and size. New lists share the block of no capacity at the front. */
    private final IntTable lists = new IntTable(2);

    private int[] values = new int[64];
    private int end = HEADER;
    private int abandoned;

    public void clear() {
        lists.clear();
        end = HEADER;
        abandoned = 0;
    }

    /** Adds an empty list, and returns its number. */
    public int add() {
        return lists.add(HEADER, 0);
    }

    /** Adds empty lists until there are so many. */
    public void reserve(int count) {
        while (count() < count) {
            add();
        }
    }

    /** How many of its {@link #values} are taken. */
    public int footprint() {
        return end - abandoned;
    }

    public int count() {
        return lists.size();
    }

    public int size(int list) {
        return lists.get(list, 1);
    }

    public int get(int list, int index) {
        return values[start(list) + index];
    }

    /** The backing array, for inner loops. Any edit may replace it, and move any list. */
    public int[] values() {
        return values;
    }

    /** Where a list is in {@link #values}. */
    public int start(int list) {
        return lists.get(list, 0);
    }

    /** Replaces the entries from one index up to another with all of a table of one field. */
    public void splice(int list, int from, int to, IntTable entries) {
        int size = size(list);
        resize(list, size - (to - from) + entries.size());
        int start = start(list);
        System.arraycopy(values, start + to, values, start + from + entries.size(), size - to);
        System.arraycopy(entries.values(), 0, values, start + from, entries.size());
    }

    public void copy(int source, int target) {
        resize(target, size(source));
        System.arraycopy(values, start(source), values, start(target), size(source));
    }

    public void empty(int list) {
        lists.set(list, 1, 0);
    }

    public boolean areEqual(int list, int other) {
        int size = size(list);
        int same = 0;
        while (size == size(other) && same < size && get(list, same) == get(other, same)) {
            same++;
        }
        return size == size(other) && same == size;
    }

    private void resize(int list, int size) {
        int capacity = values[start(list) - 1];
        if (size > capacity) {
            move(list, capacity == 0 ? size : size + size / 4 + 4);
        }
        lists.set(list, 1, size);
    }

    private void move(int list, int capacity) {
        if (end + HEADER + capacity > values.length && abandoned > end / 8) {
            closeGaps();
        }
        if (end + HEADER + capacity > values.length) {
            values = Arrays.copyOf(values, end + Math.min(end / 2, MAX_GROWTH) + HEADER + capacity);
        }
        int old = start(list);
        if (old != HEADER) {
            values[old - HEADER] = ABANDONED;
            abandoned += HEADER + values[old - 1];
        }
        values[end] = list;
        values[end + 1] = capacity;
        System.arraycopy(values, old, values, end + HEADER, size(list));
        lists.set(list, 0, end + HEADER);
        end += HEADER + capacity;
    }

    private void closeGaps() {
        int kept = HEADER;
        for (int block = HEADER; block < end; ) {
            int list = values[block];
            int length = HEADER + values[block + 1];
            if (list != ABANDONED) {
                System.arraycopy(values, block, values, kept, HEADER + size(list));
                lists.set(list, 0, kept + HEADER);
                kept += length;
            }
            block += length;
        }
        end = kept;
        abandoned = 0;
    }
}
