package io.github.tilebits.maps.internal;

import java.io.IOException;
import java.util.ArrayList;

/** Rewrites a tree from Tiled's JSON into the structure of its XML (TMX), so that one reader serves both. */
public final class TiledJsonNormalizer {
    private TiledJsonNormalizer() {}

    public static Node normalize(Node root) throws IOException {
        root.name = root.string("type", root.name);
        normalizeNode(root);
        return root;
    }

    private static void normalizeNode(Node node) throws IOException {
        for (Node child : new ArrayList<>(node.children())) {
            if (child.name.equals("properties") || child.name.equals("tileproperties")) {
                continue;
            }
            if (child.name.equals("tiles") && !child.inArray()) {
                normalizeOldTiles(node, child);
            } else {
                child.name = elementName(child);
                normalizeNode(child);
            }
        }
        for (Node byTile : node.children("tileproperties")) {
            for (Node properties : byTile.children()) {
                node.addChild("tile", 0).put("id", properties.name).adopt(properties);
                properties.name = "properties";
            }
        }
        if (node.has("image")) {
            node.addChild("image", 0)
                    .put("source", node.get("image"))
                    .put("trans", node.get("transparentcolor"))
                    .put("width", node.get("imagewidth"))
                    .put("height", node.get("imageheight"));
        }
        if (node.name.equals("layer")) {
            moveCellsIntoData(node);
        } else if (node.name.equals("chunk")) {
            node.text = node.string("data", "");
        } else if (node.name.equals("object")) {
            normalizeOutline(node);
        }
    }

    private static String elementName(Node node) throws IOException {
        switch (node.name) {
            case "layers":
                String type = node.string("type", "");
                if (!type.matches("tilelayer|objectgroup|imagelayer|group")) {
                    throw node.failure(
                            "type must be tilelayer, objectgroup, imagelayer or group, but is " + Messages.quote(type));
                }
                return type.equals("tilelayer") ? "layer" : type;
            case "tilesets":
            case "tiles":
            case "objects":
            case "chunks":
                return node.name.substring(0, node.name.length() - 1);
            default:
                return node.name;
        }
    }

    /** Before Tiled 1.2, a tileset's tiles were an object with their ids as keys. */
    private static void normalizeOldTiles(Node tileset, Node tiles) throws IOException {
        for (Node tile : tiles.children()) {
            tile.put("id", tile.name).name = "tile";
            normalizeNode(tile);
            tileset.adopt(tile);
        }
    }

    private static void moveCellsIntoData(Node layer) {
        Node data = layer.addChild("data", 0)
                .put("encoding", layer.get("encoding"))
                .put("compression", layer.get("compression"));
        data.cells = layer.cells;
        data.text = layer.string("data", "");
        for (Node chunk : layer.children("chunk")) {
            data.adopt(chunk);
        }
    }

    private static String coordinate(Node point, String axis) {
        return point.string(axis, point.isNull(axis) ? "null" : "0");
    }

    private static void normalizeOutline(Node object) {
        for (String shape : new String[] {"ellipse", "point", "capsule"}) {
            if (object.looseFlag(shape, false)) {
                object.addChild(shape, 0);
            }
        }
        for (String shape : new String[] {"polygon", "polyline"}) {
            StringBuilder points = new StringBuilder();
            for (Node point : object.children(shape)) {
                points.append(coordinate(point, "x"))
                        .append(',')
                        .append(coordinate(point, "y"))
                        .append(' ');
            }
            Node first = object.child(shape);
            if (first != null) {
                first.put("points", points.toString());
            }
        }
    }
}
