package io.github.tilebits.collide;

import io.github.tilebits.terrain.BitmapMask;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The masks of about one width and height, in a hashed grid whose cells are at least as large as they are.
 *
 * <p>A mask is listed only in the cell of its smallest corner, so a query meets it once and needs no marks. The masks
 * are themselves the links of the buckets' lists, so a move allocates nothing.
 */
final class SizeClass<T> {
    private static final int SMALLEST_CELL_BITS = 6;

    /** Each class has cells four times as long as the last, which keeps the classes that a query visits few. */
    private static final int CELL_BITS_STEP = 2;

    /** With most buckets empty, a query seldom has to look at a mask from another cell. */
    private static final int BUCKETS_PER_MASK = 8;

    /** A district of the {@link Census} is 8 cells each way. */
    private static final int DISTRICT_BITS = 3;

    /** What a query lists for a mask that it finds. */
    interface Result<T, R> {
        R of(PlacedMask<T> placed);
    }

    private final int columnBits;
    private final int rowBits;
    private final Census census;
    private @Nullable PlacedMask<T>[] buckets = newBuckets(BUCKETS_PER_MASK);
    private int count;

    // How far past its smallest corner any mask here has reached.
    private int reachX;
    private int reachY;

    SizeClass(BitmapMask example) {
        columnBits = cellBits(example.width());
        rowBits = cellBits(example.height());
        census = new Census(columnBits + DISTRICT_BITS, rowBits + DISTRICT_BITS);
    }

    boolean suits(BitmapMask shape) {
        return cellBits(shape.width()) == columnBits && cellBits(shape.height()) == rowBits;
    }

    void add(PlacedMask<T> placed) {
        if (count >= buckets.length / BUCKETS_PER_MASK) {
            grow();
        }
        count++;
        reachX = Math.max(reachX, placed.maxX - placed.minX);
        reachY = Math.max(reachY, placed.maxY - placed.minY);
        link(placed);
        register(placed);
    }

    void remove(PlacedMask<T> placed) {
        unlink(placed);
        census.leave(placed.district);
        count--;
    }

    /** Follows a change of a mask's position. */
    void update(PlacedMask<T> placed) {
        census.leave(placed.district);
        register(placed);
        if (bucketOf(placed) != placed.bucket) {
            unlink(placed);
            link(placed);
        }
    }

    /** Appends a result for each mask whose bounds meet a rectangle within the world, corners included. */
    <R> void collect(int x0, int y0, int x1, int y1, Result<T, R> result, List<R> out) {
        if (count == 0) {
            return;
        }
        int firstColumn = (x0 - reachX) >> columnBits;
        int lastColumn = x1 >> columnBits;
        int firstRow = (y0 - reachY) >> rowBits;
        int lastRow = y1 >> rowBits;
        if ((lastColumn - firstColumn + 1L) * (lastRow - firstRow + 1L) > buckets.length) {
            collectFromAllBuckets(x0, y0, x1, y1, result, out);
            return;
        }
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                for (PlacedMask<T> placed = buckets[bucketAt(column, row)]; placed != null; placed = placed.next) {
                    if (placed.boundsMeet(x0, y0, x1, y1) && isListedIn(placed, column, row)) {
                        out.add(result.of(placed));
                    }
                }
            }
        }
    }

    private <R> void collectFromAllBuckets(int x0, int y0, int x1, int y1, Result<T, R> result, List<R> out) {
        for (PlacedMask<T> first : buckets) {
            for (PlacedMask<T> placed = first; placed != null; placed = placed.next) {
                if (placed.boundsMeet(x0, y0, x1, y1)) {
                    out.add(result.of(placed));
                }
            }
        }
    }

    /** Two cells of one query can share a bucket. */
    private boolean isListedIn(PlacedMask<T> placed, int column, int row) {
        return placed.minX >> columnBits == column && placed.minY >> rowBits == row;
    }

    /** True only if no mask's bounds meet a rectangle, corners included. It is much quicker than a search. */
    boolean isFarFrom(int x0, int y0, int x1, int y1) {
        return census.isDeserted(x0 - reachX, y0 - reachY, x1, y1);
    }

    private void register(PlacedMask<T> placed) {
        placed.district = census.districtOf(placed.minX, placed.minY);
        census.enter(placed.district);
    }

    private int bucketOf(PlacedMask<T> placed) {
        return bucketAt(placed.minX >> columnBits, placed.minY >> rowBits);
    }

    /** The two odd factors scatter rows, columns and blocks of cells evenly over the top bits. */
    private int bucketAt(int column, int row) {
        return (column * 0xC13FA9A9 + row * 0x91E10DA5) >>> Integer.numberOfLeadingZeros(buckets.length - 1);
    }

    private void link(PlacedMask<T> placed) {
        placed.bucket = bucketOf(placed);
        PlacedMask<T> first = buckets[placed.bucket];
        placed.previous = null;
        placed.next = first;
        if (first != null) {
            first.previous = placed;
        }
        buckets[placed.bucket] = placed;
    }

    private void unlink(PlacedMask<T> placed) {
        if (placed.previous == null) {
            buckets[placed.bucket] = placed.next;
        } else {
            placed.previous.next = placed.next;
        }
        if (placed.next != null) {
            placed.next.previous = placed.previous;
        }
        placed.previous = null;
        placed.next = null;
    }

    private void grow() {
        @Nullable PlacedMask<T>[] old = buckets;
        buckets = newBuckets(2 * old.length);
        for (PlacedMask<T> first : old) {
            PlacedMask<T> placed = first;
            while (placed != null) {
                PlacedMask<T> following = placed.next;
                link(placed);
                placed = following;
            }
        }
    }

    private static int cellBits(int length) {
        int bits = SMALLEST_CELL_BITS;
        while (1 << bits < length) {
            bits += CELL_BITS_STEP;
        }
        return bits;
    }

    @SuppressWarnings("unchecked") // The array never leaves this class.
    private static <T> @Nullable PlacedMask<T>[] newBuckets(int length) {
        return (PlacedMask<T>[]) new PlacedMask<?>[length];
    }
}
