package io.github.tilebits.maps;

import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.PagedIntList;
import io.github.tilebits.maps.internal.ReadLimits;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;
import io.github.tilebits.terrain.TileRule;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Map;
import java.util.Set;

/** An LDtk layer of whole numbers, in its level's own frame. It is immutable. */
public final strictfp class IntGridLayer {

    private final String name;
    private final LdtkLayerGeometry geometry;
    private final PagedIntList cells;
    private final Map<Integer, String> valueNames;
    private final Map<String, Set<Integer>> groups;

    IntGridLayer(Node node, LdtkDefinitions definitions, LdtkLayerGeometry geometry) throws IOException {
        this.geometry = geometry;
        name = node.string("__identifier");
        cells = node.cells == null ? new PagedIntList(0) : node.cells;
        ReadLimits.requireCellCount(node, geometry.columns, geometry.rows, cells.size());
        for (int i = 0; i < cells.size(); i++) {
            if (cells.get(i) < 0) {
                throw node.failure("cell " + (i + 1) + " is larger than " + Integer.MAX_VALUE);
            }
        }
        valueNames = definitions.layer(name).names;
        groups = definitions.layer(name).groups;
    }

    /** The layer's identifier. */
    public String name() {
        return name;
    }

    /** A new grid whose ids are the layer's values, so that all but 0 are solid. The offset is rounded to cells. */
    public TileGrid toGrid() {
        int left = geometry.nearestLine(geometry.offsetX);
        int top = geometry.nearestLine(geometry.offsetY);
        int columns = geometry.columns;
        TileGrid grid = geometry.newGrid(left, top, columns, geometry.rows);
        for (int i = 0; i < cells.size(); i++) {
            if (cells.get(i) != 0) {
                grid.set(left + i % columns, geometry.firstRow(top + i / columns, 1), cells.get(i));
            }
        }
        return grid;
    }

    /** {@link #toMask(TileRule)} of all values but 0. */
    public BitmapMask toMask() {
        return toMask(value -> value != 0);
    }

    /** A new mask of the level, with the cells whose values the rule picks where the editor shows them. */
    public BitmapMask toMask(TileRule solid) {
        BitmapMask mask = geometry.newMask();
        int size = geometry.cellSize;
        for (int i = 0; i < cells.size(); i++) {
            if (solid.test(cells.get(i))) {
                int left = geometry.offsetX + (i % geometry.columns) * size;
                geometry.fillSquare(mask, left, geometry.offsetY + (i / geometry.columns) * size, size);
            }
        }
        return mask;
    }

    /** The names of the groups that its values are sorted into. */
    public Set<String> groupNames() {
        return Collections.unmodifiableSet(groups.keySet());
    }

    /**
     * Picks the values in a group.
     *
     * @throws IllegalArgumentException if there is none; the message lists the groups that there are
     */
    public TileRule valuesIn(String groupName) {
        return NameLookup.idsNamed("group", groupName, groups);
    }

    /** The name of each value that the layer can hold, by rising value. A name may be empty. */
    public Map<Integer, String> valueNames() {
        return Collections.unmodifiableMap(valueNames);
    }

    /**
     * The value with a name.
     *
     * @throws IllegalArgumentException if there is none; the message lists the names that there are
     */
    public int value(String valueName) {
        return NameLookup.<Map.Entry<Integer, String>>find(
                        "value", valueName, new ArrayList<>(valueNames.entrySet()), Map.Entry::getValue)
                .getKey();
    }

    /** How many pixels the editor shifts the layer by. */
    public double offsetX() {
        return geometry.gameOffsetX();
    }

    /** See {@link #offsetX}. With y up, it is negated. */
    public double offsetY() {
        return geometry.gameOffsetY();
    }
}
