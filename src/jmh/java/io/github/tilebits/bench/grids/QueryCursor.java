package io.github.tilebits.bench.grids;

/** Goes round and round a table of prepared queries. */
public final class QueryCursor {
    /** With only a few thousand queries, the branch predictor would learn their answers. */
    public static final int QUERIES = 65_536;

    private final int mask;
    private int position;

    /** The size is a power of two, so that wrapping round costs no branch. */
    public QueryCursor(int size) {
        if (Integer.bitCount(size) != 1) {
            throw new IllegalArgumentException("size must be a power of two, but is " + size);
        }
        mask = size - 1;
    }

    public int next() {
        return position++ & mask;
    }
}
