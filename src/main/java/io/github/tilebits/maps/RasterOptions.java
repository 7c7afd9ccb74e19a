package io.github.tilebits.maps;

import io.github.tilebits.terrain.PixelRule;
import org.jspecify.annotations.Nullable;

/** The settings behind a {@link MaskOptions}. */
final class RasterOptions {
    final boolean usesShapes;
    final boolean usesArt;
    final PixelRule art;
    final TileFilter tiles;

    final ShapeRule shapes;

    /** In pixels. */
    final double lineThickness;

    /** Picks tiles: those in cells, and those that an object shows. */
    interface TileFilter {
        boolean test(int gid, @Nullable LevelObject object);
    }

    /** Picks collision shapes of tiles. */
    interface ShapeRule {
        boolean test(LevelObject shape);
    }

    RasterOptions(
            boolean usesShapes,
            boolean usesArt,
            PixelRule art,
            TileFilter tiles,
            ShapeRule shapes,
            double lineThickness) {
        this.shapes = shapes;
        this.lineThickness = lineThickness;
        this.usesShapes = usesShapes;
        this.usesArt = usesArt;
        this.art = art;
        this.tiles = tiles;
    }
}
