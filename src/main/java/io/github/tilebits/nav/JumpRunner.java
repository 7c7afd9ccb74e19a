package io.github.tilebits.nav;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.nav.internal.jump.Braking;
import io.github.tilebits.nav.internal.jump.Buttons;
import io.github.tilebits.nav.internal.jump.Track;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays frames with the real {@link CharacterController}, as a game plays a route. It is the track of the move in hand,
 * which can be taken back to any frame and go on differently.
 */
final strictfp class JumpRunner extends Track {
    /** A frame's cost. It leaves room for a jump to cost a little more than a walk that takes as long. */
    static final int FRAME_COST = 8;

    private static final int JUMP_COST = 5;

    /** A body that starts in an avoided area leaves it the quickest way, and does not cross it. */
    private static final int AVOIDED_FRAME_COST = 64 * FRAME_COST;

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
    final IntBox covered = new IntBox();

    final List<Terrain> avoided = new ArrayList<>();

    final Body body;

    /** The controller's, which is not to be written to. */
    final CharacterState state;

    private final CharacterController controller;
    private final PointProbeCollider collider;
    private final @Nullable Terrain oneWay;

    /** The body with no probes. Unlike a bare rectangle, it meets other bodies by the rule. */
    private final Body box;

    /** The y, counted downwards, past which a body's head has left the level for good. */
    private final long abyss;

    /** Whether the bottom of the terrain's bounds is a floor. The edge of the world counts as none. */
    private final boolean hasFloorAtBottom;

    /** The controller's state at each place. */
    private final List<CharacterState> states = new ArrayList<>();

    JumpRunner(PointProbeCollider collider, long width, long height, Gait gait) {
        this.collider = collider;
        this.width = width;
        this.height = height;
        this.gait = gait;
        oneWay = collider.oneWay();
        body = new Body(0, 0, Fixed16.toPixels(width), Fixed16.toPixels(height));
        box = body.copy();
        controller = new CharacterController(collider, body, gait);
        state = controller.state;
        down = controller.down;
        hasMomentum = gait.hasMomentum();
        groundBraking = gait.braking(true);
        airBraking = gait.braking(false);
        long bottom = Math.max(bottomOf(collider.terrain()), Math.max(bottomOf(oneWay), bottomOf(gait.ladders)));
        abyss = Math.min(bottom, WORLD_EDGE - height);
        hasFloorAtBottom = collider.staysInBounds() && bottomOf(collider.terrain()) < WORLD_EDGE;
    }

    /** Starts a move on a floor at a speed along x, or else on a ladder. */
    void startAt(long x, long y, int speed) {
        boolean hangs = speed == HANGING || hangsAt(x, y);
        moveBodyTo(x, y);
        state.rest(gait, !hangs, hangs);
        state.speedX = hangs ? 0 : speed;
        truncate(0);
        record();
    }

    void startAt(Track track, int place) {
        startAt(track.x(place), track.y(place), track.speed(place));
    }

    /** The speed along x on a floor, which counts as 0 without momentum; or {@link #HANGING} or {@link #FLYING}. */
    int speed() {
        return speed(frames());
    }

    /** Where the body would come to rest if it braked after so many frames. */
    long stopX(int frames, int braking) {
        return x(frames) + Braking.distance(states.get(frames).speedX, braking);
    }

    /** Goes back to where it was after so many frames of this move. */
    void rewind(int frames) {
        if (frames < frames()) {
            truncate(frames);
            moveBodyTo(x(frames), y(frames));
            state.copyFrom(states.get(frames));
        }
    }

    /** Goes back to so many frames unless the rest is good, and says whether it is. */
    boolean keepIf(boolean isGood, int frames) {
        rewind(isGood ? frames() : frames);
        return isGood;
    }

    long x() {
        return x(frames());
    }

    long y() {
        return y(frames());
    }

    boolean hasFooting() {
        return state.hasFooting();
    }

    boolean isHanging() {
        return state.isClimbing;
    }

    /** How often the jump button has gone down in this move. */
    int presses() {
        int presses = 0;
        for (int place = 1; place <= frames(); place++) {
            presses += states.get(place).isJumpHeld && !states.get(place - 1).isJumpHeld ? 1 : 0;
        }
        return presses;
    }

    int cost() {
        int cost = JUMP_COST * presses() + FRAME_COST * frames();
        for (int frame = 0; frame < frames() && isAvoided(x(frame), y(frame)); frame++) {
            cost += AVOIDED_FRAME_COST - FRAME_COST;
        }
        return cost;
    }

    /**
     * As {@link #step}, at the highest speed that can still stop at an x. A drop goes on until the feet are through.
     */
    boolean stepTowards(long x, int braking, int flags) {
        boolean drops = Buttons.has(flags | (frames() > 0 ? buttons(frames() - 1) : 0), Buttons.DROP) && isOnLedge();
        long speed = Braking.speedFor(x - x(), braking, gait.stride);
        return stepAt(speed, (flags & Buttons.JUMP) | (drops ? Buttons.DROP : 0));
    }

    /** As {@link #step}. It asks only for a speed that the frame can reach, so that the buttons tell the speed. */
    boolean stepAt(long speed, int flags) {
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
        play(buttons);
        boolean isWedged = x() == x(before) && y() == y(before) && !hasFooting() && body.blockedY() == down;
        boolean isHarmed = body.wasFreed() || body.isCrushed() || isWedged || entersAvoided(x(before), y(before));
        return keepIf(!isHarmed && (!hasFooting() || isSettled(buttons)) && !isLost(), before);
    }

    /** Plays a frame whatever comes of it. */
    void play(int buttons) {
        controller.play(buttons);
        add(buttons, 0, 0, 0);
        record();
    }

    /**
     * Lets the body fall from a place, out of anything solid first, and says whether it came to stand anywhere. On a
     * ladder it holds on.
     */
    boolean fallFrom(long x, long y) {
        startAt(x, y, 0);
        if (isHanging()) {
            return true;
        }
        do {
            play(0);
        } while (!hasFooting() && !body.isCrushed() && !isLost());
        return hasFooting() && !body.isCrushed() && !isLost();
    }

    /** The same from a centre in pixels. If it never lands, it is left where it began. */
    boolean fallFromCenter(double centerX, double centerY) {
        return keepIf(fallFrom(Fixed16.of(centerX - body.width() / 2), Fixed16.of(centerY - body.height() / 2)), 0);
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
        long under = down > 0 ? y() + height : y() - Fixed16.ONE;
        return oneWay != null && anySolidIn(oneWay, x(), under, width, Fixed16.ONE);
    }

    boolean isInAbyss(long bodyY) {
        return (down > 0 ? bodyY : -bodyY - height) >= abyss;
    }

    boolean isAvoided(long x, long y) {
        return anyAvoidedIn(x, y, width, height);
    }

    /** Whether a ladder is all that would hold the body at a place. It leaves the body anywhere. */
    private boolean hangsAt(long x, long y) {
        if (!isAtLadder(x, y, 0)) {
            return false;
        }
        moveBodyTo(x, y);
        state.rest(gait, false, false);
        controller.play(0);
        boolean stands = state.isOnFloor && Fixed16.of(body.y()) == y;
        return !stands && !body.wasFreed() && !body.isCrushed();
    }

    /** Whether {@link #startAt} can stand for the state that a frame has landed in, so that any move may follow. */
    private boolean isSettled(int buttons) {
        return !state.isJumpHeld
                && state.launchFramesLeft == 0
                && (state.isClimbing || state.speedX == 0 || state.speedX == Buttons.run(buttons))
                && (!state.isDownSpent || state.isClimbing || Buttons.has(buttons, Buttons.CLIMB));
    }

    private boolean anyAvoidedIn(long x, long y, long areaWidth, long areaHeight) {
        for (int i = 0; i < avoided.size(); i++) {
            if (anySolidIn(avoided.get(i), x, y, areaWidth, areaHeight)) {
                return true;
            }
        }
        return false;
    }

    private boolean entersAvoided(long fromX, long fromY) {
        long sweptWidth = width + Math.abs(x() - fromX);
        long sweptHeight = height + Math.abs(y() - fromY);
        return anyAvoidedIn(Math.min(fromX, x()), Math.min(fromY, y()), sweptWidth, sweptHeight)
                && !isAvoided(fromX, fromY);
    }

    /** Whether the body will never land. */
    private boolean isLost() {
        if (isInAbyss(y())) {
            return true;
        }
        if (hasFooting() || frames() % FRAMES_BETWEEN_CHECKS != 0) {
            return false;
        }
        boolean isHeldUp = down * (y() - y(frames() - FRAMES_BETWEEN_CHECKS / 2)) <= 0;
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
        long top = down > 0 ? y() : -WORLD_EDGE;
        long bottom = down > 0 ? WORLD_EDGE : y() + height;
        if (hasFloorAtBottom
                || anySolidIn(collider.terrain(), -WORLD_EDGE, top, 2 * WORLD_EDGE, bottom - top)
                || (oneWay != null && anySolidIn(oneWay, -WORLD_EDGE, top, 2 * WORLD_EDGE, bottom - top))) {
            return false;
        }
        // Whatever is built down there may catch the body.
        covered.include(-World.LIMIT, Fixed16.first(top), World.LIMIT + 1, Fixed16.last(bottom) + 1);
        return true;
    }

    /** A place beyond the edge of the world becomes that edge, to which the collider would move the body anyway. */
    private void moveBodyTo(long x, long y) {
        body.setPosition(Fixed16.toPixels(inWorld(x)), Fixed16.toPixels(inWorld(y)));
    }

    private static long inWorld(long position) {
        return Math.max(-WORLD_EDGE, Math.min(WORLD_EDGE, position));
    }

    /** Makes the last place that of the body. */
    private void record() {
        int speed = state.isClimbing ? HANGING : !state.isOnFloor ? FLYING : hasMomentum ? state.speedX : 0;
        setPlace(frames(), Fixed16.of(body.x()), Fixed16.of(body.y()), speed);
        if (frames() == states.size()) {
            states.add(new CharacterState());
        }
        states.get(frames()).copyFrom(state);
        cover(x(), y());
    }

    private void cover(long x, long y) {
        covered.include(Fixed16.first(x), Fixed16.first(y), Fixed16.last(x + width) + 1, Fixed16.last(y + height) + 1);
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
