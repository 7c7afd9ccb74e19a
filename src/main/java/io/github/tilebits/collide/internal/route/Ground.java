package io.github.tilebits.collide.internal.route;

import io.github.tilebits.internal.bits.ChangeLog;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/** The terrain that routes lead over. A subclass adds costs. */
public strictfp class Ground {
    /** The fields of a link: its two tiles, and its cost in steps over tiles of cost 1. */
    public static final int FROM_X = 0;

    public static final int FROM_Y = 1;
    public static final int TO_X = 2;
    public static final int TO_Y = 3;
    public static final int COST = 4;

    private static final int SECTOR_CELLS = 16;
    private static final int MIN_SECTOR_PIXELS = 64;
    private static final int MAX_SECTORS = 1 << 18;

    public final Terrain terrain;
    public final IntTable links = new IntTable(5);

    // In pixels.
    final int sectorWidth;
    final int sectorHeight;

    private final @Nullable Object rules;

    /** The rules are what the costs and links come from, or null if there are none. */
    public Ground(Terrain terrain, @Nullable Object rules) {
        this.terrain = terrain;
        this.rules = rules;
        sectorWidth = Math.max(MIN_SECTOR_PIXELS, SECTOR_CELLS * terrain.cellWidth());
        sectorHeight = Math.max(MIN_SECTOR_PIXELS, SECTOR_CELLS * terrain.cellHeight());
        long columns = ((long) terrain.width() * terrain.cellWidth() + sectorWidth - 1) / sectorWidth;
        long rows = ((long) terrain.height() * terrain.cellHeight() + sectorHeight - 1) / sectorHeight;
        if (columns * rows > MAX_SECTORS) {
            throw Require.failure(
                    "the terrain of a crowd with goals",
                    "no larger than 8,192x8,192 tiles or 32,768x32,768 pixels (crop an unbounded mask)",
                    terrain.width() + "x" + terrain.height());
        }
    }

    public boolean hasCosts() {
        return false;
    }

    /** From 1 to 255, for an open cell. */
    protected int costAt(int cellX, int cellY) {
        return 1;
    }

    /** The edits that can change a cost, or null. */
    protected @Nullable ChangeLog costEdits() {
        return null;
    }

    public final boolean isSameAs(Ground other) {
        return terrain == other.terrain && rules == other.rules;
    }

    /** The pixel in the middle of a link's tile, by {@link #FROM_X} or {@link #TO_X}. */
    final double linkX(int link, int end) {
        return (links.get(link, end) + 0.5) * terrain.cellWidth();
    }

    final double linkY(int link, int end) {
        return (links.get(link, end + 1) + 0.5) * terrain.cellHeight();
    }

    /** In pixels of walking at cost 1. */
    final double linkCost(int link) {
        return links.get(link, COST) * 0.5 * (terrain.cellWidth() + terrain.cellHeight());
    }
}
