package io.github.tilebits.nav;

import static io.github.tilebits.nav.LegFinder.MAX_CUT;
import static io.github.tilebits.nav.LegFinder.NEAR;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.nav.internal.Polyline;
import io.github.tilebits.nav.internal.Segments;
import io.github.tilebits.nav.internal.mesh.RouteCheck;
import java.util.Arrays;

/**
 * Moves a point along a {@link Route} by distance, round its bends and never past its end. All lengths are in pixels. A
 * walker allocates nothing once it has held its longest route.
 */
public final strictfp class Walker {
    /** The share of a step by which rounding may leave it short of a point that it should reach. */
    private static final double ROUNDING = 0x1p-44;

    /** In pixels. A longer step that cut a corner by more could put a small body on the wrong side of a wall. */
    private static final double SHALLOW_CUT = 0.5;

    /** In pixels. A body that catches a corner slides on for the rest of its step, so a step that cuts one is short. */
    private static final double MAX_CUTTING_STEP = 16;

    /** The first number of a saved walk. */
    private static final int FORMAT = 2;

    /** How many numbers come before its {@link WayBack}, which version 1 lacks. The route's points come last. */
    private static final int HEADER = 13;

    private final Route route = new Route();
    private final Polyline path = route.line;
    private final LegFinder legs = new LegFinder(path);
    private final WayBack wayBack = new WayBack();

    /** The point that it is heading for, or the size of its path once it has arrived. */
    private int next;

    /** The point that it was heading for before its last step, which a body that was held up may not have reached. */
    private int nextBeforeStep;

    private double x;
    private double y;

    /** Where its last step began. */
    private double stepX;

    private double stepY;
    private double headingX = 1;
    private double headingY;

    /** Whether a body did not move at all in the step before the last. */
    private boolean isStalled;

    /** A walker that stands at (0, 0), faces along x, and has arrived. */
    public Walker() {}

    /** Copies a route and stands at its start. An empty route stops the walker where it is. */
    public void follow(Route route) {
        this.route.copyFrom(route);
        next = 0;
        wayBack.returns = 0;
        if (path.size() > 0) {
            x = path.x(0);
            y = path.y(0);
        }
        advance(0);
    }

    /** Takes over another walker's route, place and heading, for rollback. The two share no state afterwards. */
    public void copyFrom(Walker saved) {
        path.copyFrom(saved.path);
        next = saved.next;
        nextBeforeStep = saved.nextBeforeStep;
        x = saved.x;
        y = saved.y;
        stepX = saved.stepX;
        stepY = saved.stepY;
        headingX = saved.headingX;
        headingY = saved.headingY;
        isStalled = saved.isStalled;
        wayBack.copyFrom(saved.wayBack);
    }

    /** Its route, place and heading in a new array, for a saved game. Later releases can {@link #restore} it. */
    public double[] save() {
        double isNearest = path.isPartial() ? 1 : 0;
        double startedInside = path.startedInside() ? 1 : 0;
        double[] header = {
            FORMAT,
            x,
            y,
            headingX,
            headingY,
            next,
            nextBeforeStep,
            isNearest,
            path.shortfall(),
            startedInside,
            stepX,
            stepY,
            isStalled ? 1 : 0
        };
        int points = HEADER + WayBack.SAVED_LENGTH;
        double[] saved = Arrays.copyOf(header, points + 2 * path.size());
        wayBack.save(saved, HEADER);
        System.arraycopy(route.toArray(), 0, saved, points, 2 * path.size());
        return saved;
    }

    /**
     * Goes back to what {@link #save} returned, and from there walks exactly as the saved walker would have.
     *
     * @throws IllegalArgumentException if the array is not a saved walk
     */
    public void restore(double[] saved) {
        int version = saved.length > 0 && saved[0] == 1 ? 1 : FORMAT;
        int points = version == 1 ? HEADER : HEADER + WayBack.SAVED_LENGTH;
        if (saved.length < points || (saved.length - points) % 2 != 0 || saved[0] != version) {
            throw Require.failure("saved", "an array from Walker.save", "another, of length " + saved.length);
        }
        int size = (saved.length - points) / 2;
        Route.Outcome outcome = saved[7] == 0 ? Route.Outcome.REACHED : Route.Outcome.NEAREST;
        Route restored = new Route();
        double[] xy = Arrays.copyOfRange(saved, points, saved.length);
        restored.set(xy, size, size == 0 ? Route.Outcome.NONE : outcome, saved[8], saved[9] != 0);
        Require.inWorld("the saved x", saved[1]);
        Require.inWorld("the saved y", saved[2]);
        Require.finite("the saved heading", saved[3] + saved[4]);
        Require.finite("the saved step", saved[10] + saved[11]);
        Require.within("the saved next point", saved[5], 0, restored.size());
        Require.within("the saved earlier point", saved[6], 0, (long) saved[5]);
        if (version == 1) {
            wayBack.copyFrom(new WayBack());
            wayBack.mark(saved[1], saved[2], (int) saved[5]);
        } else {
            wayBack.restore(saved, HEADER, restored.size());
        }
        route.copyFrom(restored);
        x = saved[1];
        y = saved[2];
        // Version 1 has a heading of (0, 0) for a walker that has yet to move.
        headingX = saved[3] == 0 && saved[4] == 0 ? 1 : saved[3];
        headingY = saved[4];
        next = (int) saved[5];
        nextBeforeStep = (int) saved[6];
        stepX = saved[10];
        stepY = saved[11];
        isStalled = saved[12] != 0;
    }

    /** Walks on by a distance of at least 0, or to the end if that is nearer. */
    public void advance(double distance) {
        Require.notNegative("distance", distance);
        isStalled = false;
        walk(distance, path.size());
        wayBack.mark(x, y, next);
        wayBack.isReturning = false;
    }

    /** Stops at the latest on the point before {@code end}. */
    private void walk(double distance, int end) {
        nextBeforeStep = next;
        stepX = x;
        stepY = y;
        for (double left = distance; next < end; next++) {
            double gap = distanceTo(next);
            if (gap > 0) {
                headingX = (path.x(next) - x) / gap;
                headingY = (path.y(next) - y) / gap;
            }
            if (gap > left + distance * ROUNDING) {
                x += headingX * left;
                y += headingY * left;
                return;
            }
            x = path.x(next);
            y = path.y(next);
            left = Math.max(0, left - gap);
        }
    }

    /**
     * Walks on from where a body's centre really is, which then should move to {@link #x()} and {@link #y()}. A body
     * that was held up skips no bend and edges back to its leg, and one that was pushed aside heads for the next bend.
     * One that was pushed past bends goes on, and one that was knocked back round a bend goes round it again.
     *
     * <p>A body moves straight, and so cuts the corners within a step. A step of over 4 pixels ends early at a bend
     * that it would cut by more than half a pixel, and one that cuts any, or starts beside its leg, is at most 16
     * pixels long. If the last step is bent or slanted the body may catch a corner, so {@link #hasArrived} waits for a
     * call that finds the body at the end, or no nearer to it than before. A body that is caught beside its leg is led
     * back to it, and cuts no more corners on that route.
     */
    public void advanceFrom(double x, double y, double distance) {
        Require.pointInWorld(x, y);
        Require.notNegative("distance", distance);
        boolean keptUp = isSame(x - this.x, y - this.y);
        boolean hadArrived = hasArrived();
        int last = path.size() - 1;
        boolean triedToEnd = next == last && distanceTo(last) == 0;
        isStalled = !keptUp && isSame(x - stepX, y - stepY);
        boolean isHeldUp =
                !keptUp && 2 * Scalars.length(x - stepX, y - stepY) < Scalars.length(this.x - stepX, this.y - stepY);
        boolean fellShort = Scalars.length(x - this.x, y - this.y) > MAX_CUT / 2;
        this.x = x;
        this.y = y;
        if (!keptUp && last >= 0) {
            findLeg(fellShort);
        }
        if (!hadArrived && !hasArrived() && mustReturn(isHeldUp, triedToEnd)) {
            stepBack(distance);
            return;
        }
        boolean mayArrive = next > last || (next == last && (hadArrived || isLastStepFinal(last, triedToEnd)));
        int end = keptUp ? path.size() : endOfMonotoneRun();
        end = wayBack.returns > 0 ? Math.min(end, next + 1) : end;
        double sidestep = (isHeldUp || distance > MAX_CUT) && next <= last ? sidestepToLeg(distance / 2) : 0;
        step(isSame(sidestep, 0) ? distance - sidestep : Math.min(distance - sidestep, MAX_CUTTING_STEP), end);
        stepX = x;
        stepY = y;
        if (hasArrived() && !mayArrive) {
            next = last;
        }
    }

    /** Chooses the point to head for, when a body is not where the last step ended. */
    private void findLeg(boolean fellShort) {
        int aimedFor = Math.min(next, path.size() - 1);
        legs.lookFrom(x, y);
        next = legs.endOfNearestLeg(Math.min(nextBeforeStep, aimedFor), aimedFor);
        if (fellShort && next < aimedFor) {
            // It would be caught at that bend again each time that it came back to cut it.
            wayBack.returns = Math.max(1, wayBack.returns);
        }
        // Once a body has been caught, the walls are known to be close and only the route itself is safe.
        next = wayBack.returns > 0 ? next : legs.pointAfterPush(next);
    }

    /** Whether the body is to be led back, as it is held up beside the route and came no nearer to its next bend. */
    private boolean mustReturn(boolean isHeldUp, boolean triedToEnd) {
        boolean isNearLeg = path.distanceToLeg(next, x, y) < NEAR;
        if (isNearLeg) {
            double share = path.shareOfLeg(next, x, y);
            wayBack.mark(path.xOnLeg(next, share), path.yOnLeg(next, share), next);
        }
        double gain = Scalars.length(path.x(next) - stepX, path.y(next) - stepY) - distanceTo(next);
        int bend = Math.min(wayBack.next, next);
        boolean cutCorner = wayBack.distanceFrom(path.x(bend), path.y(bend)) <= MAX_CUTTING_STEP;
        if (isOnLeg(next)) {
            wayBack.isReturning = false;
        } else if (wayBack.isReturning) {
            double nearer = wayBack.distanceFrom(stepX, stepY) - wayBack.distanceFrom(x, y);
            wayBack.isReturning = !isNearLeg && nearer * Fixed8.PER_PIXEL >= 1;
        } else if ((isHeldUp || triedToEnd)
                && gain * Fixed8.PER_PIXEL < 1
                && (cutCorner || wayBack.distanceFrom(x, y) <= MAX_CUT)) {
            wayBack.startFrom(x, y);
        }
        if (isHeldUp && isSame(gain, 0) && wayBack.next != next && wayBack.returns == 0) {
            // A wall is in the way of the point that it took after a push, so it tries the one that it had before.
            next = Math.min(wayBack.next, path.size() - 1);
            wayBack.returns++;
        }
        return wayBack.isReturning;
    }

    private void stepBack(double distance) {
        next = Math.min(wayBack.next, next);
        nextBeforeStep = next;
        stepX = x;
        stepY = y;
        double gap = wayBack.distanceFrom(x, y);
        double share = distance < gap ? distance / gap : 1;
        x += share * (wayBack.x - x);
        y += share * (wayBack.y - y);
    }

    private static boolean isSame(double dx, double dy) {
        return Scalars.length(dx, dy) * Fixed8.PER_PIXEL < 1;
    }

    /** A collider moves a body one axis at a time, so only a step along an axis is sure to miss what the leg misses. */
    private boolean isLastStepFinal(int last, boolean triedToEnd) {
        double dx = path.x(last) - x;
        double dy = path.y(last) - y;
        boolean cameNoNearer = distanceTo(last) >= Scalars.length(path.x(last) - stepX, path.y(last) - stepY);
        // A collider frees a buried body and then moves it as well, which takes it past the way out.
        boolean leavesWall = path.startedInside() && last == 1;
        return isSame(dx, dy) || ((dx == 0 || dy == 0) && isOnLeg(last) && !leavesWall) || (cameNoNearer && triedToEnd);
    }

    /**
     * Moves towards its leg, and returns how far. A body that is a hair beside a long leg and has caught a corner would
     * take for ever to slide free, if it only headed for the leg's end.
     */
    private double sidestepToLeg(double most) {
        double share = path.shareOfLeg(next, x, y);
        double toLegX = path.xOnLeg(next, share) - x;
        double toLegY = path.yOnLeg(next, share) - y;
        double gap = Scalars.length(toLegX, toLegY);
        if (share == 0 || share == 1 || gap == 0 || gap > MAX_CUT) {
            return 0;
        }
        double sidestep = Math.min(gap, most);
        x += toLegX * sidestep / gap;
        y += toLegY * sidestep / gap;
        return sidestep;
    }

    private void step(double distance, int end) {
        if (!tryStep(MAX_CUTTING_STEP, distance, 1.0 / Fixed8.PER_PIXEL, end)
                && !tryStep(MAX_CUT, Math.min(distance, MAX_CUTTING_STEP), SHALLOW_CUT, end)) {
            walk(Math.min(distance, MAX_CUT), end);
        }
    }

    /** Steps as far as it can with cuts up to a depth, unless that is less than a shorter kind of step would do. */
    private boolean tryStep(double least, double distance, double maxCut, int end) {
        if (distance <= least) {
            return false;
        }
        walkWithCutsUpTo(maxCut, distance, end);
        boolean isLongEnough = Scalars.length(x - stepX, y - stepY) >= least;
        if (!isLongEnough) {
            undoStep();
        }
        return isLongEnough;
    }

    private void undoStep() {
        next = nextBeforeStep;
        x = stepX;
        y = stepY;
    }

    private void walkWithCutsUpTo(double maxCut, double distance, int furthestEnd) {
        int end = furthestEnd;
        walk(distance, end);
        while (cutsMoreThan(maxCut)) {
            end = Math.min(end - 1, next);
            undoStep();
            walk(distance, end);
        }
    }

    private boolean cutsMoreThan(double maxCut) {
        for (int bend = nextBeforeStep; bend < next; bend++) {
            if (Segments.distance(path.x(bend), path.y(bend), stepX, stepY, x, y) > maxCut) {
                return true;
            }
        }
        return false;
    }

    /** Whether it stands on the leg to a point, or on its start. */
    private boolean isOnLeg(int end) {
        return path.distanceToLeg(end, x, y) * Fixed8.PER_PIXEL < 1;
    }

    /**
     * The first point whose leg goes back along x or y. A body that cuts the corners before it still slides the right
     * way along their walls. One that aims beyond it can slide backwards, and never get round.
     */
    private int endOfMonotoneRun() {
        double wayX = 0;
        double wayY = 0;
        for (int point = next; point < path.size(); point++) {
            double dx = path.x(point) - (point == next ? x : path.x(point - 1));
            double dy = path.y(point) - (point == next ? y : path.y(point - 1));
            if (dx * wayX < 0 || dy * wayY < 0) {
                return point;
            }
            // A bend that the body is stuck just short of must not hold it for good.
            if (point > next || distanceTo(point) >= NEAR || !isSame(x - stepX, y - stepY)) {
                // Level with a bend, the body may still have to go round it the way that its leg does.
                wayX += dx == 0 ? path.legX(point) : dx;
                wayY += dy == 0 ? path.legY(point) : dy;
            }
        }
        return path.size();
    }

    private double distanceTo(int point) {
        return Scalars.length(path.x(point) - x, path.y(point) - y);
    }

    /**
     * A body that cut a corner is a little off its leg, and slides along what it grazes. One that has stalled is judged
     * strictly, and where it is: the walker is a step ahead of it, perhaps beyond a wall.
     */
    boolean isClearAhead(RouteCheck check) {
        if (isStalled && check.isCutOff(path, nextBeforeStep, stepX, stepY)) {
            return false;
        }
        return check.isClearAhead(path, next, x, y, isStalled ? 0 : MAX_CUT);
    }

    /** The x at which it stands. */
    public double x() {
        return x;
    }

    /** The y at which it stands. */
    public double y() {
        return y;
    }

    /**
     * The x of the unit vector that it faces along. It keeps its last heading when it stops, and starts with (1, 0).
     */
    public double headingX() {
        return headingX;
    }

    /** The y of that vector. */
    public double headingY() {
        return headingY;
    }

    /** How far it still has to walk. */
    public double remaining() {
        double length = hasArrived() ? 0 : distanceTo(next);
        for (int point = next + 1; point < path.size(); point++) {
            length += Scalars.length(path.legX(point), path.legY(point));
        }
        return length;
    }

    /**
     * How far along its route it is: the route's length less {@link #remaining}, and at least 0. To follow the route
     * and advance by this comes to the same place, give or take rounding, unless a body has left the route.
     */
    public double travelled() {
        return Math.max(0, path.length() - remaining());
    }

    /** Whether it is at the route's end, which is short of the goal if the route was {@code NEAREST}. */
    public boolean hasArrived() {
        return next == path.size();
    }
}
