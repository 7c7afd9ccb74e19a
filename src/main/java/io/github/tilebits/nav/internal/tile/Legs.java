package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.nav.internal.Polyline;

/** Straight moves, between any pixels, of a body that fills its squares or of a point on hexagons. */
final strictfp class Legs {
    private static final int BLOCKED = Integer.MAX_VALUE;

    private final TileGraph graph;
    private final TileFrame frame;

    Legs(TileGraph graph) {
        this.graph = graph;
        frame = graph.frame;
    }

    /** On hexagons, for a move within one or between two neighbours, whether it is sure to touch no other. */
    boolean isClear(double x0, double y0, double x1, double y1) {
        if (frame.isHexagonal()) {
            return frame.tileAt(x0, y0) == frame.tileAt(x1, y1) || (isCenter(x0, y0) && isCenter(x1, y1));
        }
        return highestCost(x0, y0, x1, y1, TileFrame.NONE) != BLOCKED;
    }

    /**
     * The highest cost of the places, bar one, that the body overlaps on its way, or {@link #BLOCKED}. Between places
     * it covers just the tiles of the two or four around it, so this holds for a body of any size.
     */
    int highestCost(double x0, double y0, double x1, double y1, int exceptTile) {
        double u0 = (x0 - frame.centerX(frame.minX, frame.minY)) / frame.tileWidth;
        double u1 = (x1 - frame.centerX(frame.minX, frame.minY)) / frame.tileWidth;
        double v0 = (y0 - frame.centerY(frame.minX, frame.minY)) / frame.tileHeight;
        double v1 = (y1 - frame.centerY(frame.minX, frame.minY)) / frame.tileHeight;
        double top = Math.min(v0, v1);
        double bottom = Math.max(v0, v1);
        double left = Math.min(u0, u1);
        double right = Math.max(u0, u1);
        if (left < 0 || top < 0 || right > frame.width - 1 || bottom > frame.height - 1) {
            return BLOCKED;
        }
        int highest = 0;
        for (int row = (int) top; row < bottom + 1; row++) {
            // The product comes first, so that a leg between centres passes a corner exactly.
            double a = v0 == v1 ? u0 : u0 + (Math.max(top, row - 1) - v0) * (u1 - u0) / (v1 - v0);
            double b = v0 == v1 ? u1 : u0 + (Math.min(bottom, row + 1) - v0) * (u1 - u0) / (v1 - v0);
            int last = frame.at((int) Math.ceil(Math.min(right, Math.max(a, b))), row);
            for (int tile = frame.at((int) Math.max(left, Math.min(a, b)), row); tile <= last; tile++) {
                int cost = graph.costOf(tile);
                if (cost == 0) {
                    return BLOCKED;
                }
                highest = tile == exceptTile ? highest : Math.max(highest, cost);
            }
        }
        return highest;
    }

    /**
     * Adds the point at which a body, off the centre of a tile, is lined up for a move between there and another point.
     * It is as near to the centre as the body gets without going back along x or y. Going by the centre itself would
     * turn a unit round each time that it plans again. On hexagons the other point is a neighbour's centre, and the
     * point added is the middle of the edge between the two.
     */
    void addLineUp(int tile, double x, double y, double otherX, double otherY, Polyline out) {
        if (frame.isHexagonal()) {
            out.add((frame.centerXOf(tile) + otherX) / 2, (frame.centerYOf(tile) + otherY) / 2);
        } else {
            out.add(median(x, frame.centerXOf(tile), otherX), median(y, frame.centerYOf(tile), otherY));
        }
    }

    void lineUpIfBlocked(int tile, double x, double y, double toX, double toY, Polyline out) {
        if (!isClear(x, y, toX, toY)) {
            addLineUp(tile, x, y, toX, toY, out);
        }
    }

    private boolean isCenter(double x, double y) {
        int tile = frame.tileAt(x, y);
        return x == frame.centerXOf(tile) && y == frame.centerYOf(tile);
    }

    private static double median(double a, double b, double c) {
        return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
    }
}
