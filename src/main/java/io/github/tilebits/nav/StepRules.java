package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.nav.internal.tile.StepSettings;
import io.github.tilebits.nav.internal.tile.StepUnits;
import java.util.Objects;

/**
 * How a unit steps from tile to tile, for a {@link DistanceField} or a {@link TileNavigator}. It is immutable: each
 * setting returns a new one.
 *
 * <p>A step costs its length, 1 or √2, times the cost of the tile that it enters. Solid tiles and all outside the grid
 * block. Sums are whole numbers inside, so that ties fall alike everywhere, and are true to 0.01%.
 */
public final class StepRules {
    private static final int MAX_BODY_TILES = 64;

    final StepSettings settings;

    private StepRules(StepSettings settings) {
        this.settings = settings;
    }

    /** Steps along rows and columns only. */
    public static StepRules fourWay() {
        return new StepRules(new StepSettings(false, null, 1, null));
    }

    /** Also diagonal steps, where both side steps are open too, so that no corner is cut. */
    public static StepRules eightWay() {
        return new StepRules(new StepSettings(true, null, 1, null));
    }

    /**
     * Gives tiles costs by their ids, in place of 1 each. A cost outside 1 to 255 is refused with
     * {@link IllegalArgumentException} by each query that comes near such a tile.
     */
    public StepRules costs(TileCost cost) {
        Objects.requireNonNull(cost, "cost");
        return new StepRules(new StepSettings(settings.diagonals, cost::costOf, settings.bodyTiles, settings.lastLink));
    }

    /**
     * For a square body of 1 to 64 tiles a side. It pays the highest cost under it. A tile that names its place is the
     * one under it with the smallest x and y, and a point in pixels is its centre.
     */
    public StepRules bodyTiles(int side) {
        Require.between("side", side, 1, MAX_BODY_TILES);
        return new StepRules(new StepSettings(settings.diagonals, settings.costs, side, settings.lastLink));
    }

    /**
     * Adds a step in one direction between any two tiles, such as stairs or a teleporter. It can be taken while both
     * are open, and both must be on the grid that the rules are used with.
     *
     * @param cost all that the step costs, from 1 to 30,000,000
     */
    public StepRules link(int fromTileX, int fromTileY, int toTileX, int toTileY, int cost) {
        Require.between("cost", cost, 1, StepUnits.MAX_COST);
        StepSettings.Link link = new StepSettings.Link(fromTileX, fromTileY, toTileX, toTileY, cost, settings.lastLink);
        return new StepRules(new StepSettings(settings.diagonals, settings.costs, settings.bodyTiles, link));
    }
}
