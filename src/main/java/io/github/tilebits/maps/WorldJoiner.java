package io.github.tilebits.maps;

import io.github.tilebits.maps.internal.Messages;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;

/** Copies the terrains of levels into one, each at its level's origin. */
final class WorldJoiner {
    /** Half of what a layer may have, since the grid shares the heap with a part and with all the layers. */
    private static final int MAX_CELLS = 1 << 23;

    private WorldJoiner() {}

    /** A level's place in its world, in the game's pixels. */
    static final class Room {
        final String name;
        final int originX;
        final int originY;
        final LevelRect box;

        /** {@code own} is the level's extent in its own frame. */
        Room(String name, int originX, int originY, LevelRect own) {
            this.name = name;
            this.originX = originX;
            this.originY = originY;
            box = own.moved(originX, originY);
        }
    }

    /** A part's bounds in the world's pixels. A level that ends within its last cells cuts them off. */
    static LevelRect placed(Terrain part, Room room) {
        return inWorld(new LevelRect(part.minX(), part.minY(), part.width(), part.height()), part, room);
    }

    private static LevelRect inWorld(LevelRect cells, Terrain part, Room room) {
        return cells.inPixels(part.cellWidth(), part.cellHeight())
                .moved(room.originX, room.originY)
                .withCellsCutAt(room.box, part.cellWidth(), part.cellHeight());
    }

    /** An empty grid around a box, with the cells of {@code like}. */
    static TileGrid gridAround(LevelRect box, Terrain like) {
        LevelRect cells = box.requireInWorld().inCells(like.cellWidth(), like.cellHeight());
        if ((long) cells.width() * cells.height() > MAX_CELLS) {
            throw new IllegalArgumentException("a grid of " + cells.width() + "x" + cells.height()
                    + " around the levels is more than the limit of " + MAX_CELLS + " cells; use toMask");
        }
        return new TileGrid(
                (int) cells.left, (int) cells.top, cells.width(), cells.height(), like.cellWidth(), like.cellHeight());
    }

    /** Sets every cell that a room touches. */
    static void fill(TileGrid world, Room room, int id) {
        LevelRect cells = room.box.inCells(world.cellWidth(), world.cellHeight());
        world.fillRect((int) cells.left, (int) cells.top, cells.width(), cells.height(), id);
    }

    /** Copies the ids of the solid tiles into a grid that holds them all. */
    static void copy(TileGrid part, Room room, TileGrid world) {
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
    static BitmapMask draw(Terrain part, Room room, BitmapMask world) {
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
