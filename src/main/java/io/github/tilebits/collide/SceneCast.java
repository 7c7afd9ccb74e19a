package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.Proxy;
import io.github.tilebits.collide.internal.Quadrants;
import io.github.tilebits.collide.internal.RoundedBoxes;
import io.github.tilebits.collide.internal.Segment;
import io.github.tilebits.collide.internal.SpatialHash;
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

    /** A point that was computed to lie on a disc's outline is no further inside than this many pixels. */
    private static final double ON_OUTLINE = 1e-7;

    /** The mask of the last hit, if that was on one. */
    @Nullable
    PlacedMask<T> struck;

    private final Segment ray = new Segment();
    private final CastTargets<T> targets;
    private final @Nullable RayCaster terrainCast;
    private final RayHit terrainHit = new RayHit();
    private final List<PlacedMask<T>> nearMasks = new ArrayList<>();
    private final List<Body> nearBodies = new ArrayList<>();

    /** The disc that stopped the ray sooner than all that was met before it, and the ray's fraction there. */
    private @Nullable Body disc;

    private double discFraction;

    // The pixels around the present stretch, corners included.
    private int left;
    private int top;
    private int right;
    private int bottom;

    SceneCast(@Nullable Terrain solid, @Nullable BodySet bodies) {
        targets = new CastTargets<>(ray, solid, bodies);
        terrainCast = solid == null ? null : new RayCaster(solid);
    }

    /** Of things struck together, terrain comes first, then masks, then bodies, each in order of adding. */
    boolean cast(
            SpatialHash<PlacedMask<T>> masks,
            double x0,
            double y0,
            double x1,
            double y1,
            @Nullable Object ignored,
            @Nullable BodyFilter filter,
            SweepHit hit) {
        targets.bodies.requireUnlocked();
        ray.aim(x0, y0, x1, y1);
        targets.masks = masks;
        targets.ignored = ignored;
        targets.filter = filter;
        try {
            if (terrainCast != null && terrainCast.cast(x0, y0, x1, y1, terrainHit)) {
                ray.stopAt(terrainHit.x(), terrainHit.y());
            }
            march(0, 1);
            if (disc != null && discFraction == ray.fraction) {
                describeDisc(disc, hit);
            } else if (ray.stopped) {
                describeFace(hit);
            }
            return ray.stopped;
        } finally {
            targets.release();
            nearMasks.clear();
            nearBodies.clear();
            disc = null;
        }
    }

    /** The ray is halved again and again, nearest part first, so a long part with nothing near is dismissed at once. */
    private void march(double from, double to) {
        double end = Math.min(to, ray.fraction);
        left = Quadrants.pixelAfter(ray.x0 + Math.min(from * ray.dx, end * ray.dx)) - 1;
        top = Quadrants.pixelAfter(ray.y0 + Math.min(from * ray.dy, end * ray.dy)) - 1;
        right = Quadrants.pixelAfter(ray.x0 + Math.max(from * ray.dx, end * ray.dx)) + 1;
        bottom = Quadrants.pixelAfter(ray.y0 + Math.max(from * ray.dy, end * ray.dy)) + 1;
        if (from > end
                || (targets.masks.isFarFrom(left, top, right, bottom)
                        && targets.bodies.isFarFrom(left, top, right, bottom))) {
            return;
        }
        if ((end - from) * ray.longerSide() > MAX_STRETCH) {
            march(from, (from + end) / 2);
            march((from + end) / 2, end);
            return;
        }
        targets.masks.collect(left, top, right, bottom, nearMasks);
        for (int i = 0; i < nearMasks.size(); i++) {
            meetMask(nearMasks.get(i));
        }
        targets.collectBodies(left, top, right, bottom, nearBodies);
        for (int i = 0; i < nearBodies.size(); i++) {
            if (nearBodies.get(i).isRound()) {
                meetDisc(nearBodies.get(i), end);
            } else {
                meetBox(nearBodies.get(i));
            }
        }
    }

    private void meetMask(PlacedMask<T> mask) {
        if (targets.accepts(mask) && mask.anySolid(left, top, right, bottom)) {
            if (CastTargets.filledBy(mask.pixels, ray.x0, ray.y0) != 0) {
                targets.probe(ray.x0, ray.y0);
            }
            probeBorders(true, mask.proxy, mask.pixels);
            probeBorders(false, mask.proxy, mask.pixels);
        }
    }

    /** Probes where the stretch crosses columns, or else rows, in some bounds; with a layer, only beside its pixels. */
    private void probeBorders(boolean ofColumns, Proxy<?> bounds, @Nullable SceneLayer layer) {
        int first = ofColumns ? Math.max(left, bounds.minX) : Math.max(top, bounds.minY);
        int last = ofColumns ? Math.min(right, bounds.maxX + 1) : Math.min(bottom, bounds.maxY + 1);
        double delta = ofColumns ? ray.dx : ray.dy;
        for (int i = 0; i <= last - first && delta != 0; i++) {
            int border = delta > 0 ? first + i : last - i;
            double time = (border - (ofColumns ? ray.x0 : ray.y0)) / delta;
            if (time > 0 && time < ray.fraction) {
                double x = ofColumns ? border : ray.crossing(false, border);
                double y = ofColumns ? ray.crossing(true, border) : border;
                if (layer == null || CastTargets.filledBy(layer, x, y) != 0) {
                    targets.probe(x, y);
                }
            }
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
        if (enter > leave || enter >= ray.fraction || !targets.acceptsBox(body)) {
            return;
        }
        double x = positionAt(enter, ray.x0, ray.dx, minX, maxX);
        double y = positionAt(enter, ray.y0, ray.dy, minY, maxY);
        boolean onFace = (ray.stepX == 0 && (x == minX || x == maxX)) || (ray.stepY == 0 && (y == minY || y == maxY));
        if (enter < leave && !onFace) {
            ray.stopAt(x, y);
            return;
        }
        targets.probe(x, y);
        // Pixels across a face begin at whole positions. A body across it is found where the ray comes to that body.
        if (onFace) {
            probeBorders(ray.stepX != 0, body.entry, null);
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
                && targets.accepts(body)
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
        int solid = targets.around(ray.x, ray.y, 0);
        boolean inside = ray.fraction == 0 && solid == Quadrants.ALL;
        int ahead = Quadrants.ahead(ray.stepX, ray.stepY);
        targets.around(ray.x, ray.y, inside ? ahead : Quadrants.struck(solid, ray.stepX, ray.stepY, ray.fraction == 0));
        struck = targets.firstMask;
        hit.set(ray.x, ray.y, ray.fraction, struck != null ? struck.value() : targets.firstBody, inside);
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
