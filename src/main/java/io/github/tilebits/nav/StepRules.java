package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.nav.internal.tile.Steps;
import io.github.tilebits.nav.internal.tile.TileGraph;
import io.github.tilebits.terrain.GridLayout;
import io.github.tilebits.terrain.TileGrid;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a unit steps from tile to tile, for a {@link DistanceField} or a {@link TileNavigator}. It is immutable: each
 * setting returns a new one.
 *
 * <p>A step costs its length, 1 or √2, times the cost of the tile that it enters. Solid tiles and all outside the grid
 * block. Sums are whole numbers inside, so that ties fall alike everywhere, and are true to 0.01%.
 */
public final class StepRules {
    private static final int MAX_BODY_TILES = 64;

    /** One link, and through it all that were added before it. */
    static final class AddedLink {
        final int fromTileX;
        final int fromTileY;
        final int toTileX;
        final int toTileY;
        final int cost;
        final @Nullable AddedLink previous;

        AddedLink(int fromTileX, int fromTileY, int toTileX, int toTileY, int cost, @Nullable AddedLink previous) {
            this.fromTileX = fromTileX;
            this.fromTileY = fromTileY;
            this.toTileX = toTileX;
            this.toTileY = toTileY;
            this.cost = cost;
            this.previous = previous;
        }
    }

    final Steps steps;

    /** Null if every tile costs 1. */
    final @Nullable TileCost tileCost;

    final int bodyTiles;
    final @Nullable AddedLink lastLink;

    private StepRules(Steps steps, @Nullable TileCost tileCost, int bodyTiles, @Nullable AddedLink lastLink) {
        this.steps = steps;
        this.tileCost = tileCost;
        this.bodyTiles = bodyTiles;
        this.lastLink = lastLink;
    }

    /** Steps along rows and columns only. */
    public static StepRules fourWay() {
        return new StepRules(Steps.FOUR_WAY, null, 1, null);
    }

    /** Also diagonal steps, where both side steps are open too, so that no corner is cut. */
    public static StepRules eightWay() {
        return new StepRules(Steps.EIGHT_WAY, null, 1, null);
    }

    /**
     * Steps of length 1 between neighbouring hexagons. All pixels are then those of the layout's picture, whatever the
     * grid's own tile size, and a unit is a point. A route's end that is off its tile's centre is joined to the next
     * tile by the middle of the edge between the two.
     *
     * @throws IllegalArgumentException if the layout is not hexagonal
     */
    public static StepRules sixWay(GridLayout hexagonal) {
        if (!hexagonal.isHexagonal()) {
            throw Require.failure("the layout", "hexagonal, for six-way steps", hexagonal);
        }
        return new StepRules(Steps.sixWay(hexagonal), null, 1, null);
    }

    /**
     * Gives tiles costs by their ids, in place of 1 each. A cost outside 1 to 255 is refused with
     * {@link IllegalArgumentException} by each query that comes near such a tile.
     */
    public StepRules costs(TileCost cost) {
        return new StepRules(steps, Objects.requireNonNull(cost, "cost"), bodyTiles, lastLink);
    }

    /**
     * For a square body of 1 to 64 tiles a side. It pays the highest cost under it. A tile that names its place is the
     * one under it with the smallest x and y, and a point in pixels is its centre. On hexagons the side must be 1.
     */
    public StepRules bodyTiles(int side) {
        Require.between("side", side, 1, MAX_BODY_TILES);
        if (side > 1 && steps.isHexagonal()) {
            throw Require.failure("side", "1 on hexagons, which make up no square", side);
        }
        return new StepRules(steps, tileCost, side, lastLink);
    }

    /**
     * Adds a step in one direction between any two tiles, such as stairs or a teleporter. It can be taken while both
     * are open, and both must be on the grid that the rules are used with.
     *
     * @param cost all that the step costs, from 1 to 30,000,000
     */
    public StepRules link(int fromTileX, int fromTileY, int toTileX, int toTileY, int cost) {
        Require.between("cost", cost, 1, Steps.MAX_COST);
        AddedLink link = new AddedLink(fromTileX, fromTileY, toTileX, toTileY, cost, lastLink);
        return new StepRules(steps, tileCost, bodyTiles, link);
    }

    TileGraph graphOn(TileGrid grid) {
        TileGraph graph = new TileGraph(grid, steps, tileCost == null ? null : tileCost::costOf, bodyTiles);
        for (AddedLink link = lastLink; link != null; link = link.previous) {
            graph.links.add(link.fromTileX, link.fromTileY, link.toTileX, link.toTileY, link.cost);
        }
        return graph;
    }
}
