package io.github.tilebits.sight;

import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.terrain.TileGrid;
import io.github.tilebits.terrain.internal.Backing;

/**
 * Exact sight from the centre of one tile to the centre of another.
 *
 * <p>A line is blocked when it enters a solid tile, or passes between two that touch diagonally. Grazing a corner is
 * free. The two end tiles count as open, so a wall can be seen and a doorway can be looked out of. Outside the bounds
 * everything is open. Swapping the ends, or mirroring or turning the grid, never changes an answer.
 *
 * <p>Every query sees the grid as it is at that moment. A NaN, or a point or tile beyond the world's ±4,194,304 pixels,
 * throws {@link IllegalArgumentException}. An instance allocates nothing once warm, and serves one thread.
 */
public final strictfp class FixedPointLos implements LineOfSight {
    private final TileBits tiles;
    private final TileLine line;
    private final OneToManySight crowd;
    private final RangeFilter inRange;

    /** For each array of floats in a call, a copy as doubles. */
    private final double[][] widened = {{}, {}, {}, {}};

    /** Exact sight over a grid, or over a view of one. */
    public FixedPointLos(TileGrid grid) {
        this(Backing.of(grid), new ExactLine(Backing.of(grid)));
    }

    private FixedPointLos(TileBits tiles, TileLine line) {
        this.tiles = tiles;
        this.line = line;
        crowd = new OneToManySight(tiles, line);
        inRange = new RangeFilter(crowd);
    }

    /**
     * Sight along the 16.16 fixed-point line of Flash-era games, tile for tile, for porting such a game. It tests one
     * tile per step along the longer axis, both ends included. It often misses the target's own tile, changes its
     * answer when the grid is mirrored, and slips through diagonal walls.
     */
    public static FixedPointLos classic(TileGrid grid) {
        return new FixedPointLos(Backing.of(grid), new ClassicLine(Backing.of(grid)));
    }

    /**
     * Answers for the centres of the tiles that hold the two points, not for the points themselves. For a line between
     * exact positions, use {@link RayCaster}.
     */
    @Override
    public boolean canSee(double x0, double y0, double x1, double y1) {
        Require.lineInWorld(x0, y0, x1, y1);
        return line.isClear(
                tiles.xAxis.cellAt(x0), tiles.yAxis.cellAt(y0), tiles.xAxis.cellAt(x1), tiles.yAxis.cellAt(y1));
    }

    /** Whether the line between the centres of two tiles is clear. */
    public boolean canSeeTile(int tileX0, int tileY0, int tileX1, int tileY1) {
        tiles.requireInWorld(tileX0, tileY0, tileX1, tileY1);
        return line.isClear(tileX0, tileY0, tileX1, tileY1);
    }

    /**
     * Answers as {@link #canSee} would for one observer and the first {@code count} targets, all in pixels. For a large
     * crowd it is many times quicker. It is quickest when an instance is asked about the same observer in every frame.
     *
     * @param visible receives an answer per target; the entries past {@code count} are left alone
     * @return how many of the targets are visible
     */
    public int findVisible(double x, double y, double[] xs, double[] ys, int count, boolean[] visible) {
        return findVisibleWithin(x, y, Double.POSITIVE_INFINITY, xs, ys, count, visible);
    }

    /** As {@link #findVisible(double, double, double[], double[], int, boolean[])}, for targets kept as floats. */
    public int findVisible(double x, double y, float[] xs, float[] ys, int count, boolean[] visible) {
        return findVisibleWithin(x, y, Double.POSITIVE_INFINITY, xs, ys, count, visible);
    }

    /**
     * As {@link #findVisible(double, double, double[], double[], int, boolean[])}, but a target more than {@code range}
     * pixels from the observer is not visible. That distance is between the points themselves, not their tiles.
     */
    public int findVisibleWithin(
            double x, double y, double range, double[] xs, double[] ys, int count, boolean[] visible) {
        Require.pointInWorld(x, y);
        requireRoom("xs", xs.length, count);
        requireRoom("ys", ys.length, count);
        requireRoom("visible", visible.length, count);
        Require.notNegative("range", range);
        if (range == Double.POSITIVE_INFINITY) {
            return crowd.find(x, y, xs, ys, count, visible);
        }
        return inRange.find(x, y, range, xs, ys, count, visible);
    }

    /** As {@link #findVisibleWithin(double, double, double, double[], double[], int, boolean[])}, for floats. */
    public int findVisibleWithin(
            double x, double y, double range, float[] xs, float[] ys, int count, boolean[] visible) {
        return findVisibleWithin(x, y, range, widen(0, "xs", xs, count), widen(1, "ys", ys, count), count, visible);
    }

    /**
     * Answers as {@link #canSee} would for the first {@code count} pairs, all in pixels: whether the watcher at
     * ({@code xs0[i]}, {@code ys0[i]}) sees its own target at ({@code xs1[i]}, {@code ys1[i]}).
     *
     * @param visible receives an answer per pair; the entries past {@code count} are left alone
     * @return how many of the watchers see their target
     */
    public int findVisiblePairs(double[] xs0, double[] ys0, double[] xs1, double[] ys1, int count, boolean[] visible) {
        requireInWorld("xs0", xs0, count);
        requireInWorld("ys0", ys0, count);
        requireInWorld("xs1", xs1, count);
        requireInWorld("ys1", ys1, count);
        requireRoom("visible", visible.length, count);
        int seen = 0;
        for (int i = 0; i < count; i++) {
            visible[i] = line.isClear(
                    tiles.xAxis.cellAt(xs0[i]),
                    tiles.yAxis.cellAt(ys0[i]),
                    tiles.xAxis.cellAt(xs1[i]),
                    tiles.yAxis.cellAt(ys1[i]));
            seen += visible[i] ? 1 : 0;
        }
        return seen;
    }

    /** As {@link #findVisiblePairs(double[], double[], double[], double[], int, boolean[])}, for floats. */
    public int findVisiblePairs(float[] xs0, float[] ys0, float[] xs1, float[] ys1, int count, boolean[] visible) {
        double[] wideXs0 = widen(0, "xs0", xs0, count);
        double[] wideYs0 = widen(1, "ys0", ys0, count);
        return findVisiblePairs(
                wideXs0, wideYs0, widen(2, "xs1", xs1, count), widen(3, "ys1", ys1, count), count, visible);
    }

    /**
     * Visits the tiles that a line enters, in order and with both ends, whatever walls it meets. Through a corner the
     * line steps diagonally.
     *
     * @return whether the last tile was visited, which only the visitor can prevent
     */
    public boolean forEachTileOnLine(int tileX0, int tileY0, int tileX1, int tileY1, LineVisitor visitor) {
        tiles.requireInWorld(tileX0, tileY0, tileX1, tileY1);
        return line.walk(tileX0, tileY0, tileX1, tileY1, false, visitor);
    }

    /**
     * As {@link #forEachTileOnLine}, but only as far as sight goes: up to and including the first wall, or up to the
     * gap between two diagonal walls. Use it for the path of a projectile.
     *
     * @return what {@link #canSeeTile} would, or false if the visitor stopped short of the last tile
     */
    public boolean forEachTileUntilBlocked(int tileX0, int tileY0, int tileX1, int tileY1, LineVisitor visitor) {
        tiles.requireInWorld(tileX0, tileY0, tileX1, tileY1);
        return line.walk(tileX0, tileY0, tileX1, tileY1, true, visitor);
    }

    private static void requireInWorld(String name, double[] positions, int count) {
        requireRoom(name, positions.length, count);
        for (int i = 0; i < count; i++) {
            if (!World.contains(positions[i])) {
                Require.inWorld(name + "[" + i + "]", positions[i]);
            }
        }
    }

    private static void requireRoom(String name, int length, int count) {
        Require.atLeast("count", count, 0);
        if (length < count) {
            throw Require.failure(name + ".length", "at least count (" + count + ")", length);
        }
    }

    private double[] widen(int slot, String name, float[] positions, int count) {
        requireRoom(name, positions.length, count);
        if (widened[slot].length < count) {
            widened[slot] = new double[2 * count];
        }
        for (int i = 0; i < count; i++) {
            widened[slot][i] = positions[i];
        }
        return widened[slot];
    }
}
