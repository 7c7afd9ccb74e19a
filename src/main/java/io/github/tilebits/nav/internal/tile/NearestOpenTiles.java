package io.github.tilebits.nav.internal.tile;

import static io.github.tilebits.nav.internal.tile.NodeReader.SIDE;

import io.github.tilebits.internal.util.IntMap;
import io.github.tilebits.internal.util.Ints;

/** Finds the places where the body fits that stand in for a point, a tile or a rectangle where it does not. */
final strictfp class NearestOpenTiles {
    /** Its keys are the result of the last search, in an order that depends on their positions alone. */
    final IntMap found = new IntMap();

    /** Its keys are tiles that a search for the nearest passes over. */
    final IntMap excluded = new IntMap();

    /** How many places have been looked at. Tests measure the work by it. */
    long placesTried;

    private final TileGraph graph;
    private final TileFrame frame;
    private final RectArea solidTile;

    /** What the body's centre should be near to, in pixels. */
    private double wantedLeft;

    private double wantedTop;
    private double wantedRight;
    private double wantedBottom;
    private double leastSquared;

    /** A place that is as near to it as any, whether or not the body fits there. */
    private int middleColumn;

    private int middleRow;

    NearestOpenTiles(TileGraph graph) {
        this.graph = graph;
        frame = graph.frame;
        solidTile = new RectArea(graph);
    }

    /** Sets what the searches that follow measure from, in pixels. It may be off the grid. */
    void aimAt(double x, double y, double width, double height) {
        wantedLeft = x;
        wantedTop = y;
        wantedRight = x + width;
        wantedBottom = y + height;
        double middleX = x + width / 2;
        double middleY = y + height / 2;
        middleColumn = Ints.clamp((long) frame.tileXAt(middleX, middleY) - frame.minX, 0, frame.width - 1);
        middleRow = Ints.clamp((long) frame.tileYAt(middleX, middleY) - frame.minY, 0, frame.height - 1);
    }

    /** Finds a point's own place if the body fits there, and otherwise the nearest. */
    void findStarts(double x, double y) {
        if (!findOwnPlace(x, y)) {
            findNearest();
        }
    }

    /**
     * Finds a point's own place if the body fits there. Otherwise it finds all places beside the goal's tile if that is
     * solid, or the nearest that cover it if it is open, as a nearer one could lie behind a wall. Failing those, it
     * finds the nearest of all.
     */
    void findEnds(double x, double y, int goalTileX, int goalTileY) {
        if (findOwnPlace(x, y)) {
            return;
        }
        int goal = frame.tile(goalTileX, goalTileY);
        if (goal != TileFrame.NONE && frame.isHexagonal()) {
            addHexagonsAround(goalTileX, goalTileY);
        } else if (goal != TileFrame.NONE && graph.grid.isSolid(goalTileX, goalTileY)) {
            solidTile.setTile(goalTileX, goalTileY);
            solidTile.addPlacesTo(found);
        } else if (goal != TileFrame.NONE) {
            int column = frame.column(goal);
            int row = frame.row(goal);
            tryPlaces(Math.max(0, column - frame.bodyTiles + 1), Math.max(0, row - frame.bodyTiles + 1), column, row);
        }
        if (found.size() == 0) {
            findNearest();
        }
    }

    /** Finds all places that are equally near. There are none only if the body fits nowhere. */
    void findNearest() {
        clear();
        int searched = -1;
        for (int reach = 0; searchRing(searched, reach); reach += reach / 2 + 1) {
            searched = reach;
        }
    }

    /** The square of the pixels from a place's centre to what is wanted. */
    double distanceSquared(int tile) {
        double x = frame.centerXOf(tile);
        double y = frame.centerYOf(tile);
        return gapSquared(x - wantedRight, wantedLeft - x) + gapSquared(y - wantedBottom, wantedTop - y);
    }

    private void addHexagonsAround(int tileX, int tileY) {
        for (int left = graph.steps.ofHexagon(tileX - frame.minX, tileY - frame.minY); left != 0; left &= left - 1) {
            int step = Integer.numberOfTrailingZeros(left);
            int tile = frame.tile(tileX + Steps.x(step), tileY + Steps.y(step));
            if (graph.isOpen(tile)) {
                found.put(tile, 0);
            }
        }
    }

    private boolean findOwnPlace(double x, double y) {
        aimAt(x, y, 0, 0);
        clear();
        int own = frame.tileAt(x, y);
        if (graph.isOpen(own)) {
            found.put(own, 0);
        }
        return found.size() > 0;
    }

    private void clear() {
        found.clear();
        leastSquared = Double.POSITIVE_INFINITY;
    }

    /** Searches the blocks between two squares. False if all are too far, as all beyond them then are. */
    private boolean searchRing(int inner, int outer) {
        int middleX = middleColumn / SIDE;
        int middleY = middleRow / SIDE;
        int lastX = Math.min((frame.width - 1) / SIDE, middleX + outer);
        int lastY = Math.min((frame.height - 1) / SIDE, middleY + outer);
        boolean isAnyNear = false;
        for (int blockY = Math.max(0, middleY - outer); blockY <= lastY; blockY++) {
            for (int blockX = Math.max(0, middleX - outer); blockX <= lastX; blockX++) {
                if (Math.abs(blockY - middleY) <= inner && Math.abs(blockX - middleX) <= inner) {
                    blockX = middleX + inner;
                } else {
                    isAnyNear |= searchBlock(blockX * SIDE, blockY * SIDE);
                }
            }
        }
        return isAnyNear;
    }

    /** False if it is too far. */
    private boolean searchBlock(int left, int top) {
        int right = Math.min(frame.width, left + SIDE) - 1;
        int bottom = Math.min(frame.height, top + SIDE) - 1;
        boolean isNear = gapXSquared(left, right) + gapYSquared(top, bottom) <= leastSquared;
        if (isNear && graph.hasRoomInBlock(left, top)) {
            tryPlaces(left, top, right, bottom);
        }
        return isNear;
    }

    /** From the nearest outwards, so that a near place rules most others out. */
    private void tryPlaces(int left, int top, int right, int bottom) {
        int middle = Ints.clamp(middleRow, top, bottom);
        for (int row = middle; row >= top && gapYSquared(row, row) <= leastSquared; row--) {
            tryRow(row, left, right);
        }
        for (int row = middle + 1; row <= bottom && gapYSquared(row, row) <= leastSquared; row++) {
            tryRow(row, left, right);
        }
    }

    private void tryRow(int row, int left, int right) {
        double gapY = gapYSquared(row, row);
        int middle = Ints.clamp(middleColumn, left, right);
        int column = middle;
        while (column >= left && tryPlace(column, row, gapY)) {
            column--;
        }
        column = middle + 1;
        while (column <= right && tryPlace(column, row, gapY)) {
            column++;
        }
    }

    /** False if it is too far, as all beyond it then are. */
    private boolean tryPlace(int column, int row, double gapY) {
        placesTried++;
        int tile = frame.at(column, row);
        if (gapXSquared(column, column) + gapY > leastSquared) {
            return false;
        }
        double squared = distanceSquared(tile);
        if (squared <= leastSquared && graph.isOpen(tile) && excluded.get(tile, -1) < 0) {
            if (squared < leastSquared) {
                found.clear();
            }
            found.put(tile, 0);
            leastSquared = squared;
        }
        return true;
    }

    /** Hexagons are not in line, so for them it is a lower bound, with a tile to spare. */
    private double gapXSquared(int firstColumn, int lastColumn) {
        int spare = frame.isHexagonal() ? frame.tileWidth : 0;
        double left = frame.centerX(frame.minX + firstColumn, frame.minY) - spare;
        double right = frame.centerX(frame.minX + lastColumn, frame.minY) + spare;
        return gapSquared(left - wantedRight, wantedLeft - right);
    }

    private double gapYSquared(int firstRow, int lastRow) {
        int spare = frame.isHexagonal() ? frame.tileHeight : 0;
        double first = frame.centerY(frame.minX, frame.minY + firstRow);
        double last = frame.centerY(frame.minX, frame.minY + lastRow);
        // A layout's y may fall from row to row.
        double top = Math.min(first, last) - spare;
        double bottom = Math.max(first, last) + spare;
        return gapSquared(top - wantedBottom, wantedTop - bottom);
    }

    private static double gapSquared(double past, double before) {
        double gap = past > 0 ? past : before > 0 ? before : 0;
        return gap * gap;
    }
}
