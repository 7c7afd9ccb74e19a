package io.github.tilebits.nav.internal.tile;

import static io.github.tilebits.nav.internal.tile.StepUnits.UNREACHED;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.nav.internal.Polyline;

/** Follows a {@link Field} downhill, tile by tile. */
public strictfp class Descent {
    final Field field;
    final TileFrame frame;
    private final NearestOpenTiles nearest;
    private final Legs legs;

    /** A route is written here first, so that a query that throws leaves the caller's alone. */
    private final Polyline line = new Polyline();

    /** The last answer of {@link #next}, since its y is asked for straight after its x. */
    private int lastNext;

    private int lastTile;
    private long lastVersion = -1;

    public Descent(Field field) {
        this.field = field;
        frame = field.graph.frame;
        legs = new Legs(field.graph);
        nearest = new NearestOpenTiles(field.graph);
    }

    /** Call it before each query. */
    void catchUp() {
        field.catchUp();
    }

    /** {@link StepUnits#UNREACHED} for a tile with no way, which {@link TileFrame#NONE} is too. */
    int distance(int tile) {
        return field.distance(tile);
    }

    /** Whether a unit stays on a tile that has a {@link #distance}. */
    boolean isEnd(int tile) {
        return field.goals.ownDistance(tile) == field.search.distances[tile];
    }

    public final double costAt(int tileX, int tileY) {
        catchUp();
        return StepUnits.toCost(distance(frame.tile(tileX, tileY)));
    }

    public final int nextX(int tileX, int tileY) {
        int next = next(tileX, tileY);
        return next == TileFrame.NONE ? tileX : frame.tileX(next);
    }

    public final int nextY(int tileX, int tileY) {
        int next = next(tileX, tileY);
        return next == TileFrame.NONE ? tileY : frame.tileY(next);
    }

    public final void findRoute(double x, double y, Polyline out) {
        int tile = startAt(x, y);
        line.clear();
        if (distance(tile) != UNREACHED) {
            writeStart(tile, x, y);
            while (!isEnd(tile)) {
                tile = field.next(tile);
                addCenter(tile);
            }
            int goal = field.goals.goalServedAt(tile);
            if (goal != tile) {
                line.markPartial(Fixed8.distance(
                        frame.centerXOf(goal) - frame.centerXOf(tile), frame.centerYOf(goal) - frame.centerYOf(tile)));
            }
        }
        out.copyFrom(line);
    }

    private void writeStart(int tile, double x, double y) {
        line.add(x, y);
        if (tile != frame.tileAt(x, y)) {
            line.markStartedInside();
        }
        if (line.startedInside() || isEnd(tile) || field.bestSteps(tile) == 0) {
            addCenter(tile);
            return;
        }
        double nextX = frame.centerXOf(field.next(tile));
        double nextY = frame.centerYOf(field.next(tile));
        if (!legs.isClear(x, y, nextX, nextY)) {
            legs.addLineUp(tile, x, y, nextX, nextY, line);
        }
    }

    /**
     * Catches up, and returns the tile of a point or, if the body does not fit there, the nearest one where it does. Of
     * several, it is the one with the cheapest way. It is {@link TileFrame#NONE} if the body fits nowhere.
     */
    final int startAt(double x, double y) {
        Require.inWorld("x", x);
        Require.inWorld("y", y);
        catchUp();
        int own = frame.tileAt(x, y);
        if (field.graph.isOpen(own)) {
            return own;
        }
        nearest.findStarts(x, y);
        int best = TileFrame.NONE;
        for (int i = 0; i < nearest.found.size(); i++) {
            int tile = nearest.found.key(i);
            best = i == 0 || distance(tile) < distance(best) ? tile : best;
        }
        return best;
    }

    private int next(int tileX, int tileY) {
        catchUp();
        int tile = frame.tile(tileX, tileY);
        if (tile != lastTile || field.version != lastVersion) {
            lastNext = distance(tile) == UNREACHED || isEnd(tile) ? TileFrame.NONE : field.next(tile);
            lastTile = tile;
            lastVersion = field.version;
        }
        return lastNext;
    }

    private void addCenter(int tile) {
        line.add(frame.centerXOf(tile), frame.centerYOf(tile));
    }
}
