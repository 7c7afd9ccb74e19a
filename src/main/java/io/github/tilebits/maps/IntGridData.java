package io.github.tilebits.maps;

import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.PagedIntList;
import io.github.tilebits.maps.internal.ReadLimits;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;
import io.github.tilebits.terrain.TileRule;
import java.io.IOException;
import java.util.Map;
import java.util.Set;

/** An IntGrid layer of an LDtk level. Its grid and its mask are in the game's coordinates. */
final strictfp class IntGridData {
    final String name;
    final LayerGeometry geometry;
    private final PagedIntList cells;
    final Map<Integer, String> valueNames;
    final Map<String, Set<Integer>> groups;

    IntGridData(Node node, LdtkDefinitions definitions, LayerGeometry geometry) throws IOException {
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

    TileGrid toGrid() {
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

    BitmapMask toMask(TileRule solid) {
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
}
