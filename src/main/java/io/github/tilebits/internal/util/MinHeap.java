package io.github.tilebits.internal.util;

import java.util.Arrays;

/** A binary heap of numbered items by rising key. An item whose key falls is simply added again. */
public final strictfp class MinHeap {
    private double[] keys = new double[256];
    private int[] items = new int[256];
    private int size;

    public void clear() {
        size = 0;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public int smallest() {
        return items[0];
    }

    public double smallestKey() {
        return keys[0];
    }

    public void add(int item, double key) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            items = Arrays.copyOf(items, 2 * size);
        }
        int at = size++;
        for (int parent = (at - 1) >> 1; at > 0 && keys[parent] > key; parent = (at - 1) >> 1) {
            put(at, items[parent], keys[parent]);
            at = parent;
        }
        put(at, item, key);
    }

    public int removeSmallest() {
        int smallest = items[0];
        double key = keys[--size];
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            child += keys[child + 1] < keys[child] ? 1 : 0;
            if (keys[child] >= key) {
                break;
            }
            put(at, items[child], keys[child]);
            at = child;
        }
        put(at, items[size], key);
        return smallest;
    }

    private void put(int at, int item, double key) {
        items[at] = item;
        keys[at] = key;
    }
}
