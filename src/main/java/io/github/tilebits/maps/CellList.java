package io.github.tilebits.maps;

import java.util.Arrays;

/** A growing list of tile ids. */
final class CellList {
    private int[] ids;
    private int size;

    CellList(int capacity) {
        ids = new int[Math.max(capacity, 1)];
    }

    void add(int id) {
        if (size == ids.length) {
            ids = Arrays.copyOf(ids, 2 * size);
        }
        ids[size++] = id;
    }

    int size() {
        return size;
    }

    int get(int index) {
        return ids[index];
    }
}
