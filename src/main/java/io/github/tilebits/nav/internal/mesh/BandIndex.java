package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.DOWN;
import static io.github.tilebits.nav.internal.mesh.RectMesh.LEFT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;
import static io.github.tilebits.nav.internal.mesh.RectMesh.RIGHT;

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
    private final IntTable spliced = new IntTable(1);
    private int entryCount;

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

    void add(int rect) {
        int first = cutAt(mesh.top(rect));
        if (mesh.top(rect) < mesh.bottom(rect)) {
            cutAt(mesh.bottom(rect));
        } else if (!hasNoHeight(first - 1)) {
            insertEmpty(first, mesh.top(rect));
        }
        setListed(rect, first, true);
    }

    /** It leaves the bands cut where the rect began and ended, until {@link #joinBetween}. */
    void remove(int rect) {
        setListed(rect, cutAt(mesh.top(rect)), false);
    }

    /** Takes out the cuts in a range of heights at which no rect begins or ends any more. */
    void joinBetween(int top, int bottom) {
        for (int band = at(bottom); band >= 0 && top(band) >= top; band--) {
            if (hasNoHeight(band) && size(band) == 0) {
                removeBand(band);
            }
            if (band > 0 && band < count() && lists.areEqual(list(band), list(band - 1)) && !hasNoHeight(band - 1)) {
                removeBand(band);
            }
        }
    }

    /** Puts a rect into all its bands, or takes it out, given a band that starts at its top. */
    private void setListed(int rect, int first, boolean isListed) {
        boolean isSlit = mesh.top(rect) == mesh.bottom(rect);
        for (int band = Math.max(0, first - 1); band < count() && bottom(band) <= mesh.bottom(rect); band++) {
            if (top(band) >= mesh.top(rect) && hasNoHeight(band) == isSlit) {
                double left = left(band, rect);
                int entry = firstReaching(band, (int) Math.floor(left));
                while (mesh.isSlanted && entry < size(band) && left(band, rect(band, entry)) < left) {
                    entry++;
                }
                spliced.set(0, 0, rect);
                spliced.truncate(isListed ? 1 : 0);
                lists.splice(list(band), entry, isListed ? entry : entry + 1, spliced);
                entryCount += isListed ? 1 : -1;
            }
        }
    }

    /**
     * Returns the band with some height that starts at y, or the count. Both parts of a cut band have all its rects.
     */
    private int cutAt(int y) {
        int band = y == top(count()) ? count() : at(y);
        if (top(band) == y) {
            return band;
        }
        insertEmpty(band + 1, y);
        lists.copy(list(band), list(band + 1));
        entryCount += size(band);
        return band + 1;
    }

    private void insertEmpty(int band, int top) {
        bands.insert(band);
        bands.set(band, 0, top);
        bands.set(band, 1, unusedLists.size() > 0 ? unusedLists.removeLast() : lists.add());
    }

    /** Gives a band's heights to the one above. */
    private void removeBand(int band) {
        entryCount -= size(band);
        lists.empty(list(band));
        unusedLists.add(list(band));
        bands.remove(band);
    }

    private int list(int band) {
        return bands.get(band, 1);
    }
}
