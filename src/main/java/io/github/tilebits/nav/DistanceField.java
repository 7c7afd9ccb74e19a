package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.nav.internal.tile.Field;
import io.github.tilebits.nav.internal.tile.Steering;
import io.github.tilebits.nav.internal.tile.Steps;
import io.github.tilebits.terrain.TileGrid;

/**
 * Every tile's cheapest way to the nearest of some goals: a Dijkstra map, or flow field. One field serves any number of
 * units.
 *
 * <p>It works only as far out from the goals as it is asked. It follows edits, changes of cost and changes of goals by
 * repairing what they affect, and always answers as a new field would. It takes about 6 bytes a tile, allocates nothing
 * once warm, and serves one thread.
 *
 * <p>A query throws {@link IllegalArgumentException}, and changes nothing, if it meets a cost that is out of range or
 * if its answer would be above 30,000,000.
 */
public final strictfp class DistanceField {
    static final int MAX_HEAD_START = 1_000_000;

    final Field field;
    private final Steering steering;

    /** A route is written here first, so that a query that throws leaves the caller's alone. */
    private final Route scratch = new Route();

    /** A field with no goals yet. */
    public DistanceField(TileGrid grid, StepRules rules) {
        field = new Field(rules.graphOn(grid));
        steering = new Steering(field);
    }

    /**
     * Makes a tile of the grid a goal. While it is solid, ways end on any tile beside it. If there is none, or a large
     * body does not fit at an open goal, they end at the nearest place that fits, preferably one that covers the tile.
     */
    public void addGoal(int tileX, int tileY) {
        addGoal(tileX, tileY, 0);
    }

    /**
     * Makes a tile a goal that counts as nearer than it is, such as a richer mine or a louder noise. For a tile that is
     * a goal already, this replaces the head start.
     *
     * @param headStart what is taken off every distance to it, within ±1,000,000 and rounded to 1/70
     */
    public void addGoal(int tileX, int tileY, double headStart) {
        int tile = field.graph.frame.requireTile("tile", tileX, tileY);
        Require.within("headStart", headStart, -MAX_HEAD_START, MAX_HEAD_START);
        field.setGoal(tile, -Steps.toUnits(headStart));
    }

    /** Has no effect on a tile of the grid that is no goal. */
    public void removeGoal(int tileX, int tileY) {
        field.removeGoal(field.graph.frame.requireTile("tile", tileX, tileY));
    }

    /** Removes all goals. */
    public void clearGoals() {
        field.clearGoals();
    }

    /**
     * The cost of the cheapest way to a goal, less that goal's head start. It is infinite if there is no way, as from a
     * solid tile or off the grid.
     */
    public double distanceAt(int tileX, int tileY) {
        field.catchUp();
        return Steps.toCost(field.distance(field.graph.frame.tile(tileX, tileY)));
    }

    /**
     * The x of the next tile on that way: a neighbour, or the far end of a link. It is the tile itself at the goal, or
     * if there is no way.
     */
    public int nextX(int tileX, int tileY) {
        return field.nextX(tileX, tileY);
    }

    /** The y that goes with {@link #nextX}. */
    public int nextY(int tileX, int tileY) {
        return field.nextY(tileX, tileY);
    }

    /**
     * Writes the whole way from a point in pixels: that point, and then the centre of each tile that follows. One more
     * point comes before those if the body must line up to pass a wall. From a solid tile it first steps to the nearest
     * open one.
     *
     * @return {@code NEAREST} if it ends short of a goal where the body does not fit, and {@code NONE} if there is no
     *     way
     */
    public Route.Outcome findRoute(double x, double y, Route out) {
        scratch.line.clear();
        field.writeRoute(x, y, scratch.line);
        out.copyFrom(scratch);
        return out.outcome();
    }

    /**
     * Works out one frame's move for a unit whose centre is at any pixel, to be read from {@link #moveX} and
     * {@link #moveY}. The direction turns smoothly between tiles, lines a unit up with doors, and leads out of a solid
     * tile. The move is as long as the speed, but no longer than about a tile, and ends exactly on the centre of the
     * goal or of the tile where a link begins.
     *
     * @param speed in pixels; 1 gives the direction alone
     * @return false, with no move, if the unit is on that centre or has no way
     */
    public boolean steer(double x, double y, double speed) {
        return steering.steer(x, y, speed);
    }

    /** The x of the move that {@link #steer} last gave, in pixels. */
    public double moveX() {
        return steering.moveX;
    }

    /** The y of that move. */
    public double moveY() {
        return steering.moveY;
    }
}
