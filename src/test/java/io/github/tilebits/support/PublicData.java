package io.github.tilebits.support;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;

/** The folder of other people's files that {@code -Dtilebits.data} names. */
public final class PublicData {
    private PublicData() {}

    /** A path inside the folder. Skips the calling test if no folder was given. */
    public static Path path(String relative) {
        String folder = System.getProperty("tilebits.data", "");
        assumeTrue(!folder.isEmpty(), "needs the public data: run with -Dtilebits.data=DIR");
        return Path.of(folder, relative);
    }
}
