package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.nav.internal.Polyline;
import io.github.tilebits.terrain.Terrain;

/**
 * Plans the shortest route into a {@link GoalArea}. {@link AreaAStar} finds the best way over the mesh. A circle can
 * also go straight through a gap that the mesh leaves out, so such lines are tried as candidates.
 */
public final strictfp class AreaPlanner {
    /** In pixels. A candidate that cannot gain this much is not tried. */
    private static final double LEAST_GAIN = 0.5;

    private static final double SCALE = Fixed8.PER_PIXEL;

    private final ShortestPlanner planner;
    private final RouteEnds ends;
    private final ShapeCast shapeCast;
    private final GoalArea area;
    private final AreaAStar search;
    private final Polyline candidate = new Polyline();

    /** For discs and rectangles. */
    public AreaPlanner(ShortestPlanner planner) {
        this(planner, new GoalArea(planner.graph.mesh));
    }

    /** For the part of a disc that sees its centre on a terrain. */
    public AreaPlanner(ShortestPlanner planner, Terrain terrain) {
        this(planner, new SightArea(planner.graph.mesh, terrain));
    }

    private AreaPlanner(ShortestPlanner planner, GoalArea area) {
        this.planner = planner;
        ends = planner.ends;
        this.area = area;
        shapeCast = ends.margin.shapeCast;
        search = new AreaAStar(planner.graph, planner.nodes, area);
    }

    /** Writes the shortest route into the area's disc, or else the route to its centre. */
    public void findRouteToDisc(double fromX, double fromY, double x, double y, double range, Polyline out) {
        area.setDisc(x, y, range);
        planInto(fromX, fromY, x, y, out);
    }

    /** Writes the shortest route that ends with the body touching a rectangle, or else as near to it as can be. */
    public void findRouteToRect(
            double fromX, double fromY, double x, double y, double width, double height, Polyline out) {
        double centerX = x + width / 2;
        double centerY = y + height / 2;
        area.setTouching(x, y, width, height);
        planInto(fromX, fromY, centerX, centerY, out);
        if (!out.isPartial()) {
            return;
        }
        if (ends.findEnds(fromX, fromY, centerX, centerY, true)) {
            area.radius = leastDistanceFromCore();
            planOverMesh(out);
            area.setTouching(x, y, width, height);
        }
        int last = out.size() - 1;
        out.markPartial(area.gap(out.x(last) * SCALE, out.y(last) * SCALE) / SCALE);
    }

    private double leastDistanceFromCore() {
        double least = Double.POSITIVE_INFINITY;
        for (int start = 0; start < ends.startCount(); start++) {
            ends.useStart(start);
            least = Math.min(least, area.distanceToComponentOf(ends.goal));
        }
        return least;
    }

    private void planInto(double fromX, double fromY, double centerX, double centerY, Polyline out) {
        planner.catchUp();
        boolean isOnMesh = ends.findEnds(fromX, fromY, centerX, centerY, true);
        out.clear();
        if (isOnMesh) {
            planOverMesh(out);
        }
        boolean mayGain =
                ends.margin.isWide && out.length() - LEAST_GAIN > area.gap(fromX * SCALE, fromY * SCALE) / SCALE;
        if (out.size() > 0 && !mayGain) {
            return;
        }
        tryRouteToCenter(fromX, fromY, centerX, centerY, out);
        if (ends.margin.isWide && out.size() > 0) {
            tryStraightLines(fromX, fromY, out);
        }
    }

    /** Replaces the route if the mesh has a better way into the area. */
    private void planOverMesh(Polyline out) {
        for (int start = 0; start < ends.startCount(); start++) {
            ends.useStart(start);
            ends.beginWithoutAnchor(candidate);
            if (area.contains(ends.clearX, ends.clearY) || addPath(candidate)) {
                takeCandidateIfBetter(out);
            }
        }
    }

    private boolean addPath(Polyline route) {
        ends.add(route, ends.start.x, ends.start.y);
        int anchor = route.size() - 1;
        if (!search.addPath(ends, route)) {
            return false;
        }
        if (ends.isStartAnchored) {
            ends.removeBendIfRedundant(route, anchor);
        }
        return true;
    }

    /** The route to the centre is the fallback. It can beat a route into the area only by leaving the mesh. */
    private void tryRouteToCenter(double fromX, double fromY, double centerX, double centerY, Polyline out) {
        if (ends.resolve(fromX, fromY, centerX, centerY, candidate)) {
            if (out.size() > 0 && !ends.isGoalAnchored) {
                return;
            }
            planner.plan(candidate);
        }
        endAtArea(candidate);
        takeCandidateIfBetter(out);
    }

    private void tryStraightLines(double fromX, double fromY, Polyline out) {
        area.sampleOutline();
        for (int sample = 0; sample < area.samples.size(); sample++) {
            int x = area.samples.get(sample, 0);
            int y = area.samples.get(sample, 1);
            double straight = Scalars.length(x / SCALE - fromX, y / SCALE - fromY);
            if ((out.isPartial() || straight < out.length() - LEAST_GAIN)
                    && (out.startedInside()
                            ? shapeCast.fits(x, y)
                            : shapeCast.canSlide(fromX * SCALE, fromY * SCALE, x, y))
                    && area.contains(x, y)
                    && !ends.resolve(fromX, fromY, x / SCALE, y / SCALE, candidate)) {
                takeCandidateIfBetter(out);
            }
        }
    }

    private void takeCandidateIfBetter(Polyline best) {
        boolean arrives = candidate.size() > 0 && !candidate.isPartial();
        if (best.size() == 0 || (arrives && (best.isPartial() || candidate.length() < best.length()))) {
            best.copyFrom(candidate);
        }
    }

    /** Cuts a route short where it enters the area. */
    private void endAtArea(Polyline route) {
        int first = route.startedInside() ? 1 : 0;
        int point = first;
        while (point < route.size() && !isInArea(route.x(point), route.y(point))) {
            point++;
        }
        if (point >= route.size()) {
            return;
        }
        route.endAt(point);
        if (point > first) {
            shortenLastLeg(route);
        }
    }

    private void shortenLastLeg(Polyline route) {
        int last = route.size() - 1;
        double x = route.x(last);
        double y = route.y(last);
        double fromX = route.x(last - 1);
        double fromY = route.y(last - 1);
        for (double share = 0.5; share > 0x1p-40; share /= 2) {
            double backX = x + (fromX - route.x(last)) * share;
            double backY = y + (fromY - route.y(last)) * share;
            if (isInArea(backX, backY)) {
                x = backX;
                y = backY;
            }
        }
        if (shapeCast.canSlide(fromX * SCALE, fromY * SCALE, x * SCALE, y * SCALE)) {
            route.endAt(last - 1);
            route.add(x, y);
        }
    }

    private boolean isInArea(double x, double y) {
        return area.contains(x * SCALE, y * SCALE);
    }
}
