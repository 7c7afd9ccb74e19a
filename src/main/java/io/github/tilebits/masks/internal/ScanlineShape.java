package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.internal.util.World;
import java.util.Arrays;

/**
 * Scanline polygon fill under the even-odd rule, sampled at pixel centres. It keeps an active edge table, so rows are
 * cheapest in rising order.
 */
public final strictfp class ScanlineShape {
    /** Around its pixels. */
    final IntBox box = new IntBox();

    private final double[] xy;
    private final int[] crossings;

    /** The centres of the discs on the ends of a line. A polygon has none. */
    private final double[] ends;

    private final double radius;

    /** The edges by their first row: that in the high half, and in the low half the index in {@link #xy} of the end. */
    private final long[] edges;

    /** The edges that have begun by {@link #lastRow} and have not ended. */
    private final int[] active;

    private int activeCount;
    private int begun;
    private int lastRow;

    /** The polygon x0, y0, x1, y1, … */
    public ScanlineShape(double[] xy) {
        this(xy, new double[0], 0);
    }

    private ScanlineShape(double[] xy, double[] ends, double radius) {
        double[] extent = ends.length == 0 ? xy : ends;
        for (int i = 0; i < extent.length; i += 2) {
            box.include(
                    firstPixelFrom(extent[i] - radius),
                    firstPixelFrom(extent[i + 1] - radius),
                    firstPixelFrom(extent[i] + radius),
                    firstPixelFrom(extent[i + 1] + radius));
        }
        this.ends = ends;
        this.radius = radius;
        this.xy = xy;
        crossings = new int[xy.length / 2];
        active = new int[crossings.length];
        edges = new long[crossings.length];
        for (int end = 0; end < xy.length; end += 2) {
            edges[end / 2] = Bits.join(end, (int) Math.floor(Math.min(xy[startOf(end) + 1], xy[end + 1])));
        }
        Arrays.sort(edges);
    }

    /** A thick line with round ends: a rectangle with a disc on each end. */
    public static ScanlineShape capsule(double x0, double y0, double x1, double y1, double radius) {
        double dx = x1 - x0;
        double dy = y1 - y0;
        double length = Scalars.length(dx, dy);
        double sideX = length == 0 ? 0 : -dy / length * radius;
        double sideY = length == 0 ? 0 : dx / length * radius;
        double[] shaft = {x0 + sideX, y0 + sideY, x1 + sideX, y1 + sideY, x1 - sideX, y1 - sideY, x0 - sideX, y0 - sideY
        };
        return new ScanlineShape(shaft, new double[] {x0, y0, x1, y1}, radius);
    }

    /** The first pixel whose centre is at or past a coordinate, kept within the world. */
    private static int firstPixelFrom(double coordinate) {
        return Ints.clamp((long) Math.ceil(coordinate - 0.5), -World.LIMIT, World.LIMIT);
    }

    /** The pixels of a row whose centres are inside: a first x and an end x for each span, in rising order. */
    int[] spans(int y) {
        if (y < lastRow) {
            begun = 0;
            activeCount = 0;
        }
        lastRow = y;
        while (begun < edges.length && edges[begun] >> Integer.SIZE <= y) {
            active[activeCount++] = (int) edges[begun++];
        }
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
        return ends.length == 0 ? Arrays.copyOf(crossings, count) : withDiscs(count, centreY);
    }

    /** The one span that holds the crossings of a line's shaft, and its discs. A line is convex. */
    private int[] withDiscs(int count, double y) {
        int first = count == 0 ? World.LIMIT : crossings[0];
        int end = count == 0 ? -World.LIMIT : crossings[count - 1];
        for (int i = 0; i < ends.length; i += 2) {
            double dy = y - ends[i + 1];
            if (Math.abs(dy) < radius) {
                double halfWidth = Math.sqrt(radius * radius - dy * dy);
                first = Math.min(first, firstPixelFrom(ends[i] - halfWidth));
                end = Math.max(end, firstPixelFrom(ends[i] + halfWidth));
            }
        }
        return first < end ? new int[] {first, end} : new int[0];
    }

    private int startOf(int end) {
        return (end == 0 ? xy.length : end) - 2;
    }

    private int crossing(int from, int to, double y) {
        return firstPixelFrom(xy[from] + (y - xy[from + 1]) * (xy[to] - xy[from]) / (xy[to + 1] - xy[from + 1]));
    }
}
