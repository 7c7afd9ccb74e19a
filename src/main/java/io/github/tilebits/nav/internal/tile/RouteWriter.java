package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.nav.internal.Polyline;

/**
 * Turns a way over tiles into points. The start and the goal stand in for the centres of their tiles.
 *
 * <p>To straighten it, a leg replaces some steps if the body is clear along it, and if steps along it at the highest
 * cost that it touches would be no dearer. The leg is no longer than those steps, so it never costs more. Each tile on
 * it is also nearer to the goal than the last, so a unit that plans again on the way keeps going.
 */
public final strictfp class RouteWriter {
    public final TilePath path = new TilePath();
    public final Polyline line = new Polyline();

    /** The points of the line at which a link ends. */
    public final IntTable linkEnds = new IntTable(1);

    /** What the line costs, in {@link Steps} units. */
    public double units;

    private final TileGraph graph;
    private final TileFrame frame;
    private final Legs legs;
    private double endX;
    private double endY;

    RouteWriter(TileGraph graph) {
        this.graph = graph;
        frame = graph.frame;
        legs = new Legs(graph);
    }

    void clear() {
        path.clear();
        line.clear();
        linkEnds.clear();
        units = 0;
    }

    /** Writes the line, once the {@link #path} has been written. */
    void write(double fromX, double fromY, double toX, double toY, boolean straighten) {
        int last = path.size() - 1;
        placeEnd(path.tile(last), toX, toY);
        line.add(fromX, fromY);
        if (path.tile(0) != frame.tileAt(fromX, fromY)) {
            line.markStartedInside();
            addCenter(0);
        }
        int nextLink = 0;
        for (int from = 0; from < last; ) {
            while (nextLink <= from || (nextLink <= last && !path.isEnteredByLink(nextLink))) {
                nextLink++;
            }
            int to = straighten ? farthestInLine(from, nextLink - 1) : from + 1;
            addLeg(from, to);
            from = to;
        }
        if (last == 0) {
            legs.lineUpIfBlocked(path.tile(0), x(), y(), endX, endY, line);
        }
        line.add(endX, endY);
        if (endX != toX || endY != toY) {
            line.markPartial(Scalars.length(toX - endX, toY - endY));
        }
    }

    /** In the goal's own tile, the end is the goal, or as near to it as the body fits. */
    private void placeEnd(int tile, double toX, double toY) {
        endX = frame.centerXOf(tile);
        endY = frame.centerYOf(tile);
        if (tile != frame.tileAt(toX, toY)) {
            return;
        }
        boolean fitsAlongX = legs.isClear(toX, endY, toX, endY);
        boolean fitsAlongY = legs.isClear(endX, toY, endX, toY);
        if (fitsAlongX && fitsAlongY && !legs.isClear(toX, toY, toX, toY)) {
            fitsAlongX = Math.abs(toX - endX) >= Math.abs(toY - endY);
            fitsAlongY = !fitsAlongX;
        }
        endX = fitsAlongX ? toX : endX;
        endY = fitsAlongY ? toY : endY;
    }

    /** Gallops and then bisects, since trying each tile in turn would take the square of a leg's length. */
    private int farthestInLine(int from, int limit) {
        int good = from + 1;
        int bad = limit + 1;
        while (good + 1 < bad) {
            int tried = bad > limit ? Math.min(limit, 2 * good - from) : (good + bad) >>> 1;
            long stepped = (long) graph.lengthBetween(path.tile(from), path.tile(tried)) * highestCost(from, tried);
            if (stepped <= path.distance(tried) - path.distance(from)) {
                good = tried;
            } else {
                bad = tried;
            }
        }
        return good;
    }

    private void addLeg(int from, int to) {
        int start = path.tile(from);
        int end = path.tile(to);
        if (to > from + 1) {
            double tiles = Scalars.length(frame.column(end) - frame.column(start), frame.row(end) - frame.row(start));
            units += tiles * Steps.STRAIGHT * highestCost(from, to);
        } else {
            units += path.distance(to) - path.distance(from);
        }
        if (path.isEnteredByLink(to)) {
            addCenter(from);
            addCenter(to);
            linkEnds.add(line.size() - 1);
            return;
        }
        if (to == from + 1 && from == 0 && !legs.isClear(x(), y(), xOf(to), yOf(to))) {
            legs.addLineUp(start, x(), y(), frame.centerXOf(end), frame.centerYOf(end), line);
        }
        if (to < path.size() - 1) {
            addCenter(to);
        } else if (to == from + 1 && !legs.isClear(x(), y(), xOf(to), yOf(to))) {
            legs.addLineUp(end, endX, endY, frame.centerXOf(start), frame.centerYOf(start), line);
        }
    }

    /** Of a leg from the last point so far. */
    private int highestCost(int from, int to) {
        return legs.highestCost(x(), y(), xOf(to), yOf(to), path.tile(from));
    }

    /** Where a leg to a tile of the path ends. */
    private double xOf(int index) {
        return index == path.size() - 1 ? endX : frame.centerXOf(path.tile(index));
    }

    private double yOf(int index) {
        return index == path.size() - 1 ? endY : frame.centerYOf(path.tile(index));
    }

    private void addCenter(int index) {
        line.add(frame.centerXOf(path.tile(index)), frame.centerYOf(path.tile(index)));
    }

    private double x() {
        return line.x(line.size() - 1);
    }

    private double y() {
        return line.y(line.size() - 1);
    }
}
