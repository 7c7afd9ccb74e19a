package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.TileGrid;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One level of an LDtk project. It is immutable. Its grids and entities are in its own frame; add {@link #worldX} and
 * {@link #worldY} to place them in the world.
 *
 * <p>With {@link Down#NEGATIVE_Y}, every y in the level becomes {@code heightPixels() - y}, and every y in the world
 * {@code -y}.
 *
 * <p>If its own file is missing, asking for its layers, entities or fields throws {@link IllegalStateException}.
 */
public final strictfp class LdtkLevel {

    private final String name;
    private final String world;
    private final int worldX;
    private final int worldY;
    private final int width;
    private final MapFrame frame;

    /** Its rectangle in the game's pixels. With y up, rounding the frame's height may lift it off 0. */
    final LevelRect extent;

    private final MapProperties properties;
    private final List<IntGridLayer> layers = new ArrayList<>();
    private final List<MapObject> entities = new ArrayList<>();
    private final List<LdtkTileLayer> tileLayers = new ArrayList<>();
    private final String iid;
    private final int depth;

    /** The direction of each neighbour, by its {@link #key}. */
    private final Map<String, String> neighbours = new LinkedHashMap<>();

    /** What its neighbours call it: its iid, or before LDtk 1.0 its uid. */
    final String key;

    /** The project's levels by {@link #key}. */
    private final Map<String, LdtkLevel> others;

    /** Why its layers are not known: its own file is missing. */
    @Nullable
    String fault;

    /** {@code header} is the level's entry in the project. Unless it has its own file, that is also {@code node}. */
    LdtkLevel(Node header, Node node, LdtkSource source, String world, int x, int y, Map<String, LdtkLevel> others)
            throws IOException {
        this.others = others;
        this.world = world;
        name = node.string("identifier");
        iid = header.string("iid", node.string("iid", ""));
        key = iid.isEmpty() ? header.string("uid", "") : iid;
        depth = (int) header.looseNumber("worldDepth", node.looseNumber("worldDepth", 0));
        width = node.integer("pxWid", 0, World.LIMIT);
        int height = node.integer("pxHei", 0, World.LIMIT);
        frame = new MapFrame(source.down, source.down == Down.POSITIVE_Y ? height : roundUpToCells(height, node));
        LevelRect pixels = new LevelRect(0, 0, width, height);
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
                layers.add(new IntGridLayer(layer, source.definitions, new LdtkLayerGeometry(layer, pixels, frame)));
            }
            if (type.equals("Tiles")
                    || type.equals("AutoLayer")
                    || (type.equals("IntGrid") && layer.has("__tilesetDefUid"))) {
                tileLayers.add(new LdtkTileLayer(layer, source, pixels, frame));
            }
            for (Node entity : layer.children("entityInstances")) {
                entities.add(readEntity(entity, layer, source));
            }
        }
    }

    /** The level's identifier. */
    public String name() {
        return name;
    }

    /** The id by which references name it; empty before LDtk 1.0. */
    public String iid() {
        return iid;
    }

    /** Its layer of the world, where levels are stacked. Greater is above, and the default is 0. */
    public int depth() {
        return depth;
    }

    /** The levels that touch or overlap it, as the file lists them. A linear layout lists none. */
    public List<LdtkLevel> neighbours() {
        return neighboursAt(null);
    }

    /**
     * Those of {@link #neighbours()} on one side, as the editor shows it.
     *
     * @param direction {@code n}, {@code s}, {@code e} or {@code w}; {@code ne}, {@code nw}, {@code se} or {@code sw}
     *     for a corner; {@code <} or {@code >} for a lesser or greater depth; {@code o} for an overlap
     */
    public List<LdtkLevel> neighbours(String direction) {
        if (!direction.matches("[ns][ew]?|[ew<>o]")) {
            throw Require.failure("direction", "n, s, e, w, ne, nw, se, sw, <, > or o", direction);
        }
        return neighboursAt(direction);
    }

    /** The identifier of its world; {@code World} in a project that has only one. */
    public String world() {
        return world;
    }

    /** The world x of the level's origin, in pixels. In a linear layout, each level starts where the last one ends. */
    public int worldX() {
        return worldX;
    }

    /** See {@link #worldX}. */
    public int worldY() {
        return worldY;
    }

    /** Its width, which need not be a whole number of cells. */
    public int widthPixels() {
        return width;
    }

    /** Its height. With y up it is rounded up to whole cells of every IntGrid layer, so that those stay in line. */
    public int heightPixels() {
        return frame.height;
    }

    /** The level's own fields. */
    public MapProperties properties() {
        DeferredFault.check(fault);
        return properties;
    }

    /** The IntGrid layers, from the front to the back as the file has them. */
    public List<IntGridLayer> intGridLayers() {
        DeferredFault.check(fault);
        return Collections.unmodifiableList(layers);
    }

    /**
     * The IntGrid layer with a name.
     *
     * @throws IllegalArgumentException if there is none; the message lists those that there are
     */
    public IntGridLayer intGridLayer(String layerName) {
        return NameLookup.find("IntGrid layer", layerName, intGridLayers(), IntGridLayer::name);
    }

    /** Short for {@code intGridLayer(layerName).toGrid()}. */
    public TileGrid intGrid(String layerName) {
        return intGridLayer(layerName).toGrid();
    }

    /** The layers that hold tiles, from the front to the back. An IntGrid layer with a tileset is among them. */
    public List<LdtkTileLayer> tileLayers() {
        DeferredFault.check(fault);
        return Collections.unmodifiableList(tileLayers);
    }

    /** As {@link #intGridLayer}, for tiles. */
    public LdtkTileLayer tileLayer(String layerName) {
        return NameLookup.find("tile layer", layerName, tileLayers(), LdtkTileLayer::name);
    }

    /** The entities of all layers, each as a rectangle whose {@link MapObject#type} is its identifier. */
    public List<MapObject> entities() {
        DeferredFault.check(fault);
        return Collections.unmodifiableList(entities);
    }

    /**
     * The entity that a reference names as its {@code entityIid}, which is the entity's {@link MapObject#name}.
     *
     * @throws IllegalArgumentException if this level has none
     */
    public MapObject entity(String iid) {
        return NameLookup.find("entity", iid, entities(), MapObject::name);
    }

    private List<LdtkLevel> neighboursAt(@Nullable String direction) {
        List<LdtkLevel> found = new ArrayList<>();
        for (Map.Entry<String, String> neighbour : neighbours.entrySet()) {
            LdtkLevel level = others.get(neighbour.getKey());
            if (level != null && (direction == null || direction.equals(neighbour.getValue()))) {
                found.add(level);
            }
        }
        return Collections.unmodifiableList(found);
    }

    private MapObject readEntity(Node node, Node layer, LdtkSource source) throws IOException {
        MapObject entity = new MapObject();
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
        PropertyReader reader = new PropertyReader();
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
        return new MapProperties(values);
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
        return new MapProperties(members);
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
