package io.github.tilebits.maps;

import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;
import io.github.tilebits.terrain.TileRule;
import java.util.Collections;
import java.util.Set;

/**
 * The tiles of an LDtk layer, placed by hand or by auto-layer rules, in its level's own frame. It is immutable. A
 * tile's id here is LDtk's plus 1, so that 0 is no tile.
 */
public final strictfp class LdtkTileLayer {
    private final LdtkTilesData data;

    LdtkTileLayer(LdtkTilesData data) {
        this.data = data;
    }

    /** The layer's identifier. */
    public String name() {
        return data.name;
    }

    /** The enum values that the tiles of its tileset can be tagged with. */
    public Set<String> tagNames() {
        return Collections.unmodifiableSet(data.tags.keySet());
    }

    /**
     * Picks the ids of the tiles that are tagged with an enum value.
     *
     * @throws IllegalArgumentException if there is none; the message lists the tags that there are
     */
    public TileRule tilesWith(String tagName) {
        return NameLookup.idsNamed("tag", tagName, data.tags);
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
        return data.toGrid(picked);
    }

    /** A new mask of the level, with the whole square of each picked tile where the editor shows it. */
    public BitmapMask toMask(TileRule picked) {
        return data.toMask(picked);
    }

    /** How many pixels the editor shifts the layer by. */
    public double offsetX() {
        return data.geometry().gameOffsetX();
    }

    /** See {@link #offsetX}. With y up, it is negated. */
    public double offsetY() {
        return data.geometry().gameOffsetY();
    }
}
