package io.github.tilebits.maps;

import io.github.tilebits.maps.internal.LevelFault;
import io.github.tilebits.maps.internal.Messages;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Levels that lie side by side, which it joins into one terrain so that a body can walk from room to room. It is
 * immutable. Add a level's {@code worldX()} and {@code worldY()} to the coordinates of its objects.
 *
 * @param <L> {@link TiledFile} or {@link LdtkLevel}
 */
public final strictfp class LevelWorld<L> {
    /** Half of what a layer may have, since the grid shares the heap with its parts and with all the layers. */
    private static final int MAX_CELLS = 1 << 23;

    /** A level's place in its world, in the game's pixels. */
    private static final class Room {
        final String name;
        final int originX;
        final int originY;
        final LevelRect box;

        /** A map that is not orthogonal, so that it fills only part of its box and its grids are not in its pixels. */
        final @Nullable MapHeader projected;

        Room(String name, int originX, int originY, LevelRect own, @Nullable MapHeader projected) {
            this.name = name;
            this.originX = originX;
            this.originY = originY;
            box = own.moved(originX, originY);
            this.projected = projected;
        }

        boolean holds(double x, double y) {
            return box.contains(x, y) && (projected == null || projected.covers(x - originX, y - originY));
        }

        /** Some cells of a part in the world. A level that ends within its last cells cuts them off. */
        LevelRect pixelsOf(Terrain part, int x, int y, int columns, int rows) {
            return new LevelRect(x, y, columns, rows)
                    .inPixels(part.cellWidth(), part.cellHeight())
                    .moved(originX, originY)
                    .cutAt(box, part.cellWidth(), part.cellHeight());
        }

        void draw(Terrain part, BitmapMask world) {
            if (part instanceof BitmapMask) {
                world.stamp((BitmapMask) part, originX, originY);
                return;
            }
            for (int y = part.minY(); y < part.minY() + part.height(); y++) {
                for (int x = part.minX(); x < part.minX() + part.width(); x++) {
                    int run = Long.numberOfTrailingZeros(~part.rowBits(x, y));
                    if (run > 0) {
                        LevelRect pixels = pixelsOf(part, x, y, run, 1);
                        world.fillRect((int) pixels.left, (int) pixels.top, pixels.width(), pixels.height());
                        x += run - 1;
                    }
                }
            }
        }

        void copy(TileGrid part, TileGrid world) {
            int width = world.cellWidth();
            int height = world.cellHeight();
            if (part.cellWidth() != width
                    || part.cellHeight() != height
                    || originX % width != 0
                    || originY % height != 0) {
                throw new IllegalArgumentException(Messages.quote(name) + ", with cells of " + part.cellWidth() + "x"
                        + part.cellHeight() + " at (" + originX + ", " + originY
                        + "), is out of line with a grid of " + width + "x" + height + " pixels; use toMask");
            }
            for (int y = part.minY(); y < part.minY() + part.height(); y++) {
                for (int x = part.minX(); x < part.minX() + part.width(); x++) {
                    if (part.isSolid(x, y)) {
                        world.set(x + originX / width, y + originY / height, part.get(x, y));
                    }
                }
            }
        }
    }

    /** Gives each level's share of a joined terrain. */
    public interface Part<L, T extends Terrain> {
        /** The terrain of a level in its own frame, or null if it has none. */
        @Nullable
        T of(L level) throws IOException;
    }

    private final List<L> levels = new ArrayList<>();

    /** In the same order. */
    private final List<Room> rooms = new ArrayList<>();

    LevelWorld() {}

    /** {@code own} is the level's extent in its own frame. {@code projected} is null for an orthogonal level. */
    void add(L level, String name, int originX, int originY, LevelRect own, @Nullable MapHeader projected) {
        levels.add(level);
        rooms.add(new Room(name, originX, originY, own, projected));
    }

    /** The levels, in the file's order. */
    public List<L> levels() {
        return Collections.unmodifiableList(levels);
    }

    /**
     * The first level whose cells cover a point of the world, or null. An infinite map's are the block around its
     * chunks.
     */
    public @Nullable L levelAt(double x, double y) {
        for (int i = 0; i < rooms.size(); i++) {
            if (rooms.get(i).holds(x, y)) {
                return levels.get(i);
            }
        }
        return null;
    }

    /**
     * A new mask in which a pixel is solid if it is in any level's part. The parts may be grids or masks. Its bounds
     * are the smallest around all levels and parts.
     *
     * @throws IllegalArgumentException if that is more than a mask can hold, or a map that is not orthogonal gives a
     *     grid
     */
    public BitmapMask toMask(Part<L, Terrain> parts) throws IOException {
        Map<Room, Terrain> all = gather(parts);
        BitmapMask mask = boundsWith(all).toMask();
        for (Map.Entry<Room, Terrain> part : all.entrySet()) {
            part.getKey().draw(part.getValue(), mask);
        }
        return mask;
    }

    /**
     * A new mask around all levels that is solid where none lies. Stamp it on {@link #toMask} to keep routes inside.
     *
     * @throws IllegalStateException if a map is not orthogonal
     */
    public BitmapMask gaps() {
        BitmapMask mask = boundsWith(Collections.emptyMap()).toMask();
        mask.fillRect(mask.minX(), mask.minY(), mask.width(), mask.height());
        for (Room room : rooms) {
            if (room.projected != null) {
                throw new IllegalStateException(room.name + " is " + room.projected.orientation
                        + ", so the gaps are not rectangles; use levelAt");
            }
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
     *     gaps, no level has a part, or a map that is not orthogonal has one
     */
    public TileGrid toGrid(Part<L, TileGrid> parts, int gapId) throws IOException {
        Map<Room, TileGrid> all = gather(parts);
        if (all.isEmpty()) {
            throw new IllegalArgumentException("no level has a grid, so the size of a cell is not known");
        }
        int cellWidth = all.values().iterator().next().cellWidth();
        int cellHeight = all.values().iterator().next().cellHeight();
        LevelRect box = boundsWith(all).requireInWorld("it").inCells(cellWidth, cellHeight);
        if ((long) box.width() * box.height() > MAX_CELLS) {
            throw new IllegalArgumentException("a grid of " + box.width() + "x" + box.height()
                    + " around the levels is more than the limit of " + MAX_CELLS + " cells; use toMask");
        }
        TileGrid grid = box.toGrid(cellWidth, cellHeight);
        if (gapId != 0) {
            box.fill(grid, gapId);
            for (Room room : rooms) {
                room.box.inCells(cellWidth, cellHeight).within(box).fill(grid, 0);
            }
        }
        for (Map.Entry<Room, TileGrid> part : all.entrySet()) {
            part.getKey().copy(part.getValue(), grid);
        }
        return grid;
    }

    private <T extends Terrain> Map<Room, T> gather(Part<L, T> parts) throws IOException {
        Map<Room, T> all = new LinkedHashMap<>();
        for (int i = 0; i < rooms.size(); i++) {
            Room room = rooms.get(i);
            try {
                T part = parts.of(levels.get(i));
                if (room.projected != null && part instanceof TileGrid) {
                    throw new IllegalArgumentException("it is " + room.projected.orientation
                            + ", so its grid is not in the world's pixels; join masks, or keep a grid for each map");
                }
                if (part != null) {
                    all.put(room, part);
                }
            } catch (LevelFault e) {
                throw new IOException(e.getMessage(), e);
            } catch (IllegalArgumentException e) {
                // Most often a layer that one level of many lacks.
                throw new IllegalArgumentException(room.name + ": " + e.getMessage(), e);
            }
        }
        return all;
    }

    private LevelRect boundsWith(Map<Room, ? extends Terrain> parts) {
        LevelRect box = LevelRect.EMPTY;
        for (Room room : rooms) {
            Terrain part = parts.get(room);
            box = box.union(room.box);
            if (part != null) {
                box = box.union(room.pixelsOf(part, part.minX(), part.minY(), part.width(), part.height()));
            }
        }
        return box;
    }
}
