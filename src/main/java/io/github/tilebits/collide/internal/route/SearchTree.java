package io.github.tilebits.collide.internal.route;

import io.github.tilebits.internal.util.Require;
import java.util.ArrayList;
import java.util.List;

/** The bends and beams of one search, in objects that the next search uses again. */
final strictfp class SearchTree {
    private static final int MAX_BEAMS = 1 << 19;

    private final List<Bend> bends = new ArrayList<>();
    private final List<Beam> beams = new ArrayList<>();
    private final List<Bend> unstored = new ArrayList<>();
    private int bendCount;
    private int beamCount;

    void clear() {
        bendCount = 0;
        beamCount = 0;
    }

    Beam beam(int number) {
        return beams.get(number);
    }

    /** Returns the number of a beam that has no window yet. */
    int addBeam(Cell cell, Bend source) {
        if (beamCount == MAX_BEAMS) {
            throw Require.failure("the open rectangles that one route looks at", "at most " + MAX_BEAMS, "more");
        }
        if (beamCount == beams.size()) {
            beams.add(new Beam(cell, source));
        }
        Beam beam = beams.get(beamCount);
        beam.cell = cell;
        beam.source = source;
        beam.hasWindow = false;
        beam.atFirst = null;
        beam.atLast = null;
        return beamCount++;
    }

    Bend addEnd(double x, double y, double cost, int place) {
        if (bendCount == bends.size()) {
            bends.add(new Bend());
        }
        Bend bend = bends.get(bendCount++);
        bend.x = x;
        bend.y = y;
        bend.cost = cost;
        bend.next = null;
        bend.legCost = 1;
        bend.end = bend;
        bend.place = place;
        bend.waypoint = Waypoints.NONE;
        return bend;
    }

    /** A bend at a point that sees another over ground of a cost; that one itself if it lies there. */
    Bend addBend(double x, double y, Bend next, int groundCost) {
        if (x == next.x && y == next.y) {
            return next;
        }
        Bend bend = addEnd(x, y, next.costFrom(x, y, groundCost), 0);
        bend.end = next.end;
        bend.next = next;
        bend.legCost = groundCost;
        return bend;
    }

    Bend addLink(double x, double y, Bend exit, double cost) {
        Bend bend = addEnd(x, y, exit.cost + cost, 0);
        bend.end = exit.end;
        bend.next = exit;
        bend.legCost = Waypoints.LINK;
        return bend;
    }

    /** The first bend of the way from a point in a beam's cell. */
    Bend bendSeenFrom(Beam beam, double x, double y) {
        boolean isByFirst = beam.hasWindow && beam.insideFirst(x, y) < 0;
        return isByFirst || (beam.hasWindow && beam.insideLast(x, y) < 0) ? bendAtWindow(beam, isByFirst) : beam.source;
    }

    Bend bendAtWindow(Beam beam, boolean isFirst) {
        if (isFirst) {
            if (beam.atFirst == null) {
                beam.atFirst = addBend(beam.firstX, beam.firstY, beam.source, beam.cell.cost);
            }
            return beam.atFirst;
        }
        if (beam.atLast == null) {
            beam.atLast = addBend(beam.lastX, beam.lastY, beam.source, beam.cell.cost);
        }
        return beam.atLast;
    }

    /** Makes waypoints of the way from a bend, as far as no other route has, and returns the first. */
    int store(Bend first, Waypoints waypoints, FreeSpace space) {
        for (Bend bend = first; bend != null && bend.waypoint == Waypoints.NONE; bend = bend.next) {
            unstored.add(bend);
        }
        while (!unstored.isEmpty()) {
            Bend bend = unstored.remove(unstored.size() - 1);
            int next = bend.next == null ? Waypoints.NONE : bend.next.waypoint;
            bend.waypoint = waypoints.add(
                    bend.x + 0.5 * space.width, bend.y + 0.5 * space.height, next, bend.legCost, bend.cost);
        }
        return first.waypoint;
    }
}
