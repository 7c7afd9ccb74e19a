package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.bits.ChangeLog;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.terrain.TileGrid;
import io.github.tilebits.terrain.internal.Backing;
import java.util.Arrays;

/**
 * The steps that some rules allow on a grid: for each place of the body, what it costs to enter and which steps leave
 * it. A step between neighbours is allowed both ways or neither. Tiles are read a block at a time, when first needed.
 */
public final class TileGraph {
    /** Steps are numbered from +x towards +y: first the four straight ones, and then the diagonal ones. */
    public static final int STEP_COUNT = 8;

    public static final int FIRST_DIAGONAL = 4;

    /** The node of a tile that has not been read. */
    static final int UNKNOWN = 0;

    /** The node of a tile where the body does not fit. No other has steps and no cost. */
    static final int BLOCKED = 1;

    private static final short UNREAD_BLOCK = -1;

    private static final int[] STEP_X = {1, 0, -1, 0, 1, -1, -1, 1};
    private static final int[] STEP_Y = {0, 1, 0, -1, 1, 1, -1, -1};

    public final TileFrame frame;
    public final TileLinks links;

    final TileGrid grid;
    final boolean hasDiagonals;

    /** Whether there are diagonal steps, and all tiles cost the same. */
    final boolean isUniform;

    /** The tiles whose nodes the last {@link #refresh} changed, each with the cost that it had. */
    final IntTable changed = new IntTable(2);

    /** Whether the game's cost function has thrown since this was last cleared, perhaps in the middle of a search. */
    boolean hasFailed;

    /** By tile. The low byte has a bit for each step, and the high byte is the cost. */
    private final char[] nodes;

    /** By block, at how many places the body fits. */
    private final short[] roomInBlocks;

    private final int[] offsets = new int[STEP_COUNT];
    private final int diagonalSaving;
    private final NodeReader reader;
    private final ChangeLog log;
    private long revision;
    private boolean isReading;

    /** The first and last column and row of each area that the last {@link #refresh} found edited. */
    private final IntTable edits = new IntTable(4);

    public TileGraph(TileGrid grid, StepSettings settings) {
        this.grid = grid;
        hasDiagonals = settings.diagonals;
        frame = new TileFrame(grid, settings.bodyTiles);
        links = new TileLinks(frame, settings.lastLink);
        diagonalSaving = settings.diagonals ? 2 * StepUnits.STRAIGHT - StepUnits.DIAGONAL : 0;
        isUniform = settings.diagonals && settings.costs == null;
        nodes = new char[frame.arrayLength()];
        roomInBlocks = new short[blockOf(frame.width - 1, frame.height - 1) + 1];
        Arrays.fill(roomInBlocks, UNREAD_BLOCK);
        reader = new NodeReader(grid, settings);
        log = Backing.of(grid).idLog;
        revision = log.revision();
        for (int step = 0; step < STEP_COUNT; step++) {
            offsets[step] = stepY(step) * frame.width + stepX(step);
        }
    }

    public static int stepX(int step) {
        return STEP_X[step];
    }

    public static int stepY(int step) {
        return STEP_Y[step];
    }

    /** The length of a step, in {@link StepUnits}. */
    public static int length(int step) {
        return StepUnits.STRAIGHT + (step >> 2) * (StepUnits.DIAGONAL - StepUnits.STRAIGHT);
    }

    /** Of a {@link #node}: from 1 to 255, or 0 where the body does not fit. */
    public static int cost(int node) {
        return node >> 8;
    }

    /** Of a {@link #node}: a bit for each step that leaves it. */
    public static int steps(int node) {
        return node & 0xFF;
    }

    /**
     * Whether a straight step can be repeated from a {@link #node}, and the tile behind has a diagonal step to each
     * open side. Jump point search would say that the tile has no forced neighbour.
     */
    static boolean leadsOnlyOn(int node, int step) {
        int diagonals = node >> FIRST_DIAGONAL;
        int left = (step + 1) & 3;
        int forced = ((node & ~diagonals) >> left) | ((node >> (left ^ 2)) & ~(diagonals >> (step ^ 2)));
        return ((node >> step) & ~forced & 1) != 0;
    }

    /** What a step adds to a tile's number. */
    public int offset(int step) {
        return offsets[step];
    }

    /** A tile's {@link #cost} and {@link #steps}. It throws if the game's cost function does, or is out of range. */
    public int node(int tile) {
        if (nodes[tile] == UNKNOWN) {
            readBlockOf(tile);
        }
        return nodes[tile] == BLOCKED ? 0 : nodes[tile];
    }

    /** A tile's cost, or 0 if it has not been read. */
    int costIfRead(int tile) {
        return cost(nodes[tile]);
    }

    /** The length of the steps over some columns and rows of open ground, in {@link StepUnits}. */
    int lengthOf(int columns, int rows) {
        return StepUnits.STRAIGHT * (columns + rows) - diagonalSaving * Math.min(columns, rows);
    }

    int lengthBetween(int tile, int other) {
        return lengthOf(
                Math.abs(frame.column(tile) - frame.column(other)), Math.abs(frame.row(tile) - frame.row(other)));
    }

    /** False for {@link TileFrame#NONE} too. */
    public boolean isOpen(int tile) {
        return tile != TileFrame.NONE && node(tile) != 0;
    }

    /** Whether the body fits anywhere in the block that holds a column and row. */
    boolean hasRoomInBlock(int column, int row) {
        int block = blockOf(column, row);
        if (roomInBlocks[block] == UNREAD_BLOCK) {
            readBlockOf(frame.at(column, row));
        }
        return roomInBlocks[block] > 0;
    }

    /** The game's cost function runs in the middle of a search, which a call from it would wreck. */
    void refuseCallFromCost() {
        if (isReading) {
            throw new IllegalStateException("a TileCost must not call the field or navigator that is asking it");
        }
    }

    /** Follows the edits to the grid's ids. Call it before each query. */
    public void refresh() {
        refuseCallFromCost();
        changed.clear();
        edits.clear();
        if (revision == log.revision()) {
            return;
        }
        if (log.reachesBackTo(revision)) {
            for (long edit = revision; edit < log.revision(); edit++) {
                reread(log.left(edit), log.top(edit), log.width(edit), log.height(edit));
            }
        } else {
            reread(0, 0, frame.width, frame.height);
        }
        revision = log.revision();
    }

    /** Whether the last {@link #refresh} found any edit, even one that changed no node. */
    boolean wasEdited() {
        return edits.size() > 0;
    }

    /** Whether one of those edits is within some columns and rows of a tile. */
    boolean wasEditedNear(int tile, int reach) {
        int column = frame.column(tile);
        int row = frame.row(tile);
        for (int i = 0; i < edits.size(); i++) {
            if (Math.max(edits.get(i, 0) - column, column - edits.get(i, 2)) <= reach
                    && Math.max(edits.get(i, 1) - row, row - edits.get(i, 3)) <= reach) {
                return true;
            }
        }
        return false;
    }

    /** Reads again the known places that cover some tiles, and those next to them. */
    private void reread(int column, int row, int columns, int rows) {
        int edit = edits.add(column, row);
        edits.set(edit, 2, column + columns - 1);
        edits.set(edit, 3, row + rows - 1);
        int left = Math.max(0, column - frame.bodyTiles);
        int right = Math.min(frame.width, column + columns + 1);
        int bottom = Math.min(frame.height, row + rows + 1);
        for (int y = Math.max(0, row - frame.bodyTiles); y < bottom; y = blockEnd(y)) {
            for (int x = left; x < right; x = blockEnd(x)) {
                if (nodes[frame.at(x, y)] != UNKNOWN) {
                    read(x, y, Math.min(right, blockEnd(x)), Math.min(bottom, blockEnd(y)));
                }
            }
        }
    }

    private void readBlockOf(int tile) {
        int left = frame.column(tile) & -NodeReader.SIDE;
        int top = frame.row(tile) & -NodeReader.SIDE;
        read(left, top, Math.min(frame.width, blockEnd(left)), Math.min(frame.height, blockEnd(top)));
    }

    /** Reads part or all of one block. */
    private void read(int left, int top, int right, int bottom) {
        boolean hadFailed = hasFailed;
        hasFailed = true;
        isReading = true;
        try {
            reader.read(left, top, right - left, bottom - top);
        } finally {
            isReading = false;
        }
        hasFailed = hadFailed;
        int room = Math.max(0, roomInBlocks[blockOf(left, top)]);
        for (int row = top; row < bottom; row++) {
            for (int column = left; column < right; column++) {
                int tile = frame.at(column, row);
                int node = reader.node(column - left, row - top);
                if (nodes[tile] != UNKNOWN && nodes[tile] != node) {
                    noteChange(tile, node);
                }
                room += Math.min(1, cost(node)) - Math.min(1, cost(nodes[tile]));
                nodes[tile] = (char) node;
            }
        }
        roomInBlocks[blockOf(left, top)] = (short) room;
    }

    /** A step that comes or goes changes both its ends, and one that has not been read cannot notice that itself. */
    private void noteChange(int tile, int node) {
        int before = node(tile);
        changed.add(tile, cost(before));
        for (int steps = steps(before ^ (node == BLOCKED ? 0 : node)); steps != 0; steps &= steps - 1) {
            int neighbour = tile + offsets[Integer.numberOfTrailingZeros(steps)];
            if (nodes[neighbour] == UNKNOWN) {
                changed.add(neighbour, 0);
            }
        }
    }

    private int blockOf(int column, int row) {
        int blocksInRow = (frame.width - 1) / NodeReader.SIDE + 1;
        return row / NodeReader.SIDE * blocksInRow + column / NodeReader.SIDE;
    }

    private static int blockEnd(int at) {
        return (at | (NodeReader.SIDE - 1)) + 1;
    }
}
