package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.HeapSort;
import io.github.tilebits.collide.internal.Proxy;
import io.github.tilebits.collide.internal.Quadrants;
import io.github.tilebits.collide.internal.RoundedBoxes;
import io.github.tilebits.collide.internal.Segment;
import io.github.tilebits.collide.internal.SpatialHash;
import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.sight.RayCaster;
import io.github.tilebits.sight.RayHit;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Casts a ray at terrain, placed masks and bodies, by {@link RayCaster}'s rule for the union of them all. Each thing
 * near the ray names the points at which it may stop it, and what lies around such a point decides. It only reads the
 * masks, so each thread can bring its own.
 */
final strictfp class SceneCast<T> {
    /** In pixels along the longer axis. */
    private static final int MAX_STRETCH = 128;

    /** In pixels, and far more than rounding can move a point of the ray. */
    private static final double SLACK = 1.0 / 64;

    /** A point that was computed to lie on a disc's outline is no further inside than this many pixels. */
    private static final double ON_OUTLINE = 1e-7;

    /** The mask of the last hit, if that was on one. */
    @Nullable
    PlacedMask<T> struck;

    private final Segment ray = new Segment();
    private final @Nullable RayCaster terrainCast;
    private final RayHit terrainHit = new RayHit();
    private final @Nullable SceneLayer ground;
    private final BoxIndex<Body> bodies;
    private final List<PlacedMask<T>> nearMasks = new ArrayList<>();
    private final List<Body> nearBodies = new ArrayList<>();

    /** The mask or body that the ray passes through. */
    private @Nullable Object ignored;

    private @Nullable BodyFilter filter;

    /** The disc at which the ray stops, unless something else has stopped it sooner since. */
    private @Nullable Body disc;

    private double discFraction;

    // The pixels around the present stretch, corners included.
    private int left;
    private int top;
    private int right;
    private int bottom;

    SceneCast(@Nullable Terrain solid, @Nullable BodySet set) {
        terrainCast = solid == null ? null : new RayCaster(solid);
        ground = solid == null ? null : new SceneLayer.OfCells(solid);
        bodies = set == null ? new BoxIndex<>() : set.index;
    }

    /** Of things struck together, terrain comes first, then masks, then bodies, each in order of adding. */
    boolean cast(
            SpatialHash<PlacedMask<T>> masks,
            double x0,
            double y0,
            double x1,
            double y1,
            @Nullable Object passed,
            @Nullable BodyFilter hittable,
            SweepHit hit) {
        bodies.requireUnlocked();
        ray.aim(x0, y0, x1, y1);
        ignored = passed;
        filter = hittable;
        try {
            if (terrainCast != null && terrainCast.cast(x0, y0, x1, y1, terrainHit)) {
                ray.stopAt(terrainHit.x(), terrainHit.y());
            }
            march(masks, 0, 1);
            if (disc != null && discFraction == ray.fraction) {
                describeDisc(disc, hit);
            } else if (ray.stopped) {
                enclose(ray.fraction, ray.fraction);
                gather(masks);
                describeFace(hit);
            }
            return ray.stopped;
        } finally {
            nearMasks.clear();
            nearBodies.clear();
            ignored = null;
            filter = null;
            disc = null;
        }
    }

    /** The ray is halved again and again, nearest part first, so a long part with nothing near is dismissed at once. */
    private void march(SpatialHash<PlacedMask<T>> masks, double from, double to) {
        double end = enclose(from, to);
        if (from > end || (masks.isFarFrom(left, top, right, bottom) && bodies.isFarFrom(left, top, right, bottom))) {
            return;
        }
        if ((end - from) * ray.longerSide() > MAX_STRETCH) {
            march(masks, from, (from + end) / 2);
            march(masks, (from + end) / 2, end);
            return;
        }
        gather(masks);
        for (int i = 0; i < nearMasks.size(); i++) {
            meetMask(nearMasks.get(i), from, end);
        }
        for (int i = 0; i < nearBodies.size(); i++) {
            if (nearBodies.get(i).isRound()) {
                meetDisc(nearBodies.get(i), end);
            } else {
                meetBox(nearBodies.get(i));
            }
        }
    }

    /** Makes a part of the ray the present stretch. Returns its end, which is no further than the stop. */
    private double enclose(double from, double to) {
        double end = Math.min(to, ray.fraction);
        left = Quadrants.pixelAfter(ray.x0 + (ray.dx < 0 ? end : from) * ray.dx - SLACK);
        top = Quadrants.pixelAfter(ray.y0 + (ray.dy < 0 ? end : from) * ray.dy - SLACK);
        right = Quadrants.pixelAfter(ray.x0 + (ray.dx < 0 ? from : end) * ray.dx + SLACK);
        bottom = Quadrants.pixelAfter(ray.y0 + (ray.dy < 0 ? from : end) * ray.dy + SLACK);
        return end;
    }

    private void gather(SpatialHash<PlacedMask<T>> masks) {
        masks.collect(left, top, right, bottom, nearMasks);
        HeapSort.sort(nearMasks, mask -> mask.order);
        bodies.collect(left, top, right, bottom, nearBodies);
        HeapSort.sort(nearBodies, body -> body.order);
    }

    /** Goes through the pixels that the stretch may touch, nearest first. A stop shortens the stretch. */
    private void meetMask(PlacedMask<T> mask, double from, double to) {
        Proxy<?> bounds = mask.proxy;
        if (!accepts(mask) || !bounds.meets(left, top, right, bottom) || !mask.anySolid(left, top, right, bottom)) {
            return;
        }
        if (from == 0 && filledBy(mask.pixels, ray.x0, ray.y0) != 0) {
            probe(ray.x0, ray.y0);
        }
        int across = ray.dx < 0 ? -1 : 1;
        int along = ray.dy < 0 ? -1 : 1;
        double run = ray.dy == 0 ? 0 : ray.dx / ray.dy;
        double reach = (ray.dy == 0 ? Math.abs(ray.dx) : Math.abs(run) / 2) + SLACK;
        int row = along < 0 ? Math.min(bottom, bounds.maxY) : Math.max(top, bounds.minY);
        for (; row >= Math.max(top, bounds.minY) && row <= Math.min(bottom, bounds.maxY); row += along) {
            double middle = ray.x0 + (row + 0.5 - ray.y0) * run;
            int first = Math.max(bounds.minX, Quadrants.pixelAfter(Scalars.clamp(middle - reach, left, right + 1)));
            int last = Math.min(bounds.maxX, Quadrants.pixelAfter(Scalars.clamp(middle + reach, left - 1, right)));
            for (int x = across < 0 ? last : first;
                    x >= Math.max(first, left) && x <= Math.min(last, right);
                    x += across) {
                if ((mask.pixels.word(x, row, 1) & 1) != 0) {
                    probePixel(x, row);
                    enclose(from, to);
                }
            }
        }
    }

    /** Probes where the ray comes to a pixel; and where it leaves, if it runs along it, as a seam can begin there. */
    private void probePixel(int x, int y) {
        probeBorder(true, ray.dx < 0 ? x + 1 : x);
        probeBorder(false, ray.dy < 0 ? y + 1 : y);
        if (ray.dx == 0 || ray.dy == 0) {
            probeBorder(ray.dy == 0, (ray.dy == 0 ? x : y) + (ray.dx + ray.dy > 0 ? 1 : 0));
        }
    }

    /** Probes where the ray crosses the border of a column, or else of a row. */
    private void probeBorder(boolean ofColumn, int border) {
        double time = (border - (ofColumn ? ray.x0 : ray.y0)) / (ofColumn ? ray.dx : ray.dy);
        if (time > 0 && time < ray.fraction) {
            probe(ofColumn ? border : ray.crossing(false, border), ofColumn ? ray.crossing(true, border) : border);
        }
    }

    /** The slab test. Each time is one division of exact numbers, so a corner has equal times for both faces. */
    private void meetBox(Body body) {
        double minX = body.x();
        double minY = body.y();
        double maxX = minX + body.width();
        double maxY = minY + body.height();
        double enter = Math.max(0, Math.max(enters(ray.x0, ray.dx, minX, maxX), enters(ray.y0, ray.dy, minY, maxY)));
        double leave = Math.min(leaves(ray.x0, ray.dx, minX, maxX), leaves(ray.y0, ray.dy, minY, maxY));
        if (enter > leave || enter >= ray.fraction || !acceptsBox(body)) {
            return;
        }
        double x = positionAt(enter, ray.x0, ray.dx, minX, maxX);
        double y = positionAt(enter, ray.y0, ray.dy, minY, maxY);
        boolean onFace = (ray.stepX == 0 && (x == minX || x == maxX)) || (ray.stepY == 0 && (y == minY || y == maxY));
        if (enter < leave && !onFace) {
            ray.stopAt(x, y);
            return;
        }
        probe(x, y);
        // Pixels across a face begin at whole positions. A body across it is found where the ray comes to that body.
        boolean isLevel = ray.stepX != 0;
        for (int border = isLevel ? left : top; onFace && border <= (isLevel ? right : bottom); border++) {
            probeBorder(isLevel, border);
        }
    }

    /** One that is struck after the stretch's end waits for its own stretch, so that ties go by order. */
    private void meetDisc(Body body, double end) {
        double x = body.centerX() - ray.x0;
        double y = body.centerY() - ray.y0;
        boolean startsInside = isInside(body, ray.givenX0, ray.givenY0);
        double time = startsInside ? 0 : RoundedBoxes.entry(x, y, body.width() / 2, ray.dx, ray.dy);
        // As with a face, a ray that leaves the outline or ends on it must not be rounded into the disc.
        double ahead = x * ray.dx + y * ray.dy;
        boolean leaves = ahead <= 0 && !startsInside;
        boolean fallsShort = ahead >= ray.dx * ray.dx + ray.dy * ray.dy && !isInside(body, ray.givenX1, ray.givenY1);
        if (time < 1
                && time <= end
                && !leaves
                && !fallsShort
                && accepts(body)
                && ray.stopAt(ray.x0 + time * ray.dx, ray.y0 + time * ray.dy)) {
            disc = body;
            discFraction = ray.fraction;
        }
    }

    private void describeDisc(Body round, SweepHit hit) {
        boolean inside = ray.fraction == 0 && isInside(round, ray.givenX0, ray.givenY0);
        hit.set(ray.x, ray.y, ray.fraction, round, inside);
        hit.setNormal(inside ? -ray.dx : ray.x - round.centerX(), inside ? -ray.dy : ray.y - round.centerY());
    }

    private void describeFace(SweepHit hit) {
        int solid = around(ray.x, ray.y);
        boolean inside = ray.fraction == 0 && solid == Quadrants.ALL;
        int stopping = Quadrants.struck(solid, ray.stepX, ray.stepY, ray.fraction == 0);
        hit.set(ray.x, ray.y, ray.fraction, firstIn(inside ? Quadrants.ahead(ray.stepX, ray.stepY) : stopping), inside);
        boolean isSlanted = ray.stepX != 0 && ray.stepY != 0;
        boolean wall = isSlanted && (solid & Quadrants.ahead(ray.stepX, -ray.stepY)) != 0;
        boolean floor = isSlanted && (solid & Quadrants.ahead(-ray.stepX, ray.stepY)) != 0;
        if (inside) {
            hit.setNormal(-ray.dx, -ray.dy);
        } else {
            double share = isSlanted && wall == floor ? Math.sqrt(0.5) : 1;
            hit.normalX = floor && !wall ? 0 : -ray.stepX * share;
            hit.normalY = wall && !floor ? 0 : -ray.stepY * share;
        }
    }

    /** The mask's object or the body that fills any of some quadrants at the stop; null if terrain does. */
    private @Nullable Object firstIn(int quadrants) {
        struck = null;
        if ((filledBy(ground, ray.x, ray.y) & quadrants) != 0) {
            return null;
        }
        for (int i = 0; i < nearMasks.size(); i++) {
            if ((filledBy(nearMasks.get(i), ray.x, ray.y) & quadrants) != 0) {
                struck = nearMasks.get(i);
                return struck.value();
            }
        }
        for (int i = 0; i < nearBodies.size(); i++) {
            if ((filledBy(nearBodies.get(i), ray.x, ray.y) & quadrants) != 0) {
                return nearBodies.get(i);
            }
        }
        return null;
    }

    /** Stops the ray at a point if all that is there leaves no way through. */
    private void probe(double x, double y) {
        ray.stopIfBlocked(x, y, around(x, y));
    }

    /** The solid {@link Quadrants} at a point. Off the stretch some may be missed, until the march gets there. */
    private int around(double x, double y) {
        int solid = filledBy(ground, x, y);
        for (int i = 0; i < nearMasks.size(); i++) {
            solid |= filledBy(nearMasks.get(i), x, y);
        }
        for (int i = 0; i < nearBodies.size(); i++) {
            solid |= filledBy(nearBodies.get(i), x, y);
        }
        return solid;
    }

    private static int filledBy(@Nullable SceneLayer layer, double x, double y) {
        if (layer == null) {
            return 0;
        }
        int column = Quadrants.pixelBefore(x);
        int columns = Quadrants.pixelAfter(x) - column + 1;
        long rows = layer.word(column, Quadrants.pixelBefore(y), columns) & Bits.upTo(columns - 1);
        rows |= (layer.word(column, Quadrants.pixelAfter(y), columns) & Bits.upTo(columns - 1)) << 2;
        // Inside a column, its pixel is on both sides of the point.
        return (int) (columns == 1 ? rows | rows << 1 : rows);
    }

    private int filledBy(PlacedMask<T> mask, double x, double y) {
        return accepts(mask) ? filledBy(mask.pixels, x, y) : 0;
    }

    private int filledBy(Body body, double x, double y) {
        int filled = Quadrants.ofBox(x, y, body.x(), body.y(), body.x() + body.width(), body.y() + body.height());
        return filled != 0 && !body.isRound() && acceptsBox(body) ? filled : 0;
    }

    private boolean accepts(PlacedMask<T> mask) {
        return !mask.equals(ignored) && !mask.pixels.oneWay;
    }

    private boolean accepts(Body body) {
        bodies.locked = true;
        try {
            return !body.equals(ignored) && (filter == null || filter.accepts(body));
        } finally {
            bodies.locked = false;
        }
    }

    /** Faces are finer than a ray's ends. One that leaves a face or ends on it must not be rounded into the body. */
    private boolean acceptsBox(Body body) {
        return !ray.isRoundedInto(body.x(), body.y(), body.x() + body.width(), body.y() + body.height())
                && accepts(body);
    }

    private static boolean isInside(Body round, double x, double y) {
        return Scalars.length(x - round.centerX(), y - round.centerY()) < round.width() / 2 - ON_OUTLINE;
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
