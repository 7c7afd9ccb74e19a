package io.github.tilebits.collide;

import java.util.Arrays;

/**
 * Who is near whom in this step: cell lists, made by a counting sort into a grid that wraps round, so that its size
 * does not depend on the world's. Two are neighbours if their reaches overlap. The one with the longer reach finds the
 * pair, so a few giants do not make the cells large for all.
 */
final strictfp class NeighbourLists {
    /** The members cell by cell, which is how all else here numbers them. Neighbours are then in the cache together. */
    Agent[] sorted = new Agent[0];

    /** The neighbours of member i are {@code list[start[i]]} up to {@code list[start[i + 1]]}. */
    int[] start = new int[1];

    int[] list = new int[0];

    /** Each pair once, as two numbers. */
    int[] pairs = new int[64];

    int pairsEnd;

    private int[] cellStart = new int[0];
    private int[] cellOf = new int[0];

    // By place in the sorted order.

    private double[] xs = new double[0];
    private double[] ys = new double[0];
    private double[] reaches = new double[0];

    private int side;
    private double cellsPerPixel;

    void build(Agent[] agents, int count) {
        makeRoom(count);
        sort(agents, count);
        pairsEnd = 0;
        for (int place = 0; place < count; place++) {
            findPairs(place);
        }
        listPairs(count);
    }

    /** As far as it can get in a step, and far enough to see whom to sidestep. */
    static double reach(Agent agent) {
        double sight = 0.75 * agent.radius;
        return agent.radius + (agent.speed > sight ? agent.speed : sight);
    }

    private void makeRoom(int count) {
        side = 4;
        while (side * side < 2 * count) {
            side *= 2;
        }
        if (cellStart.length < side * side + 1) {
            cellStart = new int[side * side + 1];
        }
        if (sorted.length < count) {
            int room = 2 * count;
            start = new int[room + 1];
            cellOf = new int[room];
            sorted = new Agent[room];
            xs = new double[room];
            ys = new double[room];
            reaches = new double[room];
        }
    }

    private void sort(Agent[] agents, int count) {
        double total = 0;
        for (int i = 0; i < count; i++) {
            total = reach(agents[i]) + total;
        }
        cellsPerPixel = count / (2 * total);
        Arrays.fill(cellStart, 0, side * side + 1, 0);
        for (int i = 0; i < count; i++) {
            cellOf[i] = wrap(cellAt(agents[i].y)) * side + wrap(cellAt(agents[i].x));
            cellStart[cellOf[i]]++;
        }
        for (int cell = 1; cell <= side * side; cell++) {
            cellStart[cell] += cellStart[cell - 1];
        }
        for (int i = count - 1; i >= 0; i--) {
            int place = --cellStart[cellOf[i]];
            sorted[place] = agents[i];
            xs[place] = agents[i].x;
            ys[place] = agents[i].y;
            reaches[place] = reach(agents[i]);
        }
    }

    private void findPairs(int place) {
        double range = 2 * reaches[place];
        long left = cellAt(xs[place] - range);
        long top = cellAt(ys[place] - range);
        int columns = (int) Math.min(side, cellAt(xs[place] + range) - left + 1);
        int rows = (int) Math.min(side, cellAt(ys[place] + range) - top + 1);
        int from = wrap(left);
        int to = Math.min(side, from + columns);
        for (int row = 0; row < rows; row++) {
            int first = wrap(top + row) * side;
            scan(place, cellStart[first + from], cellStart[first + to]);
            if (from + columns > side) {
                scan(place, cellStart[first], cellStart[first + from + columns - side]);
            }
        }
    }

    private void scan(int place, int from, int to) {
        if (pairs.length < pairsEnd + 2 * (to - from)) {
            pairs = Arrays.copyOf(pairs, 2 * (pairsEnd + 2 * (to - from)));
        }
        double reach = reaches[place];
        int end = pairsEnd;
        for (int other = from; other < to; other++) {
            if (reaches[other] < reach || (reaches[other] == reach && other > place)) {
                double dx = xs[other] - xs[place];
                double dy = ys[other] - ys[place];
                double both = reach + reaches[other];
                pairs[end] = place;
                pairs[end + 1] = other;
                end += dx * dx + dy * dy < both * both ? 2 : 0;
            }
        }
        pairsEnd = end;
    }

    private void listPairs(int count) {
        if (list.length < pairsEnd) {
            list = new int[pairs.length];
        }
        Arrays.fill(start, 0, count + 1, 0);
        for (int i = 0; i < pairsEnd; i++) {
            start[pairs[i]]++;
        }
        for (int i = 1; i <= count; i++) {
            start[i] += start[i - 1];
        }
        for (int i = 0; i < pairsEnd; i++) {
            list[--start[pairs[i]]] = pairs[i ^ 1];
        }
    }

    private long cellAt(double pixels) {
        return (long) Math.floor(pixels * cellsPerPixel);
    }

    private int wrap(long cell) {
        return (int) cell & (side - 1);
    }
}
