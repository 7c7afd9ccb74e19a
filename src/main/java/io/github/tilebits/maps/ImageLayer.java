package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.masks.MaskTransforms;
import io.github.tilebits.terrain.BitmapMask;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A Tiled layer that shows one image. */
public final strictfp class ImageLayer extends MapLayer {
    private final String image;

    ImageLayer(Node node, @Nullable MapLayer group, MapHeader map) {
        super(node, group, map);
        String source = node.child("image").string("source", "");
        image = source.isEmpty() || node.child("image").hasChild("data") ? "" : LevelFiles.resolve(node, source);
        map.files.limits.countText(node, image.length());
    }

    /** The name under which the opener finds its image; empty if it has none, or the map holds the image itself. */
    public String image() {
        return image;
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
        if (image.isEmpty() && !node.child("image").hasChild("data")) {
            throw new IOException("it has no image");
        }
        int top = inPixels(editorOffsetY);
        BitmapMask mask = map.files.readImage(node.child("image"), options.art);
        mask = MaskTransforms.moveTo(mask, inPixels(editorOffsetX), top);
        LevelRect extent = map.pixelsOf(map.editorCells);
        if (node.looseFlag("repeatx", false)) {
            mask = repeat(mask, new LevelRect(extent.left, top, extent.width(), mask.height()), mask.width(), 0);
        }
        LevelRect column = new LevelRect(mask.minX(), extent.top, mask.width(), extent.height());
        return node.looseFlag("repeaty", false) ? repeat(mask, column, 0, mask.height()) : mask;
    }

    /** Fills a box with copies of a picture, a step apart along one axis. The other step is 0. */
    private static BitmapMask repeat(BitmapMask picture, LevelRect box, int stepX, int stepY) throws IOException {
        BitmapMask mask = newMask(box);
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
