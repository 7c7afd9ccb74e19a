package io.github.tilebits.maps;

import io.github.tilebits.maps.Tileset.Tile;
import io.github.tilebits.maps.internal.LevelFault;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.TiledFormats;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.GridLayout;
import io.github.tilebits.terrain.TileRule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A map from the Tiled editor, in XML or JSON. Reading it needs no graphics context and opens no image. It is
 * immutable.
 *
 * <p>Masks and objects are in the pixels of Tiled's picture, whatever the orientation. With {@link Down#NEGATIVE_Y},
 * their y is measured up from the bottom of the cells that the file states, in an infinite map too. For an orthogonal
 * map that is {@code height() * tileHeight() - y}, and its grids are flipped to match.
 *
 * <p>A file that cannot be read gives an {@link IOException} that names the file, the place and the cause. A missing
 * tileset, template or map of a world fails only what needs it: a mask with an {@code IOException}, and any other
 * answer with an {@link IllegalStateException}. {@link TiledReader} has further ways to read.
 */
public final class TiledFile {
    private final List<MapLayer> layers = new ArrayList<>();
    private final List<TileLayer> tileLayers = new ArrayList<>();
    private final List<ObjectLayer> objectLayers = new ArrayList<>();
    private final List<ImageLayer> imageLayers = new ArrayList<>();
    private final String name;
    private final int worldX;
    private final int worldY;
    private final MapProperties properties;
    final MapHeader header;

    /** Why nothing but its place in a world is known: its file is missing. */
    @Nullable
    LevelFault fault;

    /** {@code place} is where the editor has the map in its world, or null if it is read alone. */
    TiledFile(Node root, TiledFiles files, @Nullable LevelRect place) {
        name = root.document.name;
        header = new MapHeader(root, files);
        worldX = place == null ? 0 : (int) place.left;
        worldY = place == null ? 0 : header.frame.originInWorld((int) place.top);
        properties = files.properties.withClassOf(root);
        addLayers(root, null);
        LevelRect chunks = LevelRect.EMPTY;
        for (TileLayer layer : tileLayers) {
            chunks = chunks.union(layer.cells.bounds);
        }
        if (header.infinite && !chunks.isEmpty()) {
            header.editorCells = chunks;
        }
    }

    static TiledFile readAlone(TiledFiles files, String name) throws IOException {
        return files.read(name, "map", root -> new TiledFile(root, files, null));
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
        return read(opener, MaskImages::decodeWithImageIo, name, down);
    }

    /** Reads a map whose masks will use the caller's image decoder, with y down. */
    public static TiledFile read(FileOpener opener, ImageDecoder decoder, String name) throws IOException {
        return read(opener, decoder, name, Down.POSITIVE_Y);
    }

    /** Reads a map whose masks will use the caller's image decoder, with y as {@code down} says. */
    public static TiledFile read(FileOpener opener, ImageDecoder decoder, String name, Down down) throws IOException {
        return readAlone(new TiledFiles(opener, new TiledFormats.All(), decoder, down), name);
    }

    /** The name under which it was opened. */
    public String name() {
        return name;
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
        return Collections.unmodifiableSet(header.files.missing.keySet());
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

    /** Where the tiles of its grids lie among its masks and objects, with y as it was read. */
    public GridLayout layout() {
        return known().header.gameLayout;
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
        return tile == null ? "" : tile.tileset.node.string("name", "");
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
        return tile == null ? Collections.<MapObject>emptyList() : Collections.unmodifiableList(tile.known().shapes);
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
        return tile == null ? "" : ObjectReader.typeOf(tile.known().node);
    }

    /**
     * Picks the gids of the tiles that have a property, on themselves or on their group of shapes, with any value but
     * false or 0. Within {@link MaskOptions#onlyTiles}, it also sees the properties of tile objects and their
     * templates.
     *
     * @throws IllegalArgumentException if no tile has it, in any map of the world; the message lists the names that
     *     exist
     */
    public TileRule tilesWith(String property) {
        // A missing file may have the name.
        if (known().missingFiles().isEmpty()) {
            TilesWithProperty.requireKnown(property, header.files.properties.ofTiles);
        }
        return new TilesWithProperty(header.tilesets, property);
    }

    private TiledFile known() {
        LevelFault.check(fault);
        return this;
    }

    private <T> List<T> known(List<T> content) {
        LevelFault.check(fault);
        return Collections.unmodifiableList(content);
    }

    private static <T extends MapLayer> T find(String kind, String name, List<T> candidates) {
        // Match paths first, or a layer in a group could hide a top-level layer of the same name.
        for (T layer : candidates) {
            if (layer.path().equals(name)) {
                return layer;
            }
        }
        for (T layer : candidates) {
            if (layer.name().equals(name)) {
                return layer;
            }
        }
        return NameLookup.<T>find(kind, name, candidates, layer -> layer.path());
    }

    private void addLayers(Node parent, @Nullable MapLayer group) {
        for (Node node : parent.children()) {
            if (node.name.equals("layer")) {
                addLayer(new TileLayer(node, group, header), tileLayers);
            } else if (node.name.equals("objectgroup")) {
                addLayer(new ObjectLayer(node, group, header), objectLayers);
            } else if (node.name.equals("imagelayer")) {
                addLayer(new ImageLayer(node, group, header), imageLayers);
            } else if (node.name.equals("group")) {
                addLayers(node, new MapLayer(node, group, header));
            }
        }
    }

    private <T extends MapLayer> void addLayer(T layer, List<T> ofItsKind) {
        layers.add(layer);
        ofItsKind.add(layer);
    }
}
