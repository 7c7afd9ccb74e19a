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
    private final LdtkLayer layer;
    private final PagedIntList cells;

    IntGridLayer(LdtkLayer layer) {
        this.layer = layer;
        cells = CellDecoder.parsed(layer.node.require("__identifier"), layer.columns, layer.rows);
        for (int i = 0; i < cells.size(); i++) {
            if (cells.get(i) < 0) {
                throw layer.node.failure("cell " + (i + 1) + " is larger than " + Integer.MAX_VALUE);
            }
        }
    }

    /** The layer's identifier. */
    public String name() {
        return layer.node.string("__identifier");
    }

    /** A new grid whose ids are the layer's values, so that all but 0 are solid. The offset is rounded to cells. */
    public TileGrid toGrid() {
        int left = layer.nearestLine(layer.offsetX);
        int top = layer.nearestLine(layer.offsetY);
        LevelRect box = new LevelRect(left, top, layer.columns, layer.rows);
        TileGrid grid = layer.cellFrame.toGame(box).toGrid(layer.cellSize, layer.cellSize);
        for (int i = 0; i < cells.size(); i++) {
            if (cells.get(i) != 0) {
                grid.set(
                        left + i % layer.columns,
                        (int) layer.cellFrame.firstRow(top + i / layer.columns, 1),
                        cells.get(i));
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
        BitmapMask mask = layer.level.toMask();
        int size = layer.cellSize;
        for (int i = 0; i < cells.size(); i++) {
            if (solid.test(cells.get(i))) {
                layer.fillSquare(mask, (i % layer.columns) * size, (i / layer.columns) * size, size);
            }
        }
        return mask;
    }

    /** The names of the groups that its values are sorted into. */
    public Set<String> groupNames() {
        return Collections.unmodifiableSet(
                new LinkedHashSet<>(layer.definition().strings("intGridValuesGroups", "identifier")));
    }

    /**
     * Picks the values in a group.
     *
     * @throws IllegalArgumentException if there is none; the message lists the groups that there are
     */
    public TileRule valuesIn(String groupName) {
        NameLookup.require("group", groupName, groupNames());
        Set<Integer> values = new HashSet<>();
        for (Node entry : layer.definition().children("intGridValues")) {
            Node group = layer.definition().childWith("intGridValuesGroups", "uid", entry.string("groupUid", ""));
            if (group.has("uid") && group.string("identifier", "").equals(groupName)) {
                values.add(valueOf(entry));
            }
        }
        return values::contains;
    }

    /** The name of each value that the layer can hold, by rising value. A name may be empty. */
    public Map<Integer, String> valueNames() {
        Map<Integer, String> names = new TreeMap<>();
        for (Node entry : layer.definition().children("intGridValues")) {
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
        return layer.offsetX;
    }

    /** See {@link #offsetX}. With y up, it is negated. */
    public double offsetY() {
        return layer.frame.signed(layer.offsetY);
    }

    /** Before LDtk 1.0, a value was its position in the list. */
    private static int valueOf(Node entry) {
        return entry.integer("value", entry.position, 0, Integer.MAX_VALUE);
    }
}
