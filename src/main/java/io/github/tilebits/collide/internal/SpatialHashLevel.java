package io.github.tilebits.collide.internal;

import java.util.ArrayList;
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

    /** A region of the {@link OccupancyCounts} is 8 cells each way. */
    private static final int REGION_BITS = 3;

    /** A table up to this size never shrinks, so that a number that swings from frame to frame allocates nothing. */
    private static final int KEPT_BUCKETS = 1 << 14;

    private final int columnBits;
    private final int rowBits;
    private final OccupancyCounts occupancy;
    private @Nullable Proxy<T>[] buckets = newBuckets(BUCKETS_PER_PROXY);
    private List<Proxy<T>> members = new ArrayList<>();

    // How far past its smallest corner any proxy here has reached.
    private int reachX;
    private int reachY;

    SpatialHashLevel(Proxy<T> example) {
        columnBits = cellBits(example.maxX - example.minX + 1);
        rowBits = cellBits(example.maxY - example.minY + 1);
        occupancy = new OccupancyCounts(columnBits + REGION_BITS, rowBits + REGION_BITS);
    }

    boolean suits(Proxy<T> proxy) {
        return cellBits(proxy.maxX - proxy.minX + 1) == columnBits && cellBits(proxy.maxY - proxy.minY + 1) == rowBits;
    }

    void add(Proxy<T> proxy) {
        if (members.size() >= buckets.length / BUCKETS_PER_PROXY) {
            resize(2 * buckets.length);
        }
        proxy.member = members.size();
        members.add(proxy);
        reachX = Math.max(reachX, proxy.maxX - proxy.minX);
        reachY = Math.max(reachY, proxy.maxY - proxy.minY);
        link(proxy);
        register(proxy);
    }

    void remove(Proxy<T> proxy) {
        unlink(proxy);
        occupancy.leave(proxy.region);
        Proxy<T> last = members.remove(members.size() - 1);
        if (proxy.member < members.size()) {
            last.member = proxy.member;
            members.set(last.member, last);
        }
        if (buckets.length > KEPT_BUCKETS && members.size() < buckets.length / (8 * BUCKETS_PER_PROXY)) {
            members = new ArrayList<>(members);
            resize(buckets.length / 2);
        }
    }

    /** Follows a change of a proxy's position. */
    void update(Proxy<T> proxy) {
        if (occupancy.regionOf(proxy.minX, proxy.minY) != proxy.region) {
            occupancy.leave(proxy.region);
            register(proxy);
        }
        if (bucketOf(proxy) != proxy.bucket) {
            unlink(proxy);
            link(proxy);
        }
    }

    /** Appends each proxy whose bounds meet a rectangle within the world, corners included. */
    void collect(int x0, int y0, int x1, int y1, List<T> out) {
        if (members.isEmpty()) {
            return;
        }
        int firstColumn = (x0 - reachX) >> columnBits;
        int lastColumn = x1 >> columnBits;
        int firstRow = (y0 - reachY) >> rowBits;
        int lastRow = y1 >> rowBits;
        if ((lastColumn - firstColumn + 1L) * (lastRow - firstRow + 1L) > (long) BUCKETS_PER_PROXY * members.size()) {
            collectFromAll(x0, y0, x1, y1, out);
            return;
        }
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                for (Proxy<T> proxy = buckets[bucketAt(column, row)]; proxy != null; proxy = proxy.next) {
                    if (proxy.boundsMeet(x0, y0, x1, y1) && isListedIn(proxy, column, row)) {
                        out.add(proxy.value());
                    }
                }
            }
        }
    }

    private void collectFromAll(int x0, int y0, int x1, int y1, List<T> out) {
        for (int i = 0; i < members.size(); i++) {
            Proxy<T> proxy = members.get(i);
            if (proxy.boundsMeet(x0, y0, x1, y1)) {
                out.add(proxy.value());
            }
        }
    }

    /** Goes through rings of cells until one is out of range, or the members are fewer than the cells. */
    void search(NearestSearch<T> search) {
        int column = (search.pixelX - reachX / 2) >> columnBits;
        int row = (search.pixelY - reachY / 2) >> rowBits;
        int ring = 0;
        for (; (2 * ring + 1) * (2 * ring + 1) < members.size(); ring++) {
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
        for (int i = 0; i < members.size(); i++) {
            Proxy<T> proxy = members.get(i);
            int across = Math.abs((proxy.minX >> columnBits) - column);
            if (Math.max(across, Math.abs((proxy.minY >> rowBits) - row)) >= ring) {
                search.offer(proxy);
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
            if (isListedIn(proxy, column, row)) {
                search.offer(proxy);
            }
        }
        return true;
    }

    /** Two cells of one query can share a bucket. */
    private boolean isListedIn(Proxy<T> proxy, int column, int row) {
        return proxy.minX >> columnBits == column && proxy.minY >> rowBits == row;
    }

    /** True only if no proxy's bounds meet a rectangle, corners included. It is much quicker than a search. */
    boolean isFarFrom(int x0, int y0, int x1, int y1) {
        return occupancy.isEmpty(x0 - reachX, y0 - reachY, x1, y1);
    }

    private void register(Proxy<T> proxy) {
        proxy.region = occupancy.regionOf(proxy.minX, proxy.minY);
        occupancy.enter(proxy.region);
    }

    private int bucketOf(Proxy<T> proxy) {
        return bucketAt(proxy.minX >> columnBits, proxy.minY >> rowBits);
    }

    /** The two odd factors scatter rows, columns and blocks of cells evenly over the top bits. */
    private int bucketAt(int column, int row) {
        return (column * 0xC13FA9A9 + row * 0x91E10DA5) >>> Integer.numberOfLeadingZeros(buckets.length - 1);
    }

    private void link(Proxy<T> proxy) {
        proxy.bucket = bucketOf(proxy);
        Proxy<T> first = buckets[proxy.bucket];
        proxy.previous = null;
        proxy.next = first;
        if (first != null) {
            first.previous = proxy;
        }
        buckets[proxy.bucket] = proxy;
    }

    private void unlink(Proxy<T> proxy) {
        if (proxy.previous == null) {
            buckets[proxy.bucket] = proxy.next;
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
        buckets = newBuckets(length);
        for (Proxy<T> proxy : members) {
            link(proxy);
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
