package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.nav.internal.BoundingBox;

import static io.github.tilebits.nav.internal.mesh.RectMesh.LEFT;

import io.github.tilebits.internal.util.IntTable;

/** Puts new rects into a {@link BandIndex} and takes unused ones out, band by band from top to bottom. */
final strictfp class BandWriter {
    private final RectMesh mesh;
    private final BandIndex bands;

    /** The new rects that cross the current band, in order of x. */
    private IntTable crossing = new IntTable(1);

    private IntTable merged = new IntTable(1);
    private final IntTable starting = new IntTable(1);

    /** The first new rect that has not been entered yet. */
    private int next;

    BandWriter(RectMesh mesh) {
        this.mesh = mesh;
        bands = mesh.bands;
    }

    /**
     * Stops early if the bands get too many entries.
     *
     * @param made the new rects, by top, then with slits first, and then by x
     * @param window heights outside of which no rect's top or bottom has changed
     * @param reach the heights of all new and unused rects, and a range of x that they touch at every height
     */
    void write(IntTable made, BoundingBox window, BoundingBox reach) {
        next = 0;
        crossing.clear();
        int band = firstBandFrom(reach.top);
        for (int y = reach.top; !bands.hasTooMany(); ) {
            band = writeSlits(band, y, made, reach);
            if (y >= reach.bottom) {
                break;
            }
            int bottom = Math.min(updateCrossing(y, made), bands.bottom(band));
            if (bottom < bands.bottom(band)) {
                bands.split(band, bottom);
            }
            replace(band, crossing, reach);
            if (y >= window.top && y <= window.bottom && bands.equalsBandAbove(band)) {
                bands.remove(band);
            } else {
                band++;
            }
            y = bottom;
        }
        if (bands.equalsBandAbove(band)) {
            bands.remove(band);
        }
    }

    private int firstBandFrom(int y) {
        int band = bands.at(y);
        if (bands.top(band) < y) {
            bands.split(band, y);
            return band + 1;
        }
        return bands.hasNoHeight(band - 1) ? band - 1 : band;
    }

    /** Returns the band that follows the slits on a line. */
    private int writeSlits(int band, int y, IntTable made, BoundingBox reach) {
        starting.clear();
        while (next < made.size() && mesh.bottom(made.get(next)) == y) {
            starting.add(made.get(next++));
        }
        if (!bands.hasNoHeight(band)) {
            if (starting.size() == 0) {
                return band;
            }
            bands.insertEmpty(band, y);
        }
        replace(band, starting, reach);
        if (bands.size(band) > 0) {
            return band + 1;
        }
        bands.remove(band);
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

    private void replace(int band, IntTable added, BoundingBox reach) {
        merged.clear();
        int from = bands.firstReaching(band, reach.left);
        int to = from;
        int i = 0;
        for (; to < bands.size(band) && bands.left(band, bands.rect(band, to)) <= reach.right; to++) {
            int rect = bands.rect(band, to);
            if (mesh.isInUse(rect)) {
                while (i < added.size() && isLeftOf(added.get(i), rect, bands.top(band))) {
                    merged.add(added.get(i++));
                }
                merged.add(rect);
            }
        }
        while (i < added.size()) {
            merged.add(added.get(i++));
        }
        bands.splice(band, from, to, merged);
    }

    private boolean isLeftOf(int rect, int other, int y) {
        return mesh.sideX(rect, LEFT, y) < mesh.sideX(other, LEFT, y);
    }
}
