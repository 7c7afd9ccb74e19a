package io.github.tilebits.nav.internal.jump;

import java.util.Arrays;

/** Numbers exact places in the order in which they are first named. */
public final class PlaceTable {
    private static final int NONE = -1;

    /** The x and y of each. */
    private long[] points = new long[128];

    /** A hash table with linear probing, at most half full. */
    private int[] slots = new int[128];

    private int size;

    public PlaceTable() {
        clear();
    }

    public void clear() {
        Arrays.fill(slots, NONE);
        size = 0;
    }

    public int size() {
        return size;
    }

    public long x(int place) {
        return points[2 * place];
    }

    public long y(int place) {
        return points[2 * place + 1];
    }

    public int numberOf(long x, long y) {
        if (2 * size == points.length) {
            grow();
        }
        int slot = slotOf(x, y);
        if (slots[slot] == NONE) {
            points[2 * size] = x;
            points[2 * size + 1] = y;
            slots[slot] = size++;
        }
        return slots[slot];
    }

    private int slotOf(long x, long y) {
        int slot = (int) (((x * 0x9E3779B97F4A7C15L) + (y * 0xC2B2AE3D27D4EB4FL)) >>> 40) & (slots.length - 1);
        while (slots[slot] != NONE && (x(slots[slot]) != x || y(slots[slot]) != y)) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private void grow() {
        points = Arrays.copyOf(points, 2 * points.length);
        slots = new int[points.length];
        Arrays.fill(slots, NONE);
        for (int place = 0; place < size; place++) {
            slots[slotOf(x(place), y(place))] = place;
        }
    }
}
