package io.github.tilebits.terrain;

/** Copies a grid from one numbering of a picture's tiles to another. */
final strictfp class TileRenumbering {
    private TileRenumbering() {}

    static TileGrid copy(TileGrid grid, Tiling from, AffineTiling to, int outsideId) {
        TileGrid copy = emptyAround(grid, from, to);
        for (int tileY = copy.minY(); tileY < copy.minY() + copy.height(); tileY++) {
            for (int tileX = copy.minX(); tileX < copy.minX() + copy.width(); tileX++) {
                double x = to.centerX(tileX, tileY);
                double y = to.centerY(tileX, tileY);
                int oldX = from.tileXAt(x, y);
                int oldY = from.tileYAt(x, y);
                boolean onMap = grid.bits.rows.contains(oldX - grid.minX(), oldY - grid.minY());
                copy.set(tileX, tileY, onMap ? grid.get(oldX, oldY) : outsideId);
            }
        }
        return copy.solidWhere(grid.view.rule);
    }

    private static TileGrid emptyAround(TileGrid grid, Tiling from, AffineTiling to) {
        if (grid.width() == 0 || grid.height() == 0) {
            return new TileGrid(0, 0, 0, 0, to.cellWidth, to.cellHeight);
        }
        int minX = Integer.MAX_VALUE;
        int minY = Integer.MAX_VALUE;
        int maxX = Integer.MIN_VALUE;
        int maxY = Integer.MIN_VALUE;
        // The new numbers never turn back along a row or a column, so the four corners hold their extremes.
        for (int corner = 0; corner < 4; corner++) {
            int tileX = grid.minX() + corner % 2 * (grid.width() - 1);
            int tileY = grid.minY() + corner / 2 * (grid.height() - 1);
            double x = from.centerX(tileX, tileY);
            double y = from.centerY(tileX, tileY);
            minX = Math.min(minX, to.tileXAt(x, y));
            maxX = Math.max(maxX, to.tileXAt(x, y));
            minY = Math.min(minY, to.tileYAt(x, y));
            maxY = Math.max(maxY, to.tileYAt(x, y));
        }
        return new TileGrid(minX, minY, maxX - minX + 1, maxY - minY + 1, to.cellWidth, to.cellHeight);
    }
}
