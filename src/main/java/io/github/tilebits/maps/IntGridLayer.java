package io.github.tilebits.maps;

import io.github.tilebits.maps.internal.CellDecoder;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.PagedIntList;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;
import io.github.tilebits.terrain.TileRule;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** An LDtk layer of whole numbers, in its level's own frame. It is immutable. */
public final strictfp class IntGridLayer {
    private final String name;
    private final Node definitions;
    private final LdtkLayerGeometry geometry;
    private final PagedIntList cells;

    IntGridLayer(Node node, Node definitions, LdtkLayerGeometry geometry) {
        name = node.string("__identifier");
        this.definitions = definitions;
        this.geometry = geometry;
        cells = CellDecoder.parsed(node, geometry.columns, geometry.rows);
        for (int i = 0; i < cells.size(); i++) {
            if (cells.get(i) < 0) {
                throw node.failure("cell " + (i + 1) + " is larger than " + Integer.MAX_VALUE);
            }
        }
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
        BitmapMask mask = geometry.level.toMask();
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
        return Collections.unmodifiableSet(
                new LinkedHashSet<>(definition().strings("intGridValuesGroups", "identifier")));
    }

    /**
     * Picks the values in a group.
     *
     * @throws IllegalArgumentException if there is none; the message lists the groups that there are
     */
    public TileRule valuesIn(String groupName) {
        NameLookup.require("group", groupName, groupNames());
        Set<Integer> values = new HashSet<>();
        for (Node entry : definition().children("intGridValues")) {
            Node group = definition().childWith("intGridValuesGroups", "uid", entry.string("groupUid", ""));
            if (group.has("uid") && group.string("identifier", "").equals(groupName)) {
                values.add(valueOf(entry));
            }
        }
        return values::contains;
    }

    /** The name of each value that the layer can hold, by rising value. A name may be empty. */
    public Map<Integer, String> valueNames() {
        Map<Integer, String> names = new TreeMap<>();
        for (Node entry : definition().children("intGridValues")) {
            names.put(valueOf(entry), entry.string("identifier", ""));
        }
        return Collections.unmodifiableMap(names);
    }

    /**
     * The value with a name.
     *
     * @throws IllegalArgumentException if there is none; the message lists the names that there are
     */
    public int value(String valueName) {
        return NameLookup.find("value", valueName, valueNames().entrySet(), Map.Entry::getValue)
                .getKey();
    }

    /** How many pixels the editor shifts the layer by. */
    public double offsetX() {
        return geometry.offsetX;
    }

    /** See {@link #offsetX}. With y up, it is negated. */
    public double offsetY() {
        return geometry.frame.signed(geometry.offsetY);
    }

    private Node definition() {
        return definitions.childWith("layers", "identifier", name);
    }

    /** Before LDtk 1.0, a value was its position in the list. */
    private static int valueOf(Node entry) {
        return entry.integer("value", entry.position, 0, Integer.MAX_VALUE);
    }
}
