package io.github.tilebits.nav;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.collide.ProbeLayout;
import io.github.tilebits.collide.Side;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.nav.internal.jump.JumpPlanner;
import io.github.tilebits.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * Finds the buttons that take a platformer's character to a goal: along slopes and steps, off edges, over gaps, round
 * overhangs and through one-way ledges. The collider itself has made every move of a route, so it plays frame for
 * frame. Moving platforms and other bodies are left out.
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

    private static final Side[] SIDES = {Side.LEFT, Side.RIGHT, Side.HEAD, Side.FEET};

    final JumpPlanner planner;
    private final long width;
    private final long height;
    private boolean hasAdopted;
    private @Nullable ProbeLayout layout;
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
        this.width = Fixed16.size("width", width);
        this.height = Fixed16.size("height", height);
        planner = new JumpPlanner(platformer.terrainOnly(), this.width, this.height, gait.physics);
    }

    /** Keeps every route's box out of the solid cells of a terrain, such as spikes. A body that is in them leaves. */
    public void avoid(Terrain area) {
        requireNotVisiting();
        planner.avoid(area);
    }

    /**
     * Adds a move in one direction that the game plays itself: a ladder, a door or a teleporter. Each end is where the
     * body would land if its centre were put at the point.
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
        return planner.addLink(fromX, fromY, toX, toY, frames);
    }

    /** Whether routes may use a link, as for a door that locks. A new link is open. */
    public void setLinkOpen(int link, boolean open) {
        Require.between("link", link, 0, planner.linkCount() - 1L);
        planner.setLinkOpen(link, open);
    }

    /**
     * Plans a quick way to where the body would land if its centre were put at a point, and writes it over {@code out}.
     * {@code REACHED} ends standing within 2 pixels of there. For a body in the air, the route starts where it will
     * land if it is not steered.
     *
     * @throws IllegalArgumentException if the body has another size or layout of probes
     */
    public Route.Outcome findRoute(Body body, double toX, double toY, JumpRoute out) {
        Require.inWorld("toX", toX);
        Require.inWorld("toY", toY);
        adopt(body);
        planner.findRoute(body.centerX(), body.centerY(), body.isOnFloor(), toX, toY, out.track);
        return out.outcome();
    }

    /** Learns all of the level that a body can get to, as while loading, so that no later route has to. */
    public void prepare(Body body) {
        adopt(body);
        planner.explore(body.centerX(), body.centerY());
    }

    /**
     * Visits places all along the floors that a body can get to, at most 16 pixels or one frame's run apart, the
     * quickest first.
     *
     * @throws IllegalStateException if the visitor puts a query to this navigator, or calls {@link #avoid}
     */
    public void forEachReachable(Body body, PlaceVisitor visitor) {
        adopt(body);
        int count = planner.explore(body.centerX(), body.centerY());
        isVisiting = true;
        try {
            for (int place = 0; place < count; place++) {
                visitor.visit(planner.exploredX(place), planner.exploredY(place));
            }
        } finally {
            isVisiting = false;
        }
    }

    /** Comes before every query. */
    void adopt(Body body) {
        requireNotVisiting();
        if (Fixed16.of(body.width()) != width || Fixed16.of(body.height()) != height) {
            String size = Fixed16.toPixels(width) + "x" + Fixed16.toPixels(height);
            throw Require.failure("the body's size", size + " as the navigator's", body.width() + "x" + body.height());
        }
        ProbeLayout probes = body.probes();
        if (!hasAdopted) {
            hasAdopted = true;
            layout = probes;
            planner.setProbes(probes);
        } else if (!areAlike(probes, layout)) {
            throw Require.failure(
                    "the body's layout of probes",
                    "that of the navigator's first body",
                    "another, which needs a navigator of its own");
        }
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
