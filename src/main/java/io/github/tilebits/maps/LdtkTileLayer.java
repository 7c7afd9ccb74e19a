package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.PagedIntList;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;
import io.github.tilebits.terrain.TileRule;
import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The tiles of an LDtk layer, placed by hand or by auto-layer rules, in its level's own frame. It is immutable. A
 * tile's id here is LDtk's plus 1, so that 0 is no tile.
 */
public final strictfp class LdtkTileLayer {

    private final String name;
    private final Map<String, Set<Integer>> tags;

    /** The x, y and packed id of each, as {@link Node#tiles} has them, from the back to the front. */
    private final PagedIntList tiles;

    private final boolean placedByHand;
    private final LdtkDefinitions.LayerDefinition definition;
    private final int statedTileSize;
    private @Nullable LdtkLayerGeometry geometry;
    private @Nullable String fault;

    LdtkTileLayer(Node node, LdtkSource source, LevelRect level, MapFrame frame) throws IOException {
        name = node.string("__identifier", "");
        tiles = node.tiles == null ? new PagedIntList(0) : node.tiles;
        placedByHand = node.string("__type").equals("Tiles");
        definition = source.definitions.layer(name);
        LdtkDefinitions.TilesetTags tileset = source.definitions.tilesetOf(node);
        tags = tileset.tags;
        statedTileSize = tileset.tileSize;
        try {
            geometry = new LdtkLayerGeometry(node, level, frame);
            requireTiles(node);
        } catch (IOException e) {
            fault = source.defer(e);
        }
    }

    /** The layer's identifier. */
    public String name() {
        return name;
    }

    /** The enum values that the tiles of its tileset can be tagged with. */
    public Set<String> tagNames() {
        return Collections.unmodifiableSet(tags.keySet());
    }

    /**
     * Picks the ids of the tiles that are tagged with an enum value.
     *
     * @throws IllegalArgumentException if there is none; the message lists the tags that there are
     */
    public TileRule tilesWith(String tagName) {
        return NameLookup.idsNamed("tag", tagName, tags);
    }

    /** {@link #toGrid(TileRule)} of all tiles. */
    public TileGrid toGrid() {
        return toGrid(id -> true);
    }

    /**
     * A new grid with the frontmost picked tile of each cell, so that grass on a wall does not hide the wall. A tile
     * takes as many cells as it is large, those nearest to where the editor shows it.
     */
    public TileGrid toGrid(TileRule picked) {
        LdtkLayerGeometry layer = geometry();
        int columns = (int) Ints.ceilDiv(layer.level.width(), layer.cellSize);
        int rows = (int) Ints.ceilDiv(layer.level.height(), layer.cellSize);
        TileGrid grid = layer.newGrid(0, 0, columns, rows);
        int size = tileSize();
        int span = Math.max(1, layer.nearestLine(size));
        // The block of cells has the tile's centre, as nearly as it can.
        double inset = (size - span * layer.cellSize) / 2.0;
        for (int i = 0; i < tiles.size(); i += 3) {
            int column = layer.nearestLine(left(i) + inset);
            int row = layer.nearestLine(top(i) + inset);
            int width = Math.min(column + span, columns) - Math.max(column, 0);
            int height = Math.min(row + span, rows) - Math.max(row, 0);
            if (width > 0 && height > 0 && picked.test(id(i))) {
                grid.fillRect(Math.max(column, 0), layer.firstRow(Math.max(row, 0), height), width, height, id(i));
            }
        }
        return grid;
    }

    /** A new mask of the level, with the whole square of each picked tile where the editor shows it. */
    public BitmapMask toMask(TileRule picked) {
        BitmapMask mask = geometry().newMask();
        for (int i = 0; i < tiles.size(); i += 3) {
            if (picked.test(id(i))) {
                geometry().fillSquare(mask, left(i), top(i), tileSize());
            }
        }
        return mask;
    }

    /** How many pixels the editor shifts the layer by. */
    public double offsetX() {
        return geometry().gameOffsetX();
    }

    /** See {@link #offsetX}. With y up, it is negated. */
    public double offsetY() {
        return geometry().gameOffsetY();
    }

    private void requireTiles(Node node) throws IOException {
        for (int i = 0; i < tiles.size(); i += 3) {
            if (!World.contains(tiles.get(i)) || !World.contains(tiles.get(i + 1)) || tiles.get(i + 2) < 0) {
                throw node.failure("tile " + (i / 3 + 1) + " must have a position (px) in the world and an id (t)");
            }
        }
    }

    private LdtkLayerGeometry geometry() {
        DeferredFault.check(fault);
        return Objects.requireNonNull(geometry);
    }

    private int id(int index) {
        return (tiles.get(index + 2) >> Node.FLIP_BITS) + 1;
    }

    private int tileSize() {
        return statedTileSize == 0 ? geometry().cellSize : statedTileSize;
    }

    private int left(int index) {
        boolean flipped = (tiles.get(index + 2) & 1) != 0;
        return geometry().offsetX + tiles.get(index) + shift(definition.pivotX, definition.pivotX, flipped);
    }

    private int top(int index) {
        boolean flipped = (tiles.get(index + 2) & 2) != 0;
        // The editor anchors a tile that is placed by hand at the pivot's x along both axes, and designers go by that.
        double pivotInCell = placedByHand ? definition.pivotX : definition.pivotY;
        return geometry().offsetY + tiles.get(index + 1) + shift(pivotInCell, definition.pivotY, flipped);
    }

    /**
     * How far from its stated position the editor draws a tile, along one axis. It puts the tile's pivot on the cell's,
     * or a rule's tile with its corner there. It mirrors a flipped tile about that point, and moves it on by one cell.
     */
    private int shift(double pivotInCell, double pivotInTile, boolean flipped) {
        double beforeAnchor = placedByHand ? pivotInTile * tileSize() : 0;
        double anchor = (flipped ? pivotInCell + 1 : pivotInCell) * geometry().cellSize;
        return (int) Doubles.round(flipped ? anchor + beforeAnchor - tileSize() : anchor - beforeAnchor);
    }
}
