package io.github.tilebits.collide.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The proxies of about one width and height, in a hashed grid whose cells are at least as large as they are.
 *
 * <p>A proxy is listed only in the cell of its smallest corner, so a query meets it once and needs no marks. The
 * proxies are themselves the links of the buckets' lists, so a move allocates nothing.
 */
final class SpatialHashLevel<T> {
    private static final int MIN_CELL_BITS = 6;

    /** Each level has cells four times as long as the last, which keeps the levels that a query visits few. */
    private static final int CELL_BITS_STEP = 2;

    /** With most buckets empty, a query seldom has to look at a proxy from another cell. */
    private static final int BUCKETS_PER_PROXY = 8;

    /** A region is 8 cells each way. A table of so many regions repeats across the world. */
    private static final int REGION_BITS = 3;

    private static final int REGION_COLUMNS = 256;
    private static final int REGION_ROWS = 16;

    /** A table up to this size never shrinks, so that a number that swings from frame to frame allocates nothing. */
    private static final int KEPT_BUCKETS = 1 << 14;

    private final int columnBits;
    private final int rowBits;
    private final int[] regionCounts = new int[REGION_COLUMNS * REGION_ROWS];
    private @Nullable Proxy<T>[] buckets = newBuckets(BUCKETS_PER_PROXY);
    private int size;

    // How far past its smallest corner any proxy here has reached.
    private int reachX;
    private int reachY;

    SpatialHashLevel(int width, int height) {
        columnBits = cellBits(width);
        rowBits = cellBits(height);
    }

    boolean suits(int width, int height) {
        return cellBits(width) == columnBits && cellBits(height) == rowBits;
    }

    boolean isInCellOf(Proxy<T> proxy, int x, int y) {
        return ((proxy.minX ^ x) >> columnBits | (proxy.minY ^ y) >> rowBits) == 0;
    }

    void add(Proxy<T> proxy) {
        if (++size > buckets.length / BUCKETS_PER_PROXY) {
            resize(2 * buckets.length);
        }
        reachX = Math.max(reachX, proxy.maxX - proxy.minX);
        reachY = Math.max(reachY, proxy.maxY - proxy.minY);
        regionCounts[regionOf(proxy.minX, proxy.minY)]++;
        link(proxy);
    }

    void remove(Proxy<T> proxy) {
        unlink(proxy);
        regionCounts[regionOf(proxy.minX, proxy.minY)]--;
        if (--size < buckets.length / (8 * BUCKETS_PER_PROXY) && buckets.length > KEPT_BUCKETS) {
            resize(buckets.length / 2);
        }
    }

    /** Appends each proxy whose bounds meet a rectangle within the world, corners included. */
    void collect(int x0, int y0, int x1, int y1, List<T> out) {
        int firstColumn = (x0 - reachX) >> columnBits;
        int lastColumn = x1 >> columnBits;
        int firstRow = (y0 - reachY) >> rowBits;
        int lastRow = y1 >> rowBits;
        if ((lastColumn - firstColumn + 1L) * (lastRow - firstRow + 1L) > buckets.length) {
            collectFromAll(x0, y0, x1, y1, out);
            return;
        }
        for (int row = firstRow; row <= lastRow && size > 0; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                for (Proxy<T> proxy = buckets[bucketAt(column, row)]; proxy != null; proxy = proxy.next) {
                    // Two cells of one query can share a bucket.
                    if (proxy.meets(x0, y0, x1, y1) && isInCellOf(proxy, column << columnBits, row << rowBits)) {
                        out.add(proxy.listed);
                    }
                }
            }
        }
    }

    private void collectFromAll(int x0, int y0, int x1, int y1, List<T> out) {
        for (Proxy<T> first : buckets) {
            for (Proxy<T> proxy = first; proxy != null; proxy = proxy.next) {
                if (proxy.meets(x0, y0, x1, y1)) {
                    out.add(proxy.listed);
                }
            }
        }
    }

    /** Goes through rings of cells until one is out of range, or the buckets are fewer than the cells. */
    void search(NearestSearch<T> search) {
        int column = (search.pixelX - reachX / 2) >> columnBits;
        int row = (search.pixelY - reachY / 2) >> rowBits;
        int ring = 0;
        for (; (2 * ring + 1) * (2 * ring + 1) < buckets.length; ring++) {
            boolean anyInRange = false;
            for (int down = -ring; down <= ring; down++) {
                for (int across = -ring; across <= ring; across += Math.abs(down) == ring ? 1 : 2 * ring) {
                    anyInRange |= searchCell(search, column + across, row + down);
                }
            }
            if (!anyInRange) {
                return;
            }
        }
        for (Proxy<T> first : buckets) {
            for (Proxy<T> proxy = first; proxy != null; proxy = proxy.next) {
                int across = Math.abs((proxy.minX >> columnBits) - column);
                if (Math.max(across, Math.abs((proxy.minY >> rowBits) - row)) >= ring) {
                    search.offer(proxy);
                }
            }
        }
    }

    /** Says whether a proxy that is listed in the cell could be in range. */
    private boolean searchCell(NearestSearch<T> search, int column, int row) {
        long left = (long) column << columnBits;
        long top = (long) row << rowBits;
        if (!search.reaches(left, top, left + (1 << columnBits) - 1 + reachX, top + (1 << rowBits) - 1 + reachY)) {
            return false;
        }
        for (Proxy<T> proxy = buckets[bucketAt(column, row)]; proxy != null; proxy = proxy.next) {
            if (isInCellOf(proxy, column << columnBits, row << rowBits)) {
                search.offer(proxy);
            }
        }
        return true;
    }

    /** Goes by the regions at a rectangle's corners, so one that is larger than a region is not looked into. */
    boolean isFarFrom(int x0, int y0, int x1, int y1) {
        int left = x0 - reachX;
        int top = y0 - reachY;
        int tooLarge = ((x1 - left) >> columnBits | (y1 - top) >> rowBits) >> REGION_BITS;
        int above = regionCounts[regionOf(left, top)] | regionCounts[regionOf(x1, top)];
        return (tooLarge | above | regionCounts[regionOf(left, y1)] | regionCounts[regionOf(x1, y1)]) == 0;
    }

    private int regionOf(int x, int y) {
        int row = (y >> rowBits >> REGION_BITS) & (REGION_ROWS - 1);
        return row * REGION_COLUMNS + ((x >> columnBits >> REGION_BITS) & (REGION_COLUMNS - 1));
    }

    private int bucketOf(Proxy<T> proxy) {
        return bucketAt(proxy.minX >> columnBits, proxy.minY >> rowBits);
    }

    /** The two odd factors scatter rows, columns and blocks of cells evenly over the top bits. */
    private int bucketAt(int column, int row) {
        return (column * 0xC13FA9A9 + row * 0x91E10DA5) >>> Integer.numberOfLeadingZeros(buckets.length - 1);
    }

    private void link(Proxy<T> proxy) {
        Proxy<T> first = buckets[bucketOf(proxy)];
        proxy.previous = null;
        proxy.next = first;
        if (first != null) {
            first.previous = proxy;
        }
        buckets[bucketOf(proxy)] = proxy;
    }

    private void unlink(Proxy<T> proxy) {
        if (proxy.previous == null) {
            buckets[bucketOf(proxy)] = proxy.next;
        } else {
            proxy.previous.next = proxy.next;
        }
        if (proxy.next != null) {
            proxy.next.previous = proxy.previous;
        }
        proxy.previous = null;
        proxy.next = null;
    }

    private void resize(int length) {
        @Nullable Proxy<T>[] old = buckets;
        buckets = newBuckets(length);
        for (Proxy<T> first : old) {
            for (Proxy<T> proxy = first, next; proxy != null; proxy = next) {
                next = proxy.next;
                link(proxy);
            }
        }
    }

    private static int cellBits(int length) {
        int bits = MIN_CELL_BITS;
        while (1 << bits < length) {
            bits += CELL_BITS_STEP;
        }
        return bits;
    }

    @SuppressWarnings("unchecked") // The array never leaves this class.
    private static <T> @Nullable Proxy<T>[] newBuckets(int length) {
        return (Proxy<T>[]) new Proxy<?>[length];
    }
}
