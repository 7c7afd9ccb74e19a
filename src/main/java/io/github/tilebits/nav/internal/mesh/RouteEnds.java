package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.nav.internal.Polyline;

/**
 * Maps a query's start and goal to two connected points of the mesh, and writes the route's first and last legs.
 *
 * <p>A start in a wall may have several equally near ways out, and a blocked goal several equally near points.
 * {@link #planShortest} tries them, and keeps the shortest walk. The first of each is the nearest to the other end in a
 * straight line.
 */
public final strictfp class RouteEnds {
    /** One way of finding routes. */
    public interface Planner {
        /**
         * Writes a route from {@link #start} to {@link #goal}. False if it has none, or none within a limit in units.
         */
        boolean planWithin(double limit, Polyline out);
    }

    /** The start, stepped out of any wall or {@link MeshMargin}. */
    public final MeshPoint start;

    /** The nearest point to the wanted goal that can be reached from there, or the wanted goal's anchor. */
    public final MeshPoint goal;

    public final MeshMargin margin;

    /** Where the body is first clear of walls, in units and not rounded. */
    public double clearX;

    public double clearY;

    /** Whether that place is in the margin, so that {@link #start} is its anchor. */
    private boolean isStartAnchored;

    /** Whether the wanted goal is in the margin, so that {@link #goal} is its anchor. */
    private boolean isGoalAnchored;

    private final NavMesh mesh;
    private final Polyline candidate = new Polyline();

    /** The ends that tie, which are none for one that is in the open. */
    private final NearestPoints starts;

    private final NearestPoints goals;
    private double fromX;
    private double fromY;
    private double toX;
    private double toY;

    /** The last point written, in units. */
    private int lastX;

    private int lastY;

    /** The point of the route at which {@link #begin} wrote the start. */
    private int startPoint;

    RouteEnds(NavMesh mesh) {
        start = new MeshPoint(mesh);
        goal = new MeshPoint(mesh);
        this.mesh = mesh;
        margin = new MeshMargin(mesh);
        starts = new NearestPoints(mesh, margin.shapeCast);
        goals = new NearestPoints(mesh, margin.shapeCast);
    }

    /** Finds both ends. If they leave nothing to search for, it writes the whole route and returns false. */
    public boolean resolve(double newFromX, double newFromY, double newToX, double newToY, Polyline route) {
        if (!findBestEnds(newFromX, newFromY, newToX, newToY)) {
            writeWithoutMesh(route);
            return false;
        }
        if (isStraightThroughMargin()) {
            beginWithoutAnchor(route);
            route.add(toX, toY);
            return false;
        }
        return true;
    }

    /** Whether a route between two points would reach its goal. */
    public boolean canReach(double newFromX, double newFromY, double newToX, double newToY) {
        return findBestEnds(newFromX, newFromY, newToX, newToY) ? canReachGoal() : canSlideToGoal();
    }

    /** Writes the shortest route that a planner has between the resolved ends, or else an empty one. */
    public void planShortest(Planner planner, Polyline out) {
        out.clear();
        for (int index = 0; index < startCount(); index++) {
            useStart(index);
            for (int end = 0; end < Math.max(1, goals.size()); end++) {
                useGoal(end);
                improve(planner, out);
            }
        }
    }

    private void improve(Planner planner, Polyline best) {
        double toBeat = best.size() == 0 ? Double.POSITIVE_INFINITY : best.length();
        // Skipping an anchor can shorten a route after its search.
        double limit = isStartAnchored ? Double.POSITIVE_INFINITY : toBeat * Fixed8.PER_PIXEL + 1;
        if (Scalars.length(goal.x - start.x, goal.y - start.y) < limit
                && planner.planWithin(limit, candidate)
                && candidate.length() < toBeat) {
            best.copyFrom(candidate);
        }
    }

    int startCount() {
        return Math.max(1, starts.size());
    }

    /** Moves {@link #start} to a way out of a wall, and {@link #goal} to the first of the points that go with it. */
    void useStart(int index) {
        if (starts.size() > 0) {
            starts.moveTo(index, start);
            clearX = start.x;
            clearY = start.y;
            resolveGoal();
        }
    }

    private void useGoal(int index) {
        if (goals.size() > 0) {
            goals.moveTo(index, goal);
        }
    }

    /** Whether the wanted goal is open, and in the start's component. */
    boolean canReachGoal() {
        return isGoalAnchored || isWanted(goal.x, goal.y);
    }

    /** Whether the body can go straight from where it is clear to a point, as {@link #add} would write it. */
    public boolean canCrossTo(int x, int y) {
        boolean isWanted = isWanted(x, y);
        return canCross(clearX, clearY, isWanted ? toX * Fixed8.PER_PIXEL : x, isWanted ? toY * Fixed8.PER_PIXEL : y);
    }

    void begin(Polyline route) {
        beginWithoutAnchor(route);
        add(route, start.x, start.y);
        startPoint = route.size() - 1;
    }

    /** Takes the start's anchor out of a whole route if the body can go straight past it. */
    void skipAnchor(Polyline route) {
        if (isStartAnchored) {
            removeBendIfRedundant(route, startPoint);
        }
    }

    /** Writes the start, and the step out of a wall. */
    public void beginWithoutAnchor(Polyline route) {
        route.clear();
        route.add(fromX, fromY);
        lastX = Fixed8.of(fromX);
        lastY = Fixed8.of(fromY);
        if (clearX != fromX * Fixed8.PER_PIXEL || clearY != fromY * Fixed8.PER_PIXEL) {
            add(route, (int) clearX, (int) clearY);
            // A start that only steps off a pinch touches walls, but is in none.
            if (mesh.rectAt(Fixed8.of(fromX), Fixed8.of(fromY)) == RectMesh.NONE) {
                route.markStartedInside();
            }
        }
    }

    public void add(Polyline route, int x, int y) {
        if (x != lastX || y != lastY) {
            boolean isWanted = isWanted(x, y);
            double exactX = isWanted ? toX : Fixed8.toPixels(x);
            double exactY = isWanted ? toY : Fixed8.toPixels(y);
            if ((x == lastX || y == lastY) && wouldJam(route, x, y, exactX, exactY)) {
                route.add(Fixed8.toPixels(lastX), Fixed8.toPixels(lastY));
                route.add(Fixed8.toPixels(x), Fixed8.toPixels(y));
            }
            route.add(exactX, exactY);
            lastX = x;
            lastY = y;
        }
    }

    /**
     * Whether a leg along an axis is clear only with its ends rounded. A box that is off the line by less than a unit
     * cannot enter a gap of its own size, so it must line up first.
     */
    private boolean wouldJam(Polyline route, int x, int y, double exactX, double exactY) {
        double x0 = route.x(route.size() - 1) * Fixed8.PER_PIXEL;
        double y0 = route.y(route.size() - 1) * Fixed8.PER_PIXEL;
        double x1 = exactX * Fixed8.PER_PIXEL;
        double y1 = exactY * Fixed8.PER_PIXEL;
        boolean isOffLine = x == lastX ? x0 != x || x1 != x : y0 != y || y1 != y;
        return isOffLine
                && !margin.isWide
                && margin.shapeCast.fits(x0, y0)
                && margin.shapeCast.fits(x1, y1)
                && !margin.shapeCast.canSlide(x0, y0, x1, y1);
    }

    /** Goes on to {@link #goal}, and from there to the wanted goal if it can. */
    public void finish(Polyline route) {
        add(route, goal.x, goal.y);
        if (!canReachGoal()) {
            finishShort(route);
            return;
        }
        route.add(toX, toY);
        if (isGoalAnchored) {
            removeBendIfRedundant(route, route.size() - 2);
        }
    }

    /** Ends a route at the last point written. */
    private void finishShort(Polyline route) {
        int last = route.size() - 1;
        route.markPartial(Scalars.length(route.x(last) - toX, route.y(last) - toY));
    }

    /** Takes a bend out of a route if the body can go straight past it. */
    void removeBendIfRedundant(Polyline route, int bend) {
        if (bend > 0
                && bend < route.size() - 1
                && canCross(
                        route.x(bend - 1) * Fixed8.PER_PIXEL,
                        route.y(bend - 1) * Fixed8.PER_PIXEL,
                        route.x(bend + 1) * Fixed8.PER_PIXEL,
                        route.y(bend + 1) * Fixed8.PER_PIXEL)) {
            route.remove(bend);
        }
    }

    private boolean isWanted(int x, int y) {
        return x == Fixed8.of(toX) && y == Fixed8.of(toY);
    }

    private boolean canCross(double x0, double y0, double x1, double y1) {
        return margin.canCross(x0, y0, x1, y1, mesh.componentOf(start.rect));
    }

    /** False if no point of the mesh can be reached. */
    boolean findEnds(double newFromX, double newFromY, double newToX, double newToY) {
        Require.endsInWorld(newFromX, newFromY, newToX, newToY);
        fromX = newFromX;
        fromY = newFromY;
        toX = newToX;
        toY = newToY;
        if (!resolveStart()) {
            return false;
        }
        resolveGoal();
        return true;
    }

    private boolean resolveStart() {
        starts.clear();
        clearX = fromX * Fixed8.PER_PIXEL;
        clearY = fromY * Fixed8.PER_PIXEL;
        if (!start.findNearest(Fixed8.of(fromX), Fixed8.of(fromY))) {
            return false;
        }
        isStartAnchored = margin.isSliver(start.rect);
        if (isStartAnchored || !start.isAt(Fixed8.of(fromX), Fixed8.of(fromY))) {
            if (margin.shapeCast.fits(clearX, clearY)) {
                isStartAnchored = true;
            } else {
                clearX = start.x;
                clearY = start.y;
                findTiedStarts();
            }
        }
        return !isStartAnchored || margin.findAnchor(clearX, clearY, start);
    }

    private void findTiedStarts() {
        if (isStartAnchored || mesh.rectAt(Fixed8.of(fromX), Fixed8.of(fromY)) != NONE) {
            return;
        }
        starts.find(Fixed8.of(fromX), Fixed8.of(fromY), RectMesh.NONE);
        for (int index = starts.size() - 1; index >= 0; index--) {
            if (margin.isSliver(starts.rect(index))) {
                starts.remove(index);
            }
        }
        starts.sortByDistanceFrom(Fixed8.of(toX), Fixed8.of(toY));
    }

    /** As {@link #findEnds}, but keeps only the ways out of a wall that lead nearest to the goal. */
    private boolean findBestEnds(double newFromX, double newFromY, double newToX, double newToY) {
        boolean isOnMesh = findEnds(newFromX, newFromY, newToX, newToY);
        double least = Double.POSITIVE_INFINITY;
        for (int index = 0; index < starts.size(); index++) {
            least = Math.min(least, shortfallFrom(index));
        }
        double allowed = goals.widened(least);
        for (int index = starts.size() - 1; index >= 0; index--) {
            if (shortfallFrom(index) > allowed) {
                starts.remove(index);
            }
        }
        useStart(0);
        return isOnMesh;
    }

    /** In units, and 0 only if the goal is reached. */
    private double shortfallFrom(int index) {
        useStart(index);
        return canReachGoal() ? 0 : Math.max(1, goals.distance());
    }

    private void resolveGoal() {
        int x = Fixed8.of(toX);
        int y = Fixed8.of(toY);
        int component = mesh.componentOf(start.rect);
        int rect = mesh.rectAt(x, y);
        boolean canStand = rect != NONE && !mesh.isPinch(rect, x, y);
        goals.clear();
        isGoalAnchored = (!canStand || margin.isSliver(rect))
                && margin.shapeCast.fits(toX * Fixed8.PER_PIXEL, toY * Fixed8.PER_PIXEL)
                && margin.findAnchor(toX * Fixed8.PER_PIXEL, toY * Fixed8.PER_PIXEL, goal)
                && mesh.componentOf(goal.rect) == component;
        if (isGoalAnchored) {
            return;
        }
        if (canStand && mesh.componentOf(rect) == component) {
            goal.moveTo(x, y, rect);
        } else {
            goals.find(x, y, component);
            goals.sortByDistanceFrom(start.x, start.y);
            useGoal(0);
        }
    }

    /** This also keeps a walker that has left the mesh for its goal from being sent back to an anchor. */
    private boolean isStraightThroughMargin() {
        boolean meshMayErr = isStartAnchored
                || isGoalAnchored
                || (margin.isWide && !mesh.canWalk(start.rect, start.x, start.y, goal.x, goal.y));
        return meshMayErr && canReachGoal() && canCrossTo(Fixed8.of(toX), Fixed8.of(toY));
    }

    private boolean canSlideToGoal() {
        return margin.shapeCast.fits(clearX, clearY)
                && margin.shapeCast.canSlide(clearX, clearY, toX * Fixed8.PER_PIXEL, toY * Fixed8.PER_PIXEL);
    }

    /** A body that is wedged in too tightly for the mesh goes straight to its goal, or stays where it is. */
    private void writeWithoutMesh(Polyline route) {
        route.clear();
        if (margin.shapeCast.fits(clearX, clearY)) {
            route.add(fromX, fromY);
            if (canSlideToGoal()) {
                route.add(toX, toY);
            } else {
                finishShort(route);
            }
        }
    }
}
