package io.github.tilebits.maps;

import java.io.IOException;
import java.io.InputStream;

/** A game's own way to decode images, for platforms without ImageIO, such as Android, or for other formats. */
public interface ImageDecoder {
    /**
     * Decodes one image file. The reader closes the stream, and adds the file's name to any error.
     *
     * @throws IOException if the bytes are not a whole image
     */
    ArgbImage decode(InputStream bytes) throws IOException;
}
