package io.github.tilebits.maps;

import io.github.tilebits.maps.Tileset.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The tilesets of a map or a template, by the first gid of each. */
final class TilesetTable {
    final TreeMap<Integer, Tileset> byFirstGid = new TreeMap<>();

    /** Tiles of sets that only a template names. Their gids count down from the largest, clear of the map's own. */
    private final List<Tile> templateTiles = new ArrayList<>();

    /** Null for 0, or below every first gid. */
    @Nullable
    Tile tile(int gid) {
        int fromLargest = MapObject.ID_BITS - (gid & MapObject.ID_BITS);
        if (fromLargest < templateTiles.size()) {
            return templateTiles.get(fromLargest);
        }
        Map.Entry<Integer, Tileset> entry = byFirstGid.floorEntry(gid & MapObject.ID_BITS);
        return entry == null ? null : entry.getValue().tile((gid & MapObject.ID_BITS) - entry.getKey());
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
        for (int i = 0; i < templateTiles.size(); i++) {
            if (templateTiles.get(i).tileset == tile.tileset && templateTiles.get(i).id == tile.id) {
                return MapObject.ID_BITS - i;
            }
        }
        templateTiles.add(tile);
        return MapObject.ID_BITS - (templateTiles.size() - 1);
    }
}
