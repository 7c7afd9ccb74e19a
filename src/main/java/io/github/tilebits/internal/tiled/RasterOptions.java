package io.github.tilebits.internal.tiled;

import io.github.tilebits.internal.level.LevelObject;
import io.github.tilebits.maps.MaskOptions;
import io.github.tilebits.terrain.PixelRule;
import org.jspecify.annotations.Nullable;

/** The settings behind a {@link MaskOptions}. */
public final class RasterOptions {
    public final boolean usesShapes;
    public final boolean usesArt;
    public final PixelRule art;
    public final TileFilter tiles;

    public final ShapeRule shapes;

    /** In pixels. */
    public final double lineThickness;

    /** Picks tiles: those in cells, and those that an object shows. */
    public interface TileFilter {
        boolean test(int gid, @Nullable LevelObject object);
    }

    /** Picks collision shapes of tiles. */
    public interface ShapeRule {
        boolean test(LevelObject shape);
    }

    public RasterOptions(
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
