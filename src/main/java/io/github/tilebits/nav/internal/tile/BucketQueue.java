package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.MinHeap;
import java.util.Arrays;

/**
 * A search's distances, and Dial's queue (1969) of the tiles to go on from: a ring of buckets by key, and a heap for
 * keys too far ahead of it. A tile whose distance falls is added again, and its old entry is dropped when it comes up.
 *
 * <p>A bucket is just narrower than the cheapest step, so in Dijkstra's search no tile in it can improve another, and
 * they are taken as a batch in any order (Dinitz, 1978). In exact order there is a bucket for each key instead. Of
 * equal keys the newest then comes first, so A* over open ground runs straight at its goal.
 */
final strictfp class BucketQueue {
    /** The bits above a tile's number are the caller's. */
    static final int TILE_BITS = 29;

    static final int TILE_MASK = (1 << TILE_BITS) - 1;

    private static final int BATCH_WIDTH_BITS = 6;
    private static final int BUCKETS = 4096;

    /** An entry is a tile, its distance and the next entry. The first is never used, so that 0 can end a list. */
    private static final int ENTRY_FIELDS = 3;

    /** By tile, in {@link Steps} units. */
    final int[] distances;

    /** The last batch. It is quickest to go through it from its end, where the oldest entry is. */
    final int[] taken = new int[256];

    int takenCount;

    private final int[] firsts = new int[BUCKETS];
    private final long[] maybeOccupied = new long[BUCKETS / Long.SIZE];
    private final MinHeap far = new MinHeap();
    private int[] entries = new int[256 * ENTRY_FIELDS];
    private int entriesEnd = ENTRY_FIELDS;
    private int firstUnused;
    private int inRing;
    private int widthBits = BATCH_WIDTH_BITS;

    /** The bucket at which the ring begins. */
    private long cursor;

    BucketQueue(TileFrame frame) {
        distances = new int[frame.arrayLength()];
        Arrays.fill(distances, Steps.UNREACHED);
    }

    /** Empties the queue and the last batch, and takes the distance from every tile that was in them. */
    void clear(boolean keepsExactOrder) {
        for (int entry = ENTRY_FIELDS; entry < entriesEnd; entry += ENTRY_FIELDS) {
            distances[entries[entry] & TILE_MASK] = Steps.UNREACHED;
        }
        while (takenCount > 0) {
            distances[taken[--takenCount] & TILE_MASK] = Steps.UNREACHED;
        }
        for (int word = 0; word < maybeOccupied.length; word++) {
            for (; maybeOccupied[word] != 0; maybeOccupied[word] &= maybeOccupied[word] - 1) {
                firsts[word * Long.SIZE + Long.numberOfTrailingZeros(maybeOccupied[word])] = 0;
            }
        }
        far.clear();
        entriesEnd = ENTRY_FIELDS;
        firstUnused = 0;
        inRing = 0;
        cursor = 0;
        widthBits = keepsExactOrder ? 0 : BATCH_WIDTH_BITS;
    }

    /** The most entries that it has held at once since it was cleared. */
    int peakSize() {
        return entriesEnd / ENTRY_FIELDS;
    }

    /** No entry has a smaller key, nor had the one that was last taken. */
    long lowerBound() {
        return cursor << widthBits;
    }

    /** Gives a tile a distance, and queues it. */
    void put(int tile, int distance, long key) {
        distances[tile & TILE_MASK] = distance;
        int entry = firstUnused != 0 ? firstUnused : newEntry();
        firstUnused = entries[entry + 2];
        entries[entry] = tile;
        entries[entry + 1] = distance;
        long bucket = key >> widthBits;
        if (bucket < cursor) {
            rewindTo(bucket);
        }
        if (bucket - cursor < BUCKETS) {
            link(entry, bucket);
        } else {
            far.add(entry, (double) bucket);
        }
    }

    /**
     * Takes a batch from the nearest bucket or, in exact order, its newest entry. The batch may come out empty.
     *
     * @return false if no bucket that has entries comes before the one that holds a bound
     */
    boolean takeBefore(long bound) {
        long limit = bound >> widthBits;
        if (cursor >= limit || (firsts[listOf(cursor)] == 0 && advance() >= limit)) {
            return false;
        }
        int list = listOf(cursor);
        int entry = firsts[list];
        int unused = firstUnused;
        int count = 0;
        do {
            int tile = entries[entry];
            int next = entries[entry + 2];
            taken[count] = tile;
            count += distances[tile & TILE_MASK] == entries[entry + 1] ? 1 : 0;
            entries[entry + 2] = unused;
            unused = entry;
            entry = next;
            inRing--;
        } while (entry != 0 && widthBits > 0 && count < taken.length);
        firsts[list] = entry;
        firstUnused = unused;
        takenCount = count;
        return true;
    }

    /** Moves on to the next bucket that has entries, and returns it. */
    private long advance() {
        if (inRing == 0 && far.isEmpty()) {
            return Long.MAX_VALUE;
        }
        cursor = inRing == 0 ? (long) far.smallestKey() : cursor;
        while (inRing > 0 && firsts[listOf(cursor)] == 0) {
            maybeOccupied[listOf(cursor) >> 6] &= ~(1L << cursor);
            long ahead = maybeOccupied[listOf(cursor) >> 6] >>> cursor;
            cursor = ahead == 0 ? (cursor | (Long.SIZE - 1)) + 1 : cursor + Long.numberOfTrailingZeros(ahead);
        }
        while (!far.isEmpty() && (long) far.smallestKey() - cursor < BUCKETS) {
            long bucket = (long) far.smallestKey();
            link(far.removeSmallest(), bucket);
        }
        return cursor;
    }

    /** What falls off the far end of the ring goes to the heap. */
    private void rewindTo(long bucket) {
        for (long last = cursor + BUCKETS - 1; last >= bucket + BUCKETS && inRing > 0; last--) {
            for (int entry = firsts[listOf(last)]; entry != 0; entry = entries[entry + 2]) {
                far.add(entry, (double) last);
                inRing--;
            }
            firsts[listOf(last)] = 0;
        }
        cursor = bucket;
    }

    private void link(int entry, long bucket) {
        int list = listOf(bucket);
        entries[entry + 2] = firsts[list];
        firsts[list] = entry;
        maybeOccupied[list >> 6] |= 1L << list;
        inRing++;
    }

    private static int listOf(long bucket) {
        return (int) bucket & (BUCKETS - 1);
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
