package io.github.tilebits.maps;

import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.Node;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A whole Tiled map, as read from its files. */
final class TiledMapData {
    final MapHeader header;
    final MapProperties properties;

    /** Shared by the maps of a world. */
    final Set<String> missingFiles;

    /** Shared likewise. */
    final List<MapProperties> tileProperties;

    /** Why nothing but its place in a world is known: its file is missing. */
    @Nullable
    String fault;

    /** From back to front, with groups flattened. */
    final List<LayerData> layers = new ArrayList<>();

    private TiledMapData(Node root, MapHeader header, TiledFiles files) throws IOException {
        this.header = header;
        properties = files.properties.withDefaults(files.properties.of(root), root.string("class", ""));
        missingFiles = files.files.missing;
        tileProperties = files.tileProperties;
        addLayers(root, null, files, new ObjectReader(files, header.tilesets));
        if (header.infinite) {
            fitExtentToChunks();
        }
    }

    static TiledMapData read(TiledFiles files, String name) throws IOException {
        return files.read(name, "map", root -> new TiledMapData(root, new MapHeader(root, name, files), files));
    }

    /** Reads a map of a world. If its file is missing, its size is the one that the world's entry states. */
    static TiledMapData readInWorld(TiledFiles files, String name, Node entry) throws IOException {
        try {
            return read(files, name);
        } catch (FileNotFoundException e) {
            Node blank = entry.addChild("map", 0)
                    .put("tilewidth", 1)
                    .put("tileheight", 1)
                    .put("width", entry.looseCount("width", World.LIMIT))
                    .put("height", entry.looseCount("height", World.LIMIT));
            TiledMapData map = new TiledMapData(blank, new MapHeader(blank, name, files), files);
            map.fault = "the world needs the map " + files.files.noteMissing(name, e);
            return map;
        }
    }

    /** Its rectangle in the game's pixels. */
    Box extent() {
        return header.frame.toGame(header.editorExtent);
    }

    private void fitExtentToChunks() {
        Box cells = null;
        for (LayerData layer : layers) {
            if (layer instanceof TileLayerData) {
                Box own = ((TileLayerData) layer).editorBounds();
                if (own.width() > 0) {
                    cells = cells == null ? own : cells.union(own);
                }
            }
        }
        if (cells != null) {
            header.editorExtent = cells.inPixels(header.tileWidth, header.tileHeight);
        }
    }

    private void addLayers(Node parent, @Nullable LayerData group, TiledFiles files, ObjectReader objects)
            throws IOException {
        for (Node node : parent.children()) {
            if (node.name.equals("layer")) {
                layers.add(new TileLayerData(node, group, header, files));
            } else if (node.name.equals("objectgroup")) {
                layers.add(new ObjectLayerData(node, group, header, files, objects));
            } else if (node.name.equals("imagelayer")) {
                layers.add(new ImageLayerData(node, group, header, files));
            } else if (node.name.equals("group")) {
                addLayers(node, new LayerData(node, group, header, files), files, objects);
            }
        }
    }
}
