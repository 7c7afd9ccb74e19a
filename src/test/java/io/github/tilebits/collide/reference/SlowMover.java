package io.github.tilebits.collide.reference;

import static io.github.tilebits.collide.reference.SlowBox.PIXEL;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Side;
import io.github.tilebits.collide.reference.SlowGround.Footing;
import io.github.tilebits.collide.reference.SlowWalls.Detour;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One move of a body that is not buried: steps of at most a pixel along each axis, sideways first. */
public final class SlowMover {
    private final boolean platformer;
    private final SlowGround ground;
    private final SlowWalls walls;
    private final long dx;
    private final long dy;
    private final Map<Side, List<Double>> contacts = new EnumMap<>(Side.class);

    private SlowBox box;
    private boolean walking;
    private boolean slid;
    private int blockedX;
    private int blockedY;

    private SlowMover(SlowBox box, SlowSettings settings, long dx, long dy) {
        this.box = box;
        this.dx = dx;
        this.dy = dy;
        platformer = settings.platformer();
        ground = new SlowGround(box.level(), settings);
        walls = new SlowWalls(box.level(), settings, dx, dy);
    }

    public static boolean isBuried(SlowLevel level, Body body) {
        return SlowBox.of(level, body).isBuried();
    }

    /** What the move would do. The body is left alone. */
    public static Outcome move(SlowLevel level, SlowSettings settings, Body body, double dx, double dy) {
        SlowMover mover =
                new SlowMover(SlowBox.of(level, body), settings, SlowBox.units(dx), SlowBox.units(dy) * level.down());
        mover.stepAlongLine();
        return mover.finish();
    }

    /** While the faster axis is stuck, steps are joined so that the slower one goes nearly a pixel in each. */
    private void stepAlongLine() {
        long steps = (Math.max(Math.abs(dx), Math.abs(dy)) + PIXEL - 1) / PIXEL;
        long slower = Math.min(Math.abs(dx), Math.abs(dy));
        long joined = 1;
        for (long done = 0; done < steps; ) {
            long far = done + 64 * joined;
            if (far < steps
                    && runsAlongBounds(dx * far / steps - dx * done / steps, dy * far / steps - dy * done / steps)) {
                done = far;
                continue;
            }
            long next = Math.min(steps, done + joined);
            SlowBox before = box;
            step(
                    withinPixel(dx * next / steps - dx * done / steps),
                    withinPixel(dy * next / steps - dy * done / steps));
            done = next;
            boolean stuckX = box.x() == before.x();
            boolean stuckY = box.y() == before.y();
            if (stuckX && stuckY && (slower == 0 || joined > 1 || slower >= steps)) {
                return;
            }
            boolean fasterStuck = Math.abs(dx) >= Math.abs(dy) ? stuckX : stuckY;
            joined = fasterStuck && slower > 0 ? Math.max(1, steps * PIXEL / slower - 1) : 1;
        }
    }

    /** A body that the bounds have stopped takes 64 steps as one, where nothing else is near. */
    private boolean runsAlongBounds(long partX, long partY) {
        boolean onGround = platformer && dy > 0;
        return !walking
                && ((blockedX != 0 && runsAlongBounds(Way.ofX(dx), partY))
                        || (blockedY != 0 && !onGround && runsAlongBounds(Way.ofY(dy), partX)));
    }

    private boolean runsAlongBounds(Way stopped, long distance) {
        boolean runs = box.gap(stopped) == 0
                && box.isAtBounds(stopped)
                && box.isBlocked(stopped)
                && box.hasClearWay(stopped.across(1), distance);
        box = runs ? box.shifted(stopped.across(1), distance) : box;
        return runs;
    }

    private void step(long stepX, long stepY) {
        SlowBox before = box;
        slid = false;
        if (stepX != 0) {
            stepSideways(Way.ofX(stepX), Math.abs(stepX));
        }
        if (stepY != 0 && !(slid && (box.y() - before.y()) * stepY < 0)) {
            stepUpOrDown(Way.ofY(stepY), Math.abs(stepY), box.x() - before.x());
        }
    }

    private void stepSideways(Way way, long distance) {
        if (platformer && dy >= 0 && !walking) {
            if (ground.footing(box).onFloor()) {
                box = ground.withFeetPulledOut(box);
            }
            Footing footing = ground.footing(box);
            walking = footing.onFloor();
            if (footing.slide() == way.back()) {
                blockedX = way.dx;
                noteContact(way, Way.DOWN);
                return;
            }
        }
        long free = Math.min(distance, box.gap(way));
        box = box.withFeetFeelingSideways(walking).shifted(way, free);
        if (free < distance && enterColumn(way, distance - free) > 0 && blockedX == 0) {
            blockedX = way.dx;
            noteContact(way, way);
        }
        if (walking) {
            Optional<SlowBox> onGround = ground.follow(box);
            walking = onGround.isPresent();
            box = onGround.orElse(box);
        }
    }

    /** This and the other steps return the distance that was blocked. */
    private long enterColumn(Way way, long distance) {
        if (walking) {
            box = ground.stepOntoLedge(box, way);
        } else if (platformer) {
            box = ground.rideLedge(box, way);
            box = box.withFeetFeelingSideways(ground.areFeetMeetingGround(box, way));
        }
        if (!box.isBlocked(way)) {
            boolean refused = platformer && !walking && dy >= 0 && ground.leadsOntoCliff(box, way);
            return refused ? distance : advance(way, distance);
        }
        Optional<SlowBox> lifted = walking ? ground.stepUp(box, way) : ground.rideSlope(box, way);
        if (platformer && lifted.isPresent()) {
            box = lifted.get().shifted(way, distance);
            return 0;
        }
        return getRound(way, distance, 0);
    }

    private void stepUpOrDown(Way way, long distance, long movedX) {
        long left = walking ? distance : advance(way, distance);
        if (left > 0 && !(platformer && way == Way.DOWN)) {
            left = getRound(way, left, movedX);
        } else if (left > 0 && !walking) {
            box = ground.withFeetPulledOut(box);
            Footing footing = ground.footing(box);
            walking = footing.onFloor();
            left = footing.slide() == null ? left : slide(way, left, new Detour(footing.slide(), footing.shift()), 0);
        }
        if (left > 0 && blockedY == 0) {
            blockedY = way.dy;
            noteContact(way, way);
        }
    }

    private long getRound(Way way, long distance, long movedX) {
        Detour slant = walking ? null : walls.alongSlant(box, way);
        if (slant != null) {
            slid = true;
            long steering = slant.aside().dx * dx + slant.aside().dy * dy;
            return steering > 0
                    ? slideWithSteering(way, distance, slant, steering)
                    : slide(way, distance, slant, Math.max(0, -slant.aside().dx * movedX));
        }
        Detour nudge = walls.roundCorner(box, way, walking);
        if (nudge == null) {
            return distance;
        }
        SlowBox nudged = box.shifted(nudge.aside(), nudge.shift());
        if (platformer
                && nudge.aside() == Way.UP
                && ground.fallsOntoCliff(nudged, way, SlowBox.pixelAt(nudge.shift() + PIXEL - 1))) {
            return distance;
        }
        box = nudged;
        return advance(way, distance);
    }

    private long slide(Way way, long distance, Detour detour, long refund) {
        long aside = Math.min(distance + refund, detour.shift());
        box = box.shifted(detour.aside(), aside);
        return advance(way, Math.min(distance, distance + refund - aside));
    }

    private long slideWithSteering(Way way, long distance, Detour detour, long steering) {
        double length = Math.sqrt((double) dx * dx + (double) dy * dy);
        double asidePerForward = Math.abs(way.isSideways() ? dx : dy) / (length + steering);
        long aside = (long) (distance * asidePerForward);
        box = box.shifted(detour.aside(), Math.min(aside, detour.shift()));
        return aside <= detour.shift() ? 0 : advance(way, distance - (long) (detour.shift() / asidePerForward));
    }

    private long advance(Way way, long distance) {
        long free = box.freePart(way, distance);
        box = box.shifted(way, free);
        return distance - free;
    }

    private Outcome finish() {
        box = box.withFeetFeelingSideways(false);
        if (walking && dx != 0 && ground.backedOffCliff(box, Way.ofX(dx)).x() != box.x()) {
            box = ground.backedOffCliff(box, Way.ofX(dx));
            blockedX = Way.ofX(dx).dx;
            contacts.remove(Way.ofX(dx).back().side);
            noteContact(Way.ofX(dx), Way.DOWN);
        }
        boolean onCeiling = platformer && box.gap(Way.UP) == 0 && box.isBlocked(Way.UP);
        boolean onFloor =
                platformer && (dy >= 0 || blockedY != 0) && ground.footing(box).onFloor();
        if (onCeiling) {
            noteContact(Way.UP, Way.UP);
        }
        if (onFloor) {
            noteContact(Way.DOWN, Way.DOWN);
        }
        double slope = onFloor ? ground.slope(box) : 0;
        int down = box.level().down();
        return new Outcome(
                (double) box.x() / PIXEL,
                (double) (down > 0 ? box.y() : -box.y() - box.height()) / PIXEL,
                blockedX,
                blockedY * down,
                onFloor,
                onCeiling,
                slope / Math.sqrt(1 + slope * slope) + 0.0,
                contacts);
    }

    /** A cliff stops a body that does not touch it yet, and the tread ahead is then the contact. */
    private void noteContact(Way way, Way felt) {
        boolean touches = box.isBlocked(felt);
        contacts.put(way.side, contactPoint(touches ? box : box.shifted(way, 1), touches ? felt : Way.DOWN));
    }

    /** The middle of the blocker nearest the side's middle, or the border between two that are equally near. */
    private static List<Double> contactPoint(SlowBox box, Way way) {
        double middle = (way.isSideways() ? box.y() + box.height() / 2.0 : box.x() + box.width() / 2.0) / PIXEL;
        List<Pixel> blockers = box.blockers(way);
        Pixel nearest = blockers.stream()
                .min(Comparator.comparingDouble(pixel -> Math.abs(pixel.along(way) + 0.5 - middle)))
                .orElseThrow();
        if (nearest.along(way) == middle && blockers.contains(nearest.plus(way.across(-1), 1))) {
            nearest = nearest.plus(way.across(-1), 1);
        }
        boolean tied = nearest.along(way) + 1 == middle && blockers.contains(nearest.plus(way.across(1), 1));
        double x = nearest.x() + (tied && !way.isSideways() ? 1 : 0.5);
        double y = nearest.y() + (tied && way.isSideways() ? 1 : 0.5);
        return List.of(x, y * box.level().down() + 0.0);
    }

    private static long withinPixel(long distance) {
        return Math.max(-PIXEL, Math.min(PIXEL, distance));
    }
}
