package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Doubles;
import java.util.Arrays;

/**
 * The members' discs, sorted into the cells of a grid so that neighbours lie together in memory. It is sorted anew in
 * each step, by counting. Its rows lie end to end round a ring, so its memory follows the members and not the level.
 */
final strictfp class AgentGrid {
    /** Members are sorted into layers, so that one giant does not make all others search as far as it reaches. */
    static final int OUTSIZED = 0;

    /** Those that others must never pass through. They lie apart, so that a sample of a heap cannot miss one. */
    static final int SOLID = 1;

    static final int ORDINARY = 2;
    static final int LAYERS = 3;

    private static final int CELLS_PER_MEMBER = 8;

    /** Cells are four times as tall as wide, so with about 2 a square crowd fills the ring evenly. */
    private static final double WIDTH_PER_ROOT = 2.13;

    // In sorted order: each disc, and its member's row of the table.
    double[] x = new double[0];
    double[] y = new double[0];
    double[] radius = new double[0];
    int[] rows = new int[0];

    final Layer[] layers = {new Layer(), new Layer(), new Layer()};

    /** By cell, of all layers in turn: the first member in it. */
    int[] firsts = new int[0];

    double smallestRadius;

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
            slots[row] = layer.firstCell + layer.cellAt(layer.columnAt(table.x[row]), layer.rowAt(table.y[row]));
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
        smallestRadius = Double.POSITIVE_INFINITY;
        for (int row = 0; row < table.count; row++) {
            reaches = reaches + table.radius[row] + table.speedLimit[row];
            smallestRadius = table.radius[row] < smallestRadius ? table.radius[row] : smallestRadius;
        }
        for (Layer layer : layers) {
            layer.members = 0;
            layer.reach = 0;
        }
        for (int row = 0; row < table.count; row++) {
            double reach = table.radius[row] + table.speedLimit[row];
            slots[row] = reach * table.count > 2 * reaches ? OUTSIZED : table.isSolid[row] ? SOLID : ORDINARY;
            Layer layer = layers[slots[row]];
            layer.members++;
            layer.reach = reach > layer.reach ? reach : layer.reach;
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

        int firstCell;

        /** A power of two. */
        int cells;

        /** How many cells apart its rows start. It is odd, so that a column spreads over all of them. */
        int stride;

        private double columnsPerPixel;

        int columnAt(double x) {
            return (int) Doubles.round(x * columnsPerPixel);
        }

        /** A row of cells is read in one run, so cells are narrow and tall. */
        int rowAt(double y) {
            return columnAt(y) >> 2;
        }

        int cellAt(int column, int row) {
            return (int) (((long) row * stride + column) & (cells - 1));
        }

        /** Returns how many cells it takes. */
        private int layOut(int newFirstCell) {
            firstCell = newFirstCell;
            cells = Integer.highestOneBit(CELLS_PER_MEMBER * members);
            stride = (int) (WIDTH_PER_ROOT * Math.sqrt(cells)) | 1;
            columnsPerPixel = 1 / Math.max(1, reach);
            return cells;
        }
    }
}
