package io.github.tilebits.collide;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.util.Angles;
import io.github.tilebits.internal.util.Scalars;
import java.util.Arrays;

/** The members near the one whose turn it is, as seen from it. */
final strictfp class Neighbourhood {
    /** About how many members of a heap each looks at. All of them would cost the square of the heap. */
    private static final int SAMPLE = 48;

    /** A sample in which a member lies deep on this many others is of a heap. */
    private static final int HEAP = 3;

    /** Enough for a packed crowd, which may first form long after all else is warm. */
    private static final int ROOM = 1024;

    int count;

    // By neighbour: its row of the table, and the way to it.
    int[] at = new int[ROOM];
    double[] dx = new double[ROOM];
    double[] dy = new double[ROOM];

    // The result of findNormal.
    double normalX;
    double normalY;

    private final AgentTable table;
    private final AgentGrid grid;

    /** Pairs of a first and an end, in the grid's arrays. */
    private int[] runs = new int[32];

    private double centerX;
    private double centerY;
    private int runEnd;
    private int candidates;

    Neighbourhood(AgentTable table, AgentGrid grid) {
        this.table = table;
        this.grid = grid;
    }

    /**
     * Finds all whose discs are within a gap of one's own.
     *
     * @param salt varies the sample of a heap from step to step
     */
    void gather(int self, double gap, int salt) {
        gatherAround(self, 0, 0, gap, salt);
    }

    /** As {@link #gather}, as if the member stood a little way off. The ways to its neighbours are still its own. */
    void gatherAround(int self, double offsetX, double offsetY, double gap, int salt) {
        count = 0;
        centerX = table.x[self] + offsetX;
        centerY = table.y[self] + offsetY;
        for (int layer = 0; layer < AgentGrid.LAYERS; layer++) {
            if (grid.layers[layer].members > 0) {
                findRuns(grid.layers[layer], table.radius[self] + gap);
                int before = count;
                if (layer == AgentGrid.ORDINARY && candidates > 2 * SAMPLE) {
                    scan(self, gap, candidates / SAMPLE, (salt & Integer.MAX_VALUE) % (candidates / SAMPLE));
                    if (countDeep(table.radius[self]) >= HEAP) {
                        return;
                    }
                    count = before;
                }
                scan(self, gap, 1, 0);
            }
        }
    }

    /** Whether a move would leave a member within the limit on overlap with all that it brings it nearer to. */
    boolean allows(int self, double moveX, double moveY) {
        gatherAround(self, moveX, moveY, -2 * Agent.MAX_OVERLAP * grid.smallestRadius, 0);
        for (int i = 0; i < count; i++) {
            if (isEncroached(i, table.radius[self], moveX, moveY)) {
                return false;
            }
        }
        return true;
    }

    /** Whether a move ends nearer to a neighbour than it began, and beyond the limit on overlap. */
    boolean isEncroached(int i, double radius, double moveX, double moveY) {
        double after = (dx[i] - moveX) * (dx[i] - moveX) + (dy[i] - moveY) * (dy[i] - moveY);
        double least = Agent.leastDistance(radius, table.radius[at[i]], Agent.MAX_OVERLAP);
        return after < least * least && after < dx[i] * dx[i] + dy[i] * dy[i];
    }

    Agent agent(int neighbour) {
        return table.agents[at[neighbour]];
    }

    /** Drops those whose discs are not within a gap of a member's own. */
    void narrow(double radius, double gap) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            double reach = radius + gap + table.radius[at[i]];
            at[kept] = at[i];
            dx[kept] = dx[i];
            dy[kept] = dy[i];
            kept += dx[i] * dx[i] + dy[i] * dy[i] < reach * reach ? 1 : 0;
        }
        count = kept;
    }

    /** Whether a member overlaps a neighbour by more than the limit. */
    boolean isDeep(int neighbour, double radius) {
        return overlaps(neighbour, radius, Agent.MAX_OVERLAP);
    }

    /** @param share of the narrower one's width */
    boolean overlaps(int neighbour, double radius, double share) {
        double least = Agent.leastDistance(radius, table.radius[at[neighbour]], share);
        return dx[neighbour] * dx[neighbour] + dy[neighbour] * dy[neighbour] < least * least;
    }

    /** Finds the direction to a neighbour, and returns the distance. Two on one spot get opposite ones, by a hash. */
    double findNormal(int neighbour, Agent agent) {
        double distance = Scalars.length(dx[neighbour], dy[neighbour]);
        if (distance > 0) {
            double scale = 1 / distance;
            normalX = dx[neighbour] * scale;
            normalY = dy[neighbour] * scale;
            return distance;
        }
        int other = agent(neighbour).serial;
        long hash = Bits.mix(Bits.join(Math.min(agent.serial, other), Math.max(agent.serial, other)));
        double degrees = (hash >>> 48) * (360.0 / 65_536) + (agent.serial < other ? 0 : 180);
        normalX = Angles.cos(degrees);
        normalY = Angles.sin(degrees);
        return 0;
    }

    private void findRuns(AgentGrid.Layer layer, double range) {
        double reach = range + layer.reach;
        int left = layer.columnAt(centerX - reach);
        int top = layer.rowAt(centerY - reach);
        int columns = layer.columnAt(centerX + reach) - left + 1;
        int rows = layer.rowAt(centerY + reach) - top + 1;
        if (columns > layer.stride || (long) rows * layer.stride > layer.cells) {
            // Its rows would overlap in the ring, so it reads that once round.
            rows = 1;
            columns = layer.cells;
        }
        if (runs.length < 4 * rows) {
            runs = new int[8 * rows];
        }
        runEnd = 0;
        candidates = 0;
        for (int row = top; row < top + rows; row++) {
            int first = layer.cellAt(left, row);
            addRun(layer.firstCell + first, layer.firstCell + Math.min(first + columns, layer.cells));
            if (first + columns > layer.cells) {
                addRun(layer.firstCell, layer.firstCell + first + columns - layer.cells);
            }
        }
    }

    private void addRun(int firstCell, int endCell) {
        runs[runEnd] = grid.firsts[firstCell];
        runs[runEnd + 1] = grid.firsts[endCell];
        candidates += runs[runEnd + 1] - runs[runEnd];
        runEnd += 2;
    }

    private void scan(int self, double gap, int stride, int offset) {
        if (count + candidates > at.length) {
            at = Arrays.copyOf(at, 2 * (count + candidates));
            dx = Arrays.copyOf(dx, at.length);
            dy = Arrays.copyOf(dy, at.length);
        }
        double[] xs = grid.x;
        double[] ys = grid.y;
        double[] radii = grid.radius;
        double range = table.radius[self] + gap;
        int[] rows = grid.rows;
        int found = count;
        for (int run = 0; run < runEnd; run += 2) {
            for (int other = runs[run] + offset, end = runs[run + 1]; other < end; other += stride) {
                double toX = xs[other] - centerX;
                double toY = ys[other] - centerY;
                double reach = range + radii[other];
                // Which are near cannot be predicted, so each is written and only the near ones are kept.
                at[found] = rows[other];
                found += (toX * toX + toY * toY < reach * reach ? 1 : 0) & (rows[other] != self ? 1 : 0);
            }
        }
        for (; count < found; count++) {
            dx[count] = table.x[at[count]] - table.x[self];
            dy[count] = table.y[at[count]] - table.y[self];
        }
    }

    /** How many neighbours a member overlaps by more than the limit. */
    int countDeep(double radius) {
        int deep = 0;
        for (int i = 0; i < count; i++) {
            deep += isDeep(i, radius) ? 1 : 0;
        }
        return deep;
    }
}
