package io.github.tilebits.nav;

import io.github.tilebits.collide.internal.route.Ground;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import org.jspecify.annotations.Nullable;

/** A grid with the costs and links of some {@link StepRules}, for a crowd. */
final strictfp class TileGround extends Ground {
    private final TileGrid grid;
    private final @Nullable TileCost costs;

    TileGround(Terrain terrain, StepRules rules) {
        super(terrain, rules);
        if (!(terrain instanceof TileGrid)) {
            throw Require.failure("the collider's terrain", "a TileGrid, for costs and links", "not one");
        }
        if (rules.steps.isHexagonal()) {
            throw Require.failure("rules", "for squares, on which a crowd's bodies move", "for hexagons");
        }
        grid = (TileGrid) terrain;
        costs = rules.tileCost;
        for (StepRules.AddedLink given = rules.lastLink; given != null; given = given.previous) {
            PointLink link = new PointLink();
            link.fromX = centerX("fromTileX", given.fromTileX);
            link.fromY = centerY("fromTileY", given.fromTileY);
            link.toX = centerX("toTileX", given.toTileX);
            link.toY = centerY("toTileY", given.toTileY);
            link.cost = given.cost * 0.5 * (grid.cellWidth() + grid.cellHeight());
            links.add(link);
        }
    }

    @Override
    public boolean hasCosts() {
        return costs != null;
    }

    @Override
    protected int costAt(int tileX, int tileY) {
        boolean isInside = tileX >= grid.minX()
                && tileY >= grid.minY()
                && tileX < grid.minX() + grid.width()
                && tileY < grid.minY() + grid.height();
        int id = grid.get(tileX, tileY);
        int cost = costs == null || !isInside || grid.isSolid(tileX, tileY) ? 1 : costs.costOf(id);
        if (cost < 1 || cost > 255) {
            throw Require.failure("the cost of tile id " + id, "from 1 to 255", cost);
        }
        return cost;
    }

    private double centerX(String name, int tileX) {
        Require.between("a link's " + name, tileX, grid.minX(), grid.minX() + grid.width() - 1L);
        return grid.centerX(tileX);
    }

    private double centerY(String name, int tileY) {
        Require.between("a link's " + name, tileY, grid.minY(), grid.minY() + grid.height() - 1L);
        return grid.centerY(tileY);
    }
}
