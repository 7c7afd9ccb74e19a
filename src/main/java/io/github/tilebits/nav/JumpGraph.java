package io.github.tilebits.nav;

import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.IntMap;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.nav.internal.IntLists;
import io.github.tilebits.nav.internal.jump.Track;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.internal.ChangeTracker;
import java.util.ArrayList;
import java.util.List;

/**
 * The places where a body stands between moves, and the moves from each. It is a cache: a fan of moves is found when it
 * is first asked for, and again after an edit near the pixels that it covered. A fan follows from the level alone, and
 * only the numbers of places depend on what was asked before.
 */
final strictfp class JumpGraph {
    /** A place's fans, to the left, on the spot and to the right, have consecutive numbers. */
    static final int FANS = 3;

    /** The first two places are the ends of the query in hand, and have no fans. */
    static final int START = 0;

    static final int GOAL = 1;

    // The fields of a move. It is known by its fan, and by where they begin in that.
    static final int TARGET = 0;
    static final int COST = 1;
    private static final int FRAMES = 2;
    private static final int FIRST_RUN = 3;
    static final int MOVE_FIELDS = 4;

    /** The left of the box of a fan that has not been found. No edit touches such a box. */
    private static final int UNKNOWN = Integer.MAX_VALUE;

    /** Past so many frames, which are 8 MB, {@link #played} starts afresh. */
    private static final int MAX_PLAYED_FRAMES = 1 << 18;

    /** In the order in which they were first named, with no buttons between them. */
    final Track places = new Track();

    /** Per fan. */
    final IntLists moves = new IntLists();

    /** Rises whenever the level has changed. */
    long version;

    private final JumpRunner runner;
    private final JumpMoveFinder finder;
    private final int lookAside;
    private final int lookUpOrDown;
    private final List<Terrain> terrains = new ArrayList<>();
    private final List<ChangeTracker> trackers = new ArrayList<>();

    /** The number of each place by its hash or, if that is taken, by the next that is free. */
    private final IntMap numbers = new IntMap();

    /**
     * Per fan, the buttons of one move after another. A run is a change in the buttons and a count of the frames that
     * make it, so speeding up or braking takes no more room than a steady speed.
     */
    private final IntLists runs = new IntLists();

    /** Per fan, the left, top, right and bottom pixel that it depends on. */
    private final IntTable boxes = new IntTable(4);

    /** The frames of the moves that routes have used, and the first of each by its index in all of {@link #moves}. */
    private final Track played = new Track();

    private final IntMap firstFrames = new IntMap();
    private final IntTable scratch = new IntTable(1);
    private int fanInHand;

    JumpGraph(PointProbeCollider collider, JumpRunner runner, JumpWalks walks) {
        this.runner = runner;
        finder = new JumpMoveFinder(runner, walks, this::addMove);
        // Within a frame the body may go a stride further than either end, or up and down a slope as long.
        int stride = Fixed16.first(runner.gait.stride) + 1;
        lookAside = collider.influenceX() + stride;
        lookUpOrDown = collider.influenceY() + stride;
        watch(collider.terrain());
        Terrain oneWay = collider.oneWay();
        if (oneWay != null) {
            watch(oneWay);
        }
        if (runner.gait.ladders != null) {
            watch(runner.gait.ladders);
        }
    }

    void watch(Terrain terrain) {
        trackers.add(new ChangeTracker(terrain));
        terrains.add(terrain);
        clear();
    }

    void clear() {
        version++;
        places.truncate(GOAL);
        numbers.clear();
        moves.clear();
        runs.clear();
        boxes.clear();
    }

    /** Call it before each query. */
    void catchUp() {
        for (int i = 0; i < trackers.size(); i++) {
            int cellWidth = terrains.get(i).cellWidth();
            int cellHeight = terrains.get(i).cellHeight();
            IntTable areas = trackers.get(i).takeChanges();
            for (int area = 0; area < areas.size(); area++) {
                forget(
                        areas.get(area, ChangeTracker.LEFT) * cellWidth,
                        areas.get(area, ChangeTracker.TOP) * cellHeight,
                        areas.get(area, ChangeTracker.RIGHT) * cellWidth,
                        areas.get(area, ChangeTracker.BOTTOM) * cellHeight);
            }
        }
    }

    int placeAt(long x, long y, int speed) {
        int hash = (int) (((x + speed) * 0x9E3779B97F4A7C15L + y * 0xC2B2AE3D27D4EB4FL) >>> 34);
        for (int known = numbers.get(hash, START); known != START; known = numbers.get(++hash, START)) {
            if (places.isAt(known, x, y, speed)) {
                return known;
            }
        }
        places.add(0, x, y, speed);
        numbers.put(hash, places.frames());
        while (boxes.size() < FANS * (places.frames() + 1)) {
            boxes.add(UNKNOWN);
            moves.add();
            runs.add();
        }
        return places.frames();
    }

    /** Makes sure that {@link #moves} holds a fan. */
    void find(int fan) {
        if (boxes.get(fan) != UNKNOWN) {
            return;
        }
        forgetPlayed();
        moves.empty(fan);
        runs.empty(fan);
        fanInHand = fan;
        runner.covered.clear();
        runner.startAt(places, fan / FANS);
        finder.findFan(fan % FANS - 1);
        int upOrDown = lookUpOrDown + (runner.body.probes() == null ? 0 : Fixed16.first(runner.height));
        boxes.set(fan, 0, runner.covered.left - lookAside);
        boxes.set(fan, 1, runner.covered.top - upOrDown);
        boxes.set(fan, 2, runner.covered.right - 1 + lookAside);
        boxes.set(fan, 3, runner.covered.bottom - 1 + upOrDown);
    }

    /** Adds a move to a track. Few moves are ever used, so their frames are played again when first needed. */
    void write(int fan, int move, Track out) {
        if (played.frames() > MAX_PLAYED_FRAMES) {
            forgetPlayed();
        }
        int first = firstFrames.get(moves.start(fan) + move, played.frames());
        int frames = moves.get(fan, move + FRAMES);
        if (first == played.frames()) {
            runner.startAt(places, fan / FANS);
            int buttons = 0;
            for (int run = moves.get(fan, move + FIRST_RUN); runner.frames() < frames; run += 2) {
                for (int count = runs.get(fan, run + 1); count > 0; count--) {
                    buttons += runs.get(fan, run);
                    runner.play(buttons);
                }
            }
            played.addAll(runner, 0, frames);
            firstFrames.put(moves.start(fan) + move, first);
        }
        out.addAll(played, first, first + frames);
    }

    /** Drops the fans that depend on a rectangle of pixels, whose right and bottom are just past it. */
    void forget(double left, double top, double right, double bottom) {
        version++;
        int[] values = boxes.values();
        for (int at = 0, end = 4 * boxes.size(); at < end; at += 4) {
            if (values[at] < right
                    && values[at + 2] + 1 > left
                    && values[at + 1] < bottom
                    && values[at + 3] + 1 > top) {
                values[at] = UNKNOWN;
            }
        }
    }

    /** Adds the runner's move, unless there is one to the same place that costs no more. */
    private void addMove() {
        if (runner.x() == runner.x(0) && runner.y() == runner.y(0)) {
            return;
        }
        int fan = fanInHand;
        int target = placeAt(runner.x(), runner.y(), runner.speed());
        int cost = runner.cost();
        int move = 0;
        while (move < moves.size(fan) && moves.get(fan, move + TARGET) != target) {
            move += MOVE_FIELDS;
        }
        boolean isNew = move == moves.size(fan);
        if (isNew || cost < moves.get(fan, move + COST)) {
            int firstRun = runs.size(fan);
            encodeRuns();
            runs.splice(fan, firstRun, firstRun, scratch);
            scratch.clear();
            scratch.add(target);
            scratch.add(cost);
            scratch.add(runner.frames());
            scratch.add(firstRun);
            moves.splice(fan, move, isNew ? move : move + MOVE_FIELDS, scratch);
        }
    }

    /** Puts the runs of the runner's move in {@link #scratch}. */
    private void encodeRuns() {
        scratch.clear();
        for (int frame = 0; frame < runner.frames(); frame++) {
            int change = runner.buttons(frame) - (frame == 0 ? 0 : runner.buttons(frame - 1));
            boolean goesOn = frame > 0 && change == scratch.get(scratch.size() - 2);
            if (goesOn) {
                scratch.values()[scratch.size() - 1]++;
            } else {
                scratch.add(change);
                scratch.add(1);
            }
        }
    }

    private void forgetPlayed() {
        played.truncate(0);
        firstFrames.clear();
    }
}
