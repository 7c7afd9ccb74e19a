package io.github.tilebits.maps;

import io.github.tilebits.maps.Tileset.Tile;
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
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the files of one Tiled map or world: maps, tilesets and templates, in XML or JSON, and their images. */
final class TiledFiles extends LevelFiles {
    /** How far into a file its first bracket is looked for. */
    private static final int PEEKED_BYTES = 4096;

    final PropertyReader properties = new PropertyReader();
    final ObjectReader objects = new ObjectReader(this, properties);
    final TiledFormats formats;
    final Down down;

    /** Those of all tiles, their groups of shapes and tile objects, by which a misspelt name is told. */
    final List<MapProperties> tileProperties = new ArrayList<>();

    private final ImageDecoder decoder;

    /** By the name of their file, or by the node that holds them. */
    private final Map<Object, Tileset> tilesets = new HashMap<>();

    TiledFiles(FileOpener opener, TiledFormats formats, ImageDecoder decoder, Down down) {
        super(opener);
        this.formats = formats;
        this.decoder = decoder;
        this.down = down;
    }

    /** The tileset that an entry of a map or a template holds or names. Each is read once. */
    Tileset tileset(Node entry) {
        String file = entry.has("source") ? resolve(entry, entry.string("source")) : null;
        Object key = file == null ? entry : file;
        Tileset tileset = tilesets.get(key);
        if (tileset == null) {
            tileset = new Tileset(file == null ? entry : readReferred(entry, file, "tileset"), objects, down);
            tilesets.put(key, tileset);
            for (Tile tile : tileset.tilesById.values()) {
                Collections.addAll(tileProperties, tile.properties, tile.shapeProperties);
            }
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
