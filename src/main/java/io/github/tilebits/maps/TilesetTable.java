package io.github.tilebits.maps;

import io.github.tilebits.maps.Tileset.Tile;
import io.github.tilebits.maps.internal.Node;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The tilesets of a map or a template, by the first gid of each. */
final class TilesetTable {
    private final TreeMap<Integer, Tileset> byFirstGid = new TreeMap<>();

    /** Tiles of sets that only a template names. Their gids count down from the largest, clear of the map's own. */
    private final List<Tile> templateTiles = new ArrayList<>();

    /** By tileset and id. */
    private final Map<List<?>, Integer> templateGids = new HashMap<>();

    TilesetTable(Node owner, String file, TiledFiles files, Map<String, Tileset> byFile) throws IOException {
        for (Node node : owner.children("tileset")) {
            int firstGid = node.integer("firstgid", 1, Tileset.ID_BITS);
            byFirstGid.put(
                    firstGid, node.has("source") ? load(node, file, files, byFile) : new Tileset(node, file, files));
        }
    }

    /** Null for 0, or below every first gid. */
    @Nullable
    Tile tile(int gid) {
        int fromLargest = Tileset.ID_BITS - (gid & Tileset.ID_BITS);
        if (fromLargest < templateTiles.size()) {
            return templateTiles.get(fromLargest);
        }
        Map.Entry<Integer, Tileset> entry = byFirstGid.floorEntry(gid & Tileset.ID_BITS);
        return entry == null ? null : entry.getValue().tile((gid & Tileset.ID_BITS) - entry.getKey());
    }

    /** A tile whose set is not among these gets a gid of its own. */
    int gidOf(Tile tile) {
        for (Map.Entry<Integer, Tileset> entry : byFirstGid.entrySet()) {
            // A tile past the range that the map gives its set would be taken for one of the next set.
            if (entry.getValue() == tile.tileset
                    && byFirstGid.floorKey(entry.getKey() + tile.id).equals(entry.getKey())) {
                return entry.getKey() + tile.id;
            }
        }
        List<?> key = Arrays.<Object>asList(tile.tileset, tile.id);
        Integer gid = templateGids.get(key);
        if (gid == null) {
            gid = Tileset.ID_BITS - templateTiles.size();
            templateTiles.add(tile);
            templateGids.put(key, gid);
        }
        return gid;
    }

    private static Tileset load(Node reference, String referrer, TiledFiles files, Map<String, Tileset> byFile)
            throws IOException {
        String file = LevelFiles.resolve(referrer, reference.string("source"));
        Tileset tileset = byFile.get(file);
        if (tileset == null) {
            tileset = files.readReferred(
                    reference, file, "tileset", root -> new Tileset(root, file, files), Tileset::new);
            byFile.put(file, tileset);
        }
        return tileset;
    }
}
