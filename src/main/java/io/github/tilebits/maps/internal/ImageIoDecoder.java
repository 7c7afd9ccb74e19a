package io.github.tilebits.maps.internal;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * Decodes images with ImageIO. It is the only class that needs {@code java.desktop}, and only the default decoder may
 * refer to it.
 */
@NeedsDesktopJava
public final class ImageIoDecoder {
    private static final int OPAQUE = 0xFF;

    private ImageIoDecoder() {}

    /** Makes the caller's kind of image from {@code 0xAARRGGBB} pixels. */
    public interface ImageFactory<T> {
        T of(int[] argb, int width, int height);
    }

    public static <T> T decode(InputStream bytes, ImageFactory<T> factory) throws IOException {
        try (EofTrackingInput input = new EofTrackingInput(bytes)) {
            // getImageReaders swallows errors of the stream, so read a byte first to surface them.
            if (input.read() < 0) {
                throw new IOException("it is cut off: it has no bytes");
            }
            input.seek(0);
            Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
            if (!readers.hasNext()) {
                throw new IOException("it is cut off, or not an image that ImageIO reads (PNG, GIF, BMP or JPEG)");
            }
            return readWhole(readers.next(), input, factory);
        }
    }

    private static <T> T readWhole(ImageReader reader, EofTrackingInput input, ImageFactory<T> factory)
            throws IOException {
        input.hitEof = false;
        try {
            T image = read(reader, input, factory);
            if (input.hitEof) {
                throw new IOException("ImageIO made up the missing pixels");
            }
            return image;
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            // ImageIO's readers trust the sizes and offsets in a file, and fail on wrong ones in many ways.
            throw new IOException(explain(e, input.hitEof), e);
        } finally {
            reader.dispose();
        }
    }

    /** The PNG reader wraps whatever went wrong in an exception that does not say what. */
    private static String explain(Throwable failure, boolean hitEof) {
        Throwable cause = failure.getCause() == null ? failure : failure.getCause();
        if (cause instanceof OutOfMemoryError) {
            return "the heap is too small to decode it; raise -Xmx, or split the image";
        }
        if (hitEof || cause instanceof EOFException) {
            return "it is cut off: it ends before the image does";
        }
        String message = failure.getMessage();
        return failure instanceof IOException && message != null ? message : "it is damaged: " + failure;
    }

    private static <T> T read(ImageReader reader, EofTrackingInput input, ImageFactory<T> factory) throws IOException {
        boolean isPng = reader.getFormatName().equalsIgnoreCase("png");
        int[] colorKey = isPng ? PngChunkScanner.checkAndFindColorKey(input) : new int[0];
        input.seek(0);
        reader.setInput(input, true, true);
        ReadLimits.requireDecodable(reader.getWidth(0), reader.getHeight(0));
        ImageReadParam settings = reader.getDefaultReadParam();
        if (isPng) {
            // The raw type keeps the samples as the file has them, which is how the colour key is given.
            settings.setDestinationType(reader.getRawImageType(0));
        }
        BufferedImage image = reader.read(0, settings);
        return toArgb(
                reader.getFormatName().equalsIgnoreCase("gif") ? onGifCanvas(image, reader) : image, colorKey, factory);
    }

    /** A GIF may store only the part of its canvas that is not transparent, and ImageIO returns just that part. */
    private static BufferedImage onGifCanvas(BufferedImage frame, ImageReader reader) throws IOException {
        IIOMetadata place = reader.getImageMetadata(0);
        IIOMetadata screen = reader.getStreamMetadata();
        int left = gifNumber(place, "ImageDescriptor", "imageLeftPosition");
        int top = gifNumber(place, "ImageDescriptor", "imageTopPosition");
        int width =
                Math.max(left + frame.getWidth(), gifNumber(screen, "LogicalScreenDescriptor", "logicalScreenWidth"));
        int height =
                Math.max(top + frame.getHeight(), gifNumber(screen, "LogicalScreenDescriptor", "logicalScreenHeight"));
        if (width == frame.getWidth() && height == frame.getHeight()) {
            return frame;
        }
        ReadLimits.requireDecodable(width, height);
        BufferedImage canvas = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        int[] row = new int[frame.getWidth()];
        for (int y = 0; y < frame.getHeight(); y++) {
            frame.getRGB(0, y, row.length, 1, row, 0, row.length);
            canvas.setRGB(left, top + y, row.length, 1, row, 0, row.length);
        }
        return canvas;
    }

    private static int gifNumber(IIOMetadata metadata, String block, String field) {
        IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(metadata.getNativeMetadataFormatName());
        return Integer.parseInt(
                ((IIOMetadataNode) root.getElementsByTagName(block).item(0)).getAttribute(field));
    }

    private static <T> T toArgb(BufferedImage image, int[] colorKey, ImageFactory<T> factory) {
        int width = image.getWidth();
        int height = image.getHeight();
        int[] argb = new int[width * height];
        if (hasPlainSamples(image.getColorModel())) {
            copySamples(image, argb);
        } else {
            image.getRGB(0, 0, width, height, argb, 0, width);
        }
        if (colorKey.length > 0) {
            clearAlphaOfKey(image.getRaster(), colorKey, argb);
        }
        return factory.of(argb, width, height);
    }

    /** Whether to copy samples directly. {@code getRGB} treats grey as linear light, and so turns 128 into 188. */
    private static boolean hasPlainSamples(ColorModel model) {
        int space = model.getColorSpace().getType();
        return model instanceof ComponentColorModel
                && (space == ColorSpace.TYPE_GRAY || space == ColorSpace.TYPE_RGB)
                && (model.getTransferType() == DataBuffer.TYPE_BYTE
                        || model.getTransferType() == DataBuffer.TYPE_USHORT)
                && !model.isAlphaPremultiplied();
    }

    private static void copySamples(BufferedImage image, int[] argb) {
        ColorModel model = image.getColorModel();
        int width = image.getWidth();
        int bands = model.getNumComponents();
        int nextColor = model.getNumColorComponents() == 1 ? 0 : 1;
        boolean hasAlpha = model.hasAlpha();
        int[] levels = eightBitLevels(model.getComponentSize(0));
        int[] row = new int[width * bands];
        for (int y = 0; y < image.getHeight(); y++) {
            image.getRaster().getPixels(0, y, width, 1, row);
            for (int x = 0; x < width; x++) {
                int first = x * bands;
                int alpha = hasAlpha ? levels[row[first + bands - 1]] : OPAQUE;
                int red = levels[row[first]];
                int green = levels[row[first + nextColor]];
                int blue = levels[row[first + 2 * nextColor]];
                argb[y * width + x] = (alpha << 24) | (red << 16) | (green << 8) | blue;
            }
        }
    }

    /** The nearest 8-bit level to each sample of the given depth. */
    private static int[] eightBitLevels(int bits) {
        int largest = (1 << bits) - 1;
        int[] levels = new int[largest + 1];
        for (int sample = 0; sample <= largest; sample++) {
            levels[sample] = (sample * 255 + largest / 2) / largest;
        }
        return levels;
    }

    private static void clearAlphaOfKey(Raster raster, int[] colorKey, int[] argb) {
        int width = raster.getWidth();
        int bands = raster.getNumBands();
        int[] row = new int[width * bands];
        for (int y = 0; y < raster.getHeight(); y++) {
            raster.getPixels(0, y, width, 1, row);
            for (int x = 0; x < width; x++) {
                if (isKey(row, x * bands, colorKey)) {
                    argb[y * width + x] &= 0x00FFFFFF;
                }
            }
        }
    }

    private static boolean isKey(int[] samples, int first, int[] colorKey) {
        for (int band = 0; band < colorKey.length; band++) {
            if (samples[first + band] != colorKey[band]) {
                return false;
            }
        }
        return true;
    }

    /**
     * Records a read past the end, because the JPEG reader fills the rest of a truncated image with grey and does not
     * fail.
     */
    @NeedsDesktopJava
    private static final class EofTrackingInput extends MemoryCacheImageInputStream {
        boolean hitEof;

        EofTrackingInput(InputStream bytes) {
            super(bytes);
        }

        @Override
        public int read() throws IOException {
            return watch(super.read());
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            return watch(super.read(into, offset, length));
        }

        private int watch(int result) {
            hitEof |= result < 0;
            return result;
        }
    }
}
