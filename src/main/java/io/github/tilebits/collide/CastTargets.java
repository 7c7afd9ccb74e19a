package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.HeapSort;
import io.github.tilebits.collide.internal.Quadrants;
import io.github.tilebits.collide.internal.Segment;
import io.github.tilebits.collide.internal.SpatialHash;
import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The things that a ray can hit, and which {@link Quadrants} they fill around a point. */
final strictfp class CastTargets<T> {
    private static final HeapSort.Key<Body> BY_ORDER = body -> body.order;

    final BoxIndex<Body> bodies;

    /** The mask or body that the ray passes through. */
    @Nullable
    Object ignored;

    @Nullable
    BodyFilter filter;

    SpatialHash<PlacedMask<T>> masks = new SpatialHash<>();

    // What around() has found first in the quadrants asked for, unless that was terrain.
    @Nullable
    PlacedMask<T> firstMask;

    @Nullable
    Body firstBody;

    private final Segment ray;
    private final @Nullable SceneLayer ground;
    private final List<PlacedMask<T>> masksAround = new ArrayList<>();
    private final List<Body> bodiesAround = new ArrayList<>();

    CastTargets(Segment ray, @Nullable Terrain ground, @Nullable BodySet set) {
        this.ray = ray;
        this.ground = ground == null ? null : new SceneLayer.OfCells(ground);
        bodies = set == null ? new BoxIndex<>() : set.index;
    }

    /** Lets go of the game's objects. */
    void release() {
        ignored = null;
        filter = null;
        firstBody = null;
        masksAround.clear();
        bodiesAround.clear();
    }

    /** In order of adding. */
    void collectBodies(int left, int top, int right, int bottom, List<Body> out) {
        bodies.collect(left, top, right, bottom, out);
        HeapSort.sort(out, BY_ORDER);
    }

    /** Stops the ray at a point if all that is there leaves no way through. */
    void probe(double x, double y) {
        ray.stopIfBlocked(x, y, around(x, y, 0));
    }

    int around(double x, double y, int wanted) {
        int left = Quadrants.pixelBefore(x);
        int top = Quadrants.pixelBefore(y);
        int solid = ground == null ? 0 : filledBy(ground, x, y);
        firstMask = null;
        firstBody = null;
        masks.collect(left, top, left + 1, top + 1, masksAround);
        HeapSort.sort(masksAround, mask -> mask.order);
        for (int i = 0; i < masksAround.size(); i++) {
            PlacedMask<T> mask = masksAround.get(i);
            int filled = accepts(mask) ? filledBy(mask.pixels, x, y) : 0;
            firstMask = (solid & wanted) == 0 && (filled & wanted) != 0 ? mask : firstMask;
            solid |= filled;
        }
        collectBodies(left, top, left + 1, top + 1, bodiesAround);
        for (int i = 0; i < bodiesAround.size(); i++) {
            Body body = bodiesAround.get(i);
            int filled = filledBy(body, x, y);
            firstBody = (solid & wanted) == 0 && (filled & wanted) != 0 ? body : firstBody;
            solid |= filled;
        }
        return solid;
    }

    static int filledBy(SceneLayer layer, double x, double y) {
        int left = Quadrants.pixelBefore(x);
        int columns = Quadrants.pixelAfter(x) - left + 1;
        long rows = layer.word(left, Quadrants.pixelBefore(y), columns) & Bits.upTo(columns - 1);
        rows |= (layer.word(left, Quadrants.pixelAfter(y), columns) & Bits.upTo(columns - 1)) << 2;
        // Inside a column, its pixel is on both sides of the point.
        return (int) (columns == 1 ? rows | rows << 1 : rows);
    }

    private int filledBy(Body body, double x, double y) {
        int filled = Quadrants.ofBox(x, y, body.x(), body.y(), body.x() + body.width(), body.y() + body.height());
        return filled != 0 && !body.isRound() && acceptsBox(body) ? filled : 0;
    }

    boolean accepts(PlacedMask<T> mask) {
        return !mask.equals(ignored) && !mask.pixels.oneWay;
    }

    boolean accepts(Body body) {
        bodies.locked = true;
        try {
            return !body.equals(ignored) && (filter == null || filter.accepts(body));
        } finally {
            bodies.locked = false;
        }
    }

    /** Faces are finer than a ray's ends. One that leaves a face or ends on it must not be rounded into the body. */
    boolean acceptsBox(Body body) {
        return !isRoundedInto(body.x, body.width, ray.givenX0, ray.x0, ray.stepX)
                && !isRoundedInto(body.y, body.height, ray.givenY0, ray.y0, ray.stepY)
                && !isRoundedInto(body.x, body.width, ray.givenX1, ray.x1, -ray.stepX)
                && !isRoundedInto(body.y, body.height, ray.givenY1, ray.y1, -ray.stepY)
                && accepts(body);
    }

    /** @param inwards the direction from this end of the ray to its other end */
    private static boolean isRoundedInto(long start, long length, double given, double rounded, int inwards) {
        double face = Fixed16.toPixels(inwards > 0 ? start + length : start);
        return (given - face) * inwards >= 0 && (rounded - face) * inwards < 0;
    }
}
