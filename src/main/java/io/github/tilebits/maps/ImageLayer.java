package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.masks.MaskTransforms;
import io.github.tilebits.terrain.BitmapMask;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A Tiled layer that shows one image. */
public final strictfp class ImageLayer extends MapLayer {

    private final @Nullable TileImage image;

    private final boolean repeatsX;
    private final boolean repeatsY;

    ImageLayer(Node node, @Nullable MapLayer group, MapHeader map, TiledFiles files) throws IOException {
        super(node, group, map, files);
        Node source = node.child("image");
        boolean hasImage = source != null && (!source.string("source", "").isEmpty() || source.child("data") != null);
        image = source != null && hasImage ? new TileImage(source, map.file, files) : null;
        repeatsX = node.looseFlag("repeatx", false);
        repeatsY = node.looseFlag("repeaty", false);
    }

    /** The name under which the opener finds its image; empty if it has none, or the map holds the image itself. */
    public String image() {
        return image == null || image.embedded ? "" : image.name;
    }

    /** The x of the image's left edge. */
    public double left() {
        return offsetX();
    }

    /** The y of the image's top edge, which with y up is its largest. */
    public double top() {
        return map.frame.y(editorOffsetY);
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
        return inGameFrame(() -> draw(options));
    }

    private BitmapMask draw(MaskOptions options) throws IOException {
        if (image == null) {
            throw new IOException("it has no image");
        }
        Require.inWorld("the image's x", editorOffsetX);
        Require.inWorld("the image's y", editorOffsetY);
        int left = (int) Doubles.round(editorOffsetX);
        int top = (int) Doubles.round(editorOffsetY);
        BitmapMask mask = MaskTransforms.moveTo(image.read(map.decoder, options.art), left, top);
        LevelRect extent = map.editorExtent();
        if (repeatsX) {
            mask = repeat(mask, new LevelRect(extent.left, top, extent.width(), mask.height()), mask.width(), 0);
        }
        if (repeatsY) {
            mask = repeat(
                    mask, new LevelRect(mask.minX(), extent.top, mask.width(), extent.height()), 0, mask.height());
        }
        return mask;
    }

    /** Fills a box with copies of a picture, a step apart along one axis. The other step is 0. */
    private static BitmapMask repeat(BitmapMask picture, LevelRect box, int stepX, int stepY) throws IOException {
        BitmapMask mask = box.toMask();
        requireMaskSize(mask);
        int period = Math.max(1, stepX + stepY);
        int first = (int) Ints.floorDiv(stepX > 0 ? box.left - picture.minX() : box.top - picture.minY(), period);
        mask.stamp(picture, first * stepX, first * stepY);
        mask.stamp(picture, (first + 1) * stepX, (first + 1) * stepY);
        // Doubling what is there keeps a tiny picture from costing a stamp per pixel.
        for (int copies = 1; copies * period < (stepX > 0 ? box.width() : box.height()); copies *= 2) {
            mask.stamp(mask.copy(), copies * stepX, copies * stepY);
        }
        return mask;
    }
}
