package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.util.World;
import java.util.Arrays;
import java.util.List;

/** The corners of all rings of a mask, sorted by y and then x for range queries. A rank is an index in that order. */
final class CornerIndex {
    private final long[] keys;

    CornerIndex(List<List<int[]>> islands) {
        int count = 0;
        for (List<int[]> rings : islands) {
            for (int[] ring : rings) {
                count += ring.length / 2;
            }
        }
        keys = new long[count];
        for (List<int[]> rings : islands) {
            for (int[] ring : rings) {
                for (int i = 0; i < ring.length; i += 2) {
                    keys[--count] = key(ring[i], ring[i + 1]);
                }
            }
        }
        Arrays.sort(keys);
    }

    int size() {
        return keys.length;
    }

    int x(int rank) {
        return (int) keys[rank] / 2 - World.LIMIT;
    }

    int y(int rank) {
        return (int) (keys[rank] >> 32);
    }

    /** The rank of the first corner at or after a point of the world, else {@link #size}. */
    int firstFrom(int x, int y) {
        // Keys are even, so the search never finds this one and always reports where it would go.
        return ~Arrays.binarySearch(keys, key(x, y) - 1);
    }

    /** Whether two rings meet at the corner that {@link #firstFrom} found. */
    boolean isShared(int rank) {
        return rank + 1 < keys.length && keys[rank + 1] == keys[rank];
    }

    private static long key(int x, int y) {
        return ((long) y << 32) + 2L * (x + World.LIMIT);
    }
}
