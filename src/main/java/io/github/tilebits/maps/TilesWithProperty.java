package io.github.tilebits.maps;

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

    TilesWithProperty(TiledMapData map, String name) {
        tilesets = map.header.tilesets;
        this.name = name;
        // A missing file may have the name.
        if (map.missingFiles.isEmpty()) {
            requireKnown(name, map.tileProperties);
        }
    }

    private static void requireKnown(String name, List<MapProperties> tileProperties) {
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
        Tile tile = tilesets.tile(gid);
        return tile != null && test(gid, tile.properties);
    }

    /** The same for a tile object, whose properties override those of its tile. */
    boolean test(int gid, MapProperties properties) {
        Object value = properties.get(name);
        return isOn(value == null ? valueOnShapes(gid) : value);
    }

    private @Nullable Object valueOnShapes(int gid) {
        Tile tile = tilesets.tile(gid);
        return tile == null ? null : tile.shapeProperties.get(name);
    }

    private static boolean isOn(@Nullable Object value) {
        return value != null && !OFF.matcher(value.toString()).matches();
    }
}
