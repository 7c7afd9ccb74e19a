package io.github.tilebits.maps;

import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Levels that lie side by side, which it joins into one terrain so that a body can walk from room to room. It is
 * immutable. Add a level's {@code worldX()} and {@code worldY()} to the coordinates of its objects.
 *
 * @param <L> {@link TiledFile} or {@link LdtkLevel}
 */
public final strictfp class LevelWorld<L> {
    /** Gives each level's share of a joined terrain. */
    public interface Part<L, T extends Terrain> {
        /** The terrain of a level in its own frame, or null if it has none. */
        @Nullable
        T of(L level) throws IOException;
    }

    private final List<L> levels = new ArrayList<>();

    /** In the same order. */
    private final List<WorldJoiner.Room> rooms = new ArrayList<>();

    LevelWorld() {}

    void add(L level, WorldJoiner.Room room) {
        levels.add(level);
        rooms.add(room);
    }

    /** The levels, in the file's order. */
    public List<L> levels() {
        return Collections.unmodifiableList(levels);
    }

    /** The first level whose rectangle holds a point of the world, or null. An infinite map's is that of its chunks. */
    public @Nullable L levelAt(double x, double y) {
        for (int i = 0; i < rooms.size(); i++) {
            if (rooms.get(i).box.contains(x, y)) {
                return levels.get(i);
            }
        }
        return null;
    }

    /**
     * A new mask in which a pixel is solid if it is in any level's part. The parts may be grids or masks. Its bounds
     * are the smallest around all levels and parts.
     *
     * @throws IllegalArgumentException if that is more than a mask can hold
     */
    public BitmapMask toMask(Part<L, Terrain> parts) throws IOException {
        BitmapMask mask = bounds().toMask();
        for (int i = 0; i < rooms.size(); i++) {
            Terrain part = partOf(parts, i);
            if (part != null) {
                mask = WorldJoiner.draw(part, rooms.get(i), mask);
            }
        }
        return mask;
    }

    /**
     * A new mask around all levels that is solid where none lies. Stamp it on {@link #toMask} to keep routes inside.
     */
    public BitmapMask gaps() {
        BitmapMask mask = bounds().toMask();
        mask.fillRect(mask.minX(), mask.minY(), mask.width(), mask.height());
        for (WorldJoiner.Room room : rooms) {
            mask.eraseRect((int) room.box.left, (int) room.box.top, room.box.width(), room.box.height());
        }
        return mask;
    }

    /** {@link #toGrid(Part, int)} with 0 where no level lies. */
    public TileGrid toGrid(Part<L, TileGrid> parts) throws IOException {
        return toGrid(parts, 0);
    }

    /**
     * A new grid around all levels and parts, with the ids of the tiles that are solid in their parts and 0 for the
     * others. Where two overlap, the later level wins.
     *
     * @param gapId the id where no level lies
     * @throws IllegalArgumentException if the levels' cells are not in line, are more than 2<sup>23</sup> with the
     *     gaps, or no level has a part
     */
    public TileGrid toGrid(Part<L, TileGrid> parts, int gapId) throws IOException {
        TileGrid grid = null;
        for (int i = 0; i < rooms.size(); i++) {
            TileGrid part = partOf(parts, i);
            if (part != null) {
                grid = grid == null ? emptyGrid(bounds(), part, gapId) : grid;
                LevelRect placed = WorldJoiner.placed(part, rooms.get(i));
                if (part.width() > 0 && part.height() > 0 && !LevelRect.of(grid).contains(placed)) {
                    TileGrid wider = emptyGrid(LevelRect.of(grid).union(placed), grid, gapId);
                    WorldJoiner.copy(grid, new WorldJoiner.Room("", 0, 0, placed), wider);
                    grid = wider;
                }
                WorldJoiner.copy(part, rooms.get(i), grid);
            }
        }
        if (grid == null) {
            throw new IllegalArgumentException("no level has a grid, so the size of a cell is not known");
        }
        return grid;
    }

    private TileGrid emptyGrid(LevelRect box, TileGrid like, int gapId) {
        TileGrid grid = WorldJoiner.gridAround(box, like);
        if (gapId != 0) {
            grid.fillRect(grid.minX(), grid.minY(), grid.width(), grid.height(), gapId);
            for (WorldJoiner.Room room : rooms) {
                WorldJoiner.fill(grid, room, 0);
            }
        }
        return grid;
    }

    private <T extends Terrain> @Nullable T partOf(Part<L, T> parts, int index) throws IOException {
        try {
            return parts.of(levels.get(index));
        } catch (DeferredFault e) {
            throw new IOException(e.getMessage(), e);
        } catch (IllegalArgumentException e) {
            // Most often a layer that one level of many lacks.
            throw new IllegalArgumentException(rooms.get(index).name + ": " + e.getMessage(), e);
        }
    }

    private LevelRect bounds() {
        LevelRect bounds = rooms.get(0).box;
        for (WorldJoiner.Room room : rooms) {
            bounds = bounds.union(room.box);
        }
        return bounds;
    }
}
