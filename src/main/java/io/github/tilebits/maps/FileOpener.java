package io.github.tilebits.maps;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A game's own way to open files by name: from the class path, an archive or an engine's assets. */
public interface FileOpener {
    /**
     * Opens a file, which the reader then closes.
     *
     * @return the file's bytes, or null if there is no such file, as {@link ClassLoader#getResourceAsStream} does
     */
    @Nullable
    InputStream open(String name) throws IOException;
}
