package io.github.tilebits.maps.internal;

import io.github.tilebits.internal.util.World;
import java.io.IOException;

/** The sizes past which an image file is refused. */
public final class ImageLimits {
    private static final long MAX_PIXELS = 1 << 26;

    private ImageLimits() {}

    /** Checks the size in a header, before the pixels are allocated. */
    static void requireDecodable(long width, long height) throws IOException {
        requireWithinWorld(width, height);
        if (width * height > MAX_PIXELS) {
            throw new IOException("it is " + width + " by " + height + " pixels, but an image may have at most "
                    + MAX_PIXELS + " (8192 by 8192); split it, and stamp the parts into one mask");
        }
    }

    public static void requireWithinWorld(long width, long height) throws IOException {
        if (Math.max(width, height) > World.LIMIT) {
            throw new IOException(
                    "it is " + width + " by " + height + " pixels, but a side may have at most " + World.LIMIT);
        }
    }
}
