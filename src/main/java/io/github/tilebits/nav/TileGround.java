package io.github.tilebits.nav;

import io.github.tilebits.collide.internal.route.Ground;
import io.github.tilebits.internal.bits.ChangeLog;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import io.github.tilebits.terrain.internal.Backing;
import org.jspecify.annotations.Nullable;

/** A grid with the costs and links of some {@link StepRules}, for a crowd. */
final class TileGround extends Ground {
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
            int link = links.add(column("fromTileX", given.fromTileX), row("fromTileY", given.fromTileY));
            links.set(link, TO_X, column("toTileX", given.toTileX));
            links.set(link, TO_Y, row("toTileY", given.toTileY));
            links.set(link, COST, given.cost);
        }
    }

    @Override
    public boolean hasCosts() {
        return costs != null;
    }

    @Override
    protected int costAt(int tileX, int tileY) {
        int id = grid.get(tileX, tileY);
        int cost = costs == null ? 1 : costs.costOf(id);
        if (cost < 1 || cost > 255) {
            throw Require.failure("the cost of tile id " + id, "from 1 to 255", cost);
        }
        return cost;
    }

    @Override
    protected ChangeLog costEdits() {
        return Backing.of(grid).idLog;
    }

    private int column(String name, int tileX) {
        Require.between("a link's " + name, tileX, grid.minX(), grid.minX() + grid.width() - 1L);
        return tileX;
    }

    private int row(String name, int tileY) {
        Require.between("a link's " + name, tileY, grid.minY(), grid.minY() + grid.height() - 1L);
        return tileY;
    }
}
