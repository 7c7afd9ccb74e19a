package io.github.tilebits.collide.internal.route;

import static io.github.tilebits.collide.internal.route.FreeSpace.BEST_KEY;
import static io.github.tilebits.collide.internal.route.FreeSpace.BEST_SOURCE;
import static io.github.tilebits.collide.internal.route.FreeSpace.FIRST_START;
import static io.github.tilebits.collide.internal.route.FreeSpace.NONE;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.MinHeap;
import io.github.tilebits.internal.util.Scalars;
import java.util.ArrayList;
import java.util.List;

/**
 * A* over the cells of a free space, backwards from a goal to any number of starts. For one start that is a route, and
 * for many it is a flow field over as much of the level as they need.
 *
 * <p>It measures taut lines, by carrying a {@link Beam} from cell to cell as Polyanya does (Cui, Harabor and Grastien,
 * 2017). Unlike that, it enters a cell only once, or twice for a clear short cut, so it is quicker and its routes are
 * only nearly the shortest.
 */
public final strictfp class CellSearch {
    /** Trusting the estimate a little more than is safe saves most of the work in open country. */
    private static final double ESTIMATE_WEIGHT = 1.15;

    /** What a pixel short of the goal counts as, so that it is never worth stopping early. */
    private static final double SHORTFALL_WEIGHT = 4;

    /** Ends that are no further than this from being the nearest to a blocked goal compete by the walk to them. */
    private static final double EQUALLY_NEAR = 0.5;

    /** A beam that lights less than this share of an opening bends instead, or it would narrow to a useless sliver. */
    private static final double MIN_LIT = 0.7;

    /** A short cut saves at least this share of a sector's side. */
    private static final double SHORT_CUT = 0.125;

    /** A cell's best key is kept as a whole number of these parts of a pixel. */
    private static final int KEY_PARTS = 16;

    /** A search looks for a {@link Pocket} after so many visits, and again each time that they have doubled. */
    private static final int FIRST_FLOOD = 256;

    private static final int VISITS_PER_FLOODED = 8;

    /** The tree of ways that the search grows. Between searches it is spare. */
    public final Waypoints bends = new Waypoints();

    private final FreeSpace space;
    private final IntTable cells;
    private final NearestCells ends;
    private final Pocket pocket;
    private final MinHeap openFromGoal = new MinHeap();
    private final MinHeap openInPocket = new MinHeap();
    private final IntTable neighbours = new IntTable(1);
    private final List<Start> starts = new ArrayList<>();

    /** A beam is used again once it has been carried on, so there are only as many as the search's front needs. */
    private final List<Beam> beams = new ArrayList<>();

    private final IntTable spareBeams = new IntTable(1);

    private MinHeap open = openFromGoal;
    private Traveller leader;
    private Destination goal;
    private int beamCount;
    private int startCount;
    private int unfound;
    private int visits;

    // The box around the starts.
    private double minX;
    private double minY;
    private double maxX;
    private double maxY;

    /** No estimate is higher, because a link may be near. */
    private double highestEstimate;

    /** That of the ends that the search is spreading from. */
    private double shortfall;

    /** No start that has a way from those ends has a dearer one. */
    private double dearestFound;

    @SuppressWarnings("NullAway.Init") // by begin
    public CellSearch(Obstacles obstacles) {
        space = new FreeSpace(obstacles);
        cells = space.cells;
        ends = new NearestCells(space);
        pocket = new Pocket(space, ends);
    }

    /** Starts a search for travellers of its leader's size. That one is asked what is in the way. */
    public void begin(Traveller newLeader, Destination newGoal) {
        open = openFromGoal;
        leader = newLeader;
        goal = newGoal;
        space.begin(goal.ground, leader);
        ends.begin(leader, goal);
        reserve(cells.capacity());
        bends.clear();
        open.clear();
        spareBeams.clear();
        beamCount = 0;
        startCount = 0;
        unfound = 0;
        visits = 0;
        shortfall = 0;
        dearestFound = 0;
        highestEstimate = Double.POSITIVE_INFINITY;
        minX = Double.POSITIVE_INFINITY;
        minY = Double.POSITIVE_INFINITY;
        maxX = Double.NEGATIVE_INFINITY;
        maxY = Double.NEGATIVE_INFINITY;
    }

    /** Starts are numbered from 0. */
    public void addStart(Traveller traveller) {
        Start start = newStart(traveller.x, traveller.y);
        if (start.cell != NONE) {
            unfound++;
            minX = Math.min(minX, start.x);
            minY = Math.min(minY, start.y);
            maxX = Math.max(maxX, start.x);
            maxY = Math.max(maxY, start.y);
        }
    }

    /** Finds each start's way to the nearest place of the goal, or as near to one as it can get. */
    public void toGoal() {
        for (int i = 0; i < goal.ground.links.size() && unfound > 0; i++) {
            Ground.PointLink link = goal.ground.links.get(i);
            newStart(link.toX, link.toY).link = link;
            highestEstimate = Math.min(highestEstimate, estimate(link.fromX, link.fromY) + link.cost);
        }
        int nextFlood = FIRST_FLOOD;
        while (unfound > 0 && ends.nextGap() < Double.POSITIVE_INFINITY) {
            shortfall = ends.nextGap();
            dearestFound = 0;
            while (ends.hasNextWithin(widestGap())) {
                int cell = ends.next();
                if (!space.isClosed(cell)) {
                    addEnd(cell, ends.place);
                }
            }
            for (spread(nextFlood); visits >= nextFlood; spread(nextFlood)) {
                searchPockets(visits / VISITS_PER_FLOODED);
                nextFlood = 2 * visits;
            }
        }
    }

    /** Finds ways back to a point of some routes, as far as that takes no more than some visits to cells. */
    public void toWaypoint(Waypoints routes, int point, int mostVisits) {
        int cell = ends.nearest(routes.x(point), routes.y(point));
        if (unfound > 0 && space.gap(cell, routes.x(point), routes.y(point)) == 0) {
            offerBend(cell, bends.addJoin(routes, point));
            spread(mostVisits);
        }
    }

    /** What the search found for a start. It is valid until the next search. */
    public Start result(int number) {
        return starts.get(number);
    }

    /** Adds the way that was found for a traveller to some routes, and returns its first point. */
    public int store(Start start, Traveller traveller, Waypoints routes) {
        // Rounding cannot explain more, so it first goes to where its box fits.
        boolean isDisplaced = Math.abs(start.x - traveller.x) > 0.5 || Math.abs(start.y - traveller.y) > 0.5;
        return routes.take(
                bends, isDisplaced ? bends.addBend(start.x, start.y, start.bend, start.legCost) : start.bend);
    }

    /** Whether another traveller is blocked by the same bodies as the leader, of those that the search met. */
    public boolean holdsFor(Traveller other) {
        List<Object> asked = space.cutter.asked;
        visits += asked.size() / 8;
        for (int i = 0; i < asked.size(); i++) {
            if (other.isBlockedBy(asked.get(i)) != leader.isBlockedBy(asked.get(i))) {
                return false;
            }
        }
        return true;
    }

    /** In cells visited, or the like. It depends on the question alone. */
    public int work() {
        return visits + startCount + space.work;
    }

    /** Sets aside what a search of so many cells needs, so that none allocates for going further than the last. */
    private void reserve(int cellCount) {
        bends.reserve(cellCount / 2);
        while (beams.size() < cellCount / 16) {
            open.add(beams.size(), 0);
            spareBeams.add(beams.size());
            beams.add(new Beam(beams.size(), bends));
        }
    }

    private Start newStart(double x, double y) {
        if (startCount == starts.size()) {
            starts.add(new Start());
        }
        Start start = starts.get(startCount++);
        start.bend = NONE;
        start.link = null;
        start.cell = ends.nearest(x, y);
        if (start.cell != NONE) {
            start.x = space.clampX(start.cell, x);
            start.y = space.clampY(start.cell, y);
            start.nextInCell = cells.get(start.cell, FIRST_START);
            cells.set(start.cell, FIRST_START, startCount - 1);
        }
        return start;
    }

    /** Of the points of a cell that are nearest to a place, the one nearest to the starts ends the way. */
    private void addEnd(int cell, Place place) {
        double x = space.clampX(cell, place.touchingX(leader, 0.5 * (minX + maxX)));
        double y = space.clampY(cell, place.touchingY(leader, 0.5 * (minY + maxY)));
        // Members stop at the edge of a range, which is not where this point is.
        double apart =
                place.range > 0 ? Scalars.length(place.touchingX(leader, x) - x, place.touchingY(leader, y) - y) : 0;
        offerBend(cell, bends.add(x, y, NONE, 1, SHORTFALL_WEIGHT * place.gap(leader, x, y) + apart));
    }

    private double widestGap() {
        return shortfall == 0 ? 0 : shortfall + EQUALLY_NEAR;
    }

    /** Goes through the starts that have no way yet, up to the first that may not be walled in. */
    private void searchPockets(int mostCells) {
        double shortfallFromGoal = shortfall;
        double dearestFromGoal = dearestFound;
        open = openInPocket;
        for (int i = 0; i < startCount; i++) {
            Start start = starts.get(i);
            if (start.cell != NONE && start.link == null && !start.hasWay()) {
                if (!pocket.findAround(start.cell, mostCells, goal.ground)) {
                    break;
                }
                searchPocket();
            }
        }
        open = openFromGoal;
        shortfall = shortfallFromGoal;
        dearestFound = dearestFromGoal;
    }

    private void searchPocket() {
        open.clear();
        dearestFound = 0;
        shortfall = Double.POSITIVE_INFINITY;
        for (Place place : goal.places) {
            for (int i = 0; i < pocket.cells.size(); i++) {
                shortfall = Math.min(shortfall, ends.gapLeftBy(pocket.cells.key(i), place));
            }
        }
        for (Place place : goal.places) {
            for (int i = 0; i < pocket.cells.size(); i++) {
                if (ends.gapLeftBy(pocket.cells.key(i), place) <= widestGap()) {
                    addEnd(pocket.cells.key(i), place);
                }
            }
        }
        spread(Integer.MAX_VALUE);
    }

    private void spread(int mostVisits) {
        while (!open.isEmpty() && (unfound > 0 || open.smallestKey() < dearestFound) && visits < mostVisits) {
            Beam beam = beams.get(open.removeSmallest());
            // Several ends can lie in one cell.
            if (!space.isClosed(beam.cell) || beam.isEnd || isShortCut(beam)) {
                carryOn(beam);
            }
            spareBeams.add(beam.number);
        }
    }

    private void carryOn(Beam beam) {
        visits++;
        cells.set(beam.cell, BEST_SOURCE, space.isClosed(beam.cell) ? NONE : beam.source);
        cells.set(beam.cell, BEST_KEY, FreeSpace.CLOSED);
        space.findNeighbours(beam.cell, neighbours);
        for (int i = 0; i < neighbours.size(); i++) {
            int next = neighbours.get(i);
            boolean isOfUse = !space.isClosed(next) || cells.get(next, FIRST_START) != NONE;
            if (next != beam.cell && (isOfUse || hasRival(next, beam.source))) {
                cross(beam, next);
            }
        }
        for (int i = cells.get(beam.cell, FIRST_START); i != NONE; i = starts.get(i).nextInCell) {
            Start exit = starts.get(i);
            if (exit.link != null) {
                followLink(exit.link, exit);
            }
        }
    }

    /** Carries a beam on through the outline that its cell shares with another. */
    private void cross(Beam beam, int next) {
        double x0 = Math.max(space.left(beam.cell), space.left(next));
        double y0 = Math.max(space.top(beam.cell), space.top(next));
        double x1 = Math.min(space.right(beam.cell), space.right(next));
        double y1 = Math.min(space.bottom(beam.cell), space.bottom(next));
        double first0 = beam.insideFirst(x0, y0);
        double first1 = beam.insideFirst(x1, y1);
        double last0 = beam.insideLast(x0, y0);
        double last1 = beam.insideLast(x1, y1);
        double from = Math.max(shareHidden(first0, first1), shareHidden(last0, last1));
        double to = 1 - Math.max(shareHidden(first1, first0), shareHidden(last1, last0));
        if (to - from < MIN_LIT) {
            boolean isByFirst = Math.max(shareHidden(first0, first1), shareHidden(first1, first0))
                    > Math.max(shareHidden(last0, last1), shareHidden(last1, last0));
            enter(next, beam.groundCost, isByFirst ? beam.bendAtFirst() : beam.bendAtLast(), x0, y0, x1, y1);
        } else {
            double width = x1 - x0;
            double height = y1 - y0;
            enter(
                    next,
                    beam.groundCost,
                    beam.source,
                    x0 + from * width,
                    y0 + from * height,
                    x0 + to * width,
                    y0 + to * height);
        }
    }

    /** The share of a line, from its first end on, in which a measure that changes evenly along it is negative. */
    private static double shareHidden(double atStart, double atEnd) {
        return atStart >= 0 ? 0 : atEnd <= 0 ? 1 : atStart / (atStart - atEnd);
    }

    /** Offers a cell the beam from a bend that sees a window in its outline, over ground of a cost. */
    private void enter(int cell, int groundCost, int source, double x0, double y0, double x1, double y1) {
        // The point of the window on the shortest line from the source to the starts, were there no walls.
        boolean isUpright = x0 == x1;
        double sourceX = bends.x(source);
        double sourceY = bends.y(source);
        double aimX = Scalars.clamp(sourceX, minX, maxX);
        double aimY = Scalars.clamp(sourceY, minY, maxY);
        double before = Math.abs(isUpright ? sourceX - x0 : sourceY - y0);
        double after = Math.abs(isUpright ? aimX - x0 : aimY - y0);
        double share = before == 0 ? 0 : before / (before + after);
        double x = Scalars.clamp((aimX - sourceX) * share + sourceX, x0, x1);
        double y = Scalars.clamp((aimY - sourceY) * share + sourceY, y0, y1);
        double key = bends.costFrom(x, y, source, groundCost) + estimate(x, y);
        if (wholeKey(key) >= cells.get(cell, BEST_KEY)
                && cells.get(cell, FIRST_START) == NONE
                && !isShortCut(cell, source, groundCost, 0.5 * (x0 + x1), 0.5 * (y0 + y1))) {
            return;
        }
        if (space.cost(cell) == groundCost && before > 0 && x1 - x0 + y1 - y0 >= 1) {
            offer(cell, source, key, x0, y0, x1, y1);
        } else {
            offer(cell, bends.addBend(x, y, source, groundCost), key, x, y, x, y);
        }
    }

    /** The box must cover the points at both ends. */
    private void followLink(Ground.PointLink link, Start exit) {
        int entrance = ends.nearest(link.fromX, link.fromY);
        double x = space.clampX(entrance, link.fromX);
        double y = space.clampY(entrance, link.fromY);
        if (space.covers(x - link.fromX, y - link.fromY) && space.covers(exit.x - link.toX, exit.y - link.toY)) {
            int beyond = bends.addBend(exit.x, exit.y, exit.bend, exit.legCost);
            offerBend(entrance, bends.add(x, y, beyond, Waypoints.LINK, exit.cost + link.cost));
        }
    }

    /** For a bend within the cell. */
    private void offerBend(int cell, int bend) {
        double x = bends.x(bend);
        double y = bends.y(bend);
        offer(cell, bend, bends.costFrom(x, y, bend, 1) + estimate(x, y), x, y, x, y);
    }

    /** The starts in a cell weigh every beam that gets there, and not only the one that is carried on. */
    private void offer(int cell, int source, double key, double x0, double y0, double x1, double y1) {
        if (beamCount == beams.size()) {
            beams.add(new Beam(beamCount, bends));
        }
        Beam beam = beams.get(spareBeams.size() > 0 ? spareBeams.removeLast() : beamCount++);
        beam.aim(cell, space.cost(cell), source, x0, y0, x1, y1);
        for (int i = cells.get(cell, FIRST_START); i != NONE; i = starts.get(i).nextInCell) {
            weigh(starts.get(i), beam);
        }
        if (space.isClosed(cell) && !isShortCut(beam)) {
            spareBeams.add(beam.number);
            return;
        }
        if (wholeKey(key) < cells.get(cell, BEST_KEY)) {
            cells.set(cell, BEST_KEY, wholeKey(key));
            cells.set(cell, BEST_SOURCE, source);
        }
        open.add(beam.number, key);
    }

    private boolean isShortCut(Beam beam) {
        return isShortCut(beam.cell, beam.source, beam.groundCost, beam.middleX(), beam.middleY());
    }

    /**
     * Whether a bend leads to a point of a cell much more cheaply than the cell's best beam does. That beam was best
     * for heading straight at the starts, but the way may go on from the other end of a long cell.
     */
    private boolean isShortCut(int cell, int source, int groundCost, double x, double y) {
        return hasRival(cell, source)
                && bends.costFrom(x, y, source, groundCost) + SHORT_CUT * (1 << goal.ground.columnBits)
                        < bends.costFrom(x, y, cells.get(cell, BEST_SOURCE), space.cost(cell));
    }

    private boolean hasRival(int cell, int source) {
        return cells.get(cell, BEST_SOURCE) != NONE && cells.get(cell, BEST_SOURCE) != source;
    }

    private void weigh(Start start, Beam beam) {
        int bend = beam.bendSeenFrom(start.x, start.y);
        double cost = bends.costFrom(start.x, start.y, bend, beam.groundCost);
        if (start.bend == NONE && start.link == null) {
            unfound--;
            dearestFound = Math.max(dearestFound, cost);
        }
        if (start.bend == NONE || (cost < start.cost && shortfall == start.shortfall)) {
            start.bend = bend;
            start.cost = cost;
            start.legCost = beam.groundCost;
            start.shortfall = shortfall;
        }
    }

    private static int wholeKey(double key) {
        return (int) Math.min(key * KEY_PARTS, Integer.MAX_VALUE - 1);
    }

    private double estimate(double x, double y) {
        double straight = Scalars.length(x - Scalars.clamp(x, minX, maxX), y - Scalars.clamp(y, minY, maxY));
        return Math.min(highestEstimate, ESTIMATE_WEIGHT * straight);
    }
}
