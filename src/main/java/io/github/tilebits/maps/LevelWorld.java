package io.github.tilebits.maps;

import io.github.tilebits.maps.internal.Messages;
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
        BitmapMask mask = bounds().toMask();
        for (int i = 0; i < rooms.size(); i++) {
            Terrain part = partOf(parts, i);
            if (part != null) {
                mask = draw(part, rooms.get(i), mask);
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
        BitmapMask mask = bounds().toMask();
        mask.fillRect(mask.minX(), mask.minY(), mask.width(), mask.height());
        for (Room room : rooms) {
            if (room.projected != null) {
                throw new IllegalStateException(room.name + " is " + room.projected.projection.orientation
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
        for (int i = 0; i < rooms.size(); i++) {
            TileGrid part = partOf(parts, i);
            if (part != null) {
                grid = grid == null ? emptyGrid(bounds(), part, gapId) : grid;
                LevelRect placed = placed(part, rooms.get(i));
                if (part.width() > 0 && part.height() > 0 && !LevelRect.of(grid).contains(placed)) {
                    TileGrid wider = emptyGrid(LevelRect.of(grid).union(placed), grid, gapId);
                    copy(grid, new Room("", 0, 0, placed, null), wider);
                    grid = wider;
                }
                copy(part, rooms.get(i), grid);
            }
        }
        if (grid == null) {
            throw new IllegalArgumentException("no level has a grid, so the size of a cell is not known");
        }
        return grid;
    }

    private TileGrid emptyGrid(LevelRect box, TileGrid like, int gapId) {
        TileGrid grid = gridAround(box, like);
        if (gapId != 0) {
            grid.fillRect(grid.minX(), grid.minY(), grid.width(), grid.height(), gapId);
            for (Room room : rooms) {
                fill(grid, room, 0);
            }
        }
        return grid;
    }

    private <T extends Terrain> @Nullable T partOf(Part<L, T> parts, int index) throws IOException {
        try {
            T part = parts.of(levels.get(index));
            MapHeader projected = rooms.get(index).projected;
            if (projected != null && part instanceof TileGrid) {
                throw new IllegalArgumentException("it is " + projected.projection.orientation
                        + ", so its grid is not in the world's pixels; join masks, or keep a grid for each map");
            }
            return part;
        } catch (DeferredFault e) {
            throw new IOException(e.getMessage(), e);
        } catch (IllegalArgumentException e) {
            // Most often a layer that one level of many lacks.
            throw new IllegalArgumentException(rooms.get(index).name + ": " + e.getMessage(), e);
        }
    }

    private LevelRect bounds() {
        LevelRect bounds = rooms.get(0).box;
        for (Room room : rooms) {
            bounds = bounds.union(room.box);
        }
        return bounds;
    }

    /** A part's bounds in the world's pixels. A level that ends within its last cells cuts them off. */
    private static LevelRect placed(Terrain part, Room room) {
        return inWorld(new LevelRect(part.minX(), part.minY(), part.width(), part.height()), part, room);
    }

    private static LevelRect inWorld(LevelRect cells, Terrain part, Room room) {
        return cells.inPixels(part.cellWidth(), part.cellHeight())
                .moved(room.originX, room.originY)
                .withCellsCutAt(room.box, part.cellWidth(), part.cellHeight());
    }

    /** An empty grid around a box, with the cells of {@code like}. */
    private static TileGrid gridAround(LevelRect box, Terrain like) {
        LevelRect cells = box.requireInWorld().inCells(like.cellWidth(), like.cellHeight());
        if ((long) cells.width() * cells.height() > MAX_CELLS) {
            throw new IllegalArgumentException("a grid of " + cells.width() + "x" + cells.height()
                    + " around the levels is more than the limit of " + MAX_CELLS + " cells; use toMask");
        }
        return new TileGrid(
                (int) cells.left, (int) cells.top, cells.width(), cells.height(), like.cellWidth(), like.cellHeight());
    }

    /** Sets every cell that a room touches. */
    private static void fill(TileGrid world, Room room, int id) {
        LevelRect cells = room.box.inCells(world.cellWidth(), world.cellHeight());
        world.fillRect((int) cells.left, (int) cells.top, cells.width(), cells.height(), id);
    }

    /** Copies the ids of the solid tiles into a grid that holds them all. */
    private static void copy(TileGrid part, Room room, TileGrid world) {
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
        forEachRun(part, (x, y, length) -> {
            for (int i = x; i < x + length; i++) {
                world.set(i + room.originX / width, y + room.originY / height, part.get(i, y));
            }
        });
    }

    /** Adds the solid pixels, and returns the mask, which is a wider one if the part overhangs it. */
    private static BitmapMask draw(Terrain part, Room room, BitmapMask world) {
        LevelRect placed = placed(part, room);
        boolean fits =
                part.width() == 0 || part.height() == 0 || LevelRect.of(world).contains(placed);
        BitmapMask mask = fits ? world : LevelRect.of(world).union(placed).toMask();
        if (!fits) {
            mask.stamp(world, 0, 0);
        }
        if (part instanceof BitmapMask) {
            mask.stamp((BitmapMask) part, room.originX, room.originY);
        } else {
            forEachRun(part, (x, y, length) -> {
                LevelRect run = inWorld(new LevelRect(x, y, length, 1), part, room);
                mask.fillRect((int) run.left, (int) run.top, run.width(), run.height());
            });
        }
        return mask;
    }

    private interface RunVisitor {
        void visit(int x, int y, int length);
    }

    /** Visits runs of solid cells along rows, each at most 64 long. */
    private static void forEachRun(Terrain terrain, RunVisitor visitor) {
        for (int y = terrain.minY(); y < terrain.minY() + terrain.height(); y++) {
            for (int x = terrain.minX(); x < terrain.minX() + terrain.width(); x += Long.SIZE) {
                long bits = terrain.rowBits(x, y);
                while (bits != 0) {
                    int first = Long.numberOfTrailingZeros(bits);
                    visitor.visit(x + first, y, Long.numberOfTrailingZeros(~(bits >>> first)));
                    // The carry clears the lowest run.
                    bits &= bits + Long.lowestOneBit(bits);
                }
            }
        }
    }
}
