package io.github.tilebits.nav.crowd;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Crowd;
import io.github.tilebits.collide.CrowdMember;
import io.github.tilebits.collide.CrowdMember.Status;
import io.github.tilebits.collide.Goal;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.nav.CrowdNavigator;
import io.github.tilebits.nav.Route;
import io.github.tilebits.nav.ShortestPathNavigator;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/** A crowd under orders, whose every step is checked against the manual's promises. */
final class Drill {
    static final double SPEED = 1.5;

    /** How long all must stand exactly still to count as settled. */
    private static final int STILL_STEPS = 60;

    final Terrain level;
    final Crowd crowd;
    final List<Unit> units = new ArrayList<>();
    CrowdNavigator navigator;

    /** What the game does before each step, given its number. */
    IntConsumer script = step -> {};

    /** The last step in which the script changes anything. */
    int scriptEnd;

    int steps;

    /** How many times a member has ended a step on another by more than the limit. */
    int squeezes;

    private final Map<Double, ShortestPathNavigator> rulers = new HashMap<>();

    /** A member with what the test expects of it. */
    static final class Unit {
        final CrowdMember member;
        final Body body;
        Status expected = Status.IDLE;

        /** Where it should end, and how near. */
        double endX;

        double endY;
        double tolerance;

        private double lastX;
        private double lastY;

        Unit(CrowdMember member) {
            this.member = member;
            body = member.body();
            endX = body.centerX();
            endY = body.centerY();
        }

        double distanceTo(double x, double y) {
            return Math.hypot(body.centerX() - x, body.centerY() - y);
        }

        @Override
        public String toString() {
            return member.status() + " " + body + " for (" + endX + ", " + endY + ")";
        }
    }

    Drill(Terrain level) {
        this(PointProbeCollider.topDown(level).stayInBounds(true).build());
    }

    Drill(PointProbeCollider collider) {
        level = collider.terrain();
        crowd = new Crowd(collider);
        navigator = new CrowdNavigator(crowd);
    }

    Unit add(double x, double y, double width) {
        return add(Body.centeredAt(x, y, width, width));
    }

    Unit add(Body body) {
        Unit unit = new Unit(crowd.add(body, SPEED));
        units.add(unit);
        return unit;
    }

    /** Turns every member into the disc that fits in its box. */
    Drill rounded() {
        units.forEach(
                unit -> unit.body.copyFrom(Body.round(unit.body.centerX(), unit.body.centerY(), unit.body.width())));
        return this;
    }

    Unit pin(double x, double y, double width) {
        Unit unit = add(x, y, width);
        unit.member.setPinned(true);
        return unit;
    }

    /** Whether a new member would be clear of the walls, the bounds and all others. */
    boolean hasRoom(double x, double y, double width) {
        return isOpen(x, y, width)
                && units.stream().allMatch(unit -> unit.distanceTo(x, y) >= (width + unit.body.width()) / 2);
    }

    boolean isOpen(double x, double y, double width) {
        double half = width / 2;
        return x >= half
                && y >= half
                && x + half <= level.width() * level.cellWidth()
                && y + half <= level.height() * level.cellHeight()
                && !level.anySolidIn(x - half, y - half, width, width);
    }

    void removeIf(Predicate<Unit> test) {
        units.stream().filter(test).forEach(unit -> unit.member.remove());
        units.removeIf(unit -> unit.member.isRemoved());
    }

    /** Sends one to a place of its own. */
    void send(Unit unit, double x, double y) {
        send(List.of(unit), x, y);
        unit.tolerance = 0.001;
    }

    /** Sends a group to one point. They may end as far from it as the group is long in single file. */
    void send(List<Unit> group, double x, double y) {
        Goal goal = navigator.to(x, y);
        double file =
                group.stream().mapToDouble(unit -> unit.body.width() + SPEED).sum();
        for (Unit unit : group) {
            unit.member.setGoal(goal);
            unit.expected = Status.ARRIVED;
            unit.endX = x;
            unit.endY = y;
            unit.tolerance = file;
        }
    }

    /** The length of a member's shortest walk to its end, by another navigator that knows only the walls. */
    double walkOf(Unit unit) {
        Route route = new Route();
        rulerFor(unit.body.width()).findRoute(unit.body.centerX(), unit.body.centerY(), unit.endX, unit.endY, route);
        return route.length();
    }

    ShortestPathNavigator rulerFor(double width) {
        return rulers.computeIfAbsent(width, side -> ShortestPathNavigator.forBox(level, side, side));
    }

    /**
     * The steps that the scene may take: its script, its longest walk twice over, and all its members in single file
     * three times over, as through a door, past another group, and round their goal.
     */
    int bound() {
        double walk = 0;
        double file = 0;
        for (Unit unit : units) {
            walk = Math.max(walk, walkOf(unit) / unit.member.topSpeed());
            file += unit.body.width() / unit.member.topSpeed();
        }
        return scriptEnd + (int) (2 * walk + 3 * file) + 400;
    }

    /** Steps until all are as expected and stand exactly still, and returns the last step in which one moved. */
    int settle(int bound) {
        int lastMove = steps;
        while (steps < Math.max(lastMove, scriptEnd) + STILL_STEPS) {
            if (step() || units.stream().anyMatch(unit -> unit.member.status() != unit.expected)) {
                lastMove = steps;
            }
            if (lastMove > bound) {
                fail("not settled: "
                        + units.stream()
                                .filter(unit -> !unit.member.isAtRest() || unit.member.status() != unit.expected)
                                .limit(4)
                                .toList());
            }
        }
        for (Unit unit : units) {
            if (unit.distanceTo(unit.endX, unit.endY) > unit.tolerance + 0.001) {
                fail("ended elsewhere: " + unit);
            }
        }
        if (checkOverlaps() > 0) {
            fail("members still lie on each other");
        }
        return lastMove;
    }

    /** Returns whether any moved. */
    boolean step() {
        script.accept(steps++);
        for (Unit unit : units) {
            unit.lastX = unit.body.centerX();
            unit.lastY = unit.body.centerY();
        }
        crowd.step();
        boolean anyMoved = false;
        for (Unit unit : units) {
            Body body = unit.body;
            double moved = unit.distanceTo(unit.lastX, unit.lastY);
            anyMoved |= moved > 0;
            if (moved > (unit.member.isPinned() ? 0 : unit.member.topSpeed() + 1e-9) && !body.wasFreed()) {
                fail("too fast: " + unit);
            }
            if (unit.member.isAtRest() != (moved == 0) && moved <= unit.member.topSpeed() && !body.wasFreed()) {
                fail("wrong about its rest: " + unit);
            }
            if (body.overlaps(level)) {
                fail("in a wall: " + unit);
            }
        }
        squeezes += checkOverlaps();
        return anyMoved;
    }

    /** Counts the pairs that overlap by more than a quarter, and fails unless both are free members of one team. */
    private int checkOverlaps() {
        int pairs = 0;
        for (int i = 0; i < units.size(); i++) {
            Unit a = units.get(i);
            for (int k = 0; k < i; k++) {
                Unit b = units.get(k);
                double widthA = a.body.width();
                double widthB = b.body.width();
                double least = (widthA + widthB) / 2 - Math.min(widthA, widthB) / 4;
                double dx = a.body.centerX() - b.body.centerX();
                double dy = a.body.centerY() - b.body.centerY();
                if (dx * dx + dy * dy < least * least) {
                    pairs++;
                    if (a.member.team() != b.member.team() || a.member.isPinned() || b.member.isPinned()) {
                        fail("passing through: " + a + " and " + b);
                    }
                }
            }
        }
        return pairs;
    }

    private void fail(String what) {
        throw new AssertionError("step " + steps + ": " + what);
    }
}
