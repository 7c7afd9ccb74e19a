package io.github.tilebits.bench.grids;

import io.github.tilebits.maps.MovingAiMap;
import io.github.tilebits.terrain.TileGrid;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** One map, as a {@link TileGrid} for Tilebits and as {@code ids[x][y]} for its rivals. */
public final class Level {
    public static final String GENERATED = "generated";
    public static final int TILE_SIZE = 25;
    public static final int OPEN = 0;
    public static final int WALL = 1;

    private static final int GENERATED_SIZE = 384;

    private final int[][] ids;
    private final TileGrid grid;
    private final List<Tile> openTiles = new ArrayList<>();

    public Level(int[][] ids) {
        this.ids = ids;
        grid = TileGrid.ofColumns(ids, TILE_SIZE);
        for (int x = 0; x < grid.width(); x++) {
            for (int y = 0; y < grid.height(); y++) {
                if (ids[x][y] == OPEN) {
                    openTiles.add(new Tile(x, y));
                }
            }
        }
        if (openTiles.isEmpty()) {
            throw new IllegalArgumentException("the map has no open tile to stand on");
        }
    }

    /** Reads a Moving AI map, or makes a dungeon if the name is {@link #GENERATED}. */
    public static Level load(String name) throws IOException {
        if (name.equals(GENERATED)) {
            return new Level(Dungeons.generate(GENERATED_SIZE));
        }
        TileGrid read = MovingAiMap.read(Path.of(name));
        int[][] ids = new int[read.width()][read.height()];
        for (int x = 0; x < read.width(); x++) {
            for (int y = 0; y < read.height(); y++) {
                ids[x][y] = read.isSolid(x, y) ? WALL : OPEN;
            }
        }
        return new Level(ids);
    }

    /** A world coordinate somewhere in the given column or row. */
    public static double randomPixelIn(int tile, Random random) {
        return tile * TILE_SIZE + random.nextDouble(TILE_SIZE - 1);
    }

    /** The column or row of a world coordinate on the map, the way that a game without Tilebits would find it. */
    public static int tileOf(double pixel) {
        return (int) pixel / TILE_SIZE;
    }

    public int[][] ids() {
        return ids;
    }

    public TileGrid grid() {
        return grid;
    }

    /** False outside the map. */
    public boolean isOpen(int x, int y) {
        return x >= 0 && y >= 0 && x < ids.length && y < ids[x].length && ids[x][y] == OPEN;
    }

    public Tile randomOpenTile(Random random) {
        return openTiles.get(random.nextInt(openTiles.size()));
    }

    /** Any open tile within the range, with equal chance. The centre must be open, so that there is one. */
    public Tile randomOpenTileNear(Tile centre, int rangeTiles, Random random) {
        if (rangeTiles < 1) {
            throw new IllegalArgumentException("range must be at least 1 tile, but is " + rangeTiles);
        }
        while (true) {
            Tile tile = new Tile(
                    randomNear(centre.x(), rangeTiles, grid.width(), random),
                    randomNear(centre.y(), rangeTiles, grid.height(), random));
            if (isOpen(tile.x(), tile.y()) && tile.isWithin(rangeTiles, centre)) {
                return tile;
            }
        }
    }

    private static int randomNear(int centre, int range, int size, Random random) {
        return random.nextInt(centre - Math.min(range, centre), centre + Math.min(range, size - 1 - centre) + 1);
    }
}
