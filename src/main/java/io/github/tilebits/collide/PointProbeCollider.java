package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.SpatialHash;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Moves bodies through a level of tiles or pixels, for a platformer or a top-down game. The game owns velocity and
 * gravity, and asks for a move in each frame.
 *
 * <p>Lengths are pixels. Nothing tunnels at any speed, a box that starts clear never ends inside terrain, and a
 * mirrored world gives exactly the mirrored result, but for a dead heat between two ways out of a wall. The edge of the
 * world is solid. A wrong argument throws {@link IllegalArgumentException} and changes nothing, nor does a call in
 * which the game's own terrain or rule throws. A collider allocates nothing once warm, and serves one thread.
 */
public final strictfp class PointProbeCollider {
    private final MoverConfig config;
    final @Nullable Platforms platforms;
    final @Nullable BodySet bodies;
    private final Solver solver;
    private final SceneCast<Platform> rays;
    private final SpatialHash<PlacedMask<Platform>> masks;

    /** Empty between calls, so that it keeps no body alive. */
    private final List<Body> found = new ArrayList<>();

    private PointProbeCollider(MoverConfig config) {
        this.config = config;
        platforms = config.platforms;
        bodies = config.bodies;
        solver = new Solver(config);
        rays = new SceneCast<>(config.terrain, bodies);
        masks = platforms == null ? new SpatialHash<>() : platforms.hash;
    }

    /** Starts a collider for a game seen from the side, with floors, slopes and steps. */
    public static Builder platformer(Terrain terrain, Down down) {
        return new Builder(new MoverConfig(terrain, down, true));
    }

    /** Starts a collider for a game seen from above, where every side is a wall and y points down the screen. */
    public static Builder topDown(Terrain terrain) {
        return topDown(terrain, Down.POSITIVE_Y);
    }

    /** As {@link #topDown(Terrain)}, with {@link Side#FEET} facing {@code down} the screen. */
    public static Builder topDown(Terrain terrain, Down down) {
        return new Builder(new MoverConfig(terrain, down, false));
    }

    /**
     * Moves a body as far as the level lets it, and records in it what it met. A flat wall stops one axis and leaves
     * the other its whole distance; along a slanted one the body slides. A buried body is first moved to the nearest
     * place that it can reach through no other wall, and if there is none it is crushed and stays.
     */
    public void move(Body body, double dx, double dy) {
        double scale = Fixed16.moveScale(dx, dy);
        solver.move(body, Fixed16.of(dx * scale), Fixed16.of(dy * scale) * solver.down);
    }

    /** Makes {@code result} what the body would be after a {@link #move}, and leaves the body and all others alone. */
    public void preview(Body body, double dx, double dy, Body result) {
        double scale = Fixed16.moveScale(dx, dy);
        solver.preview(body, Fixed16.of(dx * scale), Fixed16.of(dy * scale) * solver.down, result);
    }

    /**
     * Whether a {@link #move} would overlap a solid cell of another terrain, such as spikes, anywhere on its way. It
     * changes nothing.
     */
    public boolean wouldCross(Body body, double dx, double dy, Terrain area) {
        double scale = Fixed16.moveScale(dx, dy);
        return solver.wouldCross(body, Fixed16.of(dx * scale), Fixed16.of(dy * scale) * solver.down, area);
    }

    /**
     * Moves a body in a straight line and stops it at the first contact, with no sliding, stepping, snapping or
     * pushing. A buried body is freed if it can be, and goes no further: it hits at once, at its own centre, with a
     * normal against the move.
     *
     * @return whether it hit something, which {@code hit} then describes
     */
    public boolean sweep(Body body, double dx, double dy, SweepHit hit) {
        double scale = Fixed16.moveScale(dx, dy);
        if (!solver.sweep(body, Fixed16.of(dx * scale), Fixed16.of(dy * scale) * solver.down, hit)) {
            return false;
        }
        hit.fraction *= scale;
        return true;
    }

    /**
     * Finds the first terrain, solid platform or body on a line, as for a shot. One-way ledges are not hit, and nor is
     * an outline that the line only grazes.
     *
     * @param ignored a body that is not hit, such as the shooter
     * @return whether it hit something, which {@code hit} then describes
     */
    public boolean cast(double x0, double y0, double x1, double y1, @Nullable Body ignored, SweepHit hit) {
        return rays.cast(masks, x0, y0, x1, y1, ignored, null, hit);
    }

    /** As {@link #cast}, but only the bodies that a filter accepts are hit. It may be asked about one several times. */
    public boolean castWhere(double x0, double y0, double x1, double y1, BodyFilter hittable, SweepHit hit) {
        return rays.cast(masks, x0, y0, x1, y1, null, Objects.requireNonNull(hittable, "hittable"), hit);
    }

    /**
     * Makes a body a plain box of another size if that fits, as for crouching and standing up. The middle of its feet
     * stays where it is; top-down, its centre does. A round body stays round, and needs two equal numbers.
     *
     * @return false, with the body unchanged, if the new box would overlap something solid
     */
    public boolean tryResize(Body body, double width, double height) {
        return tryResize(body, width, height, 0);
    }

    /**
     * As {@link #tryResize(Body, double, double)}, but a box that does not fit is shifted to the nearest place where it
     * does, as for lying down on a slope. That place still overlaps the old one.
     *
     * @param maxShift from 0 to 256 pixels
     */
    public boolean tryResize(Body body, double width, double height, int maxShift) {
        Require.between("maxShift", maxShift, 0, MoverConfig.MAX_PIXELS);
        return solver.resize(body, Fixed16.size("width", width), Fixed16.size("height", height), null, maxShift);
    }

    /** As {@link #tryResize(Body, double, double)}, for hand-placed probes, none of which may be in something solid. */
    public boolean tryResize(Body body, ProbeLayout probes) {
        return solver.resize(body, Fixed16.ofWhole(probes.width()), Fixed16.ofWhole(probes.height()), probes, 0);
    }

    /**
     * Whether a box with its smallest corner at (x, y) overlaps nothing solid, and no body of the {@link BodySet} at
     * all. One-way ledges do not count.
     */
    public boolean fits(double x, double y, double width, double height) {
        solver.requireUnlocked();
        solver.box.scene.refresh(null);
        solver.box.setBox(
                Fixed16.position("x", x),
                Fixed16.position("y", y),
                Fixed16.size("width", width),
                Fixed16.size("height", height));
        boolean isOpen = solver.box.fits() && (bodies == null || bodies.findIn(x, y, width, height, found) == 0);
        found.clear();
        return isOpen;
    }

    /**
     * Whether a body, put at (x, y), would overlap nothing solid, and no other body that blocks it or that it pushes.
     */
    public boolean fits(Body body, double x, double y) {
        long worldX = Fixed16.position("x", x);
        long worldY = Fixed16.position("y", y);
        MovingBox box = solver.load(body);
        box.moveTo(worldX, solver.down > 0 ? worldY : -worldY - body.height);
        return solver.answer(box.fits() && !box.near.anyOverlappedAt(box.x, box.y, false));
    }

    /** Whether any probe on a side of a body is flush against something that would stop it, as for a wall jump. */
    public boolean isTouching(Body body, Side side) {
        return solver.answer(solver.load(body).isTouching(side));
    }

    /**
     * As {@link #isTouching}, for one probe, as for noticing the edge of a ledge.
     *
     * @param probe its number in the layout; for a plain box, how many pixels it is from the left or from the head
     */
    public boolean isProbeTouching(Body body, Side side, int probe) {
        if (body.isRound()) {
            throw Require.failure("body", "a box, to have probes", body);
        }
        return solver.answer(solver.load(body).isProbeTouching(side, probe));
    }

    /**
     * Moves a platform, which passes through terrain. It carries those of the bodies that stand on it or
     * {@linkplain Body#setClinging cling} to it, and pushes those in its way. One that a solid platform presses against
     * something stays there and is {@linkplain Body#isCrushed crushed}. A body that stands on several platforms is
     * carried by one at a time. The members of the {@link BodySet} need not be listed.
     *
     * @throws IllegalArgumentException if the platform is not one of this collider's, or would leave the world
     */
    public void movePlatform(Platform platform, double dx, double dy, Iterable<Body> listed) {
        if (platforms == null || !platforms.contains(platform)) {
            String state = platform.isRemoved() ? "removed" : "in others";
            throw Require.failure("platform", "in the Platforms that this collider was built with", state);
        }
        double scale = Fixed16.moveScale(dx, dy);
        solver.movePlatform(platform, Fixed16.of(dx * scale), Fixed16.of(dy * scale), listed);
    }

    /** As {@link #movePlatform(Platform, double, double, Iterable)}, for the members of the {@link BodySet} alone. */
    public void movePlatform(Platform platform, double dx, double dy) {
        movePlatform(platform, dx, dy, Collections.<Body>emptyList());
    }

    /**
     * As {@link #move}, but a round body keeps its box clear of terrain once it is. A crowd's routes are those of
     * boxes, so they would not lead back through a gap that only the disc passes.
     */
    void moveMember(Body body, double dx, double dy) {
        solver.box.prefersBox = true;
        try {
            move(body, dx, dy);
        } finally {
            solver.box.prefersBox = false;
        }
    }

    /** Makes a short top-down move, in {@link Fixed16} units, if it meets nothing. Says whether it did. */
    boolean moveIfOpen(Body body, long dx, long dy) {
        solver.load(body);
        return solver.answer(solver.moveFreely(dx, dy * solver.down));
    }

    /** 1 if y points down, and -1 if it points up. */
    int downSign() {
        return solver.down;
    }

    /** The solid terrain. */
    public Terrain terrain() {
        return config.terrain;
    }

    /** The terrain given to {@link Builder#oneWay}, or null. */
    public @Nullable Terrain oneWay() {
        return config.oneWay;
    }

    /** Whether it was started by {@link #platformer}. */
    public boolean isPlatformer() {
        return config.platformer;
    }

    /** Which way the feet point. */
    public Down down() {
        return config.down;
    }

    /** See {@link Builder#stayInBounds}. */
    public boolean staysInBounds() {
        return config.stayInBounds;
    }

    /**
     * How many pixels to the left and the right of a body's way the terrain can affect its move, unless it is buried. A
     * resting body need not be woken for an edit that is further away.
     */
    public int influenceX() {
        return config.lookAside();
    }

    /** As {@link #influenceX}, above and below. For a body with hand-placed probes, add its height. */
    public int influenceY() {
        return config.lookUpOrDown();
    }

    /** See {@link Builder#stepHeight}. */
    public int stepHeight() {
        return config.stepHeight;
    }

    /** Those given to {@link Builder#platforms}, or null. */
    public @Nullable Platforms platforms() {
        return platforms;
    }

    /** The set given to {@link Builder#bodies}, or null. */
    public @Nullable BodySet bodies() {
        return bodies;
    }

    /** What the set's rule says of a body that moves into another; {@code IGNORE} if there is no set. */
    public BodyResponse responseBetween(Body mover, Body other) {
        return bodies == null ? BodyResponse.IGNORE : bodies.between(mover, other);
    }

    /** A builder with this collider's terrain, settings, platforms and bodies, to make one that differs in some. */
    public Builder toBuilder() {
        return new Builder(new MoverConfig(config));
    }

    /** A collider's settings. Each has a default that suits a character about 32 pixels tall. */
    public static final class Builder {
        private final MoverConfig draft;

        private Builder(MoverConfig draft) {
            this.draft = draft;
        }

        /**
         * The highest ledge that a walking body steps up, from 0 to 256 pixels; 4 by default. A step needs a landing,
         * so a run of steps that is steeper than the slope limit is a wall. Not used top-down.
         */
        public Builder stepHeight(int pixels) {
            draft.stepHeight = checked("stepHeight", pixels);
            return this;
        }

        /**
         * The deepest drop, from 0 to 256 pixels, that a walking body follows without leaving the floor; 4 by default.
         * With 0 it also flies off slopes. Not used top-down.
         */
        public Builder snapDistance(int pixels) {
            draft.snapDistance = checked("snapDistance", pixels);
            return this;
        }

        /**
         * The steepest ground that can be walked, from 0 to 80 degrees; 50 by default. Pixels blur the limit upwards by
         * 2 to 4 degrees. On steeper ground a body slides down. Not used top-down.
         */
        public Builder maxSlopeDegrees(double degrees) {
            Require.within("maxSlopeDegrees", degrees, 0, 80);
            draft.maxSlopeDegrees = degrees;
            return this;
        }

        /**
         * How far, from 0 to 256 pixels, a body that clips a corner is shifted to get past it; 0 by default. A
         * platformer body is never nudged off a floor, and a top-down one glides aside within the length of its move.
         * It sets both {@link #headNudge} and {@link #ledgeNudge}.
         */
        public Builder cornerNudge(int pixels) {
            draft.headNudge = checked("cornerNudge", pixels);
            draft.ledgeNudge = pixels;
            return this;
        }

        /**
         * As {@link #cornerNudge}, only for moves along y: a jump that clips a corner with the head goes on past it.
         */
        public Builder headNudge(int pixels) {
            draft.headNudge = checked("headNudge", pixels);
            return this;
        }

        /**
         * As {@link #cornerNudge}, only for moves along x: a jump that just misses a ledge is lifted onto it. That also
         * carries a fast runner over narrow pits.
         */
        public Builder ledgeNudge(int pixels) {
            draft.ledgeNudge = checked("ledgeNudge", pixels);
            return this;
        }

        /**
         * Whether a slanted ceiling deflects a body, as by default, or stops it as a flat one does. Not used top-down.
         */
        public Builder slideOnCeilings(boolean slide) {
            draft.slideOnCeilings = slide;
            return this;
        }

        /**
         * How far, from 0 to 256 pixels, a buried body may be moved to get it out. By default that is 256 out of
         * terrain, and 32 out of platforms alone, so that a wide press crushes.
         */
        public Builder escapeDistance(int pixels) {
            draft.escapeDistance = checked("escapeDistance", pixels);
            draft.squeezeDistance = pixels;
            return this;
        }

        /** Whether all outside the terrain's bounds, as they are at {@link #build}, is solid; false by default. */
        public Builder stayInBounds(boolean stay) {
            draft.stayInBounds = stay;
            return this;
        }

        /**
         * Ledges and slopes that stop only feet that come from above. Only a cell with an open one above it holds them.
         */
        public Builder oneWay(Terrain ledges) {
            draft.oneWay = Objects.requireNonNull(ledges, "ledges");
            return this;
        }

        /** The moving platforms, which several colliders can share. */
        public Builder platforms(Platforms shared) {
            draft.platforms = Objects.requireNonNull(shared, "shared");
            return this;
        }

        /** The bodies that moves meet, which several colliders on one thread can share. */
        public Builder bodies(BodySet shared) {
            draft.bodies = Objects.requireNonNull(shared, "shared");
            return this;
        }

        /** A collider with the present settings. Call it again for each thread. */
        public PointProbeCollider build() {
            return new PointProbeCollider(new MoverConfig(draft));
        }

        private static int checked(String name, int pixels) {
            Require.between(name, pixels, 0, MoverConfig.MAX_PIXELS);
            return pixels;
        }
    }
}
