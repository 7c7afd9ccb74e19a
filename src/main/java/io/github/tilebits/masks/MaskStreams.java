package io.github.tilebits.masks;

import io.github.tilebits.masks.internal.io.MaskReader;
import io.github.tilebits.masks.internal.io.MaskWriter;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Saves a mask's bounds and pixels, for saved games and network messages. The format is compact, has a version and
 * checksums, and is described in {@code docs/mask-format.md}.
 *
 * <p>A saved mask can sit among other data in a stream. Neither method closes or flushes the stream, and neither needs
 * it to be buffered.
 */
public final class MaskStreams {
    private MaskStreams() {}

    /** Writes any mask, bounded or not. Masks with the same bounds and pixels give the same bytes. */
    public static void save(BitmapMask mask, OutputStream out) throws IOException {
        new MaskWriter(Backing.of(mask)).writeTo(out);
    }

    /**
     * Reads a new mask, and leaves the stream at the first byte after it. To load into a mask that is in use, pass the
     * result to {@link BitmapMask#copyFrom}.
     *
     * @throws IOException if the data is not a saved mask, is damaged, is of a later version or is past the limits of a
     *     mask; an {@link java.io.EOFException} if it is cut off. The stream's position is then unspecified.
     */
    public static BitmapMask load(InputStream in) throws IOException {
        return new MaskReader(in).read();
    }
}
