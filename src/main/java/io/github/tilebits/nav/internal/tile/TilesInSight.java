package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.sight.FixedPointLos;

/** The places whose centres are within a range of a point, and see it by tile sight. */
final strictfp class TilesInSight extends GoalTiles {
    private final FixedPointLos sight;
    private double targetX;
    private double targetY;
    private double range;

    TilesInSight(TileGraph graph) {
        super(graph);
        sight = new FixedPointLos(graph.grid);
    }

    /** In pixels. */
    void set(double targetX, double targetY, double range) {
        this.targetX = targetX;
        this.targetY = targetY;
        this.range = range;
        setBox(
                frame.tileXAt(targetX - range),
                frame.tileYAt(targetY - range),
                frame.tileXAt(targetX + range),
                frame.tileYAt(targetY + range));
    }

    @Override
    boolean contains(int tileX, int tileY) {
        double dx = frame.centerX(tileX) - targetX;
        double dy = frame.centerY(tileY) - targetY;
        return dx * dx + dy * dy <= range * range
                && sight.canSee(frame.centerX(tileX), frame.centerY(tileY), targetX, targetY);
    }
}
