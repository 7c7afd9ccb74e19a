package io.github.tilebits.bench.pixels;

import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;
import io.github.tilebits.terrain.TileShapes;
import java.util.ArrayList;
import java.util.List;

/** A generated platformer level, with y down: storeys of rolling floor with walls, shafts and ledges. */
public final class TiledLevel {
    public static final int TILE_SIZE = 25;

    /** The width in pixels of the standard level. */
    public static final int WIDTH = 7000;

    public static final int HEIGHT = 2000;

    /** The tiles in the standard level. A wider one has as many more. */
    public static final int TILES = 6000;

    private final PixelLevel[] imagesById = new PixelLevel[TileKind.values().length + 1];
    private final TileGrid grid;
    private final BitmapMask mask;

    /** A tile's image with the pixel position of its corner, as a game without Tilebits would keep it. */
    public record PlacedTile(int x, int y, int[] argb) {}

    /** The standard level. */
    public TiledLevel() {
        this(WIDTH);
    }

    /** A level whose width in pixels is a multiple of {@link #WIDTH}. */
    public TiledLevel(int width) {
        if (width < WIDTH || width % WIDTH != 0) {
            throw new IllegalArgumentException("width must be a multiple of " + WIDTH + ", but is " + width);
        }
        for (TileKind kind : TileKind.values()) {
            imagesById[kind.id()] = kind.draw();
        }
        grid = new TileGrid(width / TILE_SIZE, HEIGHT / TILE_SIZE, TILE_SIZE);
        Storeys.build(grid, width / WIDTH * TILES);
        mask = BitmapMask.stitch(grid, shapes());
    }

    /** Holds the ids of {@link TileKind}. */
    public TileGrid grid() {
        return grid;
    }

    public TileShapes shapes() {
        return id -> id == 0 ? null : imagesById[id].mask();
    }

    public BitmapMask mask() {
        return mask;
    }

    /** Row by row. */
    public PlacedTile[] placedTiles() {
        List<PlacedTile> placed = new ArrayList<>();
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                int id = grid.get(x, y);
                if (id != 0) {
                    placed.add(new PlacedTile(x * TILE_SIZE, y * TILE_SIZE, imagesById[id].argb()));
                }
            }
        }
        return placed.toArray(PlacedTile[]::new);
    }
}
