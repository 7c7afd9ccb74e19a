package io.github.tilebits.nav;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.collide.ProbeLayout;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.nav.internal.BoundingBox;
import io.github.tilebits.nav.internal.jump.Braking;
import io.github.tilebits.nav.internal.jump.Buttons;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays frames with the real {@link CharacterController}, as a game plays a route. It keeps each frame, so that a move
 * can be taken back to any point and go on differently. Places are a body's smallest corner, in the world's coordinates
 * and in {@link Fixed16} units.
 */
final strictfp class JumpRunner {
    /** The longest flight: 18 minutes at 60 frames a second. */
    private static final int MAX_FRAMES = 1 << 16;

    /** How often a flight is asked whether it can still land. Any jump has turned downwards long before. */
    private static final int FRAMES_BETWEEN_CHECKS = 1024;

    private static final long WORLD_EDGE = Fixed16.ofWhole(World.LIMIT);

    final Gait gait;
    final long width;
    final long height;
    final int down;

    /** Whether what a body can do next depends on its speed along x. */
    final boolean hasMomentum;

    final int groundBraking;
    final int airBraking;

    /** The pixels that the body has covered since this was last cleared. */
    final BoundingBox covered = new BoundingBox();

    final List<Terrain> avoided = new ArrayList<>();

    private final PointProbeCollider collider;
    private final @Nullable Terrain oneWay;

    /** The body with no probes. Unlike a bare rectangle, it meets other bodies by the rule. */
    private final Body box;

    private Body body;
    private CharacterController controller;

    // Where the body is.
    private long x;
    private long y;

    /** The y, counted downwards, past which a body's head has left the level for good. */
    private final long abyss;

    /** Whether the bottom of the terrain's bounds is a floor. The edge of the world counts as none. */
    private final boolean hasFloorAtBottom;

    /** For the start and for each frame: the buttons that led there, the place, and the controller's state. */
    private final IntTable track = new IntTable(1);

    private long[] xs = new long[256];
    private long[] ys = new long[256];
    private final List<CharacterState> states = new ArrayList<>();

    JumpRunner(PointProbeCollider collider, long width, long height, Gait gait) {
        this.collider = collider;
        this.width = width;
        this.height = height;
        this.gait = gait;
        down = collider.down() == Down.POSITIVE_Y ? 1 : -1;
        oneWay = collider.oneWay();
        body = new Body(0, 0, Fixed16.toPixels(width), Fixed16.toPixels(height));
        box = body.copy();
        controller = new CharacterController(collider, body, gait);
        hasMomentum = gait.hasMomentum();
        groundBraking = gait.braking(true);
        airBraking = gait.braking(false);
        long bottom = Math.max(bottomOf(collider.terrain()), Math.max(bottomOf(oneWay), bottomOf(gait.ladders)));
        abyss = Math.min(bottom, WORLD_EDGE - height);
        hasFloorAtBottom = collider.staysInBounds() && bottomOf(collider.terrain()) < WORLD_EDGE;
    }

    @Nullable
    ProbeLayout probes() {
        return body.probes();
    }

    void setProbes(@Nullable ProbeLayout probes) {
        if (probes != null) {
            body = new Body(0, 0, probes);
            controller = new CharacterController(collider, body, gait);
        }
    }

    /** Starts a move at rest. */
    void standAt(long x, long y) {
        startAt(x, y, 0);
    }

    /** Starts a move on a floor at a speed along x, or else on a ladder. */
    void startAt(long x, long y, int speed) {
        boolean hangs = speed == Buttons.HANGING || hangsAt(x, y);
        place(x, y);
        controller.state.rest(gait, !hangs, hangs);
        controller.state.speedX = hangs ? 0 : speed;
        track.clear();
        record(Buttons.of(controller.state.speedX, hangs ? Buttons.LANDS | Buttons.HANGS : Buttons.LANDS));
    }

    /** The speed along x on a floor, which counts as 0 without momentum; or {@link Buttons#HANGING}. */
    int speed() {
        return Buttons.speed(track.get(frames()));
    }

    /** The controller's state, which is not to be written to. */
    CharacterState state() {
        return controller.state;
    }

    /** Where the body would come to rest if it braked after so many frames. */
    long stopX(int frames, int braking) {
        return x(frames) + Braking.distance(states.get(frames).speedX, braking);
    }

    /** A character's speed in pixels a frame, as {@link #startAt} takes it. On a ladder any will do. */
    int speedOf(double speedX) {
        return hasMomentum ? Ints.clamp(Fixed16.of(speedX), -gait.stride, gait.stride) : 0;
    }

    /** Goes back to where it was after so many frames of this move. */
    void rewind(int frames) {
        if (frames < frames()) {
            track.truncate(frames + 1);
            place(x(frames), y(frames));
            controller.state.copyFrom(states.get(frames));
        }
    }

    int frames() {
        return track.size() - 1;
    }

    /** The buttons of a frame, counted from 0. */
    int buttons(int frame) {
        return track.get(frame + 1);
    }

    long x() {
        return x;
    }

    long y() {
        return y;
    }

    /** The x after so many frames. */
    long x(int frames) {
        return xs[frames];
    }

    long y(int frames) {
        return ys[frames];
    }

    /** Also on a ladder. */
    boolean isOnFloor() {
        return Buttons.has(track.get(frames()), Buttons.LANDS);
    }

    boolean isHanging() {
        return controller.state.isClimbing;
    }

    /** Whether a ceiling ended the rise in the last of so many frames. */
    boolean wasBumped(int frames) {
        // At the top of a free jump the speed may be 0 too.
        boolean wasRising =
                Buttons.has(track.get(frames), Buttons.JUMP) || gait.fall(states.get(frames - 1).speedY) < 0;
        return wasRising && states.get(frames).speedY == 0 && !Buttons.has(track.get(frames), Buttons.LANDS);
    }

    /**
     * As {@link #step}, at the highest speed that can still stop at an x. A drop goes on until the feet are through.
     */
    boolean stepTowards(long x, int braking, int flags) {
        boolean drops =
                (Buttons.has(flags, Buttons.DROP) || Buttons.has(track.get(frames()), Buttons.DROP)) && isOnLedge();
        long speed = Braking.speedFor(x - this.x, braking, gait.stride);
        return stepAt(speed, (flags & Buttons.JUMP) | (drops ? Buttons.DROP : 0));
    }

    /** As {@link #step}. It asks only for a speed that the frame can reach, so that the buttons tell the speed. */
    boolean stepAt(long speed, int flags) {
        CharacterState state = controller.state;
        long most =
                state.isClimbing ? Integer.MAX_VALUE : state.isOnFloor ? gait.groundAcceleration : gait.airAcceleration;
        long reached = Math.max(state.speedX - most, Math.min(state.speedX + most, speed));
        return step(Buttons.of(Ints.clamp(reached, -gait.stride, gait.stride), flags));
    }

    /**
     * Plays a frame.
     *
     * @return false, with the frame taken back, if it leads into an avoided area, out of the level or nowhere
     */
    boolean step(int buttons) {
        int before = frames();
        long fromX = x;
        long fromY = y;
        play(buttons);
        boolean isWedged = x == fromX && y == fromY && !isOnFloor() && body.blockedY() == down;
        if (body.wasFreed()
                || body.isCrushed()
                || isWedged
                || (isOnFloor() && !isSettled(buttons))
                || isLost()
                || (overlapsAvoided(fromX, fromY) && !wasInAvoided(before))) {
            rewind(before);
            return false;
        }
        return true;
    }

    /** Plays a frame whatever comes of it. */
    void play(int buttons) {
        CharacterState state = controller.state;
        controller.play(
                Buttons.run(buttons), Buttons.climbing(buttons, gait.climbSpeed), Buttons.has(buttons, Buttons.JUMP));
        x = Fixed16.of(body.x());
        y = Fixed16.of(body.y());
        record((buttons & ~(Buttons.LANDS | Buttons.HANGS | Buttons.HALTS))
                | (state.hasFooting() ? Buttons.LANDS : 0)
                | (state.isClimbing ? Buttons.HANGS : 0)
                | (state.speedX == 0 || !hasMomentum ? Buttons.HALTS : 0));
    }

    /**
     * Lets the body fall from a place, out of anything solid first, and says whether it came to stand anywhere. On a
     * ladder it holds on.
     */
    boolean fallFrom(long x, long y) {
        standAt(x, y);
        if (isHanging()) {
            return true;
        }
        do {
            play(0);
        } while (!isOnFloor() && !body.isCrushed() && !isLost());
        return isOnFloor() && !body.isCrushed() && !isLost();
    }

    /** Whether a ladder is in a body's reach at a place, or else so far under its feet. */
    boolean isAtLadder(long x, long y, long under) {
        Terrain ladders = gait.ladders;
        return ladders != null && anySolidIn(ladders, x + width / 2, down > 0 ? y : y - under, 1, height + under);
    }

    /** Whether the body's box would be clear of solid terrain at a place. */
    boolean fits(long x, long y) {
        cover(x, y);
        return x == inWorld(x) && y == inWorld(y) && collider.fits(box, Fixed16.toPixels(x), Fixed16.toPixels(y));
    }

    /** Whether one-way terrain is just under the feet. */
    boolean isOnLedge() {
        long under = down > 0 ? y + height : y - Fixed16.ONE;
        return oneWay != null && anySolidIn(oneWay, x, under, width, Fixed16.ONE);
    }

    boolean isInAbyss(long bodyY) {
        return (down > 0 ? bodyY : -bodyY - height) >= abyss;
    }

    boolean wasInAvoided(int frames) {
        return anyAvoidedIn(x(frames), y(frames), width, height);
    }

    /** Whether a ladder is all that would hold the body at a place. It leaves the body anywhere. */
    private boolean hangsAt(long x, long y) {
        if (!isAtLadder(x, y, 0)) {
            return false;
        }
        place(x, y);
        controller.state.rest(gait, false, false);
        controller.play(0, 0, false);
        boolean stands = controller.state.isOnFloor && Fixed16.of(body.y()) == y;
        return !stands && !body.wasFreed() && !body.isCrushed();
    }

    /** Whether {@link #startAt} can stand for the state that a frame has landed in, so that any move may follow. */
    private boolean isSettled(int buttons) {
        CharacterState state = controller.state;
        return !state.isJumpHeld
                && state.launchFramesLeft == 0
                && (state.isClimbing || state.speedX == 0 || state.speedX == Buttons.run(buttons))
                && (!state.isDownSpent || state.isClimbing || Buttons.has(buttons, Buttons.CLIMB));
    }

    boolean anyAvoidedIn(long x, long y, long areaWidth, long areaHeight) {
        for (int i = 0; i < avoided.size(); i++) {
            if (anySolidIn(avoided.get(i), x, y, areaWidth, areaHeight)) {
                return true;
            }
        }
        return false;
    }

    private boolean overlapsAvoided(long fromX, long fromY) {
        return anyAvoidedIn(
                Math.min(fromX, x), Math.min(fromY, y), width + Math.abs(x - fromX), height + Math.abs(y - fromY));
    }

    /** Whether the body will never land. */
    private boolean isLost() {
        if (isInAbyss(y)) {
            return true;
        }
        if (isOnFloor() || frames() % FRAMES_BETWEEN_CHECKS != 0) {
            return false;
        }
        boolean isHeldUp = down * (y - y(frames() - FRAMES_BETWEEN_CHECKS / 2)) <= 0;
        if (isHeldUp || isOverVoid()) {
            return true;
        }
        if (frames() >= MAX_FRAMES) {
            throw Require.failure("a fall in this level", "over within " + MAX_FRAMES + " frames", "longer");
        }
        return false;
    }

    /** Whether nothing at all lies lower than the head, as under the islands of an unbounded mask. */
    private boolean isOverVoid() {
        long top = down > 0 ? y : -WORLD_EDGE;
        long bottom = down > 0 ? WORLD_EDGE : y + height;
        if (hasFloorAtBottom
                || anySolidIn(collider.terrain(), -WORLD_EDGE, top, 2 * WORLD_EDGE, bottom - top)
                || (oneWay != null && anySolidIn(oneWay, -WORLD_EDGE, top, 2 * WORLD_EDGE, bottom - top))) {
            return false;
        }
        // Whatever is built down there may catch the body.
        covered.include(-World.LIMIT, Fixed16.first(top));
        covered.include(World.LIMIT, Fixed16.last(bottom));
        return true;
    }

    /** A place beyond the edge of the world becomes that edge, to which the collider would move the body anyway. */
    private void place(long newX, long newY) {
        x = inWorld(newX);
        y = inWorld(newY);
        body.setPosition(Fixed16.toPixels(x), Fixed16.toPixels(y));
    }

    private static long inWorld(long position) {
        return Math.max(-WORLD_EDGE, Math.min(WORLD_EDGE, position));
    }

    private void record(int buttons) {
        int frame = track.add(buttons);
        if (frame == xs.length) {
            xs = Arrays.copyOf(xs, 2 * frame);
            ys = Arrays.copyOf(ys, 2 * frame);
        }
        if (frame == states.size()) {
            states.add(new CharacterState());
        }
        xs[frame] = x;
        ys[frame] = y;
        states.get(frame).copyFrom(controller.state);
        cover(x, y);
    }

    private void cover(long x, long y) {
        covered.include(Fixed16.first(x), Fixed16.first(y));
        covered.include(Fixed16.last(x + width), Fixed16.last(y + height));
    }

    private long bottomOf(@Nullable Terrain terrain) {
        if (terrain == null) {
            return Long.MIN_VALUE;
        }
        long rows = down > 0 ? (long) terrain.minY() + terrain.height() : -(long) terrain.minY();
        return rows * terrain.cellHeight() * Fixed16.ONE;
    }

    private static boolean anySolidIn(Terrain terrain, long x, long y, long areaWidth, long areaHeight) {
        return terrain.anySolidIn(
                Fixed16.toPixels(x), Fixed16.toPixels(y), Fixed16.toPixels(areaWidth), Fixed16.toPixels(areaHeight));
    }
}
