package io.github.tilebits.maps;

import io.github.tilebits.maps.internal.ImageIoDecoder;
import io.github.tilebits.maps.internal.ReadLimits;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.PixelRule;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/**
 * Reads an image into a mask of the same size, with its bounds starting at (0, 0).
 *
 * <p>Unless it is given an {@link ImageDecoder}, it uses ImageIO, which reads PNG, GIF, BMP and JPEG and needs the
 * module {@code java.desktop}. The rule then sees the levels that the file stores, scaled to 8 bits, with no gamma
 * applied: grey 128 is {@code 0xFF808080}. Such an image may have at most 2<sup>26</sup> pixels (8192 by 8192), and a
 * larger one is refused before it is decoded. Reading takes about 8 bytes a pixel for a moment, or 12 for colour at 16
 * bits.
 *
 * <p>A file that is missing, cut off, too large or not an image gives an {@link IOException} that names the file and
 * the cause. So does a PNG whose checksums are wrong.
 */
public final class MaskImages {
    private MaskImages() {}

    /** Reads a file, with its top row at y = 0. */
    public static BitmapMask read(Path path, PixelRule solid) throws IOException {
        return read(path, solid, Down.POSITIVE_Y);
    }

    /** Reads a file, with its top row at the top according to {@code down}. */
    public static BitmapMask read(Path path, PixelRule solid, Down down) throws IOException {
        return read(PathOpener.forFileSystemOf(path), path.toString(), solid, down);
    }

    /** Reads a file through the caller's opener, with its top row at y = 0. */
    public static BitmapMask read(FileOpener opener, String name, PixelRule solid) throws IOException {
        return read(opener, name, solid, Down.POSITIVE_Y);
    }

    /** Reads a file through the caller's opener, with its top row at the top according to {@code down}. */
    public static BitmapMask read(FileOpener opener, String name, PixelRule solid, Down down) throws IOException {
        return read(opener, MaskImages::decodeWithImageIo, name, solid, down);
    }

    /** Reads a file through the caller's opener and decoder, with its top row at y = 0. */
    public static BitmapMask read(FileOpener opener, ImageDecoder decoder, String name, PixelRule solid)
            throws IOException {
        return read(opener, decoder, name, solid, Down.POSITIVE_Y);
    }

    /** Reads a file through the caller's opener and decoder, with its top row at the top according to {@code down}. */
    public static BitmapMask read(FileOpener opener, ImageDecoder decoder, String name, PixelRule solid, Down down)
            throws IOException {
        ArgbImage image = LevelFiles.readBytes(opener, name, bytes -> {
            ArgbImage decoded = decoder.decode(bytes);
            ReadLimits.requireWithinWorld(decoded.width, decoded.height);
            return decoded;
        });
        return BitmapMask.fromArgb(image.argb, image.width, image.height, solid, down);
    }

    /** The decoder when a caller gives none. It loads ImageIO only once there is an image to decode. */
    static ArgbImage decodeWithImageIo(InputStream bytes) throws IOException {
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
