package io.github.tilebits.nav;

import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.nav.internal.IntLists;
import io.github.tilebits.nav.internal.jump.Buttons;
import io.github.tilebits.nav.internal.jump.PlaceTable;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.internal.ChangeTracker;
import java.util.ArrayList;
import java.util.List;

/**
 * The places where a body stands between moves, and the moves from each. It is a cache: a fan of moves is found when it
 * is first asked for, and again after an edit near the pixels that it covered. A fan follows from the level alone, and
 * only the numbers of places depend on what was asked before.
 */
final class JumpGraph {
    /** A place's fans, to the left, on the spot and to the right, have consecutive numbers. */
    static final int FANS = 3;

    /** The left of the box of a fan that has not been found. No edit touches such a box. */
    private static final int UNKNOWN = Integer.MAX_VALUE;

    /** The most values that {@link #tracks} holds, which is 16 MB. */
    private static final int MAX_TRACK_VALUES = 1 << 22;

    final PlaceTable places = new PlaceTable();

    /** Per fan, the fields of its moves, as in a {@link JumpMoveList}. */
    final IntLists moves = new IntLists();

    /** Rises whenever the level has changed. */
    long version;

    private final JumpRunner runner;
    private final JumpMoveFinder finder;
    private final int lookAside;
    private final int lookUpOrDown;
    private final List<Terrain> terrains = new ArrayList<>();
    private final List<ChangeTracker> trackers = new ArrayList<>();
    private final IntLists runs = new IntLists();

    /** Per fan, for each move that has been played: a count of frames, and then each one's buttons, x and y. */
    private final IntLists tracks = new IntLists();

    /** Per fan, the left, top, right and bottom pixel that it depends on. */
    private final IntTable boxes = new IntTable(4);

    private final JumpMoveList found = new JumpMoveList();
    private final IntTable track = new IntTable(1);
    private int trackValues;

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
        places.clear();
        moves.clear();
        runs.clear();
        tracks.clear();
        trackValues = 0;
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
        int place = places.numberOf(x, y, speed);
        while (boxes.size() < FANS * places.size()) {
            boxes.add(UNKNOWN);
            moves.add();
            runs.add();
            tracks.add();
        }
        return place;
    }

    /** Makes sure that {@link #moves} holds a fan. */
    void find(int fan) {
        if (boxes.get(fan) != UNKNOWN) {
            return;
        }
        found.clear();
        runner.covered.clear();
        runner.startAt(places.x(fan / FANS), places.y(fan / FANS), places.speed(fan / FANS));
        finder.findFan(fan % FANS - 1);
        moves.splice(fan, 0, moves.size(fan), found.moves);
        runs.splice(fan, 0, runs.size(fan), found.runs);
        trackValues -= tracks.size(fan);
        tracks.empty(fan);
        int upOrDown = lookUpOrDown + (runner.probes() == null ? 0 : Fixed16.first(runner.height));
        boxes.set(fan, 0, runner.covered.left - lookAside);
        boxes.set(fan, 1, runner.covered.top - upOrDown);
        boxes.set(fan, 2, runner.covered.right + lookAside);
        boxes.set(fan, 3, runner.covered.bottom + upOrDown);
    }

    private void addMove() {
        if (runner.x() != runner.x(0) || runner.y() != runner.y(0)) {
            found.addIfQuickest(runner, placeAt(runner.x(), runner.y(), runner.speed()));
        }
    }

    /** Whether a move, given by where its fields begin in its fan, never leaves the floor. */
    boolean isOnFoot(int fan, int move) {
        boolean isOnFoot = true;
        for (int run = moves.get(fan, move + JumpMoveList.FIRST_RUN);
                run < moves.get(fan, move + JumpMoveList.END_RUN);
                run += 2) {
            isOnFoot &= Buttons.has(runs.get(fan, run), Buttons.LANDS);
        }
        return isOnFoot;
    }

    int framesOf(int fan, int move) {
        int frames = 0;
        int end = moves.get(fan, move + JumpMoveList.END_RUN);
        for (int run = moves.get(fan, move + JumpMoveList.FIRST_RUN); run < end; run += 2) {
            frames += runs.get(fan, run + 1);
        }
        return frames;
    }

    /** Adds a move to a route. Few moves are ever used, so their frames are played again when first needed. */
    void write(int fan, int move, JumpRoute out) {
        long x = places.x(fan / FANS);
        long y = places.y(fan / FANS);
        if (moves.get(fan, move + JumpMoveList.TRACK) == JumpMoveList.UNPLAYED) {
            runner.startAt(x, y, places.speed(fan / FANS));
            int end = moves.get(fan, move + JumpMoveList.END_RUN);
            for (int run = moves.get(fan, move + JumpMoveList.FIRST_RUN); run < end; run += 2) {
                for (int frame = 0; frame < runs.get(fan, run + 1); frame++) {
                    runner.play(runs.get(fan, run));
                }
            }
            if (!keepTrack(fan, move)) {
                out.addAll(runner);
                return;
            }
        }
        int[] values = tracks.values();
        int at = tracks.start(fan) + moves.get(fan, move + JumpMoveList.TRACK);
        for (int frames = values[at++]; frames > 0; frames--, at += 3) {
            out.add(values[at], x + values[at + 1], y + values[at + 2]);
        }
    }

    /** Keeps the frames that the runner has just played, unless there is no room or they stray too far for an int. */
    private boolean keepTrack(int fan, int move) {
        track.clear();
        track.add(runner.frames());
        for (int frame = 0; frame < runner.frames(); frame++) {
            long x = runner.x(frame + 1) - runner.x(0);
            long y = runner.y(frame + 1) - runner.y(0);
            if (Math.max(Math.abs(x), Math.abs(y)) > Integer.MAX_VALUE
                    || trackValues + track.size() > MAX_TRACK_VALUES) {
                return false;
            }
            track.add(runner.buttons(frame));
            track.add((int) x);
            track.add((int) y);
        }
        moves.values()[moves.start(fan) + move + JumpMoveList.TRACK] = tracks.size(fan);
        tracks.splice(fan, tracks.size(fan), tracks.size(fan), track);
        trackValues += track.size();
        return true;
    }

    /** Drops the fans that depend on a rectangle of pixels, whose right and bottom are just past it. */
    void forget(int left, int top, int right, int bottom) {
        version++;
        int[] values = boxes.values();
        for (int at = 0, end = 4 * boxes.size(); at < end; at += 4) {
            if (values[at] < right && values[at + 2] >= left && values[at + 1] < bottom && values[at + 3] >= top) {
                values[at] = UNKNOWN;
            }
        }
    }
}
