package io.github.tilebits.maps;

import io.github.tilebits.maps.internal.ImageIoDecoder;
import java.io.IOException;
import java.io.InputStream;

/** The decoder when a caller gives none. It loads ImageIO only once there is an image to decode. */
final class DefaultDecoder implements ImageDecoder {
    @Override
    public ArgbImage decode(InputStream bytes) throws IOException {
        try {
            return ImageIoDecoder.decode(bytes, ArgbImage::new);
        } catch (NoClassDefFoundError e) {
            throw new IOException(
                    "decoding it needs ImageIO, which is missing; add the module java.desktop"
                            + " (\"requires java.desktop;\" or --add-modules java.desktop), or pass an ImageDecoder",
                    e);
        }
    }
}
