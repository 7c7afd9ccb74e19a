package io.github.tilebits.nav.internal.jump;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.IntTable;
import java.util.Arrays;

/** The frames and legs of a route. The planner writes into it, and the public {@code JumpRoute} wraps it. */
public final strictfp class ButtonTrack {
    /** The kinds of leg. */
    public static final int WALK = 0;

    public static final int JUMP = 1;
    public static final int DROP = 2;
    public static final int LINK = 3;

    public static final int NO_LINK = -1;

    /** The query that it answers, as centres in pixels. */
    double fromX;

    double fromY;
    double toX;
    double toY;

    private final IntTable buttons = new IntTable(1);

    /** Each leg's first frame, kind and link. */
    private final IntTable legs = new IntTable(3);

    /** The body's smallest corner at the start and after each frame, in {@link Fixed16} units. */
    private long[] places = new long[256];

    private Physics physics = new Physics(1, 0, 1, 1);
    private long width;
    private long height;
    private boolean hasStart;
    private boolean isPartial;
    private double shortfall;

    /** False if there is no route. */
    public boolean hasStart() {
        return hasStart;
    }

    public boolean isPartial() {
        return isPartial;
    }

    public double shortfall() {
        return shortfall;
    }

    public int frames() {
        return buttons.size();
    }

    public double steering(int frame) {
        return physics.steering(Buttons.move(buttons.get(frame)));
    }

    public boolean jumps(int frame) {
        return Buttons.has(buttons.get(frame), Buttons.JUMP);
    }

    public boolean drops(int frame) {
        return Buttons.has(buttons.get(frame), Buttons.DROP);
    }

    /** After so many frames, in pixels. */
    public double centerX(int frames) {
        return Fixed16.toPixels(2 * places[2 * frames] + width) / 2;
    }

    public double centerY(int frames) {
        return Fixed16.toPixels(2 * places[2 * frames + 1] + height) / 2;
    }

    public int legCount() {
        return legs.size();
    }

    public int legStart(int leg) {
        return leg == legs.size() ? frames() : legs.get(leg, 0);
    }

    public int legKind(int leg) {
        return legs.get(leg, 1);
    }

    public int legLink(int leg) {
        return legs.get(leg, 2);
    }

    /** The leg that a frame belongs to. */
    public int legAt(int frame) {
        int leg = 0;
        while (legStart(leg + 1) <= frame) {
            leg++;
        }
        return leg;
    }

    public void copyFrom(ButtonTrack saved) {
        if (equals(saved)) {
            return;
        }
        clear();
        if (saved.hasStart) {
            start(saved.physics, saved.width, saved.height, saved.places[0], saved.places[1]);
        }
        for (int leg = 0; leg < saved.legCount(); leg++) {
            addLeg(saved.legKind(leg), saved.legLink(leg));
            for (int frame = saved.legStart(leg); frame < saved.legStart(leg + 1); frame++) {
                addFrame(saved.buttons.get(frame), saved.places[2 * frame + 2], saved.places[2 * frame + 3]);
            }
        }
        isPartial = saved.isPartial;
        shortfall = saved.shortfall;
        setQuery(saved.fromX, saved.fromY, saved.toX, saved.toY);
    }

    public void clear() {
        buttons.clear();
        legs.clear();
        hasStart = false;
        isPartial = false;
        shortfall = 0;
    }

    void setQuery(double startX, double startY, double goalX, double goalY) {
        fromX = startX;
        fromY = startY;
        toX = goalX;
        toY = goalY;
    }

    /** Whether another route has the same buttons and places, and ends as far from its goal. */
    boolean isSameAs(ButtonTrack other) {
        boolean isSame = frames() == other.frames() && isPartial == other.isPartial && shortfall == other.shortfall;
        for (int frame = 0; isSame && frame < frames(); frame++) {
            isSame = buttons(frame) == other.buttons(frame)
                    && x(frame + 1) == other.x(frame + 1)
                    && y(frame + 1) == other.y(frame + 1);
        }
        for (int leg = 0; isSame && leg < legCount(); leg++) {
            isSame = leg < other.legCount() && legLink(leg) == other.legLink(leg);
        }
        return isSame;
    }

    int buttons(int frame) {
        return buttons.get(frame);
    }

    long x(int frames) {
        return places[2 * frames];
    }

    long y(int frames) {
        return places[2 * frames + 1];
    }

    void start(Physics newPhysics, long bodyWidth, long bodyHeight, long x, long y) {
        clear();
        hasStart = true;
        physics = newPhysics;
        width = bodyWidth;
        height = bodyHeight;
        places[0] = x;
        places[1] = y;
    }

    /** Adds a frame, and where it leaves the body. */
    void add(int pressed, long x, long y) {
        if (frames() == 0 || Buttons.has(buttons.get(frames() - 1), Buttons.LANDS)) {
            boolean walks = Buttons.has(pressed, Buttons.LANDS) && !Buttons.has(pressed, Buttons.DROP);
            int kind = Buttons.has(pressed, Buttons.JUMP) ? JUMP : walks ? WALK : DROP;
            if (kind != WALK || frames() == 0 || legKind(legCount() - 1) != WALK) {
                addLeg(kind, NO_LINK);
            }
        }
        addFrame(pressed, x, y);
    }

    /** Adds the move that a runner has just made. */
    void addAll(Runner runner) {
        for (int frame = 0; frame < runner.frames(); frame++) {
            add(runner.buttons(frame), runner.x(frame + 1), runner.y(frame + 1));
        }
    }

    /** A link takes the place of one frame. */
    void addLink(int link, long x, long y) {
        addLeg(LINK, link);
        addFrame(Buttons.LANDS, x, y);
    }

    void markPartial(double distanceToGoal) {
        isPartial = true;
        shortfall = distanceToGoal;
    }

    private void addLeg(int kind, int link) {
        legs.set(legs.add(frames(), kind), 2, link);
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
