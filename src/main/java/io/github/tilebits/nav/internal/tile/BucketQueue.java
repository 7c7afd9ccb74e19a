package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.IntTable;
import java.util.Arrays;

/**
 * A calendar queue (Brown, 1988) of tiles by distance. A bucket is narrower than the cheapest step, so no tile in it
 * can improve another, and they need no order among themselves (Dinitz, 1978). A tile whose distance falls is added
 * again. A field is about a fifth slower on a {@code DialQueue}, whose exact order it does not need.
 */
final class BucketQueue {
    private static final int BUCKET_BITS = 6;

    /** One round of the buckets is longer than the dearest step between neighbours. */
    private static final int BUCKETS = 512;

    /**
     * A bucket is a chain of chunks, so that its entries lie together and yet all buckets share their memory. A chunk
     * holds pairs of a tile and its distance, and then the start of the next chunk.
     */
    private static final int CHUNK_LENGTH = 32;

    private static final int FULL = CHUNK_LENGTH - 2;

    /** The end of an empty bucket: that of the first chunk, which is never used and counts as full. */
    private static final int EMPTY = FULL;

    /** The tile and distance of each entry that was last taken. */
    final IntTable taken = new IntTable(2);

    /** By bucket, the start of its first chunk, and where its next entry goes. */
    private final int[] firsts = new int[BUCKETS];

    private final int[] ends = new int[BUCKETS];

    private final IntTable unusedChunks = new IntTable(1);
    private int[] chunks = new int[16 * CHUNK_LENGTH];
    private int chunksEnd = CHUNK_LENGTH;
    private int chunkCount;

    /** No entry is in an earlier bucket. */
    private int cursor = Integer.MAX_VALUE;

    BucketQueue() {
        Arrays.fill(ends, EMPTY);
    }

    static int startOfBucket(int distance) {
        return distance >> BUCKET_BITS << BUCKET_BITS;
    }

    /** How many chunks hold entries. */
    int chunkCount() {
        return chunkCount;
    }

    /** Whether an entry may be so much nearer than a distance that it could improve on it. */
    boolean mayImprove(int distance) {
        return chunkCount > 0 && cursor < distance >> BUCKET_BITS;
    }

    /** No entry is nearer than this. The queue must not be empty. */
    int lowerBound() {
        return cursor << BUCKET_BITS;
    }

    void add(int tile, int distance) {
        cursor = Math.min(cursor, distance >> BUCKET_BITS);
        addAhead(tile, distance);
    }

    /** Quicker, for an entry that is at least a step further than one just taken. */
    void addAhead(int tile, int distance) {
        int bucket = (distance >> BUCKET_BITS) & (BUCKETS - 1);
        int end = ends[bucket];
        if ((end & (CHUNK_LENGTH - 1)) == FULL) {
            end = appendChunk(bucket);
        }
        chunks[end] = tile;
        chunks[end + 1] = distance;
        ends[bucket] = end + 2;
    }

    /** Moves the entries of the nearest bucket that has any into {@link #taken}. The queue must not be empty. */
    void takeNearest() {
        takeNearestBefore(Steps.UNREACHED);
    }

    /** The same, but takes none unless they {@link #mayImprove} on a distance, as all may on having none. */
    void takeNearestBefore(int distance) {
        taken.clear();
        int nearestSkipped = Integer.MAX_VALUE;
        for (int tried = 1; taken.size() == 0 && (distance == Steps.UNREACHED || mayImprove(distance)); tried++) {
            nearestSkipped = Math.min(nearestSkipped, take(cursor & (BUCKETS - 1), false));
            // After a whole round with nothing due, every entry has been seen.
            cursor = tried == BUCKETS && taken.size() == 0 ? nearestSkipped : cursor + 1;
        }
    }

    void takeAll() {
        taken.clear();
        for (int bucket = 0; chunkCount > 0; bucket++) {
            take(bucket, true);
        }
        cursor = Integer.MAX_VALUE;
    }

    /** Returns the nearest bucket of the entries that it leaves for a later round. */
    private int take(int bucket, boolean all) {
        int nearestSkipped = Integer.MAX_VALUE;
        int lastEnd = ends[bucket];
        ends[bucket] = EMPTY;
        for (int start = firsts[bucket], end = EMPTY; end != lastEnd; start = chunks[start + FULL]) {
            end = start == (lastEnd & -CHUNK_LENGTH) ? lastEnd : start + FULL;
            if (taken.size() + CHUNK_LENGTH > taken.capacity()) {
                taken.reserve(2 * taken.size() + CHUNK_LENGTH);
            }
            int[] out = taken.values();
            int outEnd = 2 * taken.size();
            for (int at = start; at < end; at += 2) {
                int distance = chunks[at + 1];
                if (all || distance >> BUCKET_BITS == cursor) {
                    out[outEnd++] = chunks[at];
                    out[outEnd++] = distance;
                } else {
                    nearestSkipped = Math.min(nearestSkipped, distance >> BUCKET_BITS);
                    addAhead(chunks[at], distance);
                }
            }
            taken.truncate(outEnd / 2);
            unusedChunks.add(start);
            chunkCount--;
        }
        return nearestSkipped;
    }

    private int appendChunk(int bucket) {
        if (unusedChunks.size() == 0) {
            if (chunksEnd == chunks.length) {
                chunks = Arrays.copyOf(chunks, 2 * chunksEnd);
            }
            unusedChunks.add(chunksEnd);
            chunksEnd += CHUNK_LENGTH;
        }
        int start = unusedChunks.removeLast();
        if (ends[bucket] == EMPTY) {
            firsts[bucket] = start;
        } else {
            chunks[ends[bucket]] = start;
        }
        chunkCount++;
        return start;
    }
}
