package io.github.tilebits.nav.internal.jump;

import java.util.Arrays;

/** Numbers exact places, each with the speed that a body has there, in the order in which they are first named. */
public final class PlaceTable {
    private static final int NONE = -1;

    /** The x, y and speed of each. */
    private long[] points = new long[3 * 64];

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
        return points[3 * place];
    }

    public long y(int place) {
        return points[3 * place + 1];
    }

    public int speed(int place) {
        return (int) points[3 * place + 2];
    }

    public int numberOf(long x, long y, int speed) {
        if (3 * size == points.length) {
            grow();
        }
        int slot = slotOf(x, y, speed);
        if (slots[slot] == NONE) {
            points[3 * size] = x;
            points[3 * size + 1] = y;
            points[3 * size + 2] = speed;
            slots[slot] = size++;
        }
        return slots[slot];
    }

    private int slotOf(long x, long y, int speed) {
        int slot =
                (int) ((((x + speed) * 0x9E3779B97F4A7C15L) + (y * 0xC2B2AE3D27D4EB4FL)) >>> 40) & (slots.length - 1);
        while (slots[slot] != NONE && (x(slots[slot]) != x || y(slots[slot]) != y || speed(slots[slot]) != speed)) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private void grow() {
        points = Arrays.copyOf(points, 2 * points.length);
        slots = new int[2 * slots.length];
        Arrays.fill(slots, NONE);
        for (int place = 0; place < size; place++) {
            slots[slotOf(x(place), y(place), speed(place))] = place;
        }
    }
}
