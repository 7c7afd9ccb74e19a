package io.github.tilebits.collide.internal;

import java.util.List;

/** Sorts a list in place. The class library's sorts allocate. */
public final class HeapSort {
    /** What the items are sorted by, rising. */
    public interface Key<E> {
        long of(E item);
    }

    private HeapSort() {}

    public static <E> void sort(List<E> items, Key<E> key) {
        int count = items.size();
        for (int parent = count / 2 - 1; parent >= 0; parent--) {
            sink(items, key, items.get(parent), parent, count);
        }
        for (int last = count - 1; last > 0; last--) {
            E displaced = items.set(last, items.get(0));
            sink(items, key, displaced, 0, last);
        }
    }

    /** Puts an item at {@code start} or below it, in the heap of the first {@code count} items. */
    private static <E> void sink(List<E> items, Key<E> key, E item, int start, int count) {
        int hole = start;
        while (hole < count / 2) {
            int child = 2 * hole + 1;
            if (child + 1 < count && key.of(items.get(child + 1)) > key.of(items.get(child))) {
                child++;
            }
            if (key.of(items.get(child)) <= key.of(item)) {
                break;
            }
            items.set(hole, items.get(child));
            hole = child;
        }
        items.set(hole, item);
    }
}
