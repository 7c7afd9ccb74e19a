package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.sight.FixedPointLos;
import io.github.tilebits.sight.HexSight;
import org.jspecify.annotations.Nullable;

/** The places whose centres are within a range of a point, and see it by tile sight. */
final strictfp class TilesInSight extends GoalTiles {
    private final FixedPointLos sight;
    private final @Nullable HexSight hexSight;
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
        int tileX = frame.tileXAt(targetX, targetY);
        int tileY = frame.tileYAt(targetX, targetY);
        // The target is off its tile's centre, and a line of hexagons may be shifted, by up to a tile in all.
        int spare = hexSight == null ? 1 : 2;
        int columns = (int) Math.min(range / frame.tileWidth + spare, TileBits.MAX_TILES);
        int rows = (int) Math.min(range / frame.tileHeight + spare, TileBits.MAX_TILES);
        setBox(tileX - columns, tileY - rows, tileX + columns, tileY + rows);
    }

    @Override
    boolean contains(int tile) {
        double x = frame.centerXOf(tile);
        double y = frame.centerYOf(tile);
        if ((x - targetX) * (x - targetX) + (y - targetY) * (y - targetY) > range * range) {
            return false;
        }
        if (hexSight == null) {
            return sight.canSee(x, y, targetX, targetY);
        }
        return hexSight.canSeeTile(
                frame.tileX(tile), frame.tileY(tile), frame.tileXAt(targetX, targetY), frame.tileYAt(targetX, targetY));
    }
}
