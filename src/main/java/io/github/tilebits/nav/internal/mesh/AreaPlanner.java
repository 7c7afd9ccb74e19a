package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.nav.internal.Polyline;
import io.github.tilebits.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * Plans the shortest route into a {@link GoalArea}. A {@link RouteSearch} finds the best way over the mesh. A circle
 * can also go straight through a gap that the mesh leaves out, so such lines are tried as candidates.
 */
public final strictfp class AreaPlanner {
    /** In pixels. A candidate that cannot gain this much is not tried. */
    private static final double LEAST_GAIN = 0.5;

    private static final double SCALE = Fixed8.PER_PIXEL;

    private final ShortestPlanner planner;
    private final RouteEnds ends;
    private final GoalArea area;
    private final AreaExits exits;
    private final Polyline candidate = new Polyline();

    /** @param sightOn if not null, the terrain on which the centre of a disc must be seen */
    public AreaPlanner(ShortestPlanner planner, @Nullable Terrain sightOn) {
        this.planner = planner;
        ends = planner.ends;
        area = sightOn == null ? new GoalArea(planner.mesh) : new SightArea(planner.mesh, sightOn);
        exits = new AreaExits(area, ends.margin);
    }

    /** Writes the shortest route into the area's disc, or else the route to its centre. */
    public void findRouteToDisc(double fromX, double fromY, double x, double y, double range, Polyline out) {
        area.setDisc(x, y, range);
        planInto(fromX, fromY, x, y, out);
    }

    /** Writes the shortest route that ends with the body touching a rectangle, or else as near to it as can be. */
    public void findRouteToRect(
            double fromX, double fromY, double x, double y, double width, double height, Polyline out) {
        area.setTouching(x, y, width, height);
        planInto(fromX, fromY, x + width / 2, y + height / 2, out);
        if (!out.isPartial()) {
            return;
        }
        if (ends.findEnds(fromX, fromY, x + width / 2, y + height / 2)) {
            double least = Double.POSITIVE_INFINITY;
            for (int start = 0; start < ends.startCount(); start++) {
                ends.useStart(start);
                least = Math.min(least, exits.distanceToComponentOf(ends.goal));
            }
            area.radius = least;
            planOverMesh(out);
            area.setTouching(x, y, width, height);
        }
        int last = out.size() - 1;
        out.markPartial(area.gap(out.x(last) * SCALE, out.y(last) * SCALE) / SCALE);
    }

    private void planInto(double fromX, double fromY, double centerX, double centerY, Polyline out) {
        planner.catchUp();
        boolean isOnMesh = ends.findEnds(fromX, fromY, centerX, centerY);
        out.clear();
        if (isOnMesh) {
            planOverMesh(out);
        }
        boolean mayGain =
                ends.margin.isWide && out.length() - LEAST_GAIN > area.gap(fromX * SCALE, fromY * SCALE) / SCALE;
        if (out.size() == 0 || mayGain) {
            planner.findRoute(fromX, fromY, centerX, centerY, candidate);
            endAtArea(candidate);
            takeCandidateIfBetter(out);
            if (ends.margin.isWide && out.size() > 0) {
                tryStraightLines(fromX, fromY, out);
            }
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
        ends.begin(route);
        boolean isFound = planner.search.addPathInto(area, exits, route);
        ends.skipAnchor(route);
        return isFound;
    }

    private void tryStraightLines(double fromX, double fromY, Polyline out) {
        ShapeCast shapeCast = ends.margin.shapeCast;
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

    /** Cuts a route short at its first point in the area. */
    private void endAtArea(Polyline route) {
        for (int point = route.startedInside() ? 1 : 0; point < route.size(); point++) {
            if (area.contains(route.x(point) * SCALE, route.y(point) * SCALE)) {
                route.endAt(point);
            }
        }
    }
}
