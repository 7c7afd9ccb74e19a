package io.github.tilebits.maps.internal;

import io.github.tilebits.maps.FileOpener;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;

/** Opens a level's files so that every failure names the file. */
public final class SourceFiles {
    private static final int MAX_QUOTE_LENGTH = 60;

    private SourceFiles() {}

    /** Builds a result from a file's bytes. The file's name is added to its errors. */
    public interface Parser<T> {
        T parse(InputStream bytes) throws IOException;
    }

    /** Throws {@link FileNotFoundException} only if this file, and not one that it refers to, cannot be opened. */
    public static <T> T read(FileOpener opener, String name, Parser<T> parser) throws IOException {
        InputStream opened = open(opener, name);
        try (InputStream bytes = opened) {
            return parser.parse(bytes);
        } catch (IOException e) {
            throw new IOException(describe(name, e), e);
        }
    }

    private static InputStream open(FileOpener opener, String name) throws FileNotFoundException {
        InputStream bytes;
        try {
            bytes = opener.open(name);
        } catch (IOException e) {
            FileNotFoundException failure = new FileNotFoundException(describe(name, e));
            failure.initCause(e);
            throw failure;
        }
        if (bytes == null) {
            throw new FileNotFoundException(name + ": there is no such file");
        }
        return bytes;
    }

    private static String describe(String name, IOException e) {
        return name + ": " + (e.getMessage() == null ? e.toString() : e.getMessage());
    }

    /** Quotes text for an error message, truncated and with control characters replaced. */
    public static String quote(String text) {
        String start = text.length() > MAX_QUOTE_LENGTH ? text.substring(0, MAX_QUOTE_LENGTH) + "..." : text;
        return "'" + start.replaceAll("\\p{Cntrl}", "?") + "'";
    }

    public static IOException missingDependency(String format, String coordinates, String module, LinkageError cause) {
        return new IOException(
                "reading " + format + " needs the optional dependency " + coordinates
                        + ", which is missing; on the module path, also require " + module,
                cause);
    }
}
