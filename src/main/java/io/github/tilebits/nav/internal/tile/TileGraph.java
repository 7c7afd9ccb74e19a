package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.bits.ChangeLog;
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

    public final TileFrame frame;
    public final TileLinks links;

    final TileGrid grid;
    final Steps steps;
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

    /** By block, whether the body has ever fitted anywhere in it. */
    private final boolean[] hadRoom;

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
        nodes = new char[frame.arrayLength()];
        hadRoom = new boolean[blockOf(frame.width - 1, frame.height - 1) + 1];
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

    /** In {@link Steps} units. */
    int stepCost(int step, int enteredTile) {
        return (Steps.STRAIGHT + (step >> 2) * (steps.diagonalLength - Steps.STRAIGHT)) * costOf(enteredTile);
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

    boolean hasStep(int tile, int step) {
        return Steps.has(stepsFrom(tile), step);
    }

    /** The tiles from which steps and links, even blocked ones, lead to a tile. The next call reuses the list. */
    IntTable predecessors(int tile) {
        neighbours.clear();
        for (int left = stepsFrom(tile); left != 0; left &= left - 1) {
            neighbours.add(tile + offsets[Integer.numberOfTrailingZeros(left)]);
        }
        for (TileLinks.Link link = links.entering(tile); link != null; link = link.nextEntering) {
            neighbours.add(link.from);
        }
        return neighbours;
    }

    /** Returns the distance of the way from or to a tile, unless there is one and it is too large to hold. */
    int requireAffordable(String fromOrTo, int tile, int distance) {
        if (distance > Steps.MAX_SUM && distance != Steps.UNREACHED) {
            String way = "the way " + fromOrTo + " tile (" + frame.tileX(tile) + ", " + frame.tileY(tile) + ")";
            throw Require.failure("the cost of " + way, "at most " + Steps.MAX_COST, "more");
        }
        return distance;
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

    /** False only if the body fits nowhere in the block that holds a column and row. */
    boolean mayHaveRoomInBlock(int column, int row) {
        // Asking about a tile has its block read.
        return isOpen(frame.at(column, row)) || hadRoom[blockOf(column, row)];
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
        boolean hasRoom = false;
        for (int row = top; row < bottom; row++) {
            for (int column = left; column < right; column++) {
                int tile = frame.at(column, row);
                int node = reader.node(column, row);
                if (nodes[tile] != UNKNOWN && nodes[tile] != node) {
                    noteChange(tile, node);
                }
                hasRoom |= node != NodeReader.BLOCKED;
                nodes[tile] = (char) node;
            }
        }
        hadRoom[blockOf(left, top)] |= hasRoom;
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
