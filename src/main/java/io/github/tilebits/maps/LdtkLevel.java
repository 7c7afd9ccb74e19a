package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.Collections;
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
    final LdtkLevelData data;
    private final List<IntGridLayer> layers = new ArrayList<>();
    private final List<MapObject> entities = new ArrayList<>();
    private final List<LdtkTileLayer> tileLayers = new ArrayList<>();

    /** The project's levels by {@link LdtkLevelData#key}. */
    private final Map<String, LdtkLevel> others;

    LdtkLevel(LdtkLevelData data, Map<String, LdtkLevel> others) {
        this.data = data;
        this.others = others;
        for (LdtkTilesData layer : data.tileLayers) {
            tileLayers.add(new LdtkTileLayer(layer));
        }
        for (IntGridData layer : data.layers) {
            layers.add(new IntGridLayer(layer));
        }
        for (LevelObject entity : data.entities) {
            entities.add(new MapObject(entity));
        }
    }

    /** The level's identifier. */
    public String name() {
        return data.name;
    }

    /** The id by which references name it; empty before LDtk 1.0. */
    public String iid() {
        return data.iid;
    }

    /** Its layer of the world, where levels are stacked. Greater is above, and the default is 0. */
    public int depth() {
        return data.depth;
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
        return data.world;
    }

    /** The world x of the level's origin, in pixels. In a linear layout, each level starts where the last one ends. */
    public int worldX() {
        return data.worldX;
    }

    /** See {@link #worldX}. */
    public int worldY() {
        return data.worldY;
    }

    /** Its width, which need not be a whole number of cells. */
    public int widthPixels() {
        return data.width;
    }

    /** Its height. With y up it is rounded up to whole cells of every IntGrid layer, so that those stay in line. */
    public int heightPixels() {
        return data.frame.height;
    }

    /** The level's own fields. */
    public MapProperties properties() {
        DeferredFault.check(data.fault);
        return data.properties;
    }

    /** The IntGrid layers, from the front to the back as the file has them. */
    public List<IntGridLayer> intGridLayers() {
        DeferredFault.check(data.fault);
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
        DeferredFault.check(data.fault);
        return Collections.unmodifiableList(tileLayers);
    }

    /** As {@link #intGridLayer}, for tiles. */
    public LdtkTileLayer tileLayer(String layerName) {
        return NameLookup.find("tile layer", layerName, tileLayers(), LdtkTileLayer::name);
    }

    /** The entities of all layers, each as a rectangle whose {@link MapObject#type} is its identifier. */
    public List<MapObject> entities() {
        DeferredFault.check(data.fault);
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
        for (Map.Entry<String, String> neighbour : data.neighbours.entrySet()) {
            LdtkLevel level = others.get(neighbour.getKey());
            if (level != null && (direction == null || direction.equals(neighbour.getValue()))) {
                found.add(level);
            }
        }
        return Collections.unmodifiableList(found);
    }
}
