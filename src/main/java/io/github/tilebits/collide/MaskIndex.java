package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.HeapSort;
import io.github.tilebits.collide.internal.SpatialHash;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Spans;
import io.github.tilebits.terrain.BitmapMask;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds, among many placed masks, those at a point, in an area or on a ray. Only solid pixels count, and masks
 * elsewhere add nothing to the cost.
 *
 * <p>Each {@code find} query replaces the contents of the caller's list with its results, in the order in which they
 * were added. With an {@link ArrayList} that has room, it allocates nothing. Any number of threads may query an index,
 * each with its own list or {@link MaskHit}, while none changes it or its shapes.
 *
 * @param <T> the caller's objects that are attached to the masks
 */
public final strictfp class MaskIndex<T> {
    private final SpatialHash<PlacedMask<T>> hash = new SpatialHash<>();
    private long added;

    /** An empty index that covers the whole world. */
    public MaskIndex() {}

    /**
     * Places a shape with its pixel (0, 0) at (x, y). The shape is not copied: it can be placed many times, and its
     * edits show at once.
     *
     * @throws IllegalArgumentException if the position or the shape's bounds there are outside the world
     */
    public PlacedMask<T> add(BitmapMask shape, int x, int y, T value) {
        PlacedMask<T> placed = new PlacedMask<>(hash, shape, x, y, Objects.requireNonNull(value, "value"));
        placed.order = added++;
        return placed;
    }

    /** How many masks are in the index. */
    public int size() {
        return hash.size();
    }

    /**
     * Finds the masks that are solid at a world point, and returns how many there are.
     *
     * @throws IllegalArgumentException if a coordinate is NaN
     */
    public int findAt(double x, double y, List<PlacedMask<T>> out) {
        Require.number("x", x);
        Require.number("y", y);
        int pixelX = Spans.cellAt(x, 1);
        int pixelY = Spans.cellAt(y, 1);
        return find(pixelX, pixelY, pixelX, pixelY, null, 0, 0, out);
    }

    /**
     * Finds the masks with a solid pixel in a rectangle, and returns how many there are. Touching is not overlapping,
     * and a rectangle with no width or height overlaps nothing.
     *
     * @throws IllegalArgumentException if the corner is not finite, or a size is negative or NaN
     */
    public int findIn(double x, double y, double width, double height, List<PlacedMask<T>> out) {
        if (!Spans.hasArea(x, y, width, height)) {
            out.clear();
            return 0;
        }
        int right = Spans.lastCell(x, width, 1);
        return find(Spans.cellAt(x, 1), Spans.cellAt(y, 1), right, Spans.lastCell(y, height, 1), null, 0, 0, out);
    }

    /**
     * Finds the masks that share a solid pixel with a shape at (x, y), and returns how many there are. Asked about one
     * of its own masks, the index finds that one too.
     */
    public int findOverlapping(BitmapMask shape, int x, int y, List<PlacedMask<T>> out) {
        int left = Ints.saturate((long) x + shape.minX());
        int top = Ints.saturate((long) y + shape.minY());
        int right = Ints.saturate(left + (shape.width() - 1L));
        return find(left, top, right, Ints.saturate(top + (shape.height() - 1L)), shape, x, y, out);
    }

    /**
     * Finds the first mask on the way from one point to another. The masks count as one solid, by the rule of
     * {@link io.github.tilebits.sight.RayCaster}: a ray may graze an outline, leave from it or end on it, but cannot
     * slip between masks that touch. The ends are rounded to 1/256 pixel.
     *
     * @param ignored a mask that the ray passes through, such as the shooter's, or null
     * @param hit receives the hit, and is left alone if there is none
     * @return true if a mask was hit
     * @throws IllegalArgumentException if a coordinate is NaN or beyond ±4,194,304
     */
    public boolean cast(double x0, double y0, double x1, double y1, @Nullable PlacedMask<T> ignored, MaskHit<T> hit) {
        return hit.caster.cast(hash, x0, y0, x1, y1, ignored, null, hit.point);
    }

    /** Finds the masks with a solid pixel in a rectangle, corners included; with a shape at (x, y), in that. */
    private int find(
            int x0, int y0, int x1, int y1, @Nullable BitmapMask shape, int x, int y, List<PlacedMask<T>> out) {
        hash.collect(x0, y0, x1, y1, out);
        for (int i = out.size() - 1; i >= 0; i--) {
            PlacedMask<T> placed = out.get(i);
            if (shape == null
                    ? !placed.anySolid(x0, y0, x1, y1)
                    : !placed.shape().overlaps(shape, x - placed.x(), y - placed.y())) {
                out.set(i, out.get(out.size() - 1));
                out.remove(out.size() - 1);
            }
        }
        HeapSort.sort(out, placed -> placed.order);
        return out.size();
    }
}
