package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/** How far a walker reaches from its centre, in {@link Fixed8} units. */
public final strictfp class BodyShape {
    private static final int MAX_SIZE_PIXELS = World.LIMIT / 4;

    /** In pixels. Below these, a staircase has no more corners than a polygon. */
    private static final int MIN_POLYGON_RADIUS = 2;

    private static final int MIN_POLYGON_ROW_HEIGHT = 4;

    final double trueHalfWidth;
    final double trueHalfHeight;

    /** Rounded up. */
    final int halfWidth;

    final int halfHeight;
    public final boolean round;

    /** What stands for a circle in the mesh. Without it, that is a staircase with steps a pixel high. */
    final @Nullable CirclePolygon polygon;

    /** Whether it is a polygon exactly one or two rows high. */
    private final boolean fillsRows;

    /** @param rowHeight in pixels, of the terrain that a polygon is for; 0 for no polygon */
    private BodyShape(double halfWidthPixels, double halfHeightPixels, boolean round, int rowHeight) {
        trueHalfWidth = halfWidthPixels * Fixed8.PER_PIXEL;
        trueHalfHeight = halfHeightPixels * Fixed8.PER_PIXEL;
        halfWidth = (int) Math.ceil(trueHalfWidth);
        halfHeight = (int) Math.ceil(trueHalfHeight);
        this.round = round && halfWidth > 0;
        polygon = rowHeight > 0 ? new CirclePolygon(halfWidth) : null;
        int row = rowHeight * Fixed8.PER_PIXEL;
        fillsRows = rowHeight > 0 && (halfHeight == row || 2 * halfHeight == row);
    }

    public static BodyShape point() {
        return new BodyShape(0, 0, false, 0);
    }

    /** A circle with the smallest mesh for a terrain, which on tiles is {@linkplain RectMesh#isSlanted slanted}. */
    public static BodyShape circleOn(Terrain terrain, double radius) {
        Require.within("radius", radius, 0, MAX_SIZE_PIXELS);
        boolean asPolygon = radius >= MIN_POLYGON_RADIUS && terrain.cellHeight() >= MIN_POLYGON_ROW_HEIGHT;
        return new BodyShape(radius, radius, true, asPolygon ? terrain.cellHeight() : 0);
    }

    public static BodyShape box(double width, double height) {
        Require.within("width", width, 0, MAX_SIZE_PIXELS);
        Require.within("height", height, 0, MAX_SIZE_PIXELS);
        return new BodyShape(width / 2, height / 2, false, 0);
    }

    public boolean hasSize() {
        return halfWidth > 0 || halfHeight > 0;
    }

    /**
     * A box does, as in the collider, and so does a polygon one or two rows high. A slit for a larger one could end on
     * a slanted side, where the mesh has no way to hold a corner. A point or a line would slip between two walls that
     * touch.
     */
    boolean passesExactGaps() {
        return round ? fillsRows : halfWidth > 0 && halfHeight > 0;
    }

    /** Half the width of the flat top of a box or a polygon. */
    int halfTopWidth() {
        return polygon == null ? halfWidth : polygon.gap(0);
    }

    /** How far a rect's side can be from its {@link RectMesh#wallX}. */
    int slack() {
        return polygon == null ? 0 : halfWidth;
    }

    /** How far it reaches sideways at a height {@code gap} from its centre, which is at most its half height. */
    int reachAt(int gap) {
        return round ? (int) Math.ceil(Math.sqrt((double) (halfHeight - gap) * (halfHeight + gap))) : halfWidth;
    }

    /** The next y at which the free spans may change their course. For a staircase that is at least every pixel. */
    int nextChange(int y, int rowHeight) {
        long next = nextAtGap(y, halfHeight, rowHeight);
        if (polygon != null) {
            for (int vertex = 0; vertex < polygon.vertexCount() - 1; vertex++) {
                next = Math.min(next, nextAtGap(y, polygon.gap(vertex), rowHeight));
            }
        } else if (round) {
            next = Math.min(next, nextMultiple(y, Fixed8.PER_PIXEL));
        }
        return Ints.saturate(next);
    }

    /** The next y that is a certain gap above or below a line between rows. */
    private static long nextAtGap(long y, int gap, int rowHeight) {
        return Math.min(nextMultiple(y - gap, rowHeight) + gap, nextMultiple(y + gap, rowHeight) - gap);
    }

    private static long nextMultiple(long value, long step) {
        return (Ints.floorDiv(value, step) + 1) * step;
    }
}
