package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * A kinematic character controller, in the manner of the pixel steppers of Celeste and TowerFall. It moves a box along
 * a line in steps of at most a pixel, sideways first. {@link Stepper} has the rules of a step, and {@link BoxSweep}
 * skips the stretches in which nothing happens, as {@link SlopeWalk} hurries those over gentle ground.
 */
final strictfp class Mover {
    private final MovingBox box;
    private final MoverConfig config;
    private final Contacts found;
    private final Stepper stepper;
    private final RoundStepper roundStepper;
    private final BoxSweep boxSweep;
    private final ContactFinder finder;
    private final Pusher pusher;

    /** It notes what a move meets in {@code found}. */
    Mover(MovingBox box, MoverConfig config, Contacts found, Pusher pusher) {
        this.box = box;
        this.config = config;
        this.found = found;
        this.pusher = pusher;
        stepper = new Stepper(box, config, found, true);
        roundStepper = new RoundStepper(box, found, pusher);
        boxSweep = new BoxSweep(box, config);
        finder = new ContactFinder(box, config);
    }

    /** Makes a short move that meets nothing but a flat floor, and says whether this was one. */
    boolean moveFreely(long dx, long dy, Contacts out) {
        if (Fixed16.steps(dx, dy) > BoxSweep.REACH) {
            return false;
        }
        // A body on a slope is unlikely to have a flat floor all the way, so that test is not worth its cost.
        Contacts last = box.body.contacts;
        boolean onSlope = last.onFloor && last.floorSlope != 0;
        if (dy >= 0 && !onSlope && boxSweep.alongFloor(dx, finder, out)) {
            out.blockedY = dy > 0 ? box.scene.down : 0;
            return true;
        }
        // Nor is one that has been standing likely to be in open air.
        if ((last.onFloor && dy >= 0) || !boxSweep.throughAir(dx, dy)) {
            return false;
        }
        out.clear();
        out.rising = dy < 0;
        return true;
    }

    /** Takes in the box of a short move, the height that slopes may add to it, and the ground under its end. */
    void focusOn(long dx, long dy) {
        if (Fixed16.steps(dx, dy) > BoxSweep.REACH) {
            return;
        }
        int climb = Fixed16.first(Math.abs(dx)) + 2;
        int headroom = Math.max(0, config.farRise - Fixed16.first(box.height));
        box.scene.focusOn(
                Fixed16.first(box.x + Math.min(dx, 0)) - 1,
                Fixed16.first(box.y + Math.min(dy, 0)) - climb - headroom,
                Fixed16.last(box.x + box.width + Math.max(dx, 0)) + 1,
                Fixed16.last(box.y + box.height + Math.max(dy, 0)) + climb + MoverConfig.NORMAL_WINDOW,
                Fixed16.first(box.y + (box.height + dy) / 2));
    }

    /** With a {@code sensor}, returns whether the box overlapped that on its way. */
    boolean move(long dx, long dy, @Nullable Terrain sensor) {
        stepper.begin(dx, dy);
        roundStepper.begin(dx, dy);
        long steps = Fixed16.steps(dx, dy);
        long minor = Math.min(Math.abs(dx), Math.abs(dy));
        boolean sensed = false;
        long done = sensor == null && steps <= BoxSweep.REACH ? stepper.walkGently(steps) : 0;
        long doneX = done == 0 ? 0 : Fixed16.share(dx, done, steps);
        long doneY = done == 0 ? 0 : Fixed16.share(dy, done, steps);
        boolean majorStuck = false;
        for (long stride = 1; done < steps; ) {
            long skipped = steps > BoxSweep.REACH ? skip(dx, dy, done, stride, majorStuck, sensor) : 0;
            done = Math.min(steps, done + (skipped > 0 ? skipped : stride));
            long stepX = Fixed16.share(dx, done, steps) - doneX;
            long stepY = Fixed16.share(dy, done, steps) - doneY;
            doneX += stepX;
            doneY += stepY;
            if (skipped > 0) {
                continue;
            }
            long beforeX = box.x;
            long beforeY = box.y;
            stepper.glided = false;
            sensed |= step(Fixed16.withinPixel(stepX), Fixed16.withinPixel(stepY), sensor);
            if (box.x == beforeX && box.y == beforeY && (minor == 0 || stride > 1 || minor >= steps)) {
                break;
            }
            // While the faster axis is blocked, the slower can go a whole pixel at a time.
            majorStuck = !stepper.glided && (Math.abs(dx) >= Math.abs(dy) ? box.x == beforeX : box.y == beforeY);
            stride = majorStuck && minor > 0 ? Fixed16.stride(steps, minor) : 1;
        }
        stepper.finish();
        return sensed;
    }

    /** Makes many steps of a long move at once, through open air or along the bounds, and returns how many. */
    private long skip(long dx, long dy, long done, long stride, boolean majorStuck, @Nullable Terrain sensor) {
        long steps = Fixed16.steps(dx, dy);
        long next = Math.min(steps, done + stride * BoxSweep.REACH);
        long partX = Fixed16.part(dx, done, next, steps);
        long partY = Fixed16.part(dy, done, next, steps);
        if (sensor != null
                && box.anySolidIn(
                        sensor,
                        box.x + Math.min(partX, 0),
                        box.y + Math.min(partY, 0),
                        Math.abs(partX),
                        Math.abs(partY))) {
            return 0;
        }
        boolean mayFly = !stepper.walking && stride == 1 && done % BoxSweep.REACH == 0;
        boolean skipped = (mayFly && boxSweep.throughAir(partX, partY))
                || (next < steps && glideAlongBounds(dx, dy, partX, partY, majorStuck));
        return skipped ? next - done : 0;
    }

    /**
     * The edge of the world is too long to slide along a pixel at a time. The contact must have been noted before. If
     * it stops the faster axis, a whole step must have been lost to it, as only then has the stride settled.
     */
    private boolean glideAlongBounds(long dx, long dy, long partX, long partY, boolean majorStuck) {
        boolean xIsMajor = Math.abs(dx) >= Math.abs(dy);
        boolean stoppedX = found.blockedX != 0 && (majorStuck || !xIsMajor);
        boolean stoppedY = found.blockedY != 0 && (majorStuck || xIsMajor);
        if (stepper.walking) {
            return (partY == 0 || stoppedY) && boxSweep.alongBounds(Side.FEET, partX);
        }
        boolean underFeet = config.platformer && dy > 0;
        return (stoppedX && boxSweep.alongBounds(Side.alongX(dx), partY))
                || (stoppedY && !underFeet && boxSweep.alongBounds(Side.alongY(dy), partX));
    }

    private boolean step(long stepX, long stepY, @Nullable Terrain sensor) {
        if (box.isDisc) {
            return roundStepper.step(stepX, stepY, sensor);
        }
        long beforeX = box.x;
        long beforeY = box.y;
        boolean watched = box.amongBodies || sensor != null;
        boolean sensed = false;
        boolean slid = false;
        if (stepX != 0) {
            Side side = Side.alongX(stepX);
            long distance = stepper.upToDoor(side, Math.abs(stepX));
            slid = watched ? stepAmongBodies(side, distance, 0) : stepper.stepSideways(side, distance);
            sensed = sensor != null && box.hasCrossed(sensor);
        }
        // A slide along a slant has already weighed the other axis, which would now only undo it.
        if (stepY == 0
                || (stepper.walking && found.blockedY != 0 && !box.amongBodies)
                || (slid && (box.y - beforeY) * stepY < 0)) {
            return sensed;
        }
        Side side = Side.alongY(stepY);
        long distance = stepper.upToDoor(side, Math.abs(stepY));
        if (watched) {
            stepAmongBodies(side, distance, box.x - beforeX);
        } else {
            stepper.stepUpOrDown(side, distance, box.x - beforeX);
        }
        return sensed || (sensor != null && box.hasCrossed(sensor));
    }

    /** Goes as far as those that give way can follow, and for the rest treats them as walls. */
    private boolean stepAmongBodies(Side side, long distance, long movedX) {
        long startX = box.x;
        long startY = box.y;
        long startEdge = box.edge(side);
        boolean wasWalking = stepper.walking;
        int blockedX = found.blockedX;
        int blockedY = found.blockedY;
        boolean slid = false;
        long allowed = distance;
        for (int tries = 1; allowed > 0; tries++) {
            slid = attempt(side, allowed, movedX, Neighbours.Effort.PUSH);
            long excess = box.amongBodies ? pusher.follow(box, side) : 0;
            if (excess == 0) {
                break;
            }
            allowed = Pusher.shortened(Math.min(allowed, side.sign * (box.edge(side) - startEdge)), excess, tries);
            box.moveTo(startX, startY);
            stepper.walking = wasWalking;
            found.blockedX = blockedX;
            found.blockedY = blockedY;
        }
        if (allowed < distance) {
            slid = attempt(side, distance - allowed, movedX, Neighbours.Effort.NONE);
            pusher.follow(box, side);
        }
        return slid;
    }

    private boolean attempt(Side side, long distance, long movedX, Neighbours.Effort effort) {
        box.near.beginStep(effort, side);
        if (side.isSideways()) {
            return stepper.stepSideways(side, distance);
        }
        // What it walks on may give way.
        stepper.walking = stepper.walking && box.isTouching(Side.FEET);
        stepper.stepUpOrDown(side, distance, movedX);
        return false;
    }
}
