package io.github.tilebits.nav;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Platform;
import io.github.tilebits.collide.Platforms;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.collide.ProbeLayout;
import io.github.tilebits.collide.Side;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.nav.internal.jump.Buttons;
import io.github.tilebits.nav.internal.jump.Track;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

    final PointProbeCollider collider;
    final JumpScenery scenery;
    final JumpRunner runner;
    final JumpTrial trial;
    final List<JumpLink> links = new ArrayList<>();
    final Map<Platform, JumpLift> lifts = new HashMap<>();

    private final JumpGraph graph;
    private final JumpSearch search;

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
        collider = platformer;
        scenery = new JumpScenery(platformer);
        runner = new JumpRunner(scenery.collider, Fixed16.size("width", width), Fixed16.size("height", height), gait);
        JumpWalks walks = new JumpWalks(runner);
        graph = new JumpGraph(scenery.collider, runner, walks);
        search = new JumpSearch(runner, walks, graph, links);
        trial = new JumpTrial(scenery, runner);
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
        Require.endsInWorld(fromX, fromY, toX, toY);
        Require.between("frames", frames, 0, MAX_LINK_FRAMES);
        links.add(new JumpLink(new Landing(fromX, fromY), new Landing(toX, toY), frames, null));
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
        if (lifts.containsKey(platform)) {
            throw Require.failure("platform", "added as a lift only once", platform);
        }
        JumpLift lift = new JumpLift(platform, stops, runner);
        lifts.put(platform, lift);
        for (int from = 0; from < stops.length; from++) {
            for (int to = 0; to < stops.length; to++) {
                if (from / 2 != to / 2) {
                    int frames = (int) Math.min(MAX_LINK_FRAMES, lift.frames(from, to));
                    links.add(new JumpLink(lift.landings[from], lift.landings[to], frames, lift));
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
        plan(body.centerX(), body.centerY(), 0, toX, toY, out);
        if (!body.isOnFloor() && out.frames() > 0 && needsFooting(out.track)) {
            // A body that has just been put down is not on the floor until it has made a move.
            out.fill(out.outcome(), out.shortfall(), search.way, true);
        }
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
            for (int i = 0; i < count; i++) {
                int place = search.expanded.get(i);
                visitor.visit(centerX(graph.places.x(place)), centerY(graph.places.y(place)));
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
        if (!hasAdopted && probes != null) {
            runner.body.copyFrom(new Body(0, 0, probes));
        }
        hasAdopted = true;
        if (!areAlike(probes, runner.body.probes())) {
            throw Require.failure(
                    "the body's layout of probes",
                    "that of the navigator's first body",
                    "another, which needs a navigator of its own");
        }
    }

    /** Plans between the places where two centres land, for a speed along x in {@link Fixed16} units. */
    void plan(double fromX, double fromY, int speedX, double toX, double toY, JumpRoute out) {
        if (!startFrom(fromX, fromY, speedX)) {
            out.clear();
            return;
        }
        Route.Outcome outcome = search.findWay(toX, toY) ? Route.Outcome.REACHED : Route.Outcome.NEAREST;
        out.setCharacter(runner.gait, runner.body.width(), runner.body.height());
        out.fill(outcome, search.shortfall, search.way, false);
    }

    /**
     * Whether a route that was planned for a body on a floor is still good from a frame on: it plays and ends at its
     * goal or, if it falls short, would be planned again. On the level that it was planned on, it always is.
     */
    boolean holds(JumpRoute route, int fromFrame, double toX, double toY) {
        Track track = route.track;
        if (route.isPartial()) {
            return startFrom(route.x(0), route.y(0), track.speed(0))
                    && !search.findWay(toX, toY)
                    && search.shortfall == route.shortfall()
                    && search.way.isSameAs(track);
        }
        catchUp();
        int end = track.frames();
        return runner.fallFromCenter(toX, toY)
                && JumpSearch.isNearEnough(runner.x() - track.x(end), runner.y() - track.y(end))
                && (fromFrame == end || stillPlays(track, fromFrame));
    }

    /** Rises whenever terrain or links may have changed. A rollback raises it too, so it may only save work. */
    long version() {
        graph.catchUp();
        return graph.version - scenery.changes + linkVersion;
    }

    /** The landing of a lift, but for one, that is best to board at from a centre, or else to get off at for it. */
    @Nullable
    Landing bestLanding(JumpLift lift, double x, double y, boolean boards, @Nullable Landing shunned) {
        catchUp();
        Landing best = null;
        double shortfall = Double.POSITIVE_INFINITY;
        double cost = 0;
        for (Landing landing : lift.landings) {
            double landingX = centerX(landing.x);
            double landingY = centerY(landing.y);
            if (landing.exists
                    && !landing.equals(shunned)
                    && startFrom(boards ? x : landingX, boards ? y : landingY, 0)) {
                search.findWay(boards ? landingX : x, boards ? landingY : y);
                if (search.shortfall < shortfall || (search.shortfall == shortfall && search.cost < cost)) {
                    best = landing;
                    shortfall = search.shortfall;
                    cost = search.cost;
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
        if (graph.places.frames() > 2 * JumpSearch.MAX_PLACES) {
            graph.clear();
        }
        for (int i = 0; i < links.size(); i++) {
            JumpLink link = links.get(i);
            if (link.lift != null) {
                link.lift.catchUp(graph.version);
            } else if (link.version != graph.version) {
                link.version = graph.version;
                link.entry.take(runner.fallFromCenter(link.entry.nearX, link.entry.nearY), runner);
                link.exit.take(runner.fallFromCenter(link.exit.nearX, link.exit.nearY), runner);
            }
        }
    }

    private void glanceFrom(Body body, double toX, double toY) {
        adopt(body);
        glance.clear();
        glance.look(collider, lifts.keySet(), body, toX, toY, true);
        scenery.stage(glance);
    }

    /** Has the search expand all places that a body can get to, and returns how many there are. */
    private int explore(Body body) {
        glanceFrom(body, Double.NaN, Double.NaN);
        if (!startFrom(body.centerX(), body.centerY(), 0)) {
            return 0;
        }
        search.explore();
        return search.expanded.size();
    }

    /** Has the search start where a centre lands, and says whether it does. */
    private boolean startFrom(double centerX, double centerY, int speedX) {
        catchUp();
        boolean lands = runner.fallFromCenter(centerX, centerY);
        search.setStart(runner.hasMomentum ? speedX : 0);
        return lands;
    }

    /** Whether the first frame plays otherwise for a body that does not know yet that it is on a floor. */
    private boolean needsFooting(Track track) {
        return track.speed(0) != Track.HANGING
                && (Buttons.has(track.buttons(0), Buttons.JUMP | Buttons.CLIMB)
                        || runner.gait.groundAcceleration != runner.gait.airAcceleration);
    }

    private boolean stillPlays(Track track, int fromFrame) {
        // A body that a crate has caught is on a floor where its route is in the air.
        int first = fromFrame;
        while (!track.hasFooting(first)) {
            first--;
        }
        boolean plays = true;
        for (int frame = first; plays && frame < track.frames(); frame++) {
            if (track.hasFooting(frame)) {
                runner.startAt(track, frame);
            }
            int buttons = track.buttons(frame);
            if (Buttons.has(buttons, Buttons.LINK)) {
                JumpLink link = links.get(Buttons.link(buttons));
                plays = link.isUsable() && track.isAt(frame + 1, link.exit.x, link.exit.y, 0);
            } else {
                plays = runner.step(buttons) && track.isAt(frame + 1, runner.x(), runner.y(), runner.speed());
            }
        }
        return plays;
    }

    double centerX(long cornerX) {
        return Fixed16.toPixels(cornerX) + runner.body.width() / 2;
    }

    double centerY(long cornerY) {
        return Fixed16.toPixels(cornerY) + runner.body.height() / 2;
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
