package io.github.tilebits.maps;

import io.github.tilebits.maps.internal.LevelFault;
import io.github.tilebits.maps.internal.Messages;
import io.github.tilebits.masks.MaskParts;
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
    /** Half of what a layer may have, since the grid shares the heap with a part and with all the layers. */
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

        /** A part's bounds in the world's pixels. */
        LevelRect boundsOf(Terrain part) {
            return pixelsOf(new LevelRect(part.minX(), part.minY(), part.width(), part.height()), part);
        }

        /** A level that ends within its last cells cuts them off. */
        LevelRect pixelsOf(LevelRect cells, Terrain part) {
            return cells.inPixels(part.cellWidth(), part.cellHeight())
                    .moved(originX, originY)
                    .cutAt(box, part.cellWidth(), part.cellHeight());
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

    private LevelRect bounds = LevelRect.EMPTY;

    LevelWorld() {}

    /** {@code own} is the level's extent in its own frame. {@code projected} is null for an orthogonal level. */
    void add(L level, String name, int originX, int originY, LevelRect own, @Nullable MapHeader projected) {
        levels.add(level);
        rooms.add(new Room(name, originX, originY, own, projected));
        bounds = bounds.union(own.moved(originX, originY));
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
        BitmapMask mask = bounds.toMask();
        LevelRect box = bounds;
        for (int i = 0; i < rooms.size(); i++) {
            Terrain part = partOf(parts, i);
            if (part != null) {
                LevelRect wider = box.union(rooms.get(i).boundsOf(part));
                if (wider != box) {
                    mask = MaskParts.crop(
                            mask,
                            (int) wider.requireInWorld("it").left,
                            (int) wider.top,
                            wider.width(),
                            wider.height());
                    box = wider;
                }
                draw(part, rooms.get(i), mask);
            }
        }
        return mask;
    }

    /**
     * A new mask around all levels that is solid where none lies. Stamp it on {@link #toMask} to keep routes inside.
     *
     * @throws IllegalStateException if a map is not orthogonal
     */
    public BitmapMask gaps() {
        BitmapMask mask = bounds.toMask();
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
        TileGrid grid = null;
        LevelRect box = bounds;
        for (int i = 0; i < rooms.size(); i++) {
            TileGrid part = partOf(parts, i);
            if (part != null) {
                Room room = rooms.get(i);
                requireInLine(part, room, grid == null ? part : grid);
                LevelRect wider = box.union(room.boundsOf(part));
                if (grid == null || wider != box) {
                    TileGrid empty = emptyGrid(wider, part, gapId);
                    grid = grid == null ? empty : copy(grid, 0, 0, empty);
                    box = wider;
                }
                copy(part, room.originX, room.originY, grid);
            }
        }
        if (grid == null) {
            throw new IllegalArgumentException("no level has a grid, so the size of a cell is not known");
        }
        return grid;
    }

    /** A grid around a box, with cells of the size of those of {@code like}. */
    private TileGrid emptyGrid(LevelRect box, TileGrid like, int gapId) {
        LevelRect all = box.requireInWorld("it").inCells(like.cellWidth(), like.cellHeight());
        if ((long) all.width() * all.height() > MAX_CELLS) {
            throw new IllegalArgumentException("a grid of " + all.width() + "x" + all.height()
                    + " around the levels is more than the limit of " + MAX_CELLS + " cells; use toMask");
        }
        TileGrid grid = new TileGrid(
                (int) all.left, (int) all.top, all.width(), all.height(), like.cellWidth(), like.cellHeight());
        grid.fillRect(grid.minX(), grid.minY(), grid.width(), grid.height(), gapId);
        for (Room room : rooms) {
            if (gapId != 0 && !room.box.isEmpty()) {
                LevelRect cells = room.box.inCells(like.cellWidth(), like.cellHeight());
                grid.fillRect((int) cells.left, (int) cells.top, cells.width(), cells.height(), 0);
            }
        }
        return grid;
    }

    private <T extends Terrain> @Nullable T partOf(Part<L, T> parts, int index) throws IOException {
        try {
            T part = parts.of(levels.get(index));
            MapHeader projected = rooms.get(index).projected;
            if (projected != null && part instanceof TileGrid) {
                throw new IllegalArgumentException("it is " + projected.orientation
                        + ", so its grid is not in the world's pixels; join masks, or keep a grid for each map");
            }
            return part;
        } catch (LevelFault e) {
            throw new IOException(e.getMessage(), e);
        } catch (IllegalArgumentException e) {
            // Most often a layer that one level of many lacks.
            throw new IllegalArgumentException(rooms.get(index).name + ": " + e.getMessage(), e);
        }
    }

    private static void requireInLine(TileGrid part, Room room, TileGrid world) {
        int width = world.cellWidth();
        int height = world.cellHeight();
        if (part.cellWidth() != width
                || part.cellHeight() != height
                || room.originX % width != 0
                || room.originY % height != 0) {
            throw new IllegalArgumentException(Messages.quote(room.name) + ", with cells of " + part.cellWidth() + "x"
                    + part.cellHeight() + " at (" + room.originX + ", " + room.originY
                    + "), is out of line with a grid of " + width + "x" + height + " pixels; use toMask");
        }
    }

    /** Copies the ids of the solid tiles into a grid that holds them all, and returns that. */
    private static TileGrid copy(TileGrid part, int originX, int originY, TileGrid world) {
        for (int y = part.minY(); y < part.minY() + part.height(); y++) {
            for (int x = part.minX(); x < part.minX() + part.width(); x++) {
                if (part.isSolid(x, y)) {
                    world.set(x + originX / world.cellWidth(), y + originY / world.cellHeight(), part.get(x, y));
                }
            }
        }
        return world;
    }

    private static void draw(Terrain part, Room room, BitmapMask world) {
        if (part instanceof BitmapMask) {
            world.stamp((BitmapMask) part, room.originX, room.originY);
            return;
        }
        for (int y = part.minY(); y < part.minY() + part.height(); y++) {
            for (int x = part.minX(); x < part.minX() + part.width(); x++) {
                int first = x;
                while (x < part.minX() + part.width() && part.isSolid(x, y)) {
                    x++;
                }
                if (x > first) {
                    LevelRect run = room.pixelsOf(new LevelRect(first, y, x - first, 1), part);
                    world.fillRect((int) run.left, (int) run.top, run.width(), run.height());
                }
            }
        }
    }
}
