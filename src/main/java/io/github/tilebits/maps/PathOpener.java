package io.github.tilebits.maps;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Opens files in the file system of a {@link Path}. It is a separate class so that platforms without
 * {@code java.nio.file} never load it.
 */
final class PathOpener implements FileOpener, LevelFiles.Folder {
    private final Path folder;

    /** Opens names relative to a folder. */
    PathOpener(Path folder) {
        this.folder = folder;
    }

    static FileOpener forFileSystemOf(Path path) {
        return new PathOpener(path.getFileSystem().getPath(""));
    }

    @Override
    public List<String> namesBeside(String name) throws IOException {
        List<String> names = new ArrayList<>();
        try (DirectoryStream<Path> files =
                Files.newDirectoryStream(folder.resolve(name).resolveSibling("."))) {
            for (Path file : files) {
                if (Files.isRegularFile(file)) {
                    names.add(String.valueOf(file.getFileName()));
                }
            }
        }
        return names;
    }

    @Override
    public @Nullable InputStream open(String name) throws IOException {
        try {
            return Files.newInputStream(folder.resolve(name));
        } catch (NoSuchFileException e) {
            return null;
        } catch (AccessDeniedException e) {
            throw new IOException("permission to read it was denied", e);
        } catch (InvalidPathException e) {
            throw new IOException("it is not a valid path: " + e.getReason(), e);
        }
    }
}
