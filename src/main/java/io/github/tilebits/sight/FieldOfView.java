package io.github.tilebits.sight;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.sight.internal.BitWindow;
import io.github.tilebits.sight.internal.HexLattice;
import io.github.tilebits.sight.internal.HexShadowcaster;
import io.github.tilebits.sight.internal.Shadowcaster;
import io.github.tilebits.sight.internal.ViewCone;
import io.github.tilebits.terrain.CellVisitor;
import io.github.tilebits.terrain.GridLayout;
import io.github.tilebits.terrain.TileGrid;
import io.github.tilebits.terrain.internal.Backing;
import org.jspecify.annotations.Nullable;

/**
 * All the tiles that can be seen from one tile, for fog of war and lighting. It uses symmetric shadowcasting.
 *
 * <p>An open tile in range is visible exactly when {@link FixedPointLos#canSeeTile} says so, or on hexagons
 * {@link HexSight#canSeeTile}. A solid tile is visible when light reaches any point of it, so a room shows all its
 * walls and corners. Nothing outside the grid's bounds is visible.
 *
 * <p>The result is valid until the next computation, and is empty before the first. Time and memory depend on the
 * radius, not on the size of the grid. An instance allocates nothing once warm, and serves one thread.
 */
public final strictfp class FieldOfView {
    private interface Caster {
        void cast(int eyeX, int eyeY, int radius);
    }

    private final TileBits tiles;
    private final @Nullable GridLayout hexagons;
    private final Caster shadowcaster;
    private final ViewCone cone = new ViewCone();
    private final BitWindow visible = new BitWindow();

    /** A field of view over a grid, or over a view of one. Each computation reads the grid as it is then. */
    public FieldOfView(TileGrid grid) {
        tiles = Backing.of(grid);
        hexagons = null;
        shadowcaster = new Shadowcaster(tiles, true, visible)::cast;
    }

    /**
     * The same on hexagons.
     *
     * @throws IllegalArgumentException if the layout is not hexagonal
     */
    public FieldOfView(TileGrid grid, GridLayout hexagonal) {
        tiles = Backing.of(grid);
        hexagons = hexagonal;
        shadowcaster = new HexShadowcaster(new HexLattice(tiles, hexagonal), visible)::cast;
    }

    /**
     * Looks in all directions from the centre of a tile, which counts as open and may be outside the bounds. A tile is
     * in range if dx² + dy² ≤ {@code radiusTiles}², or on hexagons if its {@link GridLayout#distance} is at most the
     * radius.
     *
     * @throws IllegalArgumentException if the radius is negative, or the tile is outside the world
     */
    public void compute(int tileX, int tileY, int radiusTiles) {
        tiles.xAxis.requireInWorld("tileX", tileX);
        tiles.yAxis.requireInWorld("tileY", tileY);
        Require.atLeast("radiusTiles", radiusTiles, 0);
        int radius = Math.min(radiusTiles, Shadowcaster.MAX_RADIUS);
        visible.place(tiles, tileX, tileY, radius, radius);
        shadowcaster.cast(tileX, tileY, radius);
    }

    /**
     * As {@link #compute}, keeping the observer's own tile and those whose centre lies in a cone, edges included.
     * Angles are those of the world, also on oblong tiles, and on hexagons those of the layout's picture.
     *
     * @param facingX with {@code facingY}, the direction of the cone's middle, as a vector of any length but 0
     * @param coneDegrees the angle from edge to edge, from 0 to 360
     */
    public void computeCone(int tileX, int tileY, int radiusTiles, double facingX, double facingY, double coneDegrees) {
        cone.set(facingX, facingY, coneDegrees);
        compute(tileX, tileY, radiusTiles);
        double eyeX = centerX(tileX, tileY);
        double eyeY = centerY(tileX, tileY);
        for (int strip = 0; strip < visible.wordsPerRow; strip++) {
            for (int row = 0; row < visible.height; row++) {
                visible.keep(strip, row, inCone(strip, row, eyeX, eyeY));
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

    /** Those of a word of visible tiles that lie in the cone. */
    private long inCone(int strip, int row, double eyeX, double eyeY) {
        int y = visible.top + row;
        long kept = 0;
        for (long rest = visible.word(strip, row); rest != 0; rest &= rest - 1) {
            int x = visible.left + strip * Long.SIZE + Long.numberOfTrailingZeros(rest);
            kept |= cone.contains(centerX(x, y) - eyeX, centerY(x, y) - eyeY) ? Bits.lowest(rest) : 0;
        }
        return kept;
    }

    private double centerX(int x, int y) {
        return hexagons == null ? (x + 0.5) * tiles.xAxis.cellSize : hexagons.centerX(x, y);
    }

    private double centerY(int x, int y) {
        return hexagons == null ? (y + 0.5) * tiles.yAxis.cellSize : hexagons.centerY(x, y);
    }
}
