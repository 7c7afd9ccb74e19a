package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.MinHeap;
import java.util.Arrays;

/**
 * Dial's bucket queue (1969) of tiles, with a bucket for each key. Unlike a {@code BucketQueue} it keeps an exact
 * order, which A* needs. Of equal keys the newest comes first, so a search over open ground runs straight at its goal.
 * Keys too far ahead for the ring of buckets wait in a heap.
 */
final strictfp class DialQueue {
    private static final int BUCKETS = 4096;
    private static final int WORDS = BUCKETS / Long.SIZE;

    /** An entry is a tile, its distance and the next entry. The first is never used, so that 0 can end a list. */
    private static final int ENTRY_FIELDS = 3;

    /** The distance of the entry that was last taken. */
    int takenDistance;

    private final int[] firsts = new int[BUCKETS];
    private final long[] occupied = new long[WORDS];
    private final MinHeap far = new MinHeap();
    private int[] entries = new int[256 * ENTRY_FIELDS];
    private int entriesEnd = ENTRY_FIELDS;
    private int firstUnused;
    private int inRing;

    /** The key that was last taken. */
    long cursor;

    boolean isEmpty() {
        return inRing == 0 && far.isEmpty();
    }

    /** Empties the queue, and takes the distance from every tile that was in it. */
    void clear(int[] distances) {
        for (int entry = ENTRY_FIELDS; entry < entriesEnd; entry += ENTRY_FIELDS) {
            distances[entries[entry]] = Steps.UNREACHED;
        }
        for (int word = 0; word < WORDS; word++) {
            for (; occupied[word] != 0; occupied[word] &= occupied[word] - 1) {
                firsts[word * Long.SIZE + Long.numberOfTrailingZeros(occupied[word])] = 0;
            }
        }
        far.clear();
        entriesEnd = ENTRY_FIELDS;
        firstUnused = 0;
        inRing = 0;
        cursor = 0;
    }

    /** A key below the last one taken counts as that one. */
    void add(int tile, int distance, long key) {
        int entry = firstUnused != 0 ? firstUnused : newEntry();
        firstUnused = entries[entry + 2];
        entries[entry] = tile;
        entries[entry + 1] = distance;
        if (key - cursor < BUCKETS) {
            link(entry, Math.max(key, cursor));
        } else {
            far.add(entry, (double) key);
        }
    }

    /** Removes an entry with the least key, and returns its tile. The queue must not be empty. */
    int take() {
        if (firsts[(int) cursor & (BUCKETS - 1)] == 0) {
            advance();
        }
        int bucket = (int) cursor & (BUCKETS - 1);
        int entry = firsts[bucket];
        int next = entries[entry + 2];
        firsts[bucket] = next;
        occupied[bucket >> 6] &= ~((long) ((next - 1) >>> 31) << bucket);
        entries[entry + 2] = firstUnused;
        firstUnused = entry;
        inRing--;
        takenDistance = entries[entry + 1];
        return entries[entry];
    }

    private void advance() {
        if (inRing == 0) {
            cursor = (long) far.smallestKey();
        } else {
            long bits = occupied[(int) (cursor >> 6) & (WORDS - 1)] >>> cursor;
            while (bits == 0) {
                cursor = (cursor | (Long.SIZE - 1)) + 1;
                bits = occupied[(int) (cursor >> 6) & (WORDS - 1)];
            }
            cursor += Long.numberOfTrailingZeros(bits);
        }
        while (!far.isEmpty() && (long) far.smallestKey() - cursor < BUCKETS) {
            long key = (long) far.smallestKey();
            link(far.removeSmallest(), key);
        }
    }

    private void link(int entry, long key) {
        int bucket = (int) key & (BUCKETS - 1);
        entries[entry + 2] = firsts[bucket];
        firsts[bucket] = entry;
        occupied[bucket >> 6] |= 1L << bucket;
        inRing++;
    }

    private int newEntry() {
        if (entriesEnd == entries.length) {
            entries = Arrays.copyOf(entries, 2 * entriesEnd);
        }
        entries[entriesEnd + 2] = 0;
        entriesEnd += ENTRY_FIELDS;
        return entriesEnd - ENTRY_FIELDS;
    }
}
