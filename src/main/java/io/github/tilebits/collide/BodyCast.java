package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.HashMarch;
import io.github.tilebits.collide.internal.Quadrants;
import io.github.tilebits.collide.internal.RoundedBoxes;
import io.github.tilebits.collide.internal.Segment;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Scalars;
import org.jspecify.annotations.Nullable;

/**
 * Casts a ray at bodies; at a box, by the slab test. Each time along the ray is one division of exact numbers, so a ray
 * exactly through a corner gets equal times for both faces.
 */
abstract strictfp class BodyCast extends HashMarch<Body> {
    /** A point that was computed to lie on a disc's outline is no further inside than this many pixels. */
    private static final double ON_OUTLINE = 1e-7;

    /** The disc that stopped the ray sooner than all that was met before it, and the ray's fraction there. */
    private @Nullable Body disc;

    private double discFraction;

    BodyCast(Segment ray) {
        super(ray);
    }

    /** Whether a body can stop the ray. */
    abstract boolean accepts(Body body);

    /** Stops the ray at a point if all that is there, bodies or not, leaves no way through. */
    abstract void probe(double x, double y);

    /** If it is a disc that stopped the ray, gives the hit that body and its normal, and says so. */
    final boolean describeDisc(SweepHit hit) {
        if (disc == null || discFraction != ray.fraction) {
            return false;
        }
        double outX = ray.x - disc.centerX();
        double outY = ray.y - disc.centerY();
        hit.startedInside = ray.fraction == 0 && isInside(disc, ray.givenX0, ray.givenY0);
        double length = hit.startedInside ? Scalars.length(ray.dx, ray.dy) : Scalars.length(outX, outY);
        hit.normalX = length == 0 ? 0 : (hit.startedInside ? -ray.dx : outX) / length;
        hit.normalY = length == 0 ? 0 : (hit.startedInside ? -ray.dy : outY) / length;
        hit.platform = null;
        hit.body = disc;
        return true;
    }

    @Override
    public void release() {
        super.release();
        disc = null;
    }

    @Override
    protected final void searchStretch(int left, int top, int right, int bottom) {
        for (int i = 0; i < near.size(); i++) {
            Body body = near.get(i);
            if (body.isRound()) {
                meetDisc(body);
            } else if (meet(body)) {
                followFace(body, left, top, right, bottom);
            }
        }
    }

    @Override
    protected final int filledBy(Body body, double x, double y) {
        double maxX = Fixed16.toPixels(body.x + body.width);
        double maxY = Fixed16.toPixels(body.y + body.height);
        int filled = Quadrants.ofBox(x, y, Fixed16.toPixels(body.x), Fixed16.toPixels(body.y), maxX, maxY);
        return filled != 0 && !body.isRound() && isTarget(body) ? filled : 0;
    }

    @Override
    protected final long orderOf(Body body) {
        return body.order;
    }

    /**
     * Faces are finer than the ends of a ray. One that leaves a face or ends on it must not be rounded into the body.
     */
    private boolean isTarget(Body body) {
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

    private void meetDisc(Body body) {
        double x = body.centerX() - ray.x0;
        double y = body.centerY() - ray.y0;
        double time = isInside(body, ray.givenX0, ray.givenY0)
                ? 0
                : RoundedBoxes.entry(x, y, body.width() / 2, ray.dx, ray.dy);
        // As with a face, a ray that leaves the outline or ends on it must not be rounded into the disc.
        double ahead = x * ray.dx + y * ray.dy;
        boolean leaves = ahead <= 0 && !isInside(body, ray.givenX0, ray.givenY0);
        boolean fallsShort = ahead >= ray.dx * ray.dx + ray.dy * ray.dy && !isInside(body, ray.givenX1, ray.givenY1);
        if (time >= 1 || leaves || fallsShort || !accepts(body)) {
            return;
        }
        double before = ray.stopped ? ray.fraction : Double.POSITIVE_INFINITY;
        double pointX = ray.x0 + time * ray.dx;
        double pointY = ray.y0 + time * ray.dy;
        ray.stopAt(pointX, pointY);
        boolean winsTie =
                disc != null && discFraction == before && ray.x == pointX && ray.y == pointY && body.order < disc.order;
        if (ray.fraction < before || winsTie) {
            disc = body;
            discFraction = ray.fraction;
        }
    }

    private static boolean isInside(Body round, double x, double y) {
        return Scalars.length(x - round.centerX(), y - round.centerY()) < round.width() / 2 - ON_OUTLINE;
    }

    /** Tests the point where the ray first touches a body, and returns whether it runs along a face from there. */
    private boolean meet(Body body) {
        double minX = Fixed16.toPixels(body.x);
        double minY = Fixed16.toPixels(body.y);
        double maxX = Fixed16.toPixels(body.x + body.width);
        double maxY = Fixed16.toPixels(body.y + body.height);
        double enter = Math.max(0, Math.max(enters(ray.x0, ray.dx, minX, maxX), enters(ray.y0, ray.dy, minY, maxY)));
        double leave = Math.min(leaves(ray.x0, ray.dx, minX, maxX), leaves(ray.y0, ray.dy, minY, maxY));
        if (enter > leave || enter >= ray.fraction || !isTarget(body)) {
            return false;
        }
        double x = positionAt(enter, ray.x0, ray.dx, minX, maxX);
        double y = positionAt(enter, ray.y0, ray.dy, minY, maxY);
        boolean onFace = (ray.stepX == 0 && (x == minX || x == maxX)) || (ray.stepY == 0 && (y == minY || y == maxY));
        if (enter < leave && !onFace) {
            ray.stopAt(x, y);
        } else {
            probe(x, y);
        }
        return onFace;
    }

    /** Pixels across a face begin at whole positions. A body across it is found where the ray comes to that body. */
    private void followFace(Body body, int left, int top, int right, int bottom) {
        if (ray.stepX != 0 && ray.y0 == Math.floor(ray.y0)) {
            int last = Math.min(right, Fixed16.first(body.x + body.width));
            for (int x = Math.max(left, Fixed16.first(body.x)); x <= last; x++) {
                if (isBeforeStop((x - ray.x0) / ray.dx)) {
                    probe(x, ray.y0);
                }
            }
        } else if (ray.stepY != 0 && ray.x0 == Math.floor(ray.x0)) {
            int last = Math.min(bottom, Fixed16.first(body.y + body.height));
            for (int y = Math.max(top, Fixed16.first(body.y)); y <= last; y++) {
                if (isBeforeStop((y - ray.y0) / ray.dy)) {
                    probe(ray.x0, y);
                }
            }
        }
    }

    private boolean isBeforeStop(double time) {
        return time > 0 && time < ray.fraction;
    }

    private static double enters(double start, double delta, double min, double max) {
        if (delta == 0) {
            return min <= start && start <= max ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        return ((delta > 0 ? min : max) - start) / delta;
    }

    private static double leaves(double start, double delta, double min, double max) {
        return -enters(start, -delta, min, max);
    }

    /** Exact on a face, and never off the box. */
    private static double positionAt(double time, double start, double delta, double min, double max) {
        if (delta == 0 || time == 0) {
            return start;
        }
        if (time == (min - start) / delta) {
            return min;
        }
        if (time == (max - start) / delta) {
            return max;
        }
        double position = start + time * delta;
        // Other things' corners lie on the grid of Fixed16, and rounding must not move the point off one.
        double onGrid = Fixed16.toPixels(Fixed16.of(position));
        return Math.max(min, Math.min(max, time == (onGrid - start) / delta ? onGrid : position));
    }
}
