package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.terrain.Down;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One level of an LDtk project, read from its node: its fields, layers and entities. */
final strictfp class LdtkLevelData {
    final String name;
    final String world;
    final int worldX;
    final int worldY;
    final int width;
    final MapFrame frame;

    /** Its rectangle in the game's pixels. With y up, rounding the frame's height may lift it off 0. */
    final Box extent;

    final MapProperties properties;
    final List<IntGridData> layers = new ArrayList<>();
    final List<LevelObject> entities = new ArrayList<>();
    final List<LdtkTilesData> tileLayers = new ArrayList<>();
    final String iid;
    final int depth;

    /** The direction of each neighbour, by its {@link #key}. */
    final Map<String, String> neighbours = new LinkedHashMap<>();

    /** What its neighbours call it: its iid, or before LDtk 1.0 its uid. */
    final String key;

    /** Why its layers are not known: its own file is missing. */
    @Nullable
    String fault;

    private final PropertyFactory propertyFactory;

    /** {@code header} is the level's entry in the project. Unless it has its own file, that is also {@code node}. */
    LdtkLevelData(Node header, Node node, LdtkSource source, String world, int x, int y) throws IOException {
        propertyFactory = source.propertyFactory;
        this.world = world;
        name = node.string("identifier");
        iid = header.string("iid", node.string("iid", ""));
        key = iid.isEmpty() ? header.string("uid", "") : iid;
        depth = (int) header.looseNumber("worldDepth", node.looseNumber("worldDepth", 0));
        width = node.integer("pxWid", 0, World.LIMIT);
        int height = node.integer("pxHei", 0, World.LIMIT);
        frame = new MapFrame(source.down, source.down == Down.POSITIVE_Y ? height : roundUpToCells(height, node));
        Box pixels = new Box(0, 0, width, height);
        extent = frame.toGame(pixels);
        worldX = x;
        worldY = frame.originInWorld(y);
        properties = fieldsOf(node, source.definitions.defaultGridSize, 0, 0);
        for (Node neighbour : (header.child("__neighbours") == null ? node : header).children("__neighbours")) {
            neighbours.put(neighbour.string("levelIid", neighbour.string("levelUid", "")), neighbour.string("dir", ""));
        }
        for (Node layer : node.children("layerInstances")) {
            String type = layer.string("__type");
            if (type.equals("IntGrid")) {
                layers.add(new IntGridData(layer, source.definitions, new LayerGeometry(layer, pixels, frame)));
            }
            if (type.equals("Tiles")
                    || type.equals("AutoLayer")
                    || (type.equals("IntGrid") && layer.has("__tilesetDefUid"))) {
                tileLayers.add(new LdtkTilesData(layer, source, pixels, frame));
            }
            for (Node entity : layer.children("entityInstances")) {
                entities.add(readEntity(entity, layer, source));
            }
        }
    }

    private LevelObject readEntity(Node node, Node layer, LdtkSource source) throws IOException {
        LevelObject entity = new LevelObject(propertyFactory.empty());
        entity.name = node.string("iid", "");
        entity.type = node.string("__identifier");
        List<String> tags = new ArrayList<>();
        for (Node tag : node.children("__tags")) {
            tags.add(tag.string("value", ""));
        }
        entity.tags = tags.isEmpty() ? entity.tags : Collections.unmodifiableList(tags);
        double offsetX = layer.number("__pxTotalOffsetX", 0);
        double offsetY = layer.number("__pxTotalOffsetY", 0);
        entity.properties = fieldsOf(node, layer.integer("__gridSize", 1, World.LIMIT), offsetX, offsetY);
        entity.toEditor = AffineTransform.UNKNOWN;
        try {
            entity.toEditor = AffineTransform.IDENTITY.translate(
                    coordinate(node, "px", 0) + offsetX, coordinate(node, "px", 1) + offsetY);
            entity.boxWidth = node.toNumber("width", node.string("width"));
            entity.boxHeight = node.toNumber("height", node.string("height"));
            entity.boxX = -coordinate(node, "__pivot", 0) * entity.boxWidth;
            entity.boxY = -coordinate(node, "__pivot", 1) * entity.boxHeight;
        } catch (IOException e) {
            entity.outlineFault = source.defer(e);
        }
        frame.applyTo(entity);
        return entity;
    }

    private MapProperties fieldsOf(Node owner, int cellSize, double offsetX, double offsetY) throws IOException {
        PropertyReader reader = new PropertyReader(propertyFactory);
        Map<String, Object> values = new LinkedHashMap<>();
        for (Node field : owner.children("fieldInstances")) {
            Object value = field.get("__value");
            List<Object> items = new ArrayList<>();
            for (Node item : field.children("__value")) {
                if (item.attributeCount() > 0) {
                    items.add(isPoint(item) ? point(item, cellSize, offsetX, offsetY) : reader.item(item));
                }
            }
            if (field.string("__type", "").startsWith("Array")) {
                value = Collections.unmodifiableList(items);
            } else if (!items.isEmpty()) {
                value = items.get(0);
            }
            if (value != null) {
                values.put(field.string("__identifier", ""), value);
            }
        }
        return propertyFactory.of(values);
    }

    private static boolean isPoint(Node value) {
        return !Double.isNaN(value.looseNumber("cx", Double.NaN) + value.looseNumber("cy", Double.NaN));
    }

    /**
     * A point field names a cell of its entity's layer. The API does not expose that grid, so this adds the cell's
     * centre in pixels.
     */
    private MapProperties point(Node cell, int cellSize, double offsetX, double offsetY) throws IOException {
        double column = cell.number("cx", 0);
        double centreY = (cell.number("cy", 0) + 0.5) * cellSize;
        Map<String, Object> members = new LinkedHashMap<>();
        members.put("cx", column);
        members.put("cy", Math.floor(frame.y(centreY) / cellSize));
        members.put("x", (column + 0.5) * cellSize + offsetX);
        members.put("y", frame.y(centreY + offsetY));
        return propertyFactory.of(members);
    }

    private static double coordinate(Node node, String key, int axis) throws IOException {
        List<Node> pair = node.children(key);
        if (pair.size() != 2) {
            throw node.failure(key + " must have 2 numbers, but has " + pair.size());
        }
        return node.toNumber(key, pair.get(axis).string("value", "null"));
    }

    private static int roundUpToCells(int height, Node level) throws IOException {
        long common = 1;
        for (Node layer : level.children("layerInstances")) {
            int size = layer.string("__type").equals("IntGrid") ? layer.integer("__gridSize", 1, World.LIMIT) : 1;
            common = Math.min(World.LIMIT + 1L, common / Ints.greatestCommonDivisor((int) common, size) * size);
        }
        long rounded = Ints.ceilDiv(height, common) * common;
        if (rounded > World.LIMIT) {
            throw level.failure("no height within the world is a whole number of cells in all its layers");
        }
        return (int) rounded;
    }
}
