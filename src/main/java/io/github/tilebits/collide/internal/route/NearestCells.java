package io.github.tilebits.collide.internal.route;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.MinHeap;

/** Finds the cells of a free space that come nearest to places, by looking ever further round them. */
final strictfp class NearestCells {
    /** The field of a candidate after its cell: the index of the place that it comes near. */
    private static final int PLACE = 1;

    private static final double FIRST_REACH = 16;

    /** For the cells round a goal in a wall, which may first be needed long after a crowd is warm. */
    private static final int ROOM = 1024;

    /** The place that the last cell from {@link #next} comes near. */
    Place place;

    private final FreeSpace space;
    private final IntTable found = new IntTable(1);
    private final IntTable candidates = new IntTable(2);
    private final MinHeap heap = new MinHeap();
    private Traveller traveller;
    private Destination goal;

    /** All cells up to this gap have been candidates. */
    private double reach;

    @SuppressWarnings("NullAway.Init") // by begin
    NearestCells(FreeSpace space) {
        this.space = space;
        found.reserve(ROOM);
        candidates.reserve(ROOM);
    }

    void begin(Traveller newTraveller, Destination newGoal) {
        traveller = newTraveller;
        goal = newGoal;
        heap.clear();
        reach = -1;
    }

    /** The nearest cell to a point, and of equals the cheapest; {@link FreeSpace#NONE} if the box fits nowhere. */
    int nearest(double x, double y) {
        int nearest = FreeSpace.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (double around = -1; least > around && around < goal.ground.farthestFrom(x, y); ) {
            around = Math.min(least, wider(around));
            space.findAround(x, y, around, around, found);
            for (int i = 0; i < found.size(); i++) {
                int cell = found.get(i);
                double gap = space.gap(cell, x, y);
                if (gap < least || (gap == least && space.cost(cell) < space.cost(nearest))) {
                    nearest = cell;
                    least = gap;
                }
            }
        }
        return nearest;
    }

    /** How far the next cell leaves the traveller from the goal: 0 if as good as there, infinite if none is left. */
    double nextGap() {
        for (boolean mayBeMore = true; heap.isEmpty() && mayBeMore; reach = wider(reach)) {
            candidates.clear();
            mayBeMore = false;
            for (int i = 0; i < goal.places.length; i++) {
                if (reach < goal.ground.farthestFrom(goal.places[i].x(), goal.places[i].y())) {
                    addCandidates(i, wider(reach));
                    mayBeMore = true;
                }
            }
        }
        return heap.isEmpty() ? Double.POSITIVE_INFINITY : heap.smallestKey();
    }

    /** It looks no further than it has, so that a goal that is reached costs no wider search. */
    boolean hasNextWithin(double gap) {
        return !heap.isEmpty() && heap.smallestKey() <= gap;
    }

    int next() {
        place = goal.places[candidates.get(heap.smallest(), PLACE)];
        return candidates.get(heap.removeSmallest());
    }

    /** A point counts as reached by a body that covers it, since a click close to a wall should not fail. */
    double gapLeftBy(int cell, Place to) {
        double x = space.clampX(cell, to.x());
        double y = space.clampY(cell, to.y());
        double gap = to.gap(traveller, x, y);
        return (to.isPoint ? space.covers(x - to.x(), y - to.y()) : gap <= Place.ROUNDING) ? 0 : gap;
    }

    private void addCandidates(int index, double mostGap) {
        Place to = goal.places[index];
        double beyond = mostGap + to.range + Place.ROUNDING;
        double reachX = to.halfWidth() + traveller.halfWidth + beyond;
        space.findAround(to.x(), to.y(), reachX, to.halfHeight() + traveller.halfHeight + beyond, found);
        for (int i = 0; i < found.size(); i++) {
            double gap = gapLeftBy(found.get(i), to);
            if (gap > reach && gap <= mostGap && !space.isClosed(found.get(i))) {
                heap.add(candidates.add(found.get(i), index), gap);
            }
        }
    }

    private static double wider(double reach) {
        return reach < 0 ? 0 : 1.5 * reach + FIRST_REACH;
    }
}
