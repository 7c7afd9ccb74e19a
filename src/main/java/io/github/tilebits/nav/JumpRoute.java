package io.github.tilebits.nav;

import io.github.tilebits.collide.Body;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.nav.internal.jump.Buttons;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The buttons to press in each frame. Keep one and let a {@link JumpNavigator} fill it again and again. A character at
 * rest plays it exactly, one call to a frame:
 *
 * <pre>{@code
 * controller.step(route.steering(frame), route.climbing(frame), route.jumps(frame));
 * }</pre>
 */
public final strictfp class JumpRoute {
    /** What a body does in one leg of a route. */
    public enum Leg {
        /** It stays on the floor. */
        WALK,
        /** From a jump until it lands. */
        JUMP,
        /** From going off an edge, or down through a one-way ledge, until it lands. */
        DROP,
        /** One frame with no buttons, in whose place the game plays {@linkplain JumpNavigator#addLink its link}. */
        LINK,
        /** It holds on to a ladder. */
        CLIMB
    }

    static final int NO_LINK = -1;

    /** The query that it answers, as centres in pixels. */
    double fromX;

    double fromY;
    double toX;
    double toY;

    /** The speed along x that it starts with, in {@link Fixed16} units. */
    int startSpeed;

    private final IntTable buttons = new IntTable(1);

    /** Each leg's first frame and link. */
    private final IntTable legs = new IntTable(2);

    private final List<Leg> kinds = new ArrayList<>();

    /** The body's smallest corner at the start and after each frame, in {@link Fixed16} units. */
    private long[] places = new long[256];

    /** Null if there is no route. */
    private @Nullable Gait gait;

    private long width;
    private long height;
    private boolean isPartial;
    private double shortfall;

    /** An empty route, with the outcome {@code NONE}. */
    public JumpRoute() {}

    /** Whether it reaches the goal. It is {@code NONE} only for a body that is crushed or will never land. */
    public Route.Outcome outcome() {
        if (gait == null) {
            return Route.Outcome.NONE;
        }
        return isPartial ? Route.Outcome.NEAREST : Route.Outcome.REACHED;
    }

    /** How many pixels its end is from the goal, in a straight line. 0 unless the outcome is {@code NEAREST}. */
    public double shortfall() {
        return shortfall;
    }

    /** How many frames it takes. */
    public int frames() {
        return buttons.size();
    }

    /** How hard to steer in a frame, from -1 for left to 1 for right. Frames are counted from 0. */
    public double steering(int frame) {
        int move = Buttons.run(buttons(frame));
        return Objects.requireNonNull(gait).steering(move);
    }

    /** How hard to climb in a frame, from -1 for down to 1 for up. It is -1 for a drop through a ledge too. */
    public double climbing(int frame) {
        return Buttons.climbing(buttons(frame), Objects.requireNonNull(gait).climbSpeed);
    }

    /** Whether the jump button is down in a frame. */
    public boolean jumps(int frame) {
        return Buttons.has(buttons(frame), Buttons.JUMP);
    }

    /** Whether to drop through one-way ledges in a frame. */
    public boolean drops(int frame) {
        return Buttons.has(buttons(frame), Buttons.DROP);
    }

    /** The x of the body's centre after so many frames, from 0 to {@link #frames}, as for drawing the arcs. */
    public double x(int frames) {
        return Fixed16.toPixels(2 * cornerX(frames) + width) / 2;
    }

    /** The y that goes with {@link #x}. */
    public double y(int frames) {
        return Fixed16.toPixels(2 * cornerY(frames) + height) / 2;
    }

    /** How many legs it has. */
    public int legCount() {
        return legs.size();
    }

    /** What kind a leg is. Legs are counted from 0. */
    public Leg leg(int leg) {
        Require.between("leg", leg, 0, legCount() - 1L);
        return kinds.get(leg);
    }

    /** A leg's first frame. It ends where the next starts, and for {@link #legCount} this gives {@link #frames}. */
    public int legStart(int leg) {
        Require.between("leg", leg, 0, legCount());
        return leg == legCount() ? frames() : legs.get(leg, 0);
    }

    /** The number of a leg's link, or -1 if it is no {@link Leg#LINK}. */
    public int legLink(int leg) {
        Require.between("leg", leg, 0, legCount() - 1L);
        return legs.get(leg, 1);
    }

    /** Becomes a copy of another route, for rollback. It allocates nothing once it has held a route as long. */
    public void copyFrom(JumpRoute saved) {
        if (equals(saved)) {
            return;
        }
        clear();
        if (saved.gait != null) {
            start(saved.gait, saved.width, saved.height, saved.places[0], saved.places[1]);
        }
        for (int leg = 0; leg < saved.legCount(); leg++) {
            addLeg(saved.leg(leg), saved.legLink(leg));
            for (int frame = saved.legStart(leg); frame < saved.legStart(leg + 1); frame++) {
                addFrame(saved.buttons.get(frame), saved.places[2 * frame + 2], saved.places[2 * frame + 3]);
            }
        }
        isPartial = saved.isPartial;
        shortfall = saved.shortfall;
        startSpeed = saved.startSpeed;
        setQuery(saved.fromX, saved.fromY, saved.toX, saved.toY);
    }

    /** The outcome, and each leg with its frames. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(outcome().name());
        for (int leg = 0; leg < legCount(); leg++) {
            text.append(leg == 0 ? " " : ", ").append(leg(leg)).append(' ').append(legStart(leg + 1) - legStart(leg));
        }
        return text.toString();
    }

    /** The leg that a frame belongs to. */
    int legAt(int frame) {
        int leg = 0;
        while (legStart(leg + 1) <= frame) {
            leg++;
        }
        return leg;
    }

    /** Whether so many frames leave the body on a floor or a ladder. */
    boolean hasFooting(int frames) {
        return frames == 0 || Buttons.has(buttons(frames - 1), Buttons.LANDS);
    }

    /** The first frame from one on that ends on a floor or a ladder. */
    int landing(int fromFrame) {
        int frame = fromFrame;
        while (!hasFooting(frame + 1)) {
            frame++;
        }
        return frame;
    }

    /** Whether its first frame plays otherwise for a body that does not know yet that it is on a floor. */
    boolean needsFooting() {
        Gait known = Objects.requireNonNull(gait);
        return startSpeed != Buttons.HANGING
                && (Buttons.has(buttons(0), Buttons.JUMP | Buttons.CLIMB)
                        || known.groundAcceleration != known.airAcceleration);
    }

    boolean isPartial() {
        return isPartial;
    }

    void clear() {
        buttons.clear();
        legs.clear();
        kinds.clear();
        gait = null;
        isPartial = false;
        shortfall = 0;
        startSpeed = 0;
    }

    void setQuery(double startX, double startY, double goalX, double goalY) {
        fromX = startX;
        fromY = startY;
        toX = goalX;
        toY = goalY;
    }

    /** Whether another route has the same buttons and places, and ends as far from its goal. */
    boolean isSameAs(JumpRoute other) {
        boolean isSame = frames() == other.frames() && isPartial == other.isPartial && shortfall == other.shortfall;
        for (int frame = 0; isSame && frame < frames(); frame++) {
            isSame = buttons(frame) == other.buttons(frame)
                    && cornerX(frame + 1) == other.cornerX(frame + 1)
                    && cornerY(frame + 1) == other.cornerY(frame + 1);
        }
        for (int leg = 0; isSame && leg < legCount(); leg++) {
            isSame = leg < other.legCount() && legLink(leg) == other.legLink(leg);
        }
        return isSame;
    }

    int buttons(int frame) {
        Require.between("frame", frame, 0, frames() - 1L);
        return buttons.get(frame);
    }

    /** Whether a character is where so many frames leave it, and in the state to play the next. */
    boolean isAt(int frames, CharacterController character) {
        Body body = character.body();
        if (gait == null || x(frames) != body.centerX() || y(frames) != body.centerY()) {
            return false;
        }
        if (!hasFooting(frames)) {
            // A wrong speed in the air shows in the next frame's place.
            return !character.isClimbing();
        }
        if (character.isClimbing() || speed(frames) == Buttons.HANGING) {
            return character.isClimbing() && (frames == 0 || speed(frames) == Buttons.HANGING);
        }
        return !gait.hasMomentum() || speed(frames) == character.state.speedX;
    }

    /** The speed along x after so many frames, as {@link JumpRunner#speed} gives it. */
    int speed(int frames) {
        return frames == 0 ? startSpeed : Buttons.speed(buttons(frames - 1));
    }

    long cornerX(int frames) {
        return places[2 * checkedCount(frames)];
    }

    long cornerY(int frames) {
        return places[2 * checkedCount(frames) + 1];
    }

    void start(Gait newGait, long bodyWidth, long bodyHeight, long x, long y) {
        clear();
        gait = newGait;
        width = bodyWidth;
        height = bodyHeight;
        places[0] = x;
        places[1] = y;
    }

    /** Adds a frame, and where it leaves the body. */
    void add(int pressed, long x, long y) {
        if (hasFooting(frames())) {
            Leg kind = kindOf(pressed);
            if (kind == Leg.JUMP || kind == Leg.DROP || frames() == 0 || kinds.get(legCount() - 1) != kind) {
                addLeg(kind, NO_LINK);
            }
        }
        addFrame(pressed, x, y);
    }

    /** Adds the move that a runner has just made. */
    void addAll(JumpRunner runner) {
        for (int frame = 0; frame < runner.frames(); frame++) {
            add(runner.buttons(frame), runner.x(frame + 1), runner.y(frame + 1));
        }
    }

    /** Whether the frames from one on a floor or a ladder up to another still play as they were planned. */
    boolean playsOn(JumpRunner runner, int fromFrame, int toFrame) {
        for (int frame = fromFrame; frame < toFrame; frame++) {
            if (frame == fromFrame || runner.isOnFloor()) {
                runner.startAt(cornerX(frame), cornerY(frame), speed(frame));
            }
            if (!runner.step(buttons(frame))
                    || runner.buttons(runner.frames() - 1) != buttons(frame)
                    || runner.x() != cornerX(frame + 1)
                    || runner.y() != cornerY(frame + 1)) {
                return false;
            }
        }
        return true;
    }

    /** A link takes the place of one frame. */
    void addLink(int link, long x, long y) {
        addLeg(Leg.LINK, link);
        addFrame(Buttons.LANDS, x, y);
    }

    void markPartial(double distanceToGoal) {
        isPartial = true;
        shortfall = distanceToGoal;
    }

    private static Leg kindOf(int firstButtons) {
        if (Buttons.has(firstButtons, Buttons.JUMP)) {
            return Leg.JUMP;
        }
        if (!Buttons.has(firstButtons, Buttons.LANDS) || Buttons.has(firstButtons, Buttons.DROP)) {
            return Leg.DROP;
        }
        return Buttons.has(firstButtons, Buttons.CLIMB | Buttons.HANGS) ? Leg.CLIMB : Leg.WALK;
    }

    private int checkedCount(int frames) {
        Require.between("frames", frames, 0, gait == null ? -1 : frames());
        return frames;
    }

    private void addLeg(Leg kind, int link) {
        legs.add(frames(), link);
        kinds.add(kind);
    }

    private void addFrame(int pressed, long x, long y) {
        int at = 2 * (buttons.add(pressed) + 1);
        if (at == places.length) {
            places = Arrays.copyOf(places, 2 * at);
        }
        places[at] = x;
        places[at + 1] = y;
    }
}
