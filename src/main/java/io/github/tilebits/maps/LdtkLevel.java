package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.LevelFault;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.ReadLimits;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.TileGrid;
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
    /** Its entry in the project. */
    private final Node header;

    /** The same, or the root of its own file if that is there. */
    private final Node node;

    /** Why its layers are not known: its own file is missing. */
    private final @Nullable LevelFault fault;

    private final int worldX;
    private final int worldY;
    private final MapFrame frame;

    /** Its rectangle in the game's pixels. With y up, rounding the frame's height may lift it off 0. */
    final LevelRect extent;

    private final MapProperties properties;
    private final List<IntGridLayer> layers = new ArrayList<>();
    private final List<MapObject> entities = new ArrayList<>();
    private final List<LdtkTileLayer> tileLayers = new ArrayList<>();

    /** The project's levels by what their neighbours call them: the iid, or before LDtk 1.0 the uid. */
    private final Map<String, LdtkLevel> others;

    LdtkLevel(Node header, int x, int y, Node definitions, Down down, LevelFiles files, Map<String, LdtkLevel> others) {
        this.header = header;
        this.others = others;
        Node content = header.has("externalRelPath")
                ? files.readReferred(header, LevelFiles.resolve(header, header.string("externalRelPath")), "level")
                : header;
        fault = content.missing;
        node = (fault == null ? content : header).require("identifier");
        int height = node.integer("pxHei", 0, World.LIMIT);
        frame = new MapFrame(down, down == Down.POSITIVE_Y ? height : roundUpToCells(height, node));
        extent = frame.toGame(new LevelRect(0, 0, node.integer("pxWid", 0, World.LIMIT), height));
        worldX = x;
        worldY = frame.originInWorld(y);
        Node project = definitions.parent;
        int gridSize = project.has("defaultGridSize") ? project.integer("defaultGridSize", 1, World.LIMIT) : 16;
        properties = fieldsOf(node, gridSize, 0, 0);
        for (Node layer : node.children("layerInstances")) {
            String type = layer.string("__type");
            if (type.equals("IntGrid")) {
                layers.add(new IntGridLayer(new LdtkLayer(layer, definitions, extent, frame)));
            }
            if (type.matches("Tiles|AutoLayer") || (type.equals("IntGrid") && layer.has("__tilesetDefUid"))) {
                tileLayers.add(new LdtkTileLayer(new LdtkLayer(layer, definitions, extent, frame)));
            }
            for (Node entity : layer.children("entityInstances")) {
                entities.add(readEntity(entity, layer, files.limits));
            }
            layer.dropChildren();
        }
    }

    /** The level's identifier. */
    public String name() {
        return node.string("identifier");
    }

    /** The id by which references name it; empty before LDtk 1.0. */
    public String iid() {
        return header.string("iid", node.string("iid", ""));
    }

    /** Its layer of the world, where levels are stacked. Greater is above, and the default is 0. */
    public int depth() {
        return (int) header.looseNumber("worldDepth", node.looseNumber("worldDepth", 0));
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
        return header.parent.string("identifier", "World");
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
        return extent.width();
    }

    /** Its height. With y up it is rounded up to whole cells of every IntGrid layer, so that those stay in line. */
    public int heightPixels() {
        return frame.height;
    }

    /** The level's own fields. */
    public MapProperties properties() {
        LevelFault.check(fault);
        return properties;
    }

    /** The IntGrid layers, from the front to the back as the file has them. */
    public List<IntGridLayer> intGridLayers() {
        LevelFault.check(fault);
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
        LevelFault.check(fault);
        return Collections.unmodifiableList(tileLayers);
    }

    /** As {@link #intGridLayer}, for tiles. */
    public LdtkTileLayer tileLayer(String layerName) {
        return NameLookup.find("tile layer", layerName, tileLayers(), LdtkTileLayer::name);
    }

    /** The entities of all layers, each as a rectangle whose {@link MapObject#type} is its identifier. */
    public List<MapObject> entities() {
        LevelFault.check(fault);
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
        for (Node entry : (header.hasChild("__neighbours") ? header : node).children("__neighbours")) {
            LdtkLevel level = others.get(entry.string("levelIid", entry.string("levelUid", "")));
            if (level != null && !found.contains(level) && (direction == null || direction.equals(entry.get("dir")))) {
                found.add(level);
            }
        }
        return Collections.unmodifiableList(found);
    }

    private MapObject readEntity(Node node, Node layer, ReadLimits limits) {
        MapObject entity = new MapObject();
        entity.name = node.string("iid", "");
        entity.type = node.string("__identifier");
        entity.tags = Collections.unmodifiableList(node.strings("__tags", "value"));
        entity.frame = frame;
        double offsetX = layer.number("__pxTotalOffsetX", 0);
        double offsetY = layer.number("__pxTotalOffsetY", 0);
        entity.properties = fieldsOf(node, layer.integer("__gridSize", 1, World.LIMIT), offsetX, offsetY);
        entity.outlineFault = limits.defer(() -> {
            entity.placement = AffineTransform.IDENTITY.translate(
                    coordinate(node, "px", 0) + offsetX, coordinate(node, "px", 1) + offsetY);
            entity.boxWidth = node.require("width").number("width", 0);
            entity.boxHeight = node.require("height").number("height", 0);
            entity.boxX = -coordinate(node, "__pivot", 0) * entity.boxWidth;
            entity.boxY = -coordinate(node, "__pivot", 1) * entity.boxHeight;
        });
        return entity;
    }

    private MapProperties fieldsOf(Node owner, int cellSize, double offsetX, double offsetY) {
        PropertyReader reader = new PropertyReader();
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (Node field : owner.children("fieldInstances")) {
            List<Object> items = new ArrayList<>();
            for (Node item : field.children("__value")) {
                Object value = isPoint(item) ? point(item, cellSize, offsetX, offsetY) : reader.item(item);
                if (value != null && item.attributeCount() > 0) {
                    items.add(value);
                }
            }
            Object single = items.isEmpty() ? field.get("__value") : items.get(0);
            boolean isArray = field.string("__type", "").startsWith("Array");
            values.put(field.string("__identifier", ""), isArray ? Collections.unmodifiableList(items) : single);
        }
        return MapProperties.of(values);
    }

    private static boolean isPoint(Node value) {
        return !Double.isNaN(value.looseNumber("cx", Double.NaN) + value.looseNumber("cy", Double.NaN));
    }

    /**
     * A point field names a cell of its entity's layer. The API does not expose that grid, so this adds the cell's
     * centre in pixels.
     */
    private MapProperties point(Node cell, int cellSize, double offsetX, double offsetY) {
        double column = cell.number("cx", 0);
        double centreY = (cell.number("cy", 0) + 0.5) * cellSize;
        Map<String, Object> members = new LinkedHashMap<>();
        members.put("cx", column);
        members.put("cy", Math.floor(frame.y(centreY) / cellSize));
        members.put("x", (column + 0.5) * cellSize + offsetX);
        members.put("y", frame.y(centreY + offsetY));
        return MapProperties.of(members);
    }

    private static double coordinate(Node node, String key, int axis) {
        List<Node> pair = node.children(key);
        if (pair.size() != 2) {
            throw node.failure(key + " must have 2 numbers, but has " + pair.size());
        }
        return node.toNumber(key, pair.get(axis).get("value"));
    }

    private static int roundUpToCells(int height, Node level) {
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
