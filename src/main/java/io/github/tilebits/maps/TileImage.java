package io.github.tilebits.maps;

import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.CellDecoder;
import io.github.tilebits.maps.internal.Messages;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.PixelRule;
import java.io.ByteArrayInputStream;
import java.io.IOException;

/** An image that a tileset or an image layer names or holds. It is decoded only when a mask needs it. */
final class TileImage {
    final String name;
    final boolean embedded;

    /** As the tileset gives them; 0 if it does not. */
    final int width;

    final int height;

    /** The transparent colour as it is written, or empty. */
    private final String colorKey;

    private final FileOpener opener;

    TileImage(Node image, String tilesetFile, TiledFiles files) throws IOException {
        width = image.looseCount("width", World.LIMIT);
        height = image.looseCount("height", World.LIMIT);
        colorKey = image.string("trans", "").replace("#", "");
        Node data = image.child("data");
        embedded = data != null;
        if (data == null) {
            name = LevelFiles.resolve(tilesetFile, image.string("source", ""));
            opener = files.opener;
            files.limits.countText(image, name.length());
        } else {
            byte[] bytes = CellDecoder.base64(data);
            name = "the image in " + tilesetFile;
            opener = any -> new ByteArrayInputStream(bytes);
        }
    }

    BitmapMask read(ImageDecoder decoder, PixelRule solid) throws IOException {
        return MaskImages.read(
                opener,
                decoder,
                name,
                colorKey.isEmpty() ? solid : PixelRule.color(keyRgb()).negate().and(solid));
    }

    /** Tiled takes RGB, RRGGBB and AARRGGBB, and ignores the alpha. */
    private int keyRgb() throws IOException {
        if (!colorKey.matches("[0-9A-Fa-f]{3}|[0-9A-Fa-f]{6}|[0-9A-Fa-f]{8}")) {
            throw new IOException(name + ": the transparent colour must have 3, 6 or 8 hex digits, but is "
                    + Messages.quote(colorKey));
        }
        String digits = colorKey.length() == 3 ? colorKey.replaceAll("\\w", "$0$0") : colorKey;
        return Integer.parseInt(digits.substring(digits.length() - 6), 16);
    }
}
