package io.github.tilebits.bench.grids;

/** A tile's column and row. */
public record Tile(int x, int y) {
    public boolean isWithin(int rangeTiles, Tile other) {
        long dx = x - other.x;
        long dy = y - other.y;
        return dx * dx + dy * dy <= (long) rangeTiles * rangeTiles;
    }
}
