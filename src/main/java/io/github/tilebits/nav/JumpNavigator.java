package io.github.tilebits.nav;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Platform;
import io.github.tilebits.collide.Platforms;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.collide.ProbeLayout;
import io.github.tilebits.collide.Side;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.nav.internal.jump.Buttons;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the buttons that take a platformer's character to a goal: along slopes and steps, off edges, over gaps, round
 * overhangs and through one-way ledges. The collider itself has made every move of a route, so it plays frame for
 * frame. Routes go over and onto platforms and bodies that block, and ride {@linkplain #addLift lifts}.
 *
 * <p>It learns the level as it is asked, and after an edit tries again only the moves that came near it. The answers
 * never depend on that. Share one among all characters of a size, gait and layout of probes. The first body that it is
 * given sets the layout. It allocates nothing once warm, and serves one thread.
 *
 * <p>A query that comes to more than 32,768 places to stand, each about a body's width of floor, to a fall of over
 * 65,536 frames, or to a route of over 500,000, is refused with {@link IllegalArgumentException}.
 */
public final strictfp class JumpNavigator {
    private static final int MAX_LINK_FRAMES = 4096;

    private static final int MAX_STOPS = 16;

    private static final Side[] SIDES = {Side.LEFT, Side.RIGHT, Side.HEAD, Side.FEET};

    final Gait gait;
    final PointProbeCollider collider;
    final JumpScenery scenery;
    final JumpTrial trial;

    private final JumpRunner runner;
    private final JumpWalks walks;
    private final JumpGraph graph;
    private final JumpSearch search;
    private final List<JumpLink> links = new ArrayList<>();
    final List<JumpLift> lifts = new ArrayList<>();
    private final JumpRoute replanned = new JumpRoute();

    /** What a query with no follower sees: all things where they are. */
    private final Surroundings glance = new Surroundings();

    private long linkVersion;
    private boolean hasAdopted;
    private boolean isVisiting;

    /**
     * A navigator for bodies of a size in pixels, on a collider's terrain and by its settings.
     *
     * @throws IllegalArgumentException if the collider is top-down
     */
    public JumpNavigator(PointProbeCollider platformer, double width, double height, Gait gait) {
        if (!platformer.isPlatformer()) {
            throw Require.failure("the collider", "a platformer", "top-down");
        }
        this.gait = gait;
        collider = platformer;
        scenery = new JumpScenery(platformer);
        runner = new JumpRunner(scenery.collider, Fixed16.size("width", width), Fixed16.size("height", height), gait);
        walks = new JumpWalks(runner);
        graph = new JumpGraph(scenery.collider, runner, walks);
        search = new JumpSearch(runner, walks, graph, links);
        trial = new JumpTrial(new CharacterController(scenery.collider, new Body(0, 0, width, height), gait), runner);
    }

    /** Keeps every route's box out of the solid cells of a terrain, such as spikes. A body that is in them leaves. */
    public void avoid(Terrain area) {
        requireNotVisiting();
        if (!runner.avoided.contains(area)) {
            graph.watch(area);
            runner.avoided.add(area);
        }
    }

    /**
     * Adds a move in one direction that the game plays itself: a door or a teleporter. Each end is where the body would
     * land if its centre were put at the point.
     *
     * @param frames about how long it takes, from 0 to 4,096
     * @return its number, counted from 0
     */
    public int addLink(double fromX, double fromY, double toX, double toY, int frames) {
        Require.inWorld("fromX", fromX);
        Require.inWorld("fromY", fromY);
        Require.inWorld("toX", toX);
        Require.inWorld("toY", toY);
        Require.between("frames", frames, 0, MAX_LINK_FRAMES);
        links.add(new JumpLink(cornerX(fromX), cornerY(fromY), cornerX(toX), cornerY(toY), frames));
        linkVersion++;
        return links.size() - 1;
    }

    /**
     * Lets routes ride a platform that the game moves from stop to stop in straight lines, with or without pauses. The
     * top of its shape must be flat. Each ride from beside one stop to beside another becomes a link, which a
     * {@link JumpFollower} plays itself.
     *
     * @param stops the platform's x and y at each, in the order of travel: from 2 to 16 stops
     * @throws IllegalArgumentException if the platform is not one of the collider's, or is a lift already
     */
    public void addLift(Platform platform, double... stops) {
        requireNotVisiting();
        if (stops.length % 2 != 0 || stops.length < 4 || stops.length > 2 * MAX_STOPS) {
            throw Require.failure("stops", "the x and y of 2 to " + MAX_STOPS + " stops", stops.length + " numbers");
        }
        for (double coordinate : stops) {
            Require.inWorld("a stop", coordinate);
        }
        Platforms platforms = collider.platforms();
        boolean isListed = false;
        for (int i = 0; platforms != null && i < platforms.size(); i++) {
            isListed |= platforms.get(i).equals(platform);
        }
        if (!isListed) {
            throw Require.failure("platform", "in the Platforms of the navigator's collider", platform);
        }
        if (JumpLift.of(platform, lifts) != null) {
            throw Require.failure("platform", "added as a lift only once", platform);
        }
        JumpLift lift = new JumpLift(platform, Arrays.copyOf(stops, stops.length), gait, runner.down);
        lifts.add(lift);
        for (int from = 0; from < stops.length; from++) {
            for (int to = 0; to < stops.length; to++) {
                if (from / 2 != to / 2) {
                    int frames = (int) Math.min(MAX_LINK_FRAMES, lift.frames(from / 2, to / 2, gait));
                    links.add(new JumpLink(lift, from, to, frames));
                }
            }
        }
        linkVersion++;
    }

    /** Whether routes may use a link, as for a door that locks. A new link is open. */
    public void setLinkOpen(int link, boolean open) {
        Require.between("link", link, 0, links.size() - 1L);
        linkVersion += links.get(link).isOpen == open ? 0 : 1;
        links.get(link).isOpen = open;
    }

    /**
     * Plans a quick way to where the body would land if its centre were put at a point, and writes it over {@code out}.
     * {@code REACHED} ends standing within 2 pixels of there. For a body in the air, the route starts where it will
     * land if it is not steered. Platforms and bodies that block are taken to stay where they are, but a lift and a
     * body that holds the goal are left out.
     *
     * @throws IllegalArgumentException if the body has another size or layout of probes
     */
    public Route.Outcome findRoute(Body body, double toX, double toY, JumpRoute out) {
        Require.inWorld("toX", toX);
        Require.inWorld("toY", toY);
        glanceFrom(body, toX, toY);
        plan(body.centerX(), body.centerY(), body.isOnFloor(), toX, toY, out);
        return out.outcome();
    }

    /** Learns all of the level that a body can get to, as while loading, so that no later route has to. */
    public void prepare(Body body) {
        explore(body);
    }

    /**
     * Visits places all along the floors that a body can get to, at most 16 pixels or one frame's run apart, the
     * quickest first.
     *
     * @throws IllegalStateException if the visitor puts a query to this navigator, or calls {@link #avoid}
     */
    public void forEachReachable(Body body, PlaceVisitor visitor) {
        int count = explore(body);
        isVisiting = true;
        try {
            for (int place = 0; place < count; place++) {
                int node = search.expanded.get(place);
                visitor.visit(
                        Fixed16.toPixels(2 * search.x(node) + runner.width) / 2,
                        Fixed16.toPixels(2 * search.y(node) + runner.height) / 2);
            }
        } finally {
            isVisiting = false;
        }
    }

    /** Comes before every query. */
    void adopt(Body body) {
        requireNotVisiting();
        if (Fixed16.of(body.width()) != runner.width || Fixed16.of(body.height()) != runner.height) {
            String size = Fixed16.toPixels(runner.width) + "x" + Fixed16.toPixels(runner.height);
            throw Require.failure("the body's size", size + " as the navigator's", body.width() + "x" + body.height());
        }
        ProbeLayout probes = body.probes();
        if (!hasAdopted) {
            hasAdopted = true;
            runner.setProbes(probes);
        } else if (!areAlike(probes, runner.probes())) {
            throw Require.failure(
                    "the body's layout of probes",
                    "that of the navigator's first body",
                    "another, which needs a navigator of its own");
        }
    }

    /** As {@link #plan}, for a character on a floor or a ladder that is moving along x, in pixels a frame. */
    void planMoving(double fromX, double fromY, double speedX, double toX, double toY, JumpRoute out) {
        search.startSpeed = runner.speedOf(speedX);
        try {
            plan(fromX, fromY, true, toX, toY, out);
        } finally {
            search.startSpeed = 0;
        }
    }

    /** Finds where the two centres land, has the search join those places, and writes the route. */
    void plan(double fromX, double fromY, boolean mayJumpAtOnce, double toX, double toY, JumpRoute out) {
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
        out.start(runner.gait, runner.width, runner.height, x, y);
        search.write(out);
        if (!mayJumpAtOnce && out.frames() > 0 && out.needsFooting()) {
            // A body that has just been put down is not on the floor until it has made a move.
            out.start(runner.gait, runner.width, runner.height, x, y);
            out.add(Buttons.LANDS | Buttons.HALTS, x, y);
            search.write(out);
        }
        if (end != JumpSearch.GOAL) {
            finishShort(end, goalX, goalY, out);
        }
    }

    /**
     * Whether a route that was planned for a body on a floor is still good from a frame on: it plays and ends at its
     * goal or, if it falls short, would be planned again. On the level that it was planned on, it always is.
     */
    boolean holds(JumpRoute route, int fromFrame) {
        if (route.isPartial()) {
            planMoving(route.fromX, route.fromY, Fixed16.toPixels(route.startSpeed), route.toX, route.toY, replanned);
            return replanned.isSameAs(route);
        }
        catchUp();
        int end = route.frames();
        return runner.fallFrom(cornerX(route.toX), cornerY(route.toY))
                && JumpSearch.isNearEnough(runner.x() - route.cornerX(end), runner.y() - route.cornerY(end))
                && (fromFrame == end || restStillPlays(route, fromFrame));
    }

    /** Rises whenever terrain or links may have changed. A rollback raises it too, so it may only save work. */
    long version() {
        graph.catchUp();
        return graph.version - scenery.changes + linkVersion;
    }

    JumpLink link(int number) {
        return links.get(number);
    }

    /** The landing of a lift from which a goal is best got to, or -1 if it has none. */
    int bestLanding(JumpLift lift, double toX, double toY) {
        catchUp();
        int best = -1;
        double shortfall = Double.POSITIVE_INFINITY;
        int frames = 0;
        for (int landing = 0; landing < lift.hasLanding.length; landing++) {
            if (lift.hasLanding[landing]) {
                double x = Fixed16.toPixels(2 * lift.landingX[landing] + runner.width) / 2;
                double y = Fixed16.toPixels(2 * lift.landingY[landing] + runner.height) / 2;
                plan(x, y, true, toX, toY, replanned);
                int cost = replanned.frames();
                for (int leg = 0; leg < replanned.legCount(); leg++) {
                    cost += replanned.leg(leg) == JumpRoute.Leg.LINK ? link(replanned.legLink(leg)).frames : 0;
                }
                if (replanned.shortfall() < shortfall || (replanned.shortfall() == shortfall && cost < frames)) {
                    best = landing;
                    shortfall = replanned.shortfall();
                    frames = cost;
                }
            }
        }
        return best;
    }

    /** Finds the links' ends and forgets what has changed. The scenery must have been staged. */
    void catchUp() {
        graph.catchUp();
        scenery.catchUp(graph);
        // Edits leave places behind that no move leads to any more.
        if (graph.places.size() > 2 * JumpSearch.MAX_PLACES) {
            graph.clear();
        }
        for (int i = 0; i < links.size(); i++) {
            links.get(i).catchUp(runner, graph.version);
        }
    }

    private void glanceFrom(Body body, double toX, double toY) {
        adopt(body);
        glance.clear();
        glance.look(collider, lifts, body, toX, toY, true);
        scenery.stage(glance);
    }

    /** Has the search expand all places that a body can get to, and returns how many there are. */
    private int explore(Body body) {
        glanceFrom(body, Double.NaN, Double.NaN);
        catchUp();
        if (!runner.fallFrom(cornerX(body.centerX()), cornerY(body.centerY()))) {
            return 0;
        }
        search.explore(runner.x(), runner.y());
        return search.expanded.size();
    }

    private boolean restStillPlays(JumpRoute route, int frame) {
        // A body that a crate has caught is on a floor where its route is in the air.
        int fromFrame = frame;
        while (!route.hasFooting(fromFrame)) {
            fromFrame--;
        }
        for (int leg = route.legAt(fromFrame); leg < route.legCount(); leg++) {
            int first = Math.max(fromFrame, route.legStart(leg));
            if (route.leg(leg) == JumpRoute.Leg.LINK
                    ? !isStillLinked(route, leg)
                    : !route.playsOn(runner, first, route.legStart(leg + 1))) {
                return false;
            }
        }
        return true;
    }

    private boolean isStillLinked(JumpRoute route, int leg) {
        JumpLink link = links.get(route.legLink(leg));
        int after = route.legStart(leg + 1);
        return link.isUsable() && link.exitX == route.cornerX(after) && link.exitY == route.cornerY(after);
    }

    /** Of equally near nodes, the quickest to get to. */
    private int nearest(long x, long y) {
        int best = search.expanded.get(0);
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
    private void finishShort(int end, long goalX, long goalY, JumpRoute out) {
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
        return Scalars.length(Fixed16.toPixels(x - toX), Fixed16.toPixels(y - toY));
    }

    private void requireNotVisiting() {
        if (isVisiting) {
            throw new IllegalStateException("the visitor of forEachReachable must not use the navigator");
        }
    }

    private static boolean areAlike(@Nullable ProbeLayout one, @Nullable ProbeLayout other) {
        if (one == null || other == null || one.equals(other)) {
            return (one == null) == (other == null);
        }
        for (Side side : SIDES) {
            boolean alike = one.count(side) == other.count(side);
            for (int i = 0; alike && i < one.count(side); i++) {
                alike = one.x(side, i) == other.x(side, i) && one.y(side, i) == other.y(side, i);
            }
            if (!alike) {
                return false;
            }
        }
        return true;
    }
}
