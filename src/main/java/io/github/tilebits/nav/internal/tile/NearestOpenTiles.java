package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.IntMap;

/** Finds the places where the body fits that stand in for a point, a tile or a rectangle where it does not. */
final strictfp class NearestOpenTiles extends GoalTiles {
    /** Its keys are the result of the last search, in an order that depends on their positions alone. */
    final IntMap found = new IntMap();

    /** Its keys are tiles that a search for the nearest passes over. */
    final IntMap excluded = new IntMap();

    /** How many places have been looked at. Tests measure the work by it. */
    long placesTried;

    /** How many pixels out the last {@link #findEnds} looked, if it went beyond the places around its goal. */
    double searchedPixels;

    private final RectArea solidTile;

    /** What the body's centre should be near to, in pixels. */
    private double wantedLeft;

    private double wantedTop;
    private double wantedRight;
    private double wantedBottom;
    private double leastSquared;

    NearestOpenTiles(TileGraph graph) {
        super(graph);
        solidTile = new RectArea(graph);
    }

    @Override
    boolean contains(int tile) {
        return found.size() == 1 ? found.key(0) == tile : found.get(tile, -1) == 0;
    }

    /** Sets what the searches that follow measure from, in pixels. It may be off the grid. */
    void aimAt(double x, double y, double width, double height) {
        wantedLeft = x;
        wantedTop = y;
        wantedRight = x + width;
        wantedBottom = y + height;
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
        searchedPixels = 0;
        if (!findOwnPlace(x, y) && frame.tile(goalTileX, goalTileY) != TileFrame.NONE) {
            boolean isSolid = graph.grid.isSolid(goalTileX, goalTileY);
            int reach = isSolid ? 1 : 0;
            solidTile.setTile(goalTileX, goalTileY);
            leastSquared = Double.POSITIVE_INFINITY;
            for (int tileY = goalTileY - frame.bodyTiles + 1 - reach; tileY <= goalTileY + reach; tileY++) {
                for (int tileX = goalTileX - frame.bodyTiles + 1 - reach; tileX <= goalTileX + reach; tileX++) {
                    int tile = frame.tile(tileX, tileY);
                    if (!isSolid) {
                        keepIfNearest(tile);
                    } else if (graph.isOpen(tile) && isBeside(tile, frame.tile(goalTileX, goalTileY))) {
                        add(tile);
                    }
                }
            }
        }
        if (found.size() == 0) {
            findNearest();
        }
    }

    /**
     * Finds all places that are equally near. There are none only if the body fits nowhere. Its reach doubles, so that
     * nothing is read that lies far beyond them.
     */
    void findNearest() {
        found.clear();
        int side = 2 * Integer.highestOneBit(Math.max(NodeReader.SIDE, Math.max(frame.width, frame.height)));
        double toGrid = Math.sqrt(squaredToSquare(0, 0, side));
        double across = (frame.width + 2.0) * frame.tileWidth + (frame.height + 2.0) * frame.tileHeight;
        for (double reach = frame.tileWidth + frame.tileHeight; found.size() == 0 && reach <= 2 * across; reach *= 2) {
            searchedPixels = toGrid + reach;
            leastSquared = searchedPixels * searchedPixels;
            searchSquare(0, 0, side);
        }
    }

    /** The square of the pixels from a place's centre to what is wanted. */
    double distanceSquared(int tile) {
        double x = frame.centerXOf(tile);
        double y = frame.centerYOf(tile);
        return squaredToBox(x, y, x, y);
    }

    private boolean isBeside(int tile, int goal) {
        return frame.isHexagonal() ? graph.lengthBetween(tile, goal) == Steps.STRAIGHT : solidTile.contains(tile);
    }

    private boolean findOwnPlace(double x, double y) {
        aimAt(x, y, 0, 0);
        found.clear();
        int own = frame.tileAt(x, y);
        if (graph.isOpen(own)) {
            add(own);
        }
        return found.size() > 0;
    }

    /** Branch and bound on the quarters of a square of places. */
    private void searchSquare(int column, int row, int side) {
        if (column >= frame.width || row >= frame.height || squaredToSquare(column, row, side) > leastSquared) {
            return;
        }
        if (side == 1) {
            keepIfNearest(frame.at(column, row));
        } else if (side != NodeReader.SIDE || graph.mayHaveRoomInBlock(column, row)) {
            for (int quarter = 0; quarter < 4; quarter++) {
                searchSquare(column + (quarter & 1) * side / 2, row + (quarter >> 1) * side / 2, side / 2);
            }
        }
    }

    private void keepIfNearest(int tile) {
        placesTried++;
        if (graph.isOpen(tile) && distanceSquared(tile) <= leastSquared && excluded.get(tile, -1) < 0) {
            if (distanceSquared(tile) < leastSquared) {
                found.clear();
            }
            leastSquared = distanceSquared(tile);
            add(tile);
        }
    }

    private void add(int tile) {
        include(tile, found.size() == 0);
        found.put(tile, 0);
    }

    /** Hexagons are not in line, so for them it is a lower bound, with a tile to spare. */
    private double squaredToSquare(int column, int row, int side) {
        int spare = frame.isHexagonal() ? 1 : 0;
        int firstX = frame.minX + column - spare;
        int firstY = frame.minY + row - spare;
        int lastX = frame.minX + Math.min(frame.width, column + side) - 1 + spare;
        int lastY = frame.minY + Math.min(frame.height, row + side) - 1 + spare;
        double y0 = frame.centerY(firstX, firstY);
        double y1 = frame.centerY(lastX, lastY);
        // A layout's y may fall from row to row.
        return squaredToBox(
                frame.centerX(firstX, firstY), y0 < y1 ? y0 : y1, frame.centerX(lastX, lastY), y0 < y1 ? y1 : y0);
    }

    private double squaredToBox(double x0, double y0, double x1, double y1) {
        double dx = x0 > wantedRight ? x0 - wantedRight : x1 < wantedLeft ? wantedLeft - x1 : 0;
        double dy = y0 > wantedBottom ? y0 - wantedBottom : y1 < wantedTop ? wantedTop - y1 : 0;
        return dx * dx + dy * dy;
    }
}
