package io.github.tilebits.nav;

import java.util.Arrays;

/** A binary heap of corners by rising key. A corner whose key falls is simply added again. */
final strictfp class CornerQueue {
    private double[] keys = new double[256];
    private int[] corners = new int[256];
    private int size;

    void clear() {
        size = 0;
    }

    boolean isEmpty() {
        return size == 0;
    }

    double smallestKey() {
        return keys[0];
    }

    void add(int corner, double key) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            corners = Arrays.copyOf(corners, 2 * size);
        }
        int at = size++;
        for (int parent = (at - 1) >> 1; at > 0 && keys[parent] > key; parent = (at - 1) >> 1) {
            put(at, corners[parent], keys[parent]);
            at = parent;
        }
        put(at, corner, key);
    }

    int removeSmallest() {
        int smallest = corners[0];
        double key = keys[--size];
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            child += keys[child + 1] < keys[child] ? 1 : 0;
            if (keys[child] >= key) {
                break;
            }
            put(at, corners[child], keys[child]);
            at = child;
        }
        put(at, corners[size], key);
        return smallest;
    }

    private void put(int at, int corner, double key) {
        corners[at] = corner;
        keys[at] = key;
    }
}
