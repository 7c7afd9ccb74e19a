package io.github.tilebits.maps;

import io.github.tilebits.maps.Tileset.Tile;
import io.github.tilebits.terrain.TileRule;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Picks the tiles on which a property is switched on. */
final class TilesWithProperty implements TileRule {
    /** As text, because old maps have no types. An empty value is a mere mark, and so is on. */
    private static final Pattern OFF = Pattern.compile("\\s*(false|-?0(\\.0*)?)\\s*", Pattern.CASE_INSENSITIVE);

    /**
     * The tile object that a rule is being asked about, whose properties override its tile's. A rule is given only a
     * gid, and the game may have wrapped this one in its own.
     */
    private static final ThreadLocal<@Nullable MapObject> ASKED_ABOUT = new ThreadLocal<>();

    private final TilesetTable tilesets;
    private final String name;

    TilesWithProperty(TilesetTable tilesets, String name) {
        this.tilesets = tilesets;
        this.name = name;
    }

    /** Whether a rule picks a tile object. */
    static boolean picks(TileRule rule, MapObject object) {
        MapObject outer = ASKED_ABOUT.get();
        ASKED_ABOUT.set(object);
        try {
            return rule.test(object.gid & MapObject.ID_BITS);
        } finally {
            ASKED_ABOUT.set(outer);
        }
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
        NameLookup.require("tile property", name, names);
    }

    @Override
    public boolean test(int gid) {
        Tile tile = tilesets.tile(gid);
        if (tile == null) {
            return false;
        }
        MapObject object = ASKED_ABOUT.get();
        boolean asked = object != null && (object.gid & MapObject.ID_BITS) == gid;
        Object value = (object != null && asked ? object.properties : tile.properties).get(name);
        value = value == null ? tile.shapeProperties.get(name) : value;
        return value != null && !OFF.matcher(value.toString()).matches();
    }
}
