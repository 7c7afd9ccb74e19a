package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.Angles;
import io.github.tilebits.internal.util.Fixed8;
import java.util.Arrays;

/**
 * The regular polygon with the fewest sides that holds a circle, has a flat top and upright sides, and is everywhere
 * less than a pixel from it. Up to a radius of 12 pixels that is an octagon.
 *
 * <p>It keeps one quarter, as the reach sideways at each vertex's gap above or below the centre, in {@link Fixed8}
 * units. Edge 0 is the upright one, and edge i ends at vertex i.
 */
final strictfp class CirclePolygon {
    /** A pixel, less what rounding can add to a vertex and then to a point on an edge. */
    private static final double MAX_ERROR = Fixed8.PER_PIXEL - 2.5;

    private final int[] gaps;
    private final int[] reaches;

    CirclePolygon(int radius) {
        int count = 2;
        while (radius / Angles.cos(45.0 / count) - radius > MAX_ERROR) {
            count++;
        }
        double outerRadius = radius / Angles.cos(45.0 / count);
        gaps = new int[count];
        reaches = new int[count];
        for (int vertex = 0; vertex < count; vertex++) {
            double gap = outerRadius * Angles.sin(45.0 * (2 * vertex + 1) / count);
            gaps[vertex] = vertex == count - 1 ? radius : (int) Math.ceil(gap);
            reaches[count - 1 - vertex] = gaps[vertex];
        }
    }

    int vertexCount() {
        return gaps.length;
    }

    int gap(int vertex) {
        return gaps[vertex];
    }

    /** The edge that goes on outwards from a gap, which is less than the radius. */
    int edgeFrom(int gap) {
        int found = Arrays.binarySearch(gaps, gap);
        return found >= 0 ? found + 1 : ~found;
    }

    /** An x, plus the reach at a gap along an edge. Equal sums give the same bits, whatever the edge and the x. */
    double addReach(int x, int edge, int gap) {
        if (edge == 0) {
            return x + reaches[0];
        }
        int height = gaps[edge] - gaps[edge - 1];
        long rise = (long) (reaches[edge - 1] - reaches[edge]) * (gaps[edge] - gap);
        long whole = rise / height;
        return (double) (x + reaches[edge] + whole) + (double) (rise % height) / height;
    }
}
