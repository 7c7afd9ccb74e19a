package io.github.tilebits.maps.internal;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * Decodes images with ImageIO. It is the only class that needs {@code java.desktop}, and only the default decoder may
 * refer to it.
 */
@NeedsDesktopJava
public final class ImageIoDecoder {
    private ImageIoDecoder() {}

    /** Makes the caller's kind of image from {@code 0xAARRGGBB} pixels. */
    public interface ImageFactory<T> {
        T of(int[] argb, int width, int height);
    }

    public static <T> T decode(InputStream bytes, ImageFactory<T> factory) throws IOException {
        // Without java.desktop, ProGuard cannot work out the types in a try-with-resources of this.
        ImageInputStream input = new StrictImageInput(bytes);
        try {
            // getImageReaders swallows errors of the stream, so read a byte first to surface them.
            input.readByte();
            input.seek(0);
            Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
            if (!readers.hasNext()) {
                throw new IOException("it is cut off, or not an image that ImageIO reads (PNG, GIF, BMP or JPEG)");
            }
            return read(readers.next(), input, factory);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            // ImageIO's readers trust the sizes and offsets in a file, and fail on wrong ones in many ways.
            throw new IOException(explain(e), e);
        }
    }

    /** The PNG reader wraps whatever went wrong in an exception that does not say what. */
    private static String explain(Throwable failure) {
        Throwable cause = failure.getCause() == null ? failure : failure.getCause();
        if (cause instanceof OutOfMemoryError) {
            return "the heap is too small to decode it; raise -Xmx, or split the image";
        }
        if (cause instanceof EOFException) {
            return "it is cut off: it ends before the image does";
        }
        String message = failure.getMessage();
        return failure instanceof IOException && message != null ? message : "it is damaged: " + failure;
    }

    private static <T> T read(ImageReader reader, ImageInputStream input, ImageFactory<T> factory) throws IOException {
        try {
            boolean isPng = reader.getFormatName().equalsIgnoreCase("png");
            long colorKey = isPng ? PngChunkScanner.checkAndFindColorKey(input) : -1;
            input.seek(0);
            reader.setInput(input, true, true);
            ReadLimits.requireDecodable(reader.getWidth(0), reader.getHeight(0));
            ImageReadParam settings = reader.getDefaultReadParam();
            // The raw type keeps the samples as the file has them, which is how the colour key is given.
            settings.setDestinationType(isPng ? reader.getRawImageType(0) : null);
            BufferedImage image = reader.read(0, settings);
            int[] argb = toArgb(image, colorKey);
            return reader.getFormatName().equalsIgnoreCase("gif")
                    ? onGifCanvas(argb, reader, factory)
                    : factory.of(argb, image.getWidth(), image.getHeight());
        } finally {
            reader.dispose();
            input.close();
        }
    }

    /** A GIF may store only the part of its canvas that is not transparent, and ImageIO returns just that part. */
    private static <T> T onGifCanvas(int[] frame, ImageReader reader, ImageFactory<T> factory) throws IOException {
        int frameWidth = reader.getWidth(0);
        int left = gifNumber(reader.getImageMetadata(0), "ImageDescriptor", "imageLeftPosition");
        int top = gifNumber(reader.getImageMetadata(0), "ImageDescriptor", "imageTopPosition");
        int width = gifNumber(reader.getStreamMetadata(), "LogicalScreenDescriptor", "logicalScreenWidth");
        int height = gifNumber(reader.getStreamMetadata(), "LogicalScreenDescriptor", "logicalScreenHeight");
        width = Math.max(width, left + frameWidth);
        height = Math.max(height, top + reader.getHeight(0));
        ReadLimits.requireDecodable(width, height);
        int[] canvas = width * height == frame.length ? frame : new int[width * height];
        for (int y = 0; y < reader.getHeight(0); y++) {
            System.arraycopy(frame, y * frameWidth, canvas, (top + y) * width + left, frameWidth);
        }
        return factory.of(canvas, width, height);
    }

    private static int gifNumber(IIOMetadata metadata, String block, String field) {
        IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(metadata.getNativeMetadataFormatName());
        return Integer.parseInt(
                ((IIOMetadataNode) root.getElementsByTagName(block).item(0)).getAttribute(field));
    }

    private static int[] toArgb(BufferedImage image, long colorKey) {
        ColorModel model = image.getColorModel();
        boolean plain = hasPlainSamples(model);
        int width = image.getWidth();
        int height = image.getHeight();
        int[] argb = plain ? new int[width * height] : image.getRGB(0, 0, width, height, null, 0, width);
        int bands = image.getRaster().getNumBands();
        int[] row = new int[width * bands];
        int largest = (1 << model.getComponentSize(0)) - 1;
        int nextColor = bands < 3 ? 0 : 1;
        for (int y = 0; y < height && (plain || colorKey >= 0); y++) {
            image.getRaster().getPixels(0, y, width, 1, row);
            for (int first = 0, pixel = y * width; first < row.length; first += bands, pixel++) {
                int red = row[first];
                int green = row[first + nextColor];
                int blue = row[first + 2 * nextColor];
                if (plain) {
                    int alpha = model.hasAlpha() ? row[first + bands - 1] : largest;
                    argb[pixel] = level(alpha, largest) << 24
                            | level(red, largest) << 16
                            | level(green, largest) << 8
                            | level(blue, largest);
                }
                if (PngChunkScanner.pack(red, green, blue) == colorKey) {
                    argb[pixel] &= 0x00FFFFFF;
                }
            }
        }
        return argb;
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

    /** The nearest 8-bit level to a sample. */
    private static int level(int sample, int largest) {
        return largest == 255 ? sample : (sample * 255 + largest / 2) / largest;
    }

    /** Fails on a read past the end, where the JPEG reader would fill the rest of the image with grey. */
    @NeedsDesktopJava
    private static final class StrictImageInput extends MemoryCacheImageInputStream {
        StrictImageInput(InputStream bytes) {
            super(bytes);
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int read = super.read(into, offset, length);
            if (read < 0) {
                throw new EOFException();
            }
            return read;
        }
    }
}
