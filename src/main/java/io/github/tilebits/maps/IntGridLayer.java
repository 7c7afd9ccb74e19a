package io.github.tilebits.maps;

import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;
import io.github.tilebits.terrain.TileRule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Map;
import java.util.Set;

/** An LDtk layer of whole numbers, in its level's own frame. It is immutable. */
public final strictfp class IntGridLayer {
    private final IntGridData data;

    IntGridLayer(IntGridData data) {
        this.data = data;
    }

    /** The layer's identifier. */
    public String name() {
        return data.name;
    }

    /** A new grid whose ids are the layer's values, so that all but 0 are solid. The offset is rounded to cells. */
    public TileGrid toGrid() {
        return data.toGrid();
    }

    /** {@link #toMask(TileRule)} of all values but 0. */
    public BitmapMask toMask() {
        return toMask(value -> value != 0);
    }

    /** A new mask of the level, with the cells whose values the rule picks where the editor shows them. */
    public BitmapMask toMask(TileRule solid) {
        return data.toMask(solid);
    }

    /** The names of the groups that its values are sorted into. */
    public Set<String> groupNames() {
        return Collections.unmodifiableSet(data.groups.keySet());
    }

    /**
     * Picks the values in a group.
     *
     * @throws IllegalArgumentException if there is none; the message lists the groups that there are
     */
    public TileRule valuesIn(String groupName) {
        return NameLookup.idsNamed("group", groupName, data.groups);
    }

    /** The name of each value that the layer can hold, by rising value. A name may be empty. */
    public Map<Integer, String> valueNames() {
        return Collections.unmodifiableMap(data.valueNames);
    }

    /**
     * The value with a name.
     *
     * @throws IllegalArgumentException if there is none; the message lists the names that there are
     */
    public int value(String valueName) {
        return NameLookup.<Map.Entry<Integer, String>>find(
                        "value", valueName, new ArrayList<>(data.valueNames.entrySet()), Map.Entry::getValue)
                .getKey();
    }

    /** How many pixels the editor shifts the layer by. */
    public double offsetX() {
        return data.geometry.gameOffsetX();
    }

    /** See {@link #offsetX}. With y up, it is negated. */
    public double offsetY() {
        return data.geometry.gameOffsetY();
    }
}
