package io.github.tilebits.internal.bits;

import io.github.tilebits.internal.util.CellAxis;
import org.jspecify.annotations.Nullable;

/** Which tiles of a grid are solid, kept by rows and by columns so that lines of any slope read whole runs. */
public final class TileBits {
    public static final int MAX_TILES = 1 << 28;

    public final int minX;
    public final int minY;
    public final CellAxis xAxis;
    public final CellAxis yAxis;

    /** Tile (x, y) is column {@code x - minX} of row {@code y - minY}. */
    public final BitPlane rows;

    /** The same bits with the axes exchanged. */
    public final BitPlane columns;

    /** The edits to the ids, solid or not, counted from the smallest corner. Costs and hashes follow it. */
    public final ChangeLog idLog = new ChangeLog();

    /** What updates these bits. The ids hold it weakly, and a query may hold only the bits. It is never read. */
    public @Nullable Object keptAlive;

    public TileBits(int minX, int minY, int width, int height, int tileWidth, int tileHeight) {
        this.minX = minX;
        this.minY = minY;
        xAxis = new CellAxis(tileWidth);
        yAxis = new CellAxis(tileHeight);
        rows = new BitPlane(width, height);
        columns = new BitPlane(height, width);
    }

    public boolean isSolid(int tileX, int tileY) {
        return rows.get(tileX - minX, tileY - minY);
    }

    /** Refuses a line with an end outside the world. */
    public void requireInWorld(int tileX0, int tileY0, int tileX1, int tileY1) {
        xAxis.requireInWorld("tileX0", tileX0);
        yAxis.requireInWorld("tileY0", tileY0);
        xAxis.requireInWorld("tileX1", tileX1);
        yAxis.requireInWorld("tileY1", tileY1);
    }

    /** Sets a tile counted from the smallest corner, and says whether that changed it. */
    public boolean update(int column, int row, boolean solid) {
        if (rows.get(column, row) == solid) {
            return false;
        }
        rows.flip(column, row);
        columns.flip(row, column);
        return true;
    }
}
