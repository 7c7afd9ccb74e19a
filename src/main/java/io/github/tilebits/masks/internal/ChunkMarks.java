package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.IntMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Marked pixels, in numbered chunks. Clearing it keeps its memory. */
public final class ChunkMarks {
    /** The two sets of marks of a search then take 32 MB. */
    private static final int MAX_CHUNKS = 1 << 15;

    /** The column and row of each chunk. */
    public final IntMap places = new IntMap();

    private final List<long[]> chunks = new ArrayList<>();

    public long[] rows(int chunk) {
        return chunks.get(chunk);
    }

    /** A chunk's marks, for reading. */
    long[] get(int column, int row) {
        int chunk = places.find(column, row);
        return chunk < 0 ? Chunks.uniform(false) : rows(chunk);
    }

    /** A chunk's marks, for writing. */
    long[] add(int column, int row) {
        int known = places.size();
        int chunk = places.add(column, row);
        if (chunk == MAX_CHUNKS) {
            throw new IllegalArgumentException("a search for loose pieces must stay within " + MAX_CHUNKS
                    + " chunks of 64x64; give it a smaller rectangle, a smaller maxArea or nearer anchors");
        }
        if (chunk == chunks.size()) {
            chunks.add(new long[Chunks.SIZE]);
        } else if (chunk == known) {
            Arrays.fill(rows(chunk), 0);
        }
        return rows(chunk);
    }
}
