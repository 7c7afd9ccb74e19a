package io.github.tilebits.maps;

import io.github.tilebits.maps.internal.CellDecoder;
import io.github.tilebits.maps.internal.Messages;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.TiledFormats;
import io.github.tilebits.maps.internal.TiledJsonNormalizer;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.PixelRule;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;

/** Reads the files of one Tiled map or world: maps, tilesets and templates, in XML or JSON, and their images. */
final class TiledFiles extends LevelFiles {
    /** How far into a file its first bracket is looked for. */
    private static final int PEEKED_BYTES = 4096;

    final PropertyReader properties = new PropertyReader();
    final ObjectReader objects = new ObjectReader(this, properties);
    final TiledFormats formats;
    final Down down;
    private final ImageDecoder decoder;
    private final Map<String, Tileset> tilesetsByFile = new HashMap<>();
    private final Map<Node, TilesetTable> tables = new HashMap<>();

    TiledFiles(FileOpener opener, TiledFormats formats, ImageDecoder decoder, Down down) {
        super(opener);
        this.formats = formats;
        this.decoder = decoder;
        this.down = down;
    }

    /** The tilesets that a map or a template holds or names. Each is read once. */
    TilesetTable tilesetsOf(Node owner) {
        TilesetTable table = tables.get(owner);
        if (table == null) {
            table = new TilesetTable();
            tables.put(owner, table);
            for (Node entry : owner.children("tileset")) {
                table.byFirstGid.put(entry.integer("firstgid", 1, MapObject.ID_BITS), tileset(entry));
            }
        }
        return table;
    }

    private Tileset tileset(Node entry) {
        if (!entry.has("source")) {
            return new Tileset(entry, objects, down);
        }
        String file = resolve(entry, entry.string("source"));
        Tileset tileset = tilesetsByFile.get(file);
        if (tileset == null) {
            tileset = new Tileset(readReferred(entry, file, "tileset"), objects, down);
            tilesetsByFile.put(file, tileset);
        }
        return tileset;
    }

    /** Decodes the image that an element names or holds. Its transparent colour is never solid. */
    BitmapMask readImage(Node image, PixelRule solid) throws IOException {
        String key = image.string("trans", "").replace("#", "");
        if (!key.matches("|\\p{XDigit}{3}|\\p{XDigit}{6}|\\p{XDigit}{8}")) {
            throw image.failure("the transparent colour must have 3, 6 or 8 hex digits, but is " + Messages.quote(key));
        }
        // Tiled takes RGB, RRGGBB and AARRGGBB, and ignores the alpha.
        String digits = key.length() == 3 ? key.replaceAll("\\w", "$0$0") : key.replaceFirst("..(.{6})", "$1");
        PixelRule rule = key.isEmpty()
                ? solid
                : PixelRule.color(Integer.parseInt(digits, 16)).negate().and(solid);
        if (image.hasChild("data")) {
            FileOpener embedded = any -> new ByteArrayInputStream(CellDecoder.base64(image.child("data")));
            return MaskImages.read(embedded, decoder, "the image in " + image.document.name, rule);
        }
        return MaskImages.read(opener, decoder, resolve(image, image.string("source", "")), rule);
    }

    @Override
    Node parse(InputStream bytes, Node document, String kind) throws IOException {
        if (kind.equals("world") || kind.equals("project")) {
            return super.parse(bytes, document, kind);
        }
        InputStream buffered = new BufferedInputStream(limits.limit(bytes, document));
        Node root = startsLikeJson(buffered)
                ? TiledJsonNormalizer.normalize(parseJson(buffered, document.addChild(kind)))
                : formats.parseXml(buffered, document, limits);
        if (!root.name.equals(kind)) {
            throw new IOException("it must hold a Tiled " + kind + ", but holds " + Messages.quote(root.name));
        }
        return root;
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
