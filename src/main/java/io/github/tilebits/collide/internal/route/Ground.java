package io.github.tilebits.collide.internal.route;

import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The terrain that routes lead over, and how it is divided into sectors. A subclass adds costs and links. */
public strictfp class Ground {
    private static final int MAX_SECTORS = 1 << 18;

    public final Terrain terrain;
    public final List<PointLink> links = new ArrayList<>();

    final int sectorColumns;
    final int sectorCount;

    // In pixels.
    final int minX;
    final int minY;
    final int maxX;
    final int maxY;

    // The sides of a sector, as powers of two.
    final int columnBits;
    final int rowBits;

    private final @Nullable Object rules;

    /** A way from one point to another, which costs as much as a walk of so many pixels. */
    public static final class PointLink {
        public double fromX;
        public double fromY;
        public double toX;
        public double toY;
        public double cost;
    }

    /** The rules are what the costs and links come from, or null if there are none. */
    public Ground(Terrain terrain, @Nullable Object rules) {
        this.terrain = terrain;
        this.rules = rules;
        minX = terrain.minX() * terrain.cellWidth();
        minY = terrain.minY() * terrain.cellHeight();
        maxX = minX + terrain.width() * terrain.cellWidth();
        maxY = minY + terrain.height() * terrain.cellHeight();
        columnBits = sectorBits(terrain.cellWidth());
        rowBits = sectorBits(terrain.cellHeight());
        sectorColumns = (int) Ints.ceilDiv(maxX - minX, 1 << columnBits);
        sectorCount = Ints.saturate(sectorColumns * Ints.ceilDiv(maxY - minY, 1 << rowBits));
        if (sectorCount > MAX_SECTORS) {
            throw Require.failure(
                    "the terrain of a crowd with goals",
                    "no larger than 8,192x8,192 tiles or 32,768x32,768 pixels (crop an unbounded mask)",
                    terrain.width() + "x" + terrain.height());
        }
    }

    public boolean hasCosts() {
        return false;
    }

    /** From 1 to 255, and 1 for a cell that is solid or outside the bounds. */
    protected int costAt(int cellX, int cellY) {
        return 1;
    }

    /** For two of one crowd, which have the same terrain. */
    public final boolean isSameAs(Ground other) {
        return rules == other.rules;
    }

    /** Whether a traveller with its centre at a point is within the bounds. */
    public final boolean holds(Traveller traveller, double x, double y) {
        return x - traveller.halfWidth >= minX
                && y - traveller.halfHeight >= minY
                && x + traveller.halfWidth <= maxX
                && y + traveller.halfHeight <= maxY;
    }

    /** No point within the bounds is further than this from a point. */
    final double farthestFrom(double x, double y) {
        return Math.max(x - minX, maxX - x) + Math.max(y - minY, maxY - y);
    }

    /** A sector is at least 16 cells long, but from 64 to 16,384 pixels. */
    private static int sectorBits(int cellSize) {
        return Ints.clamp(Long.SIZE - Long.numberOfLeadingZeros(16L * cellSize - 1), 6, 14);
    }
}
