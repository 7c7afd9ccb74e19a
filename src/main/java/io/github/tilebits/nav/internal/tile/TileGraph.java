package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.bits.ChangeLog;
import io.github.tilebits.internal.util.IntMap;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.terrain.TileGrid;
import io.github.tilebits.terrain.internal.Backing;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The steps that some rules allow on a grid: for each place of the body, a node that says what it costs to enter and
 * which steps leave it. A step between neighbours is allowed both ways or neither. Tiles are read a block at a time,
 * when first needed.
 */
public final class TileGraph {
    /** The node of a tile that has not been read. */
    private static final int UNKNOWN = 0;

    private static final short UNREAD_BLOCK = -1;

    public final TileFrame frame;
    public final TileLinks links;

    final TileGrid grid;
    final Steps steps;

    /** Whether there are diagonal steps, and all tiles cost the same. */
    final boolean isUniform;

    final boolean hasCosts;

    /** The tiles whose nodes the last {@link #refresh} changed, each with the cost that it had. */
    final IntTable changed = new IntTable(2);

    /**
     * Whether the game's cost function has thrown since this was last cleared. That may have cut a search short, or
     * left nodes out of {@link #changed}.
     */
    boolean hasFailed;

    /** By tile. The low byte has a bit for each step, and the high byte is the cost. */
    private final char[] nodes;

    /** By block, at how many places the body fits. */
    private final short[] roomInBlocks;

    private final int[] offsets = new int[Steps.COUNT];
    private final IntTable neighbours = new IntTable(1);
    private final NodeReader reader;
    private final ChangeLog log;
    private long revision;
    private boolean isReading;

    /** The revision from which the last {@link #refresh} started. */
    private long revisionBefore;

    /** With no costs, every tile costs 1. */
    public TileGraph(TileGrid grid, Steps kind, NodeReader.@Nullable IdCosts costs, int bodyTiles) {
        this.grid = grid;
        steps = kind.countedFrom(grid.minX(), grid.minY());
        frame = new TileFrame(grid, steps.hexagons, bodyTiles);
        links = new TileLinks(frame);
        hasCosts = costs != null;
        isUniform = steps.hasDiagonals && !hasCosts;
        nodes = new char[frame.arrayLength()];
        roomInBlocks = new short[blockOf(frame.width - 1, frame.height - 1) + 1];
        Arrays.fill(roomInBlocks, UNREAD_BLOCK);
        reader = new NodeReader(grid, steps, costs, bodyTiles);
        log = Backing.of(grid).idLog;
        revision = log.revision();
        revisionBefore = revision;
        for (int step = 0; step < Steps.COUNT; step++) {
            offsets[step] = Steps.y(step) * frame.width + Steps.x(step);
        }
    }

    /** What a step adds to a tile's number. */
    int offset(int step) {
        return offsets[step];
    }

    /** From 1 to 255, or 0 where the body does not fit. It throws if the game's cost does, or is out of range. */
    int costOf(int tile) {
        return node(tile) >> 8;
    }

    /** A tile's cost, or 0 if it has not been read. */
    int costIfRead(int tile) {
        return nodes[tile] >> 8;
    }

    boolean isRead(int tile) {
        return nodes[tile] != UNKNOWN;
    }

    /** A bit for each step that leaves a tile. */
    int stepsFrom(int tile) {
        return stepsOf(node(tile));
    }

    /**
     * The tiles to which a tile's steps and links lead or, backwards, from which they come. A link counts even if its
     * other end is blocked. The next call reuses the list.
     */
    IntTable neighbours(int tile, boolean backwards) {
        neighbours.clear();
        for (int left = stepsFrom(tile); left != 0; left &= left - 1) {
            neighbours.add(tile + offsets[Integer.numberOfTrailingZeros(left)]);
        }
        TileLinks.Link link = backwards ? links.entering(tile) : links.leaving(tile);
        for (; link != null; link = backwards ? link.nextEntering : link.nextLeaving) {
            neighbours.add(backwards ? link.from : link.to);
        }
        return neighbours;
    }

    /** One step of a breadth-first flood: makes a tile's open {@link #neighbours} keys of a map. */
    void flood(int tile, boolean backwards, IntMap flooded) {
        IntTable next = neighbours(tile, backwards);
        for (int i = 0; i < next.size(); i++) {
            if (isOpen(next.get(i))) {
                flooded.put(next.get(i), 0);
            }
        }
    }

    IllegalArgumentException tooDear(String fromOrTo, int tile) {
        String name =
                "the cost of the way " + fromOrTo + " tile (" + frame.tileX(tile) + ", " + frame.tileY(tile) + ")";
        return Require.failure(name, "at most " + Steps.MAX_COST, "more");
    }

    int lengthBetween(int tile, int other) {
        int column = frame.column(other);
        int row = frame.row(other);
        return steps.lengthToBox(frame.column(tile), frame.row(tile), column, row, column, row);
    }

    /** False for {@link TileFrame#NONE} too. */
    boolean isOpen(int tile) {
        return tile != TileFrame.NONE && costOf(tile) != 0;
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
    void refresh() {
        refuseCallFromCost();
        changed.clear();
        revisionBefore = revision;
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
        return revisionBefore != revision;
    }

    /** Whether one of those edits is within some columns and rows of a tile. */
    boolean wasEditedNear(int tile, int reach) {
        int column = frame.column(tile);
        int row = frame.row(tile);
        boolean isNear = !log.reachesBackTo(revisionBefore);
        for (long edit = revisionBefore; edit < revision && !isNear; edit++) {
            isNear = Math.max(log.left(edit) - column, column - log.left(edit) - log.width(edit) + 1) <= reach
                    && Math.max(log.top(edit) - row, row - log.top(edit) - log.height(edit) + 1) <= reach;
        }
        return isNear;
    }

    private int node(int tile) {
        if (nodes[tile] == UNKNOWN) {
            readBlockOf(tile);
        }
        return nodes[tile];
    }

    private static int stepsOf(int node) {
        return node == NodeReader.BLOCKED ? 0 : node & 0xFF;
    }

    /** Reads again the known places that cover some tiles, and those next to them. */
    private void reread(int column, int row, int columns, int rows) {
        int left = Math.max(0, column - frame.bodyTiles);
        int right = Math.min(frame.width, column + columns + 1);
        int bottom = Math.min(frame.height, row + rows + 1);
        for (int y = Math.max(0, row - frame.bodyTiles); y < bottom; y = blockEnd(y)) {
            for (int x = left; x < right; x = blockEnd(x)) {
                if (nodes[frame.at(x, y)] != UNKNOWN) {
                    readOrForget(x, y, Math.min(right, blockEnd(x)), Math.min(bottom, blockEnd(y)));
                }
            }
        }
    }

    /** A bad cost is for a query that comes near it to report, whichever blocks earlier ones happened to read. */
    private void readOrForget(int left, int top, int right, int bottom) {
        try {
            read(left, top, right, bottom);
        } catch (RuntimeException badCost) {
            roomInBlocks[blockOf(left, top)] = UNREAD_BLOCK;
            int end = Math.min(frame.width, blockEnd(left));
            for (int row = top & -NodeReader.SIDE; row < Math.min(frame.height, blockEnd(top)); row++) {
                Arrays.fill(nodes, frame.at(left & -NodeReader.SIDE, row), frame.at(end, row), (char) UNKNOWN);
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
                int node = reader.node(column, row);
                if (nodes[tile] != UNKNOWN && nodes[tile] != node) {
                    noteChange(tile, node);
                }
                room += Math.min(1, node >> 8) - Math.min(1, costIfRead(tile));
                nodes[tile] = (char) node;
            }
        }
        roomInBlocks[blockOf(left, top)] = (short) room;
    }

    /** A step that comes or goes changes both its ends, and one that has not been read cannot notice that itself. */
    private void noteChange(int tile, int node) {
        changed.add(tile, costIfRead(tile));
        for (int left = stepsFrom(tile) ^ stepsOf(node); left != 0; left &= left - 1) {
            int neighbour = tile + offsets[Integer.numberOfTrailingZeros(left)];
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
