package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Doubles;
import java.util.Arrays;

/**
 * The members' discs, sorted into the cells of a grid so that neighbours lie together in memory. It is sorted anew in
 * each step, by counting. The grid wraps round, so its memory follows the members and not the level.
 */
final strictfp class AgentGrid {
    /** Members are sorted into layers, so that one giant does not make all others search as far as it reaches. */
    static final int OUTSIZED = 0;

    /** Those that others must never pass through. They lie apart, so that a sample of a heap cannot miss one. */
    static final int SOLID = 1;

    static final int ORDINARY = 2;
    static final int LAYERS = 3;

    private static final int CELLS_PER_MEMBER = 8;

    // In sorted order: each disc, and its member's row of the table.
    double[] x = new double[0];
    double[] y = new double[0];
    double[] radius = new double[0];
    int[] rows = new int[0];

    final Layer[] layers = {new Layer(), new Layer(), new Layer()};

    /** By cell, of all layers in turn: the first member in it. */
    int[] firsts = new int[0];

    private final AgentTable table;

    /** By row: a member's layer, then its cell, and in the end its place in the sorted order. */
    private int[] slots = new int[0];

    AgentGrid(AgentTable table) {
        this.table = table;
    }

    void sort() {
        int count = table.count;
        if (slots.length < count) {
            x = new double[table.x.length];
            y = new double[x.length];
            radius = new double[x.length];
            rows = new int[x.length];
            slots = new int[x.length];
        }
        int cellCount = layOut();
        if (firsts.length <= cellCount) {
            firsts = new int[2 * cellCount + 1];
        }
        Arrays.fill(firsts, 0, cellCount + 1, 0);
        for (int row = 0; row < count; row++) {
            Layer layer = layers[slots[row]];
            slots[row] = layer.rowStart(layer.rowAt(table.y[row])) + layer.wrapColumn(layer.columnAt(table.x[row]));
            firsts[slots[row]]++;
        }
        for (int cell = 0, sum = 0; cell <= cellCount; cell++) {
            sum += firsts[cell];
            firsts[cell] = sum;
        }
        for (int row = count - 1; row >= 0; row--) {
            int slot = --firsts[slots[row]];
            slots[row] = slot;
            rows[slot] = row;
            radius[slot] = table.radius[row];
            noteMove(row);
        }
    }

    /** The member stays in its cell. */
    void noteMove(int row) {
        x[slots[row]] = table.x[row];
        y[slots[row]] = table.y[row];
    }

    /** Gives each member its layer, and returns how many cells the layers take. */
    private int layOut() {
        double reaches = 0;
        for (int row = 0; row < table.count; row++) {
            reaches = reaches + table.radius[row] + table.speedLimit[row];
        }
        for (Layer layer : layers) {
            layer.clear();
        }
        for (int row = 0; row < table.count; row++) {
            double reach = table.radius[row] + table.speedLimit[row];
            slots[row] = reach * table.count > 2 * reaches ? OUTSIZED : table.isSolid[row] ? SOLID : ORDINARY;
            layers[slots[row]].include(table.x[row], table.y[row], table.radius[row], reach);
        }
        int cellCount = 0;
        for (Layer layer : layers) {
            cellCount += layer.layOut(cellCount);
        }
        return cellCount;
    }

    /** The cells of one layer. */
    static final strictfp class Layer {
        int members;

        /** No member of it can get further than this from where it was sorted, its radius included. */
        double reach;

        double smallestRadius;

        // Powers of two.
        int columns;
        int rows;

        private int firstCell;
        private double columnsPerPixel;
        private double minX;
        private double minY;
        private double maxX;
        private double maxY;

        int columnAt(double x) {
            return (int) Doubles.round(x * columnsPerPixel);
        }

        /** A row of cells is read in one run, so cells are narrow and tall. */
        int rowAt(double y) {
            return columnAt(y) >> 2;
        }

        int wrapColumn(int column) {
            return column & (columns - 1);
        }

        int rowStart(int row) {
            return firstCell + (row & (rows - 1)) * columns;
        }

        private void clear() {
            members = 0;
            reach = 0;
            smallestRadius = Double.POSITIVE_INFINITY;
            minX = Double.POSITIVE_INFINITY;
            minY = Double.POSITIVE_INFINITY;
            maxX = Double.NEGATIVE_INFINITY;
            maxY = Double.NEGATIVE_INFINITY;
        }

        private void include(double x, double y, double memberRadius, double memberReach) {
            members++;
            smallestRadius = memberRadius < smallestRadius ? memberRadius : smallestRadius;
            reach = memberReach > reach ? memberReach : reach;
            minX = x < minX ? x : minX;
            minY = y < minY ? y : minY;
            maxX = x > maxX ? x : maxX;
            maxY = y > maxY ? y : maxY;
        }

        /** Returns how many cells it takes. */
        private int layOut(int newFirstCell) {
            firstCell = newFirstCell;
            if (members == 0) {
                return 0;
            }
            columnsPerPixel = 1 / Math.max(1, reach);
            columns = Integer.highestOneBit(2 * (columnAt(maxX) - columnAt(minX)) + 1);
            rows = Integer.highestOneBit(2 * (rowAt(maxY) - rowAt(minY)) + 1);
            while ((long) columns * rows > (long) CELLS_PER_MEMBER * members) {
                if (columns > rows) {
                    columns /= 2;
                } else {
                    rows /= 2;
                }
            }
            return columns * rows;
        }
    }
}
