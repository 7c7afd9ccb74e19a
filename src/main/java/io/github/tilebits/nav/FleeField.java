package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.nav.internal.tile.Escape;
import io.github.tilebits.nav.internal.tile.Steering;
import io.github.tilebits.nav.internal.tile.Steps;

/**
 * The way away from the goals of a {@link DistanceField}. Simply climbing that field runs into the nearest dead end.
 * This one heads for safety, and takes a few steps towards the threat if that is where the exit is.
 *
 * <p>It follows the threat's goals and level, at a cost for each change that grows with the area that is not safe. It
 * takes 4 bytes a tile, or up to about twice that if a whole level of walls and mixed costs is unsafe. It must be used
 * on the same thread as the threat.
 */
public final strictfp class FleeField {
    private final Escape escape;
    private final Steering steering;

    /**
     * A field that leads away from the goals of another, by the same rules.
     *
     * @param safeDistance from 0 to 1,000,000. A unit stays where the threat's distance is at least this
     */
    public FleeField(DistanceField threat, double safeDistance) {
        Require.within("safeDistance", safeDistance, 0, DistanceField.MAX_HEAD_START);
        escape = new Escape(threat.field, Steps.toUnits(safeDistance));
        steering = new Steering(escape);
    }

    /** The x of the next tile. It is the tile itself for a unit that is safe or cornered, or on a solid tile. */
    public int nextX(int tileX, int tileY) {
        return escape.nextX(tileX, tileY);
    }

    /** The y that goes with {@link #nextX}. */
    public int nextY(int tileX, int tileY) {
        return escape.nextY(tileX, tileY);
    }

    /** As {@link DistanceField#steer}. */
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
