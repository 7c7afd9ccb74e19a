package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.terrain.PixelRule;
import io.github.tilebits.terrain.TileRule;

/** How tiles and objects become pixels. It is immutable: start from one of the factories, and narrow it. */
public final class MaskOptions {
    /** In pixels. A slanted line of 1 would be a chain of pixels that touch only at their corners. */
    private static final double DEFAULT_LINE_THICKNESS = 2;

    final boolean usesShapes;
    final boolean usesArt;
    final PixelRule art;
    final TileRule tiles;
    final ObjectRule shapes;
    final double lineThickness;

    private MaskOptions(
            boolean usesShapes,
            boolean usesArt,
            PixelRule art,
            TileRule tiles,
            ObjectRule shapes,
            double lineThickness) {
        this.usesShapes = usesShapes;
        this.usesArt = usesArt;
        this.art = art;
        this.tiles = tiles;
        this.shapes = shapes;
        this.lineThickness = lineThickness;
    }

    /**
     * The default: a tile with collision shapes uses those, and any other uses its art, so that ground without shapes
     * stays solid.
     */
    public static MaskOptions shapesOrArt() {
        return of(true, true);
    }

    /** Short for {@code shapesOrArt().withLines(thickness)}. */
    public static MaskOptions lines(double thickness) {
        return shapesOrArt().withLines(thickness);
    }

    /** Only collision shapes count. No image is read, unless a collection does not give its tiles' sizes. */
    public static MaskOptions shapes() {
        return of(true, false);
    }

    /** Only the art counts. */
    public static MaskOptions art() {
        return of(false, true);
    }

    /**
     * Which pixels of art are solid; by default, those with an alpha of 128 or more. A tileset's transparent colour
     * never is.
     */
    public MaskOptions solidWhere(PixelRule rule) {
        return new MaskOptions(usesShapes, usesArt, rule, tiles, shapes, lineThickness);
    }

    /**
     * Leaves out the tiles whose gid, without flip bits, the rule does not pick, besides any that are left out already.
     * See {@link TiledFile#tilesWith}.
     */
    public MaskOptions onlyTiles(TileRule rule) {
        return new MaskOptions(
                usesShapes, usesArt, art, gid -> tiles.test(gid) && rule.test(gid), shapes, lineThickness);
    }

    /**
     * Leaves out the collision shapes of tiles that the rule does not pick, such as sensors or hidden ones, besides any
     * that are left out already. A tile that loses all its shapes is open: its art does not take their place.
     */
    public MaskOptions onlyShapes(ObjectRule rule) {
        return new MaskOptions(
                usesShapes, usesArt, art, tiles, shape -> shapes.test(shape) && rule.test(shape), lineThickness);
    }

    /**
     * How thick to draw polylines, and shapes that are thinner than a pixel, among objects and among the collision
     * shapes of tiles. Each is centred on its path, and has round ends.
     *
     * @param thickness in pixels, at least 1; by default 2
     */
    public MaskOptions withLines(double thickness) {
        Require.within("thickness", thickness, 1, World.LIMIT);
        return new MaskOptions(usesShapes, usesArt, art, tiles, shapes, thickness);
    }

    private static MaskOptions of(boolean usesShapes, boolean usesArt) {
        return new MaskOptions(
                usesShapes, usesArt, PixelRule.alphaAtLeast(128), gid -> true, shape -> true, DEFAULT_LINE_THICKNESS);
    }
}
