package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.bits.Bits;
import java.util.Arrays;

/**
 * Scanline polygon fill under the even-odd rule, sampled at pixel centres. It keeps an active edge table, so rows are
 * cheapest in rising order.
 */
public final strictfp class PolygonShape extends ScanlineShape {
    private final double[] xy;
    private final int[] crossings;

    /** The edges by their first row: that in the high half, and in the low half the index in {@link #xy} of the end. */
    private final long[] edges;

    /** The edges that have begun by {@link #lastRow} and have not ended. */
    private final int[] active;

    private int activeCount;
    private int begun;
    private int lastRow;

    public PolygonShape(double[] xy) {
        super(xy, 0);
        this.xy = xy;
        crossings = new int[xy.length / 2];
        active = new int[crossings.length];
        edges = new long[crossings.length];
        for (int end = 0; end < xy.length; end += 2) {
            edges[end / 2] = Bits.join(end, (int) Math.floor(Math.min(xy[startOf(end) + 1], xy[end + 1])));
        }
        Arrays.sort(edges);
    }

    @Override
    int[] spans(int y) {
        activateEdges(y);
        double centreY = y + 0.5;
        int count = 0;
        int kept = 0;
        for (int i = 0; i < activeCount; i++) {
            int end = active[i];
            int start = startOf(end);
            boolean endsBeyond = xy[end + 1] > centreY;
            boolean startsBeyond = xy[start + 1] > centreY;
            if (endsBeyond != startsBeyond) {
                // Always from the end with the smaller y, so that polygons that share an edge round it alike.
                crossings[count++] = endsBeyond ? crossing(start, end, centreY) : crossing(end, start, centreY);
            }
            if (endsBeyond || startsBeyond) {
                active[kept++] = end;
            }
        }
        activeCount = kept;
        Arrays.sort(crossings, 0, count);
        return Arrays.copyOf(crossings, count);
    }

    private void activateEdges(int y) {
        if (y < lastRow) {
            begun = 0;
            activeCount = 0;
        }
        lastRow = y;
        while (begun < edges.length && edges[begun] >> Integer.SIZE <= y) {
            active[activeCount++] = (int) edges[begun++];
        }
    }

    private int startOf(int end) {
        return (end == 0 ? xy.length : end) - 2;
    }

    private int crossing(int from, int to, double y) {
        return firstPixelFrom(xy[from] + (y - xy[from + 1]) * (xy[to] - xy[from]) / (xy[to + 1] - xy[from + 1]));
    }
}
