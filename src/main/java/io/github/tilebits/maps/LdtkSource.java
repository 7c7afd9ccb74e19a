package io.github.tilebits.maps;

import io.github.tilebits.terrain.Down;
import java.io.IOException;

/** The file that a level is read from, and what it shares with the rest of its project. */
final class LdtkSource {
    final String file;
    final LdtkDefinitions definitions;
    final Down down;
    final LevelFiles files;

    /** Added to errors in a file whose format is too old to be read in full; else empty. */
    final String versionNote;

    LdtkSource(String file, LdtkDefinitions definitions, Down down, LevelFiles files, String versionNote) {

        this.file = file;
        this.definitions = definitions;

        this.down = down;
        this.files = files;
        this.versionNote = versionNote;
    }

    LdtkSource inFile(String levelFile) {
        return new LdtkSource(levelFile, definitions, down, files, versionNote);
    }

    /** The message for a fault that is reported only when its part is needed. */
    String defer(IOException fault) throws IOException {
        return file + ": " + files.limits.defer(fault) + versionNote;
    }
}
