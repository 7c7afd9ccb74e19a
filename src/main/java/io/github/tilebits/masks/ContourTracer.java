package io.github.tilebits.masks;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.terrain.BitmapMask;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Contour tracing along the edges of pixels (crack following). Each run of solid pixels has two vertical sides: side
 * {@code 2 * run} at its first pixel, walked towards smaller y, and side {@code 2 * run + 1} past its last, walked
 * towards larger y.
 *
 * <p>Where two pixels of one island touch diagonally, the walk crosses from one to the other. That separates the two
 * empty pixels there into different rings, so that no ring touches itself.
 */
final class ContourTracer {
    private static final int MAX_CORNERS = 1 << 20;

    private final BitmapMask mask;
    private final Islands islands;
    private final BitSet walked = new BitSet();
    private final IntTable corners = new IntTable(2);
    private int totalCorners;

    ContourTracer(BitmapMask mask) {
        this.mask = mask;
        islands = Islands.of(mask);
    }

    /** For each island, its outer ring and then its holes. A ring is the corners x0, y0, x1, y1, … */
    List<List<int[]>> traceAll() {
        List<List<int[]>> rings = new ArrayList<>();
        for (int side = 0; side < 2 * islands.runs.size(); side = walked.nextClearBit(side)) {
            int island = islands.islandOfRun[side / 2];
            if (island == rings.size()) {
                rings.add(new ArrayList<int[]>(1));
            }
            rings.get(island).add(trace(side, island));
        }
        return rings;
    }

    private int[] trace(int firstSide, int island) {
        corners.clear();
        int dx = 0;
        int dy = firstSide % 2 == 0 ? -1 : 1;
        int x = dy < 0 ? islands.runs.start(firstSide / 2) : islands.runs.end(firstSide / 2);
        int y = islands.runs.y(firstSide / 2) + (dy < 0 ? 1 : 0);
        while (dy == 0 || markSide(x, y, dy)) {
            x += dx;
            y += dy;
            // The two pixels ahead: that on the open side of the edge, and that on the solid side.
            int outerX = x + ((dx + dy) >> 1);
            int outerY = y + ((dy - dx) >> 1);
            boolean turnsOut = mask.isSolid(outerX, outerY) && islands.indexAt(outerX, outerY) == island;
            if (turnsOut || !mask.isSolid(outerX - dy, outerY + dx)) {
                if (++totalCorners > MAX_CORNERS) {
                    throw new IllegalArgumentException("mask must have at most " + MAX_CORNERS
                            + " corners in its outlines, but has more: crop it");
                }
                corners.add(x, y);
                int newDx = turnsOut ? dy : -dy;
                dy = turnsOut ? -dx : dx;
                dx = newDx;
            }
        }
        return Arrays.copyOf(corners.values(), 2 * corners.size());
    }

    /** Marks the side that leads from a corner along y, and says whether it is new. */
    private boolean markSide(int x, int y, int dy) {
        int side = dy < 0 ? 2 * islands.runs.firstFrom(x, y - 1) : 2 * islands.runs.firstFrom(x - 1, y) + 1;
        boolean isNew = !walked.get(side);
        walked.set(side);
        return isNew;
    }
}
