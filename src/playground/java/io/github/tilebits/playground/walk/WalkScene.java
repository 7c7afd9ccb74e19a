package io.github.tilebits.playground.walk;

import io.github.tilebits.nav.Navigator;
import io.github.tilebits.nav.Route;
import io.github.tilebits.nav.ShortestPathNavigator;
import io.github.tilebits.nav.Spine;
import io.github.tilebits.nav.SpineCheck;
import io.github.tilebits.nav.SpineNavigator;
import io.github.tilebits.nav.Walker;
import io.github.tilebits.playground.Input;
import io.github.tilebits.playground.Pointer;
import io.github.tilebits.playground.Scene;
import io.github.tilebits.terrain.BitmapMask;

/** A point-and-click room, with a spine to edit and the shortest route to compare it with. */
public final class WalkScene implements Scene {
    static final int NO_NODE = -1;

    private static final double SPEED = 4; // pixels a frame

    final Room room = new Room();
    final Walker walker = new Walker();
    final Route route = new Route();
    final Route shortestRoute = new Route();
    final BitmapMask blindSpots = new BitmapMask(Room.WIDTH, Room.HEIGHT);

    Spine spine = Room.placedSpine();
    int[] blockedLinks;
    int radius = 10;
    int pointedNode = NO_NODE;
    boolean showBlindSpots;
    double goalX = 720;
    double goalY = 290;
    Pointer pointer = new Pointer();

    private final Route stayPut = new Route();
    private final Route spineRoute = new Route();
    private SpineNavigator strict;
    private SpineNavigator navigator;
    private Navigator shortestNavigator;
    private SpineCheck check;
    private boolean shortcuts = true;
    private boolean bodyFitsAtGoal;

    /** Whether the pointer went down on {@link #pointedNode}, and whether it has since gone far enough to drag it. */
    private boolean holding;

    private boolean dragging;
    private double pressX;
    private double pressY;

    /** Starts with a walk across the room. */
    public WalkScene() {
        makeNavigators();
        planFrom(70, 160);
    }

    @Override
    public void update(Input input) {
        if (input.slider() != radius || input.wasPressed("KeyS")) {
            radius = input.slider();
            shortcuts ^= input.wasPressed("KeyS");
            makeNavigators();
            plan();
        }
        if (input.wasPressed("KeyB")) {
            showBlindSpots = !showBlindSpots;
            setSpine(spine);
        }
        if (input.wasPressed("KeyG")) {
            holding = false;
            setSpine(Spine.generateForCircle(room.solid, radius));
            plan();
        }
        pointer = input.pointer();
        usePointer();
        walker.advance(SPEED);
    }

    /** Every click is a goal, even one on a node. Only a drag moves the node. */
    private void usePointer() {
        if (pointer.wasPressed()) {
            pressX = pointer.fromX();
            pressY = pointer.fromY();
            pointedNode = nodeNear(pressX, pressY);
            holding = pointedNode != NO_NODE;
            dragging = false;
            if (!holding) {
                walkTo(pressX, pressY);
            }
        }
        if (!holding) {
            pointedNode = pointer.isShown() ? nodeNear(pointer.x(), pointer.y()) : NO_NODE;
            return;
        }
        dragging |= Math.hypot(pointer.toX() - pressX, pointer.toY() - pressY) > pointer.reach() / 2;
        if (dragging && pointer.hasStroke()) {
            setSpine(spine.withNodeAt(pointedNode, pointer.toX(), pointer.toY()));
            plan();
        }
        holding = pointer.isDown();
        if (!holding && !dragging) {
            walkTo(pressX, pressY);
        }
    }

    private void walkTo(double x, double y) {
        goalX = x;
        goalY = y;
        plan();
    }

    private void plan() {
        planFrom(walker.x(), walker.y());
    }

    private void planFrom(double x, double y) {
        navigator.findRoute(x, y, goalX, goalY, route);
        walker.follow(route);

        // The rest only explains that route to the player.
        strict.findRoute(x, y, goalX, goalY, spineRoute);
        shortestNavigator.findRoute(x, y, goalX, goalY, shortestRoute);
        shortestNavigator.findRoute(goalX, goalY, goalX, goalY, stayPut);
        bodyFitsAtGoal = !stayPut.startedInside();
    }

    private void makeNavigators() {
        SpineNavigator usual = SpineNavigator.forCircle(room.solid, spine, radius);
        strict = usual.withShortcuts(Double.POSITIVE_INFINITY);
        navigator = shortcuts ? usual : strict;
        shortestNavigator = ShortestPathNavigator.forCircle(room.solid, radius);
        check = SpineCheck.forCircle(room.solid, radius);
        setSpine(spine);
    }

    private void setSpine(Spine changed) {
        spine = changed;
        strict.setSpine(spine);
        navigator.setSpine(spine);
        blockedLinks = check.blockedLinks(spine);
        if (showBlindSpots) {
            // Copying into one mask logs just what differs, so its texture is refreshed only there.
            blindSpots.copyFrom(check.unseenCells(spine));
        }
    }

    private int nodeNear(double x, double y) {
        int nearest = NO_NODE;
        double least = pointer.reach();
        for (int node = 0; node < spine.size(); node++) {
            double distance = Math.hypot(spine.x(node) - x, spine.y(node) - y);
            if (distance <= least) {
                least = distance;
                nearest = node;
            }
        }
        return nearest;
    }

    @Override
    public String status() {
        return progress()
                + (blockedLinks.length > 0 ? " Blocked links: " + blockedLinks.length + "." : "")
                + (showBlindSpots ? " Blind spots: " + blindSpots.count() + " px²." : "");
    }

    private String progress() {
        if (route.outcome() == Route.Outcome.REACHED) {
            return (walker.hasArrived() ? "Arrived at " : "Walking to ") + Math.round(goalX) + ", " + Math.round(goalY)
                    + way() + ".";
        }
        return (walker.hasArrived() ? "Stopped " : "Will stop ") + (int) Math.ceil(route.shortfall()) + " px short: "
                + whyShort() + ".";
    }

    private String way() {
        String length = Math.round(route.length()) + " px";
        if (route.size() <= 2) {
            return " in a straight line: " + length;
        }
        if (spineRoute.length() == shortestRoute.length()) {
            return " by the shortest route: " + length;
        }
        if (route.length() < spineRoute.length()) {
            return " by a shortcut: " + length + ", against " + Math.round(spineRoute.length()) + " by the spine";
        }
        return " by the spine: " + length + ", against " + Math.round(shortestRoute.length()) + " at the shortest";
    }

    private String whyShort() {
        if (room.solid.isSolidAt(goalX, goalY)) {
            return "the goal is inside an obstacle";
        }
        if (!bodyFitsAtGoal) {
            return "the body does not fit there";
        }
        return "no gap on the way is wide enough";
    }

    @Override
    public boolean isOn(String key) {
        return key.equals("KeyS") ? shortcuts : showBlindSpots;
    }

    @Override
    public int pointerStep() {
        return 15;
    }

    @Override
    public boolean hasHero() {
        return false;
    }
}
