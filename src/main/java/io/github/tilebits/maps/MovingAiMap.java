package io.github.tilebits.maps;

import io.github.tilebits.maps.internal.MovingAiParser;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.TileGrid;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;

/**
 * Reads the {@code .map} files of the Moving AI benchmarks into a grid with a tile size of 1.
 *
 * <p>{@code .}, {@code G} and {@code S} (ground and swamp) become id 0. {@code @}, {@code O}, {@code T} and {@code W}
 * (out of bounds, trees and water) become id 1, and so are solid. A file that is missing, broken or larger than a
 * {@link TileGrid} gives an {@link IOException} that names the file, the line and the cause.
 */
public final class MovingAiMap {
    private MovingAiMap() {}

    /** Reads a file, with its first row at y = 0. */
    public static TileGrid read(Path path) throws IOException {
        return read(path, Down.POSITIVE_Y);
    }

    /** Reads a file, with its first row at the top according to {@code down}. */
    public static TileGrid read(Path path, Down down) throws IOException {
        return read(PathOpener.forFileSystemOf(path), path.toString(), down);
    }

    /** Reads a file through the caller's opener, with its first row at y = 0. */
    public static TileGrid read(FileOpener opener, String name) throws IOException {
        return read(opener, name, Down.POSITIVE_Y);
    }

    /** Reads a file through the caller's opener, with its first row at the top according to {@code down}. */
    public static TileGrid read(FileOpener opener, String name, Down down) throws IOException {
        return LevelFiles.readBytes(
                opener, name, bytes -> new MovingAiParser(new InputStreamReader(bytes, "UTF-8")).parse(down));
    }
}
