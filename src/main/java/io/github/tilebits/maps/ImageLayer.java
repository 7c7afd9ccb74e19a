package io.github.tilebits.maps;

import io.github.tilebits.terrain.BitmapMask;
import java.io.IOException;

/** A Tiled layer that shows one image. */
public final strictfp class ImageLayer extends MapLayer {
    private final ImageLayerData layer;

    ImageLayer(ImageLayerData layer) {
        super(layer);
        this.layer = layer;
    }

    /** The name under which the opener finds its image; empty if it has none, or the map holds the image itself. */
    public String image() {
        return layer.imageName();
    }

    /** The x of the image's left edge. */
    public double left() {
        return offsetX();
    }

    /** The y of the image's top edge, which with y up is its largest. */
    public double top() {
        return layer.map.frame.y(layer.editorOffsetY);
    }

    /** {@link #toMask(MaskOptions)} with {@link MaskOptions#art}. */
    public BitmapMask toMask() throws IOException {
        return toMask(MaskOptions.art());
    }

    /**
     * A new mask of the image in its place, rounded to pixels. One that repeats does so from edge to edge of the map.
     *
     * @param options only {@link MaskOptions#solidWhere} counts
     * @throws IOException if it has no image, or the image cannot be read
     */
    public BitmapMask toMask(MaskOptions options) throws IOException {
        return LayerRasterizer.rasterize(layer, options.raster);
    }
}
