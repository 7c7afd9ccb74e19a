package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.terrain.PixelRule;
import io.github.tilebits.terrain.TileRule;

/** How tiles and objects become pixels. It is immutable: start from one of the factories, and narrow it. */
public final class MaskOptions {
    /** In pixels. A slanted line of 1 would be a chain of pixels that touch only at their corners. */
    private static final double DEFAULT_LINE_THICKNESS = 2;

    final RasterOptions raster;

    private MaskOptions(RasterOptions raster) {
        this.raster = raster;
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
        return with(rule, raster.tiles, raster.shapes, raster.lineThickness);
    }

    /**
     * Leaves out the tiles whose gid, without flip bits, the rule does not pick, besides any that are left out already.
     * See {@link TiledFile#tilesWith}.
     */
    public MaskOptions onlyTiles(TileRule rule) {
        RasterOptions.TileFilter picked = (gid, object) -> (object != null && rule instanceof TilesWithProperty)
                ? ((TilesWithProperty) rule).test(gid, object.properties)
                : rule.test(gid);
        return with(
                raster.art,
                (gid, object) -> raster.tiles.test(gid, object) && picked.test(gid, object),
                raster.shapes,
                raster.lineThickness);
    }

    /**
     * Leaves out the collision shapes of tiles that the rule does not pick, such as sensors or hidden ones, besides any
     * that are left out already. A tile that loses all its shapes is open: its art does not take their place.
     */
    public MaskOptions onlyShapes(ObjectRule rule) {
        return with(
                raster.art,
                raster.tiles,
                shape -> raster.shapes.test(shape) && rule.test(new MapObject(shape)),
                raster.lineThickness);
    }

    /**
     * How thick to draw polylines, and shapes that are thinner than a pixel, among objects and among the collision
     * shapes of tiles. Each is centred on its path, and has round ends.
     *
     * @param thickness in pixels, at least 1; by default 2
     */
    public MaskOptions withLines(double thickness) {
        Require.within("thickness", thickness, 1, World.LIMIT);
        return with(raster.art, raster.tiles, raster.shapes, thickness);
    }

    private MaskOptions with(
            PixelRule art, RasterOptions.TileFilter tiles, RasterOptions.ShapeRule shapes, double lineThickness) {
        return new MaskOptions(new RasterOptions(raster.usesShapes, raster.usesArt, art, tiles, shapes, lineThickness));
    }

    private static MaskOptions of(boolean usesShapes, boolean usesArt) {
        return new MaskOptions(new RasterOptions(
                usesShapes,
                usesArt,
                PixelRule.alphaAtLeast(128),
                (gid, object) -> true,
                shape -> true,
                DEFAULT_LINE_THICKNESS));
    }
}
