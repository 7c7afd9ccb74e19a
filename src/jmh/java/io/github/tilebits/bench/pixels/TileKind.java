package io.github.tilebits.bench.pixels;

/** The tiles of a {@link TiledLevel}. Slopes are named as met when walking to the right, with y down. */
public enum TileKind {
    BLOCK((x, y) -> true),
    LEDGE((x, y) -> y < 8),
    STEEP_UP((x, y) -> heightOf(y) <= x),
    STEEP_DOWN((x, y) -> heightOf(y) <= mirrored(x)),
    SHALLOW_UP_LOW((x, y) -> heightOf(y) <= x / 2),
    SHALLOW_UP_HIGH((x, y) -> heightOf(y) <= (x + TiledLevel.TILE_SIZE) / 2),
    SHALLOW_DOWN_HIGH((x, y) -> heightOf(y) <= (mirrored(x) + TiledLevel.TILE_SIZE) / 2),
    SHALLOW_DOWN_LOW((x, y) -> heightOf(y) <= mirrored(x) / 2);

    private final PixelLevel.Shape shape;

    TileKind(PixelLevel.Shape shape) {
        this.shape = shape;
    }

    /** Its id in the grid, where 0 is no tile. */
    public int id() {
        return ordinal() + 1;
    }

    PixelLevel draw() {
        return PixelLevel.draw(TiledLevel.TILE_SIZE, TiledLevel.TILE_SIZE, shape);
    }

    private static int heightOf(int y) {
        return TiledLevel.TILE_SIZE - 1 - y;
    }

    private static int mirrored(int x) {
        return TiledLevel.TILE_SIZE - 1 - x;
    }
}
