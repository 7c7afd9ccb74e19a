package io.github.tilebits.maps;

import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.Node;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What all the levels of an LDtk project share. */
final class LdtkDefinitions {
    final int defaultGridSize;
    private final Map<String, LayerDefinition> layersByName = new HashMap<>();
    private final Map<Integer, TilesetTags> tilesetsByUid = new HashMap<>();

    /** A layer's IntGrid values, and the pivot of its tiles as fractions from their top left. */
    static final class LayerDefinition {
        double pivotX;
        double pivotY;
        final Map<Integer, String> names = new TreeMap<>();
        final Map<String, Set<Integer>> groups = new LinkedHashMap<>();
    }

    /** What a tile layer needs of its tileset. */
    static final class TilesetTags {
        /** In pixels; 0 if it is not known. */
        int tileSize;

        /** The ids, as in a grid, of the tiles with each enum value. */
        final Map<String, Set<Integer>> tags = new LinkedHashMap<>();
    }

    LdtkDefinitions(Node project) throws IOException {
        Node definitions = project.child("defs");
        if (definitions == null) {
            throw project.failure("defs is missing, so it is no LDtk project");
        }
        defaultGridSize = project.integer("defaultGridSize", 16, 1, World.LIMIT);
        for (Node layer : definitions.children("layers")) {
            layersByName.put(layer.string("identifier", ""), readLayer(layer));
        }
        for (Node tileset : definitions.children("tilesets")) {
            tilesetsByUid.put(tileset.looseCount("uid", Integer.MAX_VALUE), readTags(tileset));
        }
    }

    LayerDefinition layer(String name) {
        LayerDefinition layer = layersByName.get(name);
        return layer == null ? new LayerDefinition() : layer;
    }

    TilesetTags tilesetOf(Node layer) {
        TilesetTags tileset = tilesetsByUid.get(layer.looseCount("__tilesetDefUid", Integer.MAX_VALUE));
        return tileset == null ? new TilesetTags() : tileset;
    }

    private static LayerDefinition readLayer(Node layer) throws IOException {
        LayerDefinition definition = new LayerDefinition();
        definition.pivotX = fraction(layer, "tilePivotX");
        definition.pivotY = fraction(layer, "tilePivotY");
        Map<String, Set<Integer>> groupsByUid = new HashMap<>();
        for (Node group : layer.children("intGridValuesGroups")) {
            groupsByUid.put(group.string("uid", ""), named(definition.groups, group.string("identifier", "")));
        }
        int position = 0;
        for (Node node : layer.children("intGridValues")) {
            // Before LDtk 1.0, a value was its position in the list.
            position++;
            int value = node.integer("value", position, 0, Integer.MAX_VALUE);
            definition.names.put(value, node.string("identifier", ""));
            Set<Integer> group = groupsByUid.get(node.string("groupUid", ""));
            if (group != null) {
                group.add(value);
            }
        }
        return definition;
    }

    private static double fraction(Node layer, String key) {
        return Math.max(0, Math.min(1, layer.looseNumber(key, 0)));
    }

    private static TilesetTags readTags(Node node) {
        TilesetTags tileset = new TilesetTags();
        tileset.tileSize = node.looseCount("tileGridSize", World.LIMIT);
        for (Node tag : node.children("enumTags")) {
            Set<Integer> ids = named(tileset.tags, tag.string("enumValueId", ""));
            for (Node tile : tag.children("tileIds")) {
                double id = tile.looseNumber("value", -1);
                if (id >= 0) {
                    ids.add((int) (id + 1));
                }
            }
        }
        return tileset;
    }

    private static Set<Integer> named(Map<String, Set<Integer>> sets, String name) {
        Set<Integer> set = sets.get(name);
        if (set == null) {
            set = new HashSet<>();
            sets.put(name, set);
        }
        return set;
    }
}
