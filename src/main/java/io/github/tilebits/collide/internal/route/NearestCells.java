package io.github.tilebits.collide.internal.route;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.MinHeap;
import io.github.tilebits.internal.util.Scalars;

/**
 * Lists the cells of a free space by how near they come to some places. It looks at rings of sectors around each place,
 * and cuts a sector only when nothing else could be nearer.
 */
final strictfp class NearestCells {
    /** The fields of a candidate, which is a ring of sectors, one sector, or one cell. */
    private static final int PLACE = 0;

    private static final int RING = 1;
    private static final int SECTOR = 2;
    private static final int CELL = 3;
    private static final int NONE = -1;

    /** How many candidates it has had. */
    int work;

    /** The index of the place that the last cell comes near. */
    int place;

    private final IntTable candidates = new IntTable(4);
    private final MinHeap heap = new MinHeap();
    private final boolean isForGoals;
    private FreeSpace space;
    private Traveller traveller;
    private Place[] places;

    /** For goals, a cell that is near enough counts as at the place. */
    @SuppressWarnings("NullAway.Init") // by begin
    NearestCells(boolean isForGoals) {
        this.isForGoals = isForGoals;
    }

    void begin(FreeSpace newSpace, Traveller newTraveller, Place[] newPlaces) {
        space = newSpace;
        traveller = newTraveller;
        places = newPlaces;
        candidates.clear();
        heap.clear();
        work = 0;
        for (int i = 0; i < places.length && space.rows > 0; i++) {
            add(i, 0, NONE, NONE, 0);
        }
    }

    /**
     * How far the next cell leaves a traveller from its place: 0 if it is as good as there, infinite if none is left.
     */
    double nextGap() {
        while (!heap.isEmpty() && candidates.get(heap.smallest(), CELL) == NONE) {
            int candidate = heap.removeSmallest();
            if (candidates.get(candidate, SECTOR) == NONE) {
                openRing(candidates.get(candidate, PLACE), candidates.get(candidate, RING));
            } else {
                openSector(candidates.get(candidate, PLACE), candidates.get(candidate, SECTOR));
            }
        }
        return heap.isEmpty() ? Double.POSITIVE_INFINITY : heap.smallestKey();
    }

    /** Only after a finite {@link #nextGap}. */
    Cell next() {
        int candidate = heap.removeSmallest();
        place = candidates.get(candidate, PLACE);
        return sector(candidates.get(candidate, SECTOR)).cells.get(candidates.get(candidate, CELL));
    }

    private void openRing(int index, int ring) {
        int middleColumn = space.columnAt(places[index].x() - 0.5 * space.width);
        int middleRow = space.rowAt(places[index].y() - 0.5 * space.height);
        double least = Double.POSITIVE_INFINITY;
        for (int row = Math.max(0, middleRow - ring); row <= Math.min(space.rows - 1, middleRow + ring); row++) {
            boolean isWhole = Math.abs(row - middleRow) == ring;
            int column = isWhole ? Math.max(0, middleColumn - ring) : middleColumn - ring;
            for (; column <= Math.min(space.columns - 1, middleColumn + ring); column += isWhole ? 1 : 2 * ring) {
                if (column >= 0) {
                    int left = space.leftOf(column);
                    double gap = gap(index, left, space.topOf(row), space.leftOf(column + 1), space.topOf(row + 1));
                    add(index, ring, row * space.columns + column, NONE, gap);
                    least = Math.min(least, gap);
                }
            }
        }
        if (least < Double.POSITIVE_INFINITY) {
            add(index, ring + 1, NONE, NONE, least);
        }
    }

    private void openSector(int index, int number) {
        Sector sector = sector(number);
        for (int i = 0; i < sector.cellCount; i++) {
            Cell cell = sector.cells.get(i);
            add(index, 0, number, i, gap(index, cell.left(), cell.top(), cell.right(), cell.bottom()));
        }
    }

    private Sector sector(int number) {
        return space.cut(number % space.columns, number / space.columns);
    }

    /** A point counts as reached by a body that covers it, since a click close to a wall should not fail. */
    private double gap(int index, int left, int top, int right, int bottom) {
        Place to = places[index];
        double x = to.x() - 0.5 * space.width;
        double y = to.y() - 0.5 * space.height;
        double dx = Math.max(0, Math.max(left - x, x - right) - to.touchX(traveller));
        double dy = Math.max(0, Math.max(top - y, y - bottom) - to.touchY(traveller));
        double gap = Scalars.length(dx, dy) - to.range;
        boolean isThere = to.isPoint ? dx < 0.5 * space.width && dy < 0.5 * space.height : gap <= Place.ROUNDING;
        return isThere && isForGoals ? 0 : gap;
    }

    private void add(int index, int ring, int sector, int cell, double gap) {
        int candidate = candidates.add(index, ring);
        candidates.set(candidate, SECTOR, sector);
        candidates.set(candidate, CELL, cell);
        heap.add(candidate, gap);
        work++;
    }
}
