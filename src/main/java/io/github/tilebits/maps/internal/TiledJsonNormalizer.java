package io.github.tilebits.maps.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;

/** Gives a tree from Tiled's JSON the elements of its XML (TMX), so that one reader serves both. */
public final class TiledJsonNormalizer {
    private TiledJsonNormalizer() {}

    public static Node normalize(Node node) {
        if (node.parent == node.document) {
            node.name = node.string("type", node.name);
        } else if (node.name.equals("layers")) {
            String type = node.require("type").choice("type", "group", "tilelayer, objectgroup, imagelayer or group");
            node.name = type.equals("tilelayer") ? "layer" : type;
        } else if (node.position > 0 && node.name.matches("tilesets|tiles|objects|chunks")) {
            node.name = node.name.substring(0, node.name.length() - 1);
        }
        for (Node child : new ArrayList<>(node.children())) {
            // Before Tiled 1.2, a tileset's tiles were an object with their ids as keys.
            if (child.name.equals("tiles") && child.position == 0) {
                for (Node tile : child.children()) {
                    node.adopt(tile).put("id", tile.name).name = "tile";
                    normalize(tile);
                }
            } else if (!child.name.endsWith("properties")) {
                normalize(child);
            }
        }
        moveOldTileProperties(node);
        if (node.has("image")) {
            node.addChild("image")
                    .put("source", node.get("image"))
                    .put("trans", node.get("transparentcolor"))
                    .put("width", node.get("imagewidth"))
                    .put("height", node.get("imageheight"));
        }
        for (String shape : new String[] {"ellipse", "point", "capsule"}) {
            if (node.looseFlag(shape, false)) {
                node.addChild(shape);
            }
        }
        return node;
    }

    /** Before Tiled 1.2, the properties of tiles stood apart from them, by id. */
    private static void moveOldTileProperties(Node tileset) {
        Map<Integer, Node> tiles = new HashMap<>();
        for (Node tile : tileset.children("tile")) {
            tiles.put(tile.looseCount("id", Integer.MAX_VALUE), tile);
        }
        for (Node properties : tileset.child("tileproperties").children()) {
            Node bare = new Node("tile", tileset, 0).put("id", properties.name);
            Node tile = tiles.get(bare.looseCount("id", Integer.MAX_VALUE));
            (tile == null ? tileset.adopt(bare) : tile).adopt(properties).name = "properties";
        }
    }
}
