package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Doubles;
import java.util.Arrays;

/**
 * The members as flat arrays, sorted into the cells of a grid so that neighbours lie together in memory. It is sorted
 * anew in each step, by counting. The grid wraps round, so its memory follows the members and not the level.
 */
final strictfp class AgentGrid {
    /** Members are sorted into layers, so that one giant does not make all others search as far as it reaches. */
    static final int OUTSIZED = 0;

    /** Those that others must never pass through. They lie apart, so that a sample of a heap cannot miss one. */
    static final int SOLID = 1;

    static final int ORDINARY = 2;
    static final int LAYERS = 3;

    private static final int CELLS_PER_MEMBER = 8;

    // In sorted order. A member's place and velocity change as soon as it has moved.
    Agent[] agents = new Agent[0];
    double[] x = new double[0];
    double[] y = new double[0];
    double[] velocityX = new double[0];
    double[] velocityY = new double[0];
    double[] radius = new double[0];
    double[] headingX = new double[0];
    double[] headingY = new double[0];
    double[] veer = new double[0];
    boolean[] isStanding = new boolean[0];

    final Layer[] layers = {new Layer(), new Layer(), new Layer()};

    /** By cell, of all layers in turn: the first member in it. */
    int[] firsts = new int[0];

    /** In sorted order: when its turn comes. */
    int[] turns = new int[0];

    /** By turn: its place in the sorted order. */
    int[] slots = new int[0];

    private int[] cells = new int[0];
    private int count;

    /** It is less than the top speed of one that would not use that, or its neighbours would be sought too far off. */
    private static double speedLimit(Agent agent) {
        if (agent.isFixed() || agent.topSpeed <= agent.radius) {
            return agent.isFixed() ? 0 : agent.topSpeed;
        }
        double wish = agent.hasWant()
                ? Math.abs(agent.wantX) + Math.abs(agent.wantY)
                : agent.isStanding() ? 0 : agent.topSpeed;
        double coasting = Math.abs(agent.velocityX) + Math.abs(agent.velocityY) - agent.acceleration;
        return Math.min(agent.topSpeed, Math.max(agent.radius, Math.max(wish, coasting)));
    }

    void sort(Agent[] unsorted, int newCount, boolean hasTeams) {
        reserve(newCount);
        double reaches = 0;
        for (int i = 0; i < count; i++) {
            // Until the members are placed, this array is free to hold how far each can get.
            unsorted[i].speedLimit = speedLimit(unsorted[i]);
            radius[i] = unsorted[i].radius + unsorted[i].speedLimit;
            reaches += radius[i];
        }
        for (Layer layer : layers) {
            layer.clear();
        }
        for (int i = 0; i < count; i++) {
            Agent agent = unsorted[i];
            boolean isSolid = agent.isFixed() || (hasTeams && !agent.isAwake && agent.isStanding());
            cells[i] = radius[i] * count > 2 * reaches ? OUTSIZED : isSolid ? SOLID : ORDINARY;
            layers[cells[i]].include(agent.x, agent.y, agent.radius, radius[i]);
        }
        int cellCount = 0;
        for (Layer layer : layers) {
            cellCount += layer.layOut(cellCount);
        }
        if (firsts.length <= cellCount) {
            firsts = new int[2 * cellCount + 1];
        }
        Arrays.fill(firsts, 0, cellCount + 1, 0);
        for (int i = 0; i < count; i++) {
            Layer layer = layers[cells[i]];
            cells[i] = layer.rowStart(layer.rowAt(unsorted[i].y)) + layer.wrapColumn(layer.columnAt(unsorted[i].x));
            firsts[cells[i]]++;
        }
        for (int cell = 1; cell <= cellCount; cell++) {
            firsts[cell] += firsts[cell - 1];
        }
        for (int i = count - 1; i >= 0; i--) {
            int at = --firsts[cells[i]];
            agents[at] = unsorted[i];
            slots[i] = at;
            turns[at] = i;
            radius[at] = unsorted[i].radius;
            isStanding[at] = unsorted[i].isStanding();
            headingX[at] = unsorted[i].headingX;
            headingY[at] = unsorted[i].headingY;
            veer[at] = unsorted[i].veer;
            update(at, unsorted[i]);
        }
    }

    void update(int at, Agent agent) {
        x[at] = agent.x;
        y[at] = agent.y;
        velocityX[at] = agent.velocityX;
        velocityY[at] = agent.velocityY;
    }

    private void reserve(int newCount) {
        if (newCount > agents.length) {
            int length = newCount + newCount / 2;
            agents = new Agent[length];
            x = new double[length];
            y = new double[length];
            velocityX = new double[length];
            velocityY = new double[length];
            radius = new double[length];
            headingX = new double[length];
            headingY = new double[length];
            veer = new double[length];
            isStanding = new boolean[length];
            cells = new int[length];
            turns = new int[length];
            slots = new int[length];
        } else if (newCount < count) {
            Arrays.fill(agents, newCount, count, null);
        }
        count = newCount;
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
