package io.github.tilebits.maps;

import io.github.tilebits.maps.internal.DefaultDecoder;
import io.github.tilebits.maps.internal.PathOpener;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.TileRule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * An orthogonal map from the Tiled editor, in XML or JSON. Reading it needs no graphics context and opens no image. It
 * is immutable.
 *
 * <p>With {@link Down#NEGATIVE_Y}, every y of its grids, masks and objects becomes {@code height() * tileHeight() - y},
 * in an infinite map too. A file that cannot be read gives an {@link IOException} that names the file, the place and
 * the cause. A missing tileset, template or map of a world fails only what needs it: a mask with an
 * {@code IOException}, and any other answer with an {@link IllegalStateException}. {@link TiledReader} has further ways
 * to read.
 */
public final class TiledFile {
    private final TiledMapData map;
    private final List<MapLayer> layers = new ArrayList<>();
    private final List<TileLayer> tileLayers = new ArrayList<>();
    private final List<ObjectLayer> objectLayers = new ArrayList<>();
    private final List<ImageLayer> imageLayers = new ArrayList<>();
    private final int worldX;
    private final int worldY;

    TiledFile(TiledMapData map, int worldX, int worldY) {
        this.worldX = worldX;
        this.worldY = worldY;
        this.map = map;
        for (LayerData data : map.layers) {
            if (data instanceof TileLayerData) {
                TileLayer layer = new TileLayer((TileLayerData) data);
                tileLayers.add(layer);
                layers.add(layer);
            } else if (data instanceof ObjectLayerData) {
                ObjectLayer layer = new ObjectLayer((ObjectLayerData) data);
                objectLayers.add(layer);
                layers.add(layer);
            } else {
                ImageLayer layer = new ImageLayer((ImageLayerData) data);
                imageLayers.add(layer);
                layers.add(layer);
            }
        }
    }

    /** Reads a map, with y down. */
    public static TiledFile read(Path path) throws IOException {
        return read(path, Down.POSITIVE_Y);
    }

    /** Reads a map, with y as {@code down} says. */
    public static TiledFile read(Path path, Down down) throws IOException {
        return read(PathOpener.forFileSystemOf(path), path.toString(), down);
    }

    /**
     * Reads a map through the caller's opener, with y down. The files that it names are opened relative to
     * {@code name}.
     */
    public static TiledFile read(FileOpener opener, String name) throws IOException {
        return read(opener, name, Down.POSITIVE_Y);
    }

    /** Reads a map through the caller's opener, with y as {@code down} says. */
    public static TiledFile read(FileOpener opener, String name, Down down) throws IOException {
        return read(opener, new DefaultDecoder(), name, down);
    }

    /** Reads a map whose masks will use the caller's image decoder, with y down. */
    public static TiledFile read(FileOpener opener, ImageDecoder decoder, String name) throws IOException {
        return read(opener, decoder, name, Down.POSITIVE_Y);
    }

    /** Reads a map whose masks will use the caller's image decoder, with y as {@code down} says. */
    public static TiledFile read(FileOpener opener, ImageDecoder decoder, String name, Down down) throws IOException {
        return TiledReader.of(opener).images(decoder).down(down).read(name);
    }

    /** The name under which it was opened. */
    public String name() {
        return map.header.file;
    }

    /** The x of its origin in the {@link LevelWorld} that it was read with, in pixels; 0 if it was read alone. */
    public int worldX() {
        return worldX;
    }

    /** See {@link #worldX}. With y up, every y in the world is negated. */
    public int worldY() {
        return worldY;
    }

    /** The tilesets and templates that could not be opened; in a world, those of all maps, and maps themselves. */
    public Set<String> missingFiles() {
        return Collections.unmodifiableSet(map.missingFiles);
    }

    /** The width in tiles that the file states. An infinite map's layers can reach past it. */
    public int width() {
        return known().header.width;
    }

    /** The height in tiles that the file states. */
    public int height() {
        return known().header.height;
    }

    /** The width of a cell in pixels. */
    public int tileWidth() {
        return known().header.tileWidth;
    }

    /** The height of a cell in pixels. */
    public int tileHeight() {
        return known().header.tileHeight;
    }

    /** The map's own properties. */
    public MapProperties properties() {
        return known().properties;
    }

    /** All layers from the back to the front, with groups flattened, hidden ones too. */
    public List<MapLayer> layers() {
        return known(layers);
    }

    /** The tile layers among {@link #layers}. */
    public List<TileLayer> tileLayers() {
        return known(tileLayers);
    }

    /** The object layers among {@link #layers}. */
    public List<ObjectLayer> objectLayers() {
        return known(objectLayers);
    }

    /** The image layers among {@link #layers}. */
    public List<ImageLayer> imageLayers() {
        return known(imageLayers);
    }

    /**
     * The first tile layer with a whole path of groups such as {@code "Cave/Ground"}, or else with that name in any
     * group.
     *
     * @throws IllegalArgumentException if there is none; the message lists those that there are
     */
    public TileLayer tileLayer(String name) {
        return find("tile layer", name, tileLayers());
    }

    /** As {@link #tileLayer}, for objects. */
    public ObjectLayer objectLayer(String name) {
        return find("object layer", name, objectLayers());
    }

    /** As {@link #tileLayer}, for images. */
    public ImageLayer imageLayer(String name) {
        return find("image layer", name, imageLayers());
    }

    /** The name of a tile's tileset; empty for 0 or an unknown gid. Flip bits are ignored. */
    public String tilesetName(int gid) {
        Tile tile = known().header.tilesets.tile(gid);
        return tile == null ? "" : tile.tilesetName();
    }

    /**
     * A tile's id in its tileset, which is the same in every map; -1 for 0 or an unknown gid. Flip bits are ignored.
     */
    public int localId(int gid) {
        Tile tile = known().header.tilesets.tile(gid);
        return tile == null ? -1 : tile.id;
    }

    /** The objects in a tile's collision editor, in the pixels of its unflipped picture. */
    public List<MapObject> tileShapes(int gid) {
        Tile tile = known().header.tilesets.tile(gid);
        List<MapObject> shapes = new ArrayList<>();
        if (tile != null) {
            for (LevelObject shape : tile.known().shapes) {
                shapes.add(new MapObject(shape));
            }
        }
        return Collections.unmodifiableList(shapes);
    }

    /** The properties of the group that holds a tile's shapes. Neither the tile nor its shapes inherit them. */
    public MapProperties tileShapeProperties(int gid) {
        Tile tile = known().header.tilesets.tile(gid);
        return tile == null ? MapProperties.NONE : tile.shapeProperties;
    }

    /** The properties of a tile; none for 0 or an unknown gid. Flip bits are ignored. */
    public MapProperties tileProperties(int gid) {
        Tile tile = known().header.tilesets.tile(gid);
        return tile == null ? MapProperties.NONE : tile.properties;
    }

    /** The class or type of a tile; empty if it has none. Flip bits are ignored. */
    public String tileType(int gid) {
        Tile tile = known().header.tilesets.tile(gid);
        return tile == null ? "" : tile.type();
    }

    /**
     * Picks the gids of the tiles that have a property, on themselves or on their group of shapes, with any value but
     * false or 0. Given to {@link MaskOptions#onlyTiles}, it also sees the properties of tile objects and their
     * templates.
     *
     * @throws IllegalArgumentException if no tile has it, in any map of the world; the message lists the names that
     *     exist
     */
    public TileRule tilesWith(String property) {
        return new TilesWithProperty(known(), property);
    }

    private TiledMapData known() {
        DeferredFault.check(map.fault);
        return map;
    }

    private <T> List<T> known(List<T> content) {
        DeferredFault.check(map.fault);
        return Collections.unmodifiableList(content);
    }

    private static <T extends MapLayer> T find(String kind, String name, List<T> candidates) {
        // Match paths first, or a layer in a group could hide a top-level layer of the same name.
        for (T layer : candidates) {
            if (layer.data.path().equals(name)) {
                return layer;
            }
        }
        for (T layer : candidates) {
            if (layer.name().equals(name)) {
                return layer;
            }
        }
        return NameLookup.<T>find(kind, name, candidates, layer -> layer.data.path());
    }
}
