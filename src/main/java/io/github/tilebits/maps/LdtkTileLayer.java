package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.PagedIntList;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;
import io.github.tilebits.terrain.TileRule;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * The tiles of an LDtk layer, placed by hand or by auto-layer rules, in its level's own frame. It is immutable. A
 * tile's id here is LDtk's plus 1, so that 0 is no tile.
 */
public final strictfp class LdtkTileLayer {
    private final LdtkLayer layer;

    private interface SquareVisitor {
        void visit(int left, int top, int id);
    }

    LdtkTileLayer(LdtkLayer layer) {
        this.layer = layer;
    }

    /** The layer's identifier. */
    public String name() {
        return layer.node.string("__identifier", "");
    }

    /** The enum values that the tiles of its tileset can be tagged with. */
    public Set<String> tagNames() {
        return Collections.unmodifiableSet(new LinkedHashSet<>(tileset().strings("enumTags", "enumValueId")));
    }

    /**
     * Picks the ids of the tiles that are tagged with an enum value.
     *
     * @throws IllegalArgumentException if there is none; the message lists the tags that there are
     */
    public TileRule tilesWith(String tagName) {
        NameLookup.require("tag", tagName, tagNames());
        Set<Integer> ids = new HashSet<>();
        for (Node tile : tileset().childWith("enumTags", "enumValueId", tagName).children("tileIds")) {
            ids.add((int) (tile.looseNumber("value", -2) + 1));
        }
        return id -> id > 0 && ids.contains(id);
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
        LevelRect all =
                new LevelRect(0, 0, layer.level.width(), layer.level.height()).inCells(layer.cellSize, layer.cellSize);
        TileGrid grid = layer.cellFrame.toGame(all).toGrid(layer.cellSize, layer.cellSize);
        int size = tileSize();
        int span = Math.max(1, layer.nearestLine(size));
        // The block of cells has the tile's centre, as nearly as it can.
        double inset = (size - span * layer.cellSize) / 2.0;
        forEachTile(picked, (left, top, id) -> {
            int column = layer.nearestLine(layer.offsetX + left + inset);
            int row = layer.nearestLine(layer.offsetY + top + inset);
            layer.cellFrame
                    .toGame(new LevelRect(column, row, span, span).within(all))
                    .fill(grid, id);
        });
        return grid;
    }

    /** A new mask of the level, with the whole square of each picked tile where the editor shows it. */
    public BitmapMask toMask(TileRule picked) {
        BitmapMask mask = layer.level.toMask();
        int size = tileSize();
        forEachTile(picked, (left, top, id) -> layer.fillSquare(mask, left, top, size));
        return mask;
    }

    /** How many pixels the editor shifts the layer by. */
    public double offsetX() {
        return layer.offsetX;
    }

    /** See {@link #offsetX}. With y up, it is negated. */
    public double offsetY() {
        return layer.frame.signed(layer.offsetY);
    }

    private Node tileset() {
        return layer.definitions.childWith("tilesets", "uid", layer.node.string("__tilesetDefUid", ""));
    }

    private int tileSize() {
        int stated = tileset().looseCount("tileGridSize", World.LIMIT);
        return stated == 0 ? layer.cellSize : stated;
    }

    /** Visits the picked tiles from the back to the front, where the editor draws them but for the offset. */
    private void forEachTile(TileRule picked, SquareVisitor visitor) {
        Node definition = layer.definition();
        double pivotX = Scalars.clamp(definition.looseNumber("tilePivotX", 0), 0, 1);
        double pivotY = Scalars.clamp(definition.looseNumber("tilePivotY", 0), 0, 1);
        boolean byHand = layer.node.string("__type").equals("Tiles");
        // The editor anchors a tile that is placed by hand at the pivot's x along both axes, and designers go by that.
        int[] shiftsX = shifts(pivotX, byHand ? pivotX : 0);
        int[] shiftsY = shifts(byHand ? pivotX : pivotY, byHand ? pivotY : 0);
        PagedIntList tiles = layer.node.tiles;
        for (int i = 0; tiles != null && i < tiles.size(); i += 3) {
            int packed = tiles.get(i + 2);
            if (!World.contains(tiles.get(i)) || !World.contains(tiles.get(i + 1)) || packed < 0) {
                throw layer.node.failure(
                        "tile " + (i / 3 + 1) + " must have a position (px) in the world and an id (t)");
            }
            int id = packed / 4 + 1;
            if (picked.test(id)) {
                visitor.visit(tiles.get(i) + shiftsX[packed % 2], tiles.get(i + 1) + shiftsY[packed / 2 % 2], id);
            }
        }
    }

    /**
     * How far from its stated position the editor draws a tile along one axis, plain and flipped. It puts the tile's
     * pivot on the cell's. It mirrors a flipped tile about that point, and moves it on by one cell.
     */
    private int[] shifts(double pivotInCell, double pivotInTile) {
        double beforeAnchor = pivotInTile * tileSize();
        return new int[] {
            (int) Doubles.round(pivotInCell * layer.cellSize - beforeAnchor),
            (int) Doubles.round((pivotInCell + 1) * layer.cellSize + beforeAnchor - tileSize())
        };
    }
}
