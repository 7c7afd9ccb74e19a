package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.DOWN;
import static io.github.tilebits.nav.internal.mesh.RectMesh.LEFT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;
import static io.github.tilebits.nav.internal.mesh.RectMesh.RIGHT;

import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.nav.internal.IntLists;

/**
 * Point location by slabs (Dobkin and Lipton, 1976). A band is a range of y in which no rect begins or ends, and lists
 * its rects from left to right. The bands cover the terrain's height from top to bottom. The slits on a line have a
 * band of no height, which lists nothing else.
 */
final strictfp class BandIndex {
    /** The most that all bands together may list. */
    static final int MAX_ENTRIES = 1 << 21;

    private final RectMesh mesh;

    /** Per band, its top and its list. A last record marks the end. */
    private final IntTable bands = new IntTable(2);

    private final IntLists lists = new IntLists();
    private final IntTable unusedLists = new IntTable(1);
    private int entryCount;

    /** The new rects that cross the current band, in order of x. */
    private IntTable crossing = new IntTable(1);

    private IntTable merged = new IntTable(1);
    private final IntTable starting = new IntTable(1);

    /** The first new rect that has not been entered yet. */
    private int next;

    BandIndex(RectMesh mesh) {
        this.mesh = mesh;
    }

    int count() {
        return bands.size() - 1;
    }

    int top(int band) {
        return bands.get(band);
    }

    int bottom(int band) {
        return bands.get(band + 1);
    }

    /** How many rects a band has. */
    int size(int band) {
        return lists.size(list(band));
    }

    int rect(int band, int entry) {
        return lists.get(list(band), entry);
    }

    /** The last band whose top is at most y, or the first. */
    int at(int y) {
        int low = 0;
        for (int high = count() - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (top(middle) <= y) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** The smallest x of a rect within a band. It rises from entry to entry, and so does {@link #right}. */
    double left(int band, int rect) {
        return mesh.isSlanted
                ? Math.min(mesh.sideX(rect, LEFT, top(band)), mesh.sideX(rect, LEFT, bottom(band)))
                : mesh.left(rect);
    }

    double right(int band, int rect) {
        return mesh.isSlanted
                ? Math.max(mesh.sideX(rect, RIGHT, top(band)), mesh.sideX(rect, RIGHT, bottom(band)))
                : mesh.right(rect);
    }

    /** The first entry of a band whose rect does not end left of x, or the band's size. */
    int firstReaching(int band, int x) {
        int[] entries = lists.values();
        int start = lists.start(list(band));
        int low = 0;
        for (int high = size(band); low < high; ) {
            int middle = (low + high) >>> 1;
            int rect = entries[start + middle];
            if (mesh.right(rect) < x || (mesh.isSlanted && right(band, rect) < x)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** The first entry of a band whose rect does not end left of a point at one of its heights, or the band's size. */
    int firstReaching(int band, int x, int y) {
        int entry = firstReaching(band, x);
        while (entry < size(band) && mesh.innerX(rect(band, entry), RIGHT, y) < x) {
            entry++;
        }
        return entry;
    }

    /** The rect of a band that holds such a point, or {@link RectMesh#NONE}. */
    int rectAt(int band, int x, int y) {
        int entry = firstReaching(band, x, y);
        return entry < size(band) && mesh.innerX(rect(band, entry), LEFT, y) <= x ? rect(band, entry) : NONE;
    }

    boolean hasNoHeight(int band) {
        return band >= 0 && band < count() && top(band) == bottom(band);
    }

    /** The nearest band with some height above or below a line between bands, or {@link RectMesh#NONE}. */
    int beyond(int y, int way) {
        int band = at(y);
        if (way == DOWN) {
            return top(band) == y ? band : NONE;
        }
        return top(band) < y ? band : band - (hasNoHeight(band - 1) ? 2 : 1);
    }

    boolean hasTooMany() {
        return entryCount > MAX_ENTRIES;
    }

    void clear(int top, int bottom) {
        bands.clear();
        lists.clear();
        unusedLists.clear();
        entryCount = 0;
        bands.add(top, lists.add());
        bands.add(bottom, NONE);
    }

    /**
     * Enters new rects and takes out unused ones, from top to bottom. Stops early if the bands get too many entries.
     *
     * @param made the new rects, by top, then with slits first, and then by x
     * @param window heights outside of which no rect's top or bottom has changed
     * @param reach the heights of all new and unused rects, and a range of x that they touch at every height
     */
    void write(IntTable made, IntBox window, IntBox reach) {
        next = 0;
        crossing.clear();
        int band = firstBandFrom(reach.top);
        for (int y = reach.top; !hasTooMany(); ) {
            band = writeSlits(band, y, made, reach);
            if (y >= reach.bottom) {
                break;
            }
            int bottom = Math.min(updateCrossing(y, made), bottom(band));
            if (bottom < bottom(band)) {
                split(band, bottom);
            }
            replace(band, crossing, reach);
            if (y >= window.top && y <= window.bottom && equalsBandAbove(band)) {
                remove(band);
            } else {
                band++;
            }
            y = bottom;
        }
        if (equalsBandAbove(band)) {
            remove(band);
        }
    }

    private int firstBandFrom(int y) {
        int band = at(y);
        if (top(band) < y) {
            split(band, y);
            return band + 1;
        }
        return hasNoHeight(band - 1) ? band - 1 : band;
    }

    /** Returns the band that follows the slits on a line. */
    private int writeSlits(int band, int y, IntTable made, IntBox reach) {
        starting.clear();
        while (next < made.size() && mesh.bottom(made.get(next)) == y) {
            starting.add(made.get(next++));
        }
        if (!hasNoHeight(band)) {
            if (starting.size() == 0) {
                return band;
            }
            insertEmpty(band, y);
        }
        replace(band, starting, reach);
        if (size(band) > 0) {
            return band + 1;
        }
        remove(band);
        return band;
    }

    /** Moves on to the band that starts at y, and returns the next height at which a new rect begins or ends. */
    private int updateCrossing(int y, IntTable made) {
        merged.clear();
        for (int i = 0; i < crossing.size(); i++) {
            int rect = crossing.get(i);
            if (mesh.bottom(rect) > y) {
                while (startsAt(y, made) && isLeftOf(made.get(next), rect, y)) {
                    merged.add(made.get(next++));
                }
                merged.add(rect);
            }
        }
        while (startsAt(y, made)) {
            merged.add(made.get(next++));
        }
        IntTable emptied = crossing;
        crossing = merged;
        merged = emptied;
        int change = next < made.size() ? mesh.top(made.get(next)) : Integer.MAX_VALUE;
        for (int i = 0; i < crossing.size(); i++) {
            change = Math.min(change, mesh.bottom(crossing.get(i)));
        }
        return change;
    }

    private boolean startsAt(int y, IntTable made) {
        return next < made.size() && mesh.top(made.get(next)) == y;
    }

    private void replace(int band, IntTable added, IntBox reach) {
        merged.clear();
        int from = firstReaching(band, reach.left);
        int to = from;
        int i = 0;
        for (; to < size(band) && left(band, rect(band, to)) <= reach.right; to++) {
            int rect = rect(band, to);
            if (mesh.isInUse(rect)) {
                while (i < added.size() && isLeftOf(added.get(i), rect, top(band))) {
                    merged.add(added.get(i++));
                }
                merged.add(rect);
            }
        }
        while (i < added.size()) {
            merged.add(added.get(i++));
        }
        lists.splice(list(band), from, to, merged);
        entryCount += merged.size() - (to - from);
    }

    private boolean isLeftOf(int rect, int other, int y) {
        return mesh.sideX(rect, LEFT, y) < mesh.sideX(other, LEFT, y);
    }

    /** Cuts a band in two at one of its heights. Both parts have all its rects. */
    private void split(int band, int y) {
        insertEmpty(band + 1, y);
        lists.copy(list(band), list(band + 1));
        entryCount += size(band);
    }

    private void insertEmpty(int band, int top) {
        bands.insert(band);
        bands.set(band, 0, top);
        bands.set(band, 1, unusedLists.size() > 0 ? unusedLists.removeLast() : lists.add());
    }

    /** Gives a band's heights to the one above. */
    private void remove(int band) {
        entryCount -= size(band);
        lists.empty(list(band));
        unusedLists.add(list(band));
        bands.remove(band);
    }

    private boolean equalsBandAbove(int band) {
        return band > 0 && band < count() && lists.areEqual(list(band), list(band - 1));
    }

    private int list(int band) {
        return bands.get(band, 1);
    }
}
