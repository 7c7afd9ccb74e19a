package io.github.tilebits.maps;

import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;
import java.io.IOException;

/** A Tiled layer of tiles. In an infinite map, its bounds are the smallest around its chunks. */
public final strictfp class TileLayer extends MapLayer {
    private final TileLayerData layer;

    TileLayer(TileLayerData layer) {
        super(layer);
        this.layer = layer;
    }

    /**
     * A new grid of the layer's gids without their flip bits, in which every tile is solid. The layer's offset is
     * rounded to tiles, and no image is read. For some tiles only, add {@code .solidWhere(map.tilesWith("solid"))}.
     */
    public TileGrid toGrid() {
        return layer.toGrid();
    }

    /**
     * The gid at a tile of {@link #toGrid}, with Tiled's flip bits in its top four, for drawing. 0 where there is none.
     */
    public int gidWithFlips(int tileX, int tileY) {
        return layer.gidWithFlips(tileX, tileY);
    }

    /** {@link #toMask(MaskOptions)} with {@link MaskOptions#shapesOrArt}. */
    public BitmapMask toMask() throws IOException {
        return toMask(MaskOptions.shapesOrArt());
    }

    /**
     * A new mask of the tiles as Tiled draws them, with their flips and the layer's offset rounded to pixels. Its
     * bounds are the layer's, widened for any solid pixel that overhangs them.
     *
     * @throws IOException if an image or tileset that it needs cannot be read, or a gid is in no tileset
     */
    public BitmapMask toMask(MaskOptions options) throws IOException {
        return LayerRasterizer.rasterize(layer, options.raster);
    }
}
