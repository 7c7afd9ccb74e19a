package io.github.tilebits.maps;

import io.github.tilebits.maps.internal.Messages;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.TiledFormats;
import io.github.tilebits.maps.internal.TiledJsonNormalizer;
import io.github.tilebits.terrain.Down;
import java.io.BufferedInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the files of one Tiled map or world: the maps, their tilesets and their templates, each in XML or JSON. */
final class TiledFiles extends LevelFiles {
    /** How far into a file its first bracket is looked for. */
    private static final int PEEKED_BYTES = 4096;

    final PropertyReader properties = new PropertyReader();
    final TiledFormats formats;
    final ImageDecoder decoder;
    final Down down;

    /** Templates as collision shapes use them: without their tile, so that no tileset can include itself. */
    final Map<String, MapObject> shapeTemplates = new HashMap<>();

    /** Those of all tiles, their groups of shapes and tile objects, by which a misspelt name is told. */
    final List<MapProperties> tileProperties = new ArrayList<>();

    TiledFiles(FileOpener opener, TiledFormats formats, ImageDecoder decoder, Down down) {
        super(opener);
        this.formats = formats;
        this.decoder = decoder;
        this.down = down;
    }

    /** Builds what stands for a file that cannot be opened. */
    interface StandIn<T> {
        T of(String fault);
    }

    /** Reads a file that a node refers to. One that cannot be opened fails only what needs it. */
    <T> T readReferred(Node referrer, String name, String kind, TreeReader<T> reader, StandIn<T> standIn)
            throws IOException {
        return withErrorContext(referrer, node -> {
            try {
                return read(name, kind, reader);
            } catch (FileNotFoundException e) {
                return standIn.of("it needs the " + kind + " " + noteMissing(name, e));
            }
        });
    }

    /** Reads one of Tiled's files, in either format, whose root must be a {@code kind}. */
    <T> T read(String name, String kind, TreeReader<T> reader) throws IOException {
        return readBytes(opener, name, bytes -> {
            InputStream buffered = new BufferedInputStream(limits.limit(bytes));
            Node root = startsLikeJson(buffered)
                    ? TiledJsonNormalizer.normalize(parseJson(buffered, kind))
                    : formats.parseXml(buffered, limits);
            if (!root.name.equals(kind)) {
                throw new IOException("it must hold a Tiled " + kind + ", but holds " + Messages.quote(root.name));
            }
            return reader.read(root);
        });
    }

    /** Detects the format from the content, because Tiled allows any file name for either. */
    private static boolean startsLikeJson(InputStream bytes) throws IOException {
        bytes.mark(PEEKED_BYTES);
        int next = 0;
        for (int i = 0; i < PEEKED_BYTES && next != '{' && next != '<'; i++) {
            next = bytes.read();
            if (next < 0) {
                throw new IOException(i == 0 ? "it is empty" : "it is neither XML nor JSON");
            }
        }
        bytes.reset();
        return next == '{';
    }
}
