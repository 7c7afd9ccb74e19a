package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.sight.FixedPointLos;
import io.github.tilebits.sight.HexSight;
import org.jspecify.annotations.Nullable;

/** The places whose centres are within a range of a point, and see it by tile sight. */
final strictfp class TilesInSight extends GoalTiles {
    private final FixedPointLos sight;
    private final @Nullable HexSight hexSight;
    private int targetTileX;
    private int targetTileY;
    private double targetX;
    private double targetY;
    private double range;

    TilesInSight(TileGraph graph) {
        super(graph);
        sight = new FixedPointLos(graph.grid);
        hexSight = frame.hexagons == null ? null : new HexSight(graph.grid, frame.hexagons);
    }

    /** In pixels. */
    void set(double targetX, double targetY, double range) {
        this.targetX = targetX;
        this.targetY = targetY;
        this.range = range;
        if (hexSight != null) {
            targetTileX = frame.tileXAt(targetX, targetY);
            targetTileY = frame.tileYAt(targetX, targetY);
            // The target is off its tile's centre, and a line of tiles may be shifted, by up to a tile in all.
            double columns = range / frame.tileWidth + 2;
            double rows = range / frame.tileHeight + 2;
            setBox((int) (targetTileX - columns), (int) (targetTileY - rows), (int) (targetTileX + columns), (int)
                    (targetTileY + rows));
            return;
        }
        setBox(
                frame.tileXAt(targetX - range, targetY),
                frame.tileYAt(targetX, targetY - range),
                frame.tileXAt(targetX + range, targetY),
                frame.tileYAt(targetX, targetY + range));
    }

    @Override
    boolean contains(int tileX, int tileY) {
        double x = frame.centerX(tileX, tileY);
        double y = frame.centerY(tileX, tileY);
        double dx = x - targetX;
        double dy = y - targetY;
        return dx * dx + dy * dy <= range * range
                && (hexSight != null
                        ? hexSight.canSeeTile(tileX, tileY, targetTileX, targetTileY)
                        : sight.canSee(x, y, targetX, targetY));
    }
}
