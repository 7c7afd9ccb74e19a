package io.github.tilebits.maps;

import io.github.tilebits.maps.LevelFiles.Folder;
import io.github.tilebits.maps.internal.TiledFormats;
import io.github.tilebits.terrain.Down;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Reads Tiled's files with one set of settings. It is immutable: start from a factory, and change what you need. */
public final class TiledReader {
    private final FileOpener opener;
    private final TiledFormats formats;
    private final ImageDecoder decoder;
    private final Down down;
    private final @Nullable String project;

    private TiledReader(
            FileOpener opener, TiledFormats formats, ImageDecoder decoder, Down down, @Nullable String project) {
        this.opener = opener;
        this.formats = formats;
        this.decoder = decoder;
        this.down = down;
        this.project = project;
    }

    /** Reads XML and JSON, with y down and with ImageIO for images. Names are relative to a folder. */
    public static TiledReader of(Path folder) {
        return of(new PathOpener(folder));
    }

    /** As {@link #of(Path)}, through the caller's opener. */
    public static TiledReader of(FileOpener opener) {
        return new TiledReader(opener, new TiledFormats.All(), MaskImages::decodeWithImageIo, Down.POSITIVE_Y, null);
    }

    /**
     * Reads only JSON, with y down. No XML parser, ImageIO, Zstandard or {@code java.nio.file} is reachable from it, so
     * it compiles with TeaVM. Tilesets and templates must be JSON too, and a mask of art needs {@link #images}.
     */
    public static TiledReader jsonOnly(FileOpener opener) {
        ImageDecoder none = bytes -> {
            throw new IOException(
                    "there is no decoder for it; pass one to TiledReader.images, or use MaskOptions.shapes()");
        };
        return new TiledReader(opener, new TiledFormats(), none, Down.POSITIVE_Y, null);
    }

    /** Which way y points in the grids, masks and objects. */
    public TiledReader down(Down direction) {
        return new TiledReader(opener, formats, decoder, direction, project);
    }

    /** The decoder for the images that masks need. */
    public TiledReader images(ImageDecoder imageDecoder) {
        return new TiledReader(opener, formats, imageDecoder, down, project);
    }

    /** The {@code .tiled-project} file whose custom classes give properties their defaults. It is JSON. */
    public TiledReader project(String name) {
        return new TiledReader(opener, formats, decoder, down, name);
    }

    /** Reads a map. The files that it names are opened relative to {@code name}. */
    public TiledFile read(String name) throws IOException {
        return TiledFile.readAlone(newFiles(), name);
    }

    /**
     * Reads a {@code .world} file, which is JSON, and all its maps. Together they must be within the limits of one map.
     * A world that finds its maps by patterns needs {@link #of(Path)}, or {@link #readWorld(String, Collection)}.
     */
    public LevelWorld<TiledFile> readWorld(String name) throws IOException {
        Folder folder = opener instanceof Folder ? (Folder) opener : TiledReader::cannotList;
        return WorldFile.read(newFiles(), name, folder);
    }

    /** As {@link #readWorld(String)}, given the bare names of the files in the world's folder, for its patterns. */
    public LevelWorld<TiledFile> readWorld(String name, Collection<String> namesBeside) throws IOException {
        return WorldFile.read(newFiles(), name, world -> namesBeside);
    }

    private TiledFiles newFiles() throws IOException {
        TiledFiles files = new TiledFiles(opener, formats, decoder, down);
        if (project != null) {
            files.read(project, "project", files.properties::defineClasses);
        }
        return files;
    }

    private static Collection<String> cannotList(String world) throws IOException {
        throw new IOException("it has patterns, and an opener cannot list the files beside " + world
                + "; pass their names to readWorld");
    }
}
