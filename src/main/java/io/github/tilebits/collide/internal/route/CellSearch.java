package io.github.tilebits.collide.internal.route;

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
 * 2017). Unlike that, it enters each cell only once, so it is quicker and its routes are only nearly the shortest.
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

    private static final int NONE = -1;

    private final Waypoints waypoints;
    private final SearchTree tree = new SearchTree();
    private final CellFinder finder = new CellFinder();
    private final NearestCells ends = new NearestCells(true);
    private final MinHeap open = new MinHeap();
    private final List<Start> starts = new ArrayList<>();

    /** By link: the next that ends in the same cell. */
    private final IntTable nextLinks = new IntTable(1);

    private FreeSpace space;
    private int startCount;
    private int unfound;
    private int work;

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
    public CellSearch(Waypoints waypoints) {
        this.waypoints = waypoints;
    }

    /** Starts a search. Its leader is the one that is asked which bodies are in the way. */
    public void begin(FreeSpace newSpace, Traveller leader) {
        space = newSpace;
        space.trim();
        finder.begin(space, leader);
        tree.clear();
        open.clear();
        startCount = 0;
        unfound = 0;
        work = 0;
        minX = Double.POSITIVE_INFINITY;
        minY = Double.POSITIVE_INFINITY;
        maxX = Double.NEGATIVE_INFINITY;
        maxY = Double.NEGATIVE_INFINITY;
    }

    /** Adds a traveller by its centre. Starts are numbered from 0. */
    public void addStart(double centerX, double centerY) {
        if (startCount == starts.size()) {
            starts.add(new Start());
        }
        Start start = starts.get(startCount++);
        start.bend = null;
        double x = centerX - 0.5 * space.width;
        double y = centerY - 0.5 * space.height;
        Cell cell = finder.nearest(x, y);
        if (cell != null) {
            start.x = cell.clampX(x);
            start.y = cell.clampY(y);
            start.isDisplaced = Math.abs(start.x - x) > 0.5 || Math.abs(start.y - y) > 0.5;
            start.nextInCell = cell.firstStart;
            cell.firstStart = startCount - 1;
            unfound++;
            minX = Math.min(minX, start.x);
            minY = Math.min(minY, start.y);
            maxX = Math.max(maxX, start.x);
            maxY = Math.max(maxY, start.y);
        }
    }

    /** Finds each start's way to the nearest place, or as near to one as it can get. */
    public void toPlaces(Place[] places) {
        addLinks();
        ends.begin(space, finder.leader(), places);
        while (unfound > 0 && ends.nextGap() < Double.POSITIVE_INFINITY) {
            shortfall = ends.nextGap();
            dearestFound = 0;
            while (ends.nextGap() <= (shortfall == 0 ? 0 : shortfall + EQUALLY_NEAR)) {
                Cell cell = ends.next();
                if (!finder.enter(cell).isClosed) {
                    addEnd(cell, places[ends.place], ends.place);
                }
            }
            spread(Integer.MAX_VALUE);
        }
        work += ends.work;
    }

    /** Finds ways back to a point of a route, as far as that takes no more than some work. */
    public void toWaypoint(int waypoint, int mostWork) {
        highestEstimate = Double.POSITIVE_INFINITY;
        shortfall = 0;
        dearestFound = 0;
        double x = waypoints.x(waypoint) - 0.5 * space.width;
        double y = waypoints.y(waypoint) - 0.5 * space.height;
        Cell cell = finder.at(x, y);
        if (cell != null && unfound > 0) {
            Bend end = tree.addEnd(x, y, waypoints.cost(waypoint), 0);
            end.waypoint = waypoint;
            offer(tree.addBeam(cell, end), end.cost);
            spread(mostWork);
        }
    }

    /** What the search found for a start. It is valid until the next search. */
    public Start result(int number) {
        Start start = starts.get(number);
        Bend bend = start.bend;
        start.waypoint = bend == null ? Waypoints.NONE : tree.store(bend, waypoints, space);
        if (bend != null && start.isDisplaced) {
            double x = start.x + 0.5 * space.width;
            start.waypoint = waypoints.add(x, start.y + 0.5 * space.height, start.waypoint, start.legCost, start.cost);
        }
        return start;
    }

    /** Whether another traveller is blocked by the same bodies as the leader, of those that the search met. */
    public boolean holdsFor(Traveller other) {
        return finder.holdsFor(other);
    }

    /** In cells visited, or the like. It depends on the question alone, and not on what was cut before. */
    public int work() {
        return work + startCount + finder.work;
    }

    private void addLinks() {
        Ground ground = space.ground;
        nextLinks.clear();
        highestEstimate = Double.POSITIVE_INFINITY;
        for (int link = 0; link < ground.links.size() && unfound > 0; link++) {
            Cell exit = finder.ofLink(link, Ground.TO_X);
            nextLinks.add(exit == null ? NONE : exit.firstLink);
            if (exit != null) {
                exit.firstLink = link;
                double x = ground.linkX(link, Ground.FROM_X) - 0.5 * space.width;
                double y = ground.linkY(link, Ground.FROM_X) - 0.5 * space.height;
                highestEstimate = Math.min(highestEstimate, estimate(x, y) + ground.linkCost(link));
            }
        }
    }

    /** Of the points of a cell that are nearest to a place, the one nearest to the starts ends the way. */
    private void addEnd(Cell cell, Place place, int index) {
        double placeX = place.x() - 0.5 * space.width;
        double placeY = place.y() - 0.5 * space.height;
        double touchX = place.touchX(finder.leader());
        double touchY = place.touchY(finder.leader());
        double x = cell.clampX(Scalars.clamp(0.5 * (minX + maxX), placeX - touchX, placeX + touchX));
        double y = cell.clampY(Scalars.clamp(0.5 * (minY + maxY), placeY - touchY, placeY + touchY));
        double gap = place.gap(finder.leader(), x + 0.5 * space.width, y + 0.5 * space.height);
        Bend end = tree.addEnd(x, y, SHORTFALL_WEIGHT * gap, index);
        if (place.range > 0) {
            // Members stop at the edge of the range, which is not where this point is.
            double apart = Scalars.length(
                    Math.max(0, Math.abs(x - placeX) - touchX), Math.max(0, Math.abs(y - placeY) - touchY));
            end.cost += apart;
        }
        offer(tree.addBeam(cell, end), end.cost + estimate(x, y));
    }

    private void spread(int mostWork) {
        while (!open.isEmpty() && (unfound > 0 || open.smallestKey() < dearestFound) && work < mostWork) {
            Beam beam = tree.beam(open.removeSmallest());
            Cell cell = beam.cell;
            // Several ends can lie in one cell.
            if (cell.isClosed && (beam.hasWindow || beam.source.next != null)) {
                continue;
            }
            cell.isClosed = true;
            work++;
            space.link(cell);
            for (int i = 0; i < cell.neighbourCount; i++) {
                Cell next = finder.enter(cell.neighbours[i]);
                if (!next.isClosed || next.firstStart != NONE) {
                    cross(beam, next);
                }
            }
            for (int link = cell.firstLink; link != NONE; link = nextLinks.get(link)) {
                followLink(beam, link);
            }
        }
    }

    /** Carries a beam on through the outline that its cell shares with another. */
    private void cross(Beam beam, Cell next) {
        Cell cell = beam.cell;
        double x0 = Math.max(cell.left(), next.left());
        double y0 = Math.max(cell.top(), next.top());
        double x1 = Math.min(cell.right(), next.right());
        double y1 = Math.min(cell.bottom(), next.bottom());
        Bend source = beam.source;
        if (beam.hasWindow) {
            double first0 = beam.insideFirst(x0, y0);
            double first1 = beam.insideFirst(x1, y1);
            double last0 = beam.insideLast(x0, y0);
            double last1 = beam.insideLast(x1, y1);
            double from = Math.max(shareHidden(first0, first1), shareHidden(last0, last1));
            double to = 1 - Math.max(shareHidden(first1, first0), shareHidden(last1, last0));
            if (to - from < MIN_LIT) {
                boolean isByFirst = Math.max(shareHidden(first0, first1), shareHidden(first1, first0))
                        > Math.max(shareHidden(last0, last1), shareHidden(last1, last0));
                source = tree.bendAtWindow(beam, isByFirst);
            } else {
                double width = x1 - x0;
                double height = y1 - y0;
                x1 = x0 + to * width;
                y1 = y0 + to * height;
                x0 += from * width;
                y0 += from * height;
            }
        }
        enter(next, cell.cost, source, x0, y0, x1, y1);
    }

    /** The share of a line, from its first end on, in which a measure that changes evenly along it is negative. */
    private static double shareHidden(double atStart, double atEnd) {
        return atStart >= 0 ? 0 : atEnd <= 0 ? 1 : atStart / (atStart - atEnd);
    }

    /** Offers a cell the beam from a bend that sees a window in its outline, over ground of a cost. */
    private void enter(Cell cell, int groundCost, Bend source, double x0, double y0, double x1, double y1) {
        // The point of the window on the shortest line from the source to the starts, were there no walls.
        boolean isUpright = x0 == x1;
        double aimX = Scalars.clamp(source.x, minX, maxX);
        double aimY = Scalars.clamp(source.y, minY, maxY);
        double before = Math.abs(isUpright ? source.x - x0 : source.y - y0);
        double after = Math.abs(isUpright ? aimX - x0 : aimY - y0);
        double share = before == 0 ? 0 : before / (before + after);
        double x = Scalars.clamp((aimX - source.x) * share + source.x, x0, x1);
        double y = Scalars.clamp((aimY - source.y) * share + source.y, y0, y1);
        double key = source.costFrom(x, y, groundCost) + estimate(x, y);
        if (key >= cell.bestKey && cell.firstStart == NONE) {
            return;
        }
        if (cell.cost == groundCost && before > 0 && x1 - x0 + y1 - y0 >= 1) {
            int beam = tree.addBeam(cell, source);
            tree.beam(beam).setWindow(x0, y0, x1, y1);
            offer(beam, key);
        } else {
            offer(tree.addBeam(cell, tree.addBend(x, y, source, groundCost)), key);
        }
    }

    private void followLink(Beam beam, int link) {
        Ground ground = space.ground;
        Cell entrance = finder.ofLink(link, Ground.FROM_X);
        if (entrance != null && (!entrance.isClosed || entrance.firstStart != NONE)) {
            double exitX = beam.cell.clampX(ground.linkX(link, Ground.TO_X) - 0.5 * space.width);
            double exitY = beam.cell.clampY(ground.linkY(link, Ground.TO_X) - 0.5 * space.height);
            Bend exit = tree.addBend(exitX, exitY, tree.bendSeenFrom(beam, exitX, exitY), beam.cell.cost);
            double x = entrance.clampX(ground.linkX(link, Ground.FROM_X) - 0.5 * space.width);
            double y = entrance.clampY(ground.linkY(link, Ground.FROM_X) - 0.5 * space.height);
            Bend bend = tree.addLink(x, y, exit, ground.linkCost(link));
            offer(tree.addBeam(entrance, bend), bend.cost + estimate(x, y));
        }
    }

    /** The starts in a cell weigh every beam that gets there, and not only the one that is carried on. */
    private void offer(int number, double key) {
        Beam beam = tree.beam(number);
        Cell cell = beam.cell;
        if (!cell.isClosed) {
            cell.bestKey = Math.min(cell.bestKey, key);
            open.add(number, key);
        }
        for (int i = cell.firstStart; i != NONE; i = starts.get(i).nextInCell) {
            Start start = starts.get(i);
            Bend bend = tree.bendSeenFrom(beam, start.x, start.y);
            double cost = bend.costFrom(start.x, start.y, cell.cost);
            if (start.bend == null) {
                unfound--;
                dearestFound = Math.max(dearestFound, cost);
            } else if (cost >= start.cost || shortfall != start.shortfall) {
                continue;
            }
            start.bend = bend;
            start.cost = cost;
            start.legCost = cell.cost;
            start.place = bend.end.place;
            start.endX = bend.end.x + 0.5 * space.width;
            start.endY = bend.end.y + 0.5 * space.height;
            start.shortfall = shortfall;
        }
    }

    private double estimate(double x, double y) {
        double straight = Scalars.length(x - Scalars.clamp(x, minX, maxX), y - Scalars.clamp(y, minY, maxY));
        return Math.min(highestEstimate, ESTIMATE_WEIGHT * straight);
    }
}
