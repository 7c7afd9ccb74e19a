package io.github.tilebits.maps;

import io.github.tilebits.maps.Tileset.Tile;
import io.github.tilebits.terrain.TileRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Picks the tiles on which a property is switched on. */
final class TilesWithProperty implements TileRule {
    /** As text, because old maps have no types. An empty value is a mere mark, and so is on. */
    private static final Pattern OFF = Pattern.compile("\\s*(false|-?0(\\.0*)?)\\s*", Pattern.CASE_INSENSITIVE);

    private final TilesetTable tilesets;
    private final String name;

    TilesWithProperty(TilesetTable tilesets, String name) {
        this.tilesets = tilesets;
        this.name = name;
    }

    static void requireKnown(String name, List<MapProperties> tileProperties) {
        for (MapProperties properties : tileProperties) {
            if (properties.get(name) != null) {
                return;
            }
        }
        Set<String> names = new TreeSet<>();
        for (MapProperties properties : tileProperties) {
            names.addAll(properties.names());
        }
        NameLookup.<String>find("tile property", name, new ArrayList<>(names), other -> other);
    }

    @Override
    public boolean test(int gid) {
        return test(gid, null);
    }

    /** The properties of a tile object override those of its tile. */
    boolean test(int gid, @Nullable MapObject object) {
        Tile tile = tilesets.tile(gid);
        if (tile == null) {
            return false;
        }

        Object value = (object != null && object.gid == gid ? object.properties : tile.properties).get(name);
        value = value == null ? tile.shapeProperties.get(name) : value;
        return value != null && !OFF.matcher(value.toString()).matches();
    }
}
