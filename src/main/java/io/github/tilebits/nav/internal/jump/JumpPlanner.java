package io.github.tilebits.nav.internal.jump;

import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.collide.ProbeLayout;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds where a query's ends land, has a {@link JumpSearch} join them, and writes the route. Points are centres. */
public final strictfp class JumpPlanner {
    private final Runner runner;
    private final Walks walks;
    private final JumpGraph graph;
    private final JumpSearch search;
    private final List<JumpLink> links = new ArrayList<>();
    private final ButtonTrack replanned = new ButtonTrack();

    private long linkVersion;

    /** Sizes are in {@link Fixed16} units. */
    public JumpPlanner(PointProbeCollider collider, long width, long height, Physics physics) {
        runner = new Runner(collider, width, height, physics);
        walks = new Walks(runner);
        graph = new JumpGraph(collider, runner, walks);
        search = new JumpSearch(runner, walks, graph, links);
    }

    /** Call it before the first query. */
    public void setProbes(@Nullable ProbeLayout probes) {
        runner.setProbes(probes);
    }

    public void avoid(Terrain area) {
        if (!runner.avoided.contains(area)) {
            graph.watch(area);
            runner.avoided.add(area);
        }
    }

    public int addLink(double fromX, double fromY, double toX, double toY, int frames) {
        links.add(new JumpLink(cornerX(fromX), cornerY(fromY), cornerX(toX), cornerY(toY), frames));
        linkVersion++;
        return links.size() - 1;
    }

    public int linkCount() {
        return links.size();
    }

    public void setLinkOpen(int link, boolean isOpen) {
        linkVersion += links.get(link).isOpen == isOpen ? 0 : 1;
        links.get(link).isOpen = isOpen;
    }

    public void findRoute(double fromX, double fromY, boolean mayJumpAtOnce, double toX, double toY, ButtonTrack out) {
        catchUp();
        if (!runner.fallFrom(cornerX(fromX), cornerY(fromY))) {
            out.clear();
            return;
        }
        long x = runner.x();
        long y = runner.y();
        boolean lands = runner.fallFrom(cornerX(toX), cornerY(toY));
        long goalX = lands ? runner.x() : cornerX(toX);
        long goalY = lands ? runner.y() : cornerY(toY);
        if (!lands) {
            search.explore(x, y);
        }
        int end = lands && search.findWay(x, y, goalX, goalY) ? JumpSearch.GOAL : nearest(goalX, goalY);
        search.traceTo(end);
        out.setQuery(fromX, fromY, toX, toY);
        out.start(runner.physics, runner.width, runner.height, x, y);
        search.write(out);
        if (!mayJumpAtOnce && out.frames() > 0 && out.jumps(0)) {
            // A body that has just been put down is not on the floor until it has made a move.
            out.start(runner.physics, runner.width, runner.height, x, y);
            out.add(Buttons.LANDS, x, y);
            search.write(out);
        }
        if (end != JumpSearch.GOAL) {
            finishShort(end, goalX, goalY, out);
        }
    }

    /** Finds all places that a body can get to. They can be read until the next query. */
    public int explore(double fromX, double fromY) {
        catchUp();
        if (!runner.fallFrom(cornerX(fromX), cornerY(fromY))) {
            return 0;
        }
        search.explore(runner.x(), runner.y());
        return search.expanded.size();
    }

    public double exploredX(int place) {
        return Fixed16.toPixels(2 * search.x(search.expanded.get(place)) + runner.width) / 2;
    }

    public double exploredY(int place) {
        return Fixed16.toPixels(2 * search.y(search.expanded.get(place)) + runner.height) / 2;
    }

    /**
     * Whether a route that was planned for a body on a floor is still good from a frame on: it plays and ends at its
     * goal or, if it falls short, would be planned again. On the level that it was planned on, it always is.
     */
    public boolean holds(ButtonTrack route, int fromFrame) {
        if (route.isPartial()) {
            findRoute(route.fromX, route.fromY, true, route.toX, route.toY, replanned);
            return replanned.isSameAs(route);
        }
        catchUp();
        int end = route.frames();
        return runner.fallFrom(cornerX(route.toX), cornerY(route.toY))
                && JumpSearch.isNearEnough(runner.x() - route.x(end), runner.y() - route.y(end))
                && (fromFrame == end || restStillPlays(route, fromFrame));
    }

    /** Rises whenever the level or the links may have changed. A rollback raises it too, so it may only save work. */
    public long version() {
        graph.catchUp();
        return graph.version + linkVersion;
    }

    /** The steering that goes as far towards a distance as a frame can. */
    public double steeringFor(double distance) {
        return Math.max(-1, Math.min(1, distance / runner.physics.runSpeed));
    }

    private boolean restStillPlays(ButtonTrack route, int frame) {
        // A body that a crate has caught is on a floor where its route is in the air.
        int fromFrame = frame;
        while (fromFrame > 0 && !Buttons.has(route.buttons(fromFrame - 1), Buttons.LANDS)) {
            fromFrame--;
        }
        for (int leg = route.legAt(fromFrame); leg < route.legCount(); leg++) {
            int first = Math.max(fromFrame, route.legStart(leg));
            if (route.legKind(leg) == ButtonTrack.LINK
                    ? !isStillLinked(route, leg)
                    : !stillPlays(route, first, route.legStart(leg + 1))) {
                return false;
            }
        }
        return true;
    }

    private boolean isStillLinked(ButtonTrack route, int leg) {
        JumpLink link = links.get(route.legLink(leg));
        int after = route.legStart(leg + 1);
        return link.isUsable() && link.exitX == route.x(after) && link.exitY == route.y(after);
    }

    private boolean stillPlays(ButtonTrack route, int fromFrame, int toFrame) {
        for (int frame = fromFrame; frame < toFrame; frame++) {
            if (frame == fromFrame || runner.isOnFloor()) {
                runner.standAt(route.x(frame), route.y(frame));
            }
            int buttons = route.buttons(frame);
            if (!runner.stepTowards(runner.x() + Buttons.move(buttons), buttons)
                    || runner.buttons(runner.frames() - 1) != buttons
                    || runner.x() != route.x(frame + 1)
                    || runner.y() != route.y(frame + 1)) {
                return false;
            }
        }
        return true;
    }

    private void catchUp() {
        graph.catchUp();
        // Edits leave places behind that no move leads to any more.
        if (graph.places.size() > 2 * JumpSearch.MAX_PLACES) {
            graph.clear();
        }
        for (int i = 0; i < links.size(); i++) {
            links.get(i).catchUp(runner, graph.version);
        }
    }

    /** Of equally near nodes, the quickest to get to. */
    private int nearest(long x, long y) {
        int best = JumpSearch.START;
        double least = distance(search.x(best), search.y(best), x, y);
        for (int i = 0; i < search.expanded.size(); i++) {
            int node = search.expanded.get(i);
            double distance = distance(search.x(node), search.y(node), x, y);
            if (distance < least || (distance == least && search.cost(node) < search.cost(best))) {
                best = node;
                least = distance;
            }
        }
        return best;
    }

    /** The nearest point may lie between two places, straight under or over the goal. */
    private void finishShort(int end, long goalX, long goalY, ButtonTrack out) {
        runner.standAt(search.x(end), search.y(end));
        double least = distance(runner.x(), runner.y(), goalX, goalY);
        if (Math.abs(runner.x() - goalX) < walks.spacing
                && walks.to(goalX)
                && distance(runner.x(), runner.y(), goalX, goalY) < least) {
            out.addAll(runner);
            least = distance(runner.x(), runner.y(), goalX, goalY);
        }
        out.markPartial(least);
    }

    private long cornerX(double centerX) {
        return Fixed16.of(centerX - Fixed16.toPixels(runner.width) / 2);
    }

    private long cornerY(double centerY) {
        return Fixed16.of(centerY - Fixed16.toPixels(runner.height) / 2);
    }

    private static double distance(long x, long y, long toX, long toY) {
        return Fixed8.distance(Fixed16.toPixels(x - toX), Fixed16.toPixels(y - toY));
    }
}
