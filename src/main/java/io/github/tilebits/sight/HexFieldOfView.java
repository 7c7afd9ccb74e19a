package io.github.tilebits.sight;

import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.sight.internal.BitWindow;
import io.github.tilebits.sight.internal.HexLattice;
import io.github.tilebits.sight.internal.HexShadowcaster;
import io.github.tilebits.sight.internal.ViewCone;
import io.github.tilebits.terrain.CellVisitor;
import io.github.tilebits.terrain.GridLayout;
import io.github.tilebits.terrain.TileGrid;
import io.github.tilebits.terrain.internal.Backing;

/**
 * A {@link FieldOfView} on hexagons.
 *
 * <p>An open tile in range is visible exactly when {@link HexSight#canSeeTile} says so. A solid tile is visible when
 * light reaches any point of it, so a room shows all its walls. Nothing outside the grid's bounds is visible.
 *
 * <p>The result is valid until the next computation, and is empty before the first. Time and memory depend on the
 * radius, not on the size of the grid. An instance allocates nothing once warm, and serves one thread.
 */
public final strictfp class HexFieldOfView {
    private final TileBits tiles;
    private final GridLayout layout;
    private final HexShadowcaster shadowcaster;
    private final ViewCone cone = new ViewCone();
    private final BitWindow visible;

    /**
     * A field of view over a grid, or over a view of one. Each computation reads the grid as it is then.
     *
     * @throws IllegalArgumentException if the layout is not hexagonal
     */
    public HexFieldOfView(TileGrid grid, GridLayout hexagonal) {
        tiles = Backing.of(grid);
        layout = hexagonal;
        shadowcaster = new HexShadowcaster(new HexLattice(tiles, hexagonal));
        visible = shadowcaster.lit;
    }

    /**
     * Looks in all directions from the centre of a tile, which counts as open and may be outside the bounds. A tile is
     * in range if its {@link GridLayout#distance} is at most {@code radiusTiles}.
     *
     * @throws IllegalArgumentException if the radius is negative, or the tile is outside the world
     */
    public void compute(int tileX, int tileY, int radiusTiles) {
        tiles.xAxis.requireInWorld("tileX", tileX);
        tiles.yAxis.requireInWorld("tileY", tileY);
        Require.atLeast("radiusTiles", radiusTiles, 0);
        shadowcaster.cast(tileX, tileY, radiusTiles);
    }

    /**
     * As {@link #compute}, keeping the observer's own tile and those whose centre lies in a cone, edges included.
     * Directions and angles are those of the layout's picture, whose hexagons are seldom quite regular.
     *
     * @param facingX with {@code facingY}, the direction of the cone's middle, as a vector of any length but 0
     * @param coneDegrees the angle from edge to edge, from 0 to 360
     */
    public void computeCone(int tileX, int tileY, int radiusTiles, double facingX, double facingY, double coneDegrees) {
        cone.set(facingX, facingY, coneDegrees);
        compute(tileX, tileY, radiusTiles);
        double eyeX = layout.centerX(tileX, tileY);
        double eyeY = layout.centerY(tileX, tileY);
        for (int y = visible.top; y < visible.top + visible.height; y++) {
            for (int x = visible.left; x < visible.left + visible.width; x++) {
                if (isVisible(x, y) && !cone.contains(layout.centerX(x, y) - eyeX, layout.centerY(x, y) - eyeY)) {
                    visible.keep((x - visible.left) / Long.SIZE, y - visible.top, ~(1L << (x - visible.left)));
                }
            }
        }
    }

    /** Whether the last computation saw a tile. */
    public boolean isVisible(int tileX, int tileY) {
        return visible.isSet(tileX, tileY);
    }

    /** How many tiles the last computation saw. */
    public int visibleCount() {
        return visible.count();
    }

    /** Visits each tile that the last computation saw, once, row by row. */
    public void forEachVisible(CellVisitor visitor) {
        visible.forEachSet(visitor);
    }
}
