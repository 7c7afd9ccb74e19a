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

    /** More ticks than the page plays between two pictures, so that the notice is up before the work begins. */
    private static final int NOTICE_TICKS = 8;

    final Room room = new Room();
    final Walker walker = new Walker();
    final Route spineRoute = new Route();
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
    private SpineNavigator bySpine;
    private Navigator shortest;
    private SpineCheck check;
    private boolean keepsToSpine = true;
    private int ticksToGenerate;
    private double startX = 70;
    private double startY = 160;
    private boolean bodyFitsAtGoal;

    /** Whether the pointer went down on {@link #pointedNode}, and whether it has since gone far enough to drag it. */
    private boolean holding;

    private boolean dragging;
    private double pressX;
    private double pressY;

    /** Starts with a walk across the room. */
    public WalkScene() {
        makeNavigators();
        plan();
    }

    @Override
    public void update(Input input) {
        if (input.slider() != radius) {
            radius = input.slider();
            makeNavigators();
            plan();
        }
        if (input.wasPressed("KeyN") || input.wasPressed("KeyS")) {
            keepsToSpine = input.wasPressed("KeyN");
            plan();
        }
        if (input.wasPressed("KeyB")) {
            showBlindSpots = !showBlindSpots;
            setSpine(spine);
        }
        if (input.wasPressed("KeyG")) {
            ticksToGenerate = NOTICE_TICKS;
        } else if (ticksToGenerate > 0 && --ticksToGenerate == 0) {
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

    /** The route that the walker takes. */
    Route route() {
        return keepsToSpine ? spineRoute : shortestRoute;
    }

    private void walkTo(double x, double y) {
        startX = walker.x();
        startY = walker.y();
        goalX = x;
        goalY = y;
        plan();
    }

    /** Makes the last trip from its start, so that a change of setting always has something to show. */
    private void plan() {
        bySpine.findRoute(startX, startY, goalX, goalY, spineRoute);
        shortest.findRoute(startX, startY, goalX, goalY, shortestRoute);
        walker.follow(route());

        // This only serves to tell the player why a route falls short.
        shortest.findRoute(goalX, goalY, goalX, goalY, stayPut);
        bodyFitsAtGoal = !stayPut.startedInside();
    }

    private void makeNavigators() {
        // By default, a spine's navigator gives up a way that is over 1.5 times the shortest.
        bySpine = SpineNavigator.forCircle(room.solid, spine, radius).withShortcuts(Double.POSITIVE_INFINITY);
        shortest = ShortestPathNavigator.forCircle(room.solid, radius);
        check = SpineCheck.forCircle(room.solid, radius);
        setSpine(spine);
    }

    private void setSpine(Spine changed) {
        spine = changed;
        bySpine.setSpine(spine);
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

    @Override
    public String hint() {
        return ticksToGenerate > 0 ? "Generating a spine…" : "";
    }

    private String progress() {
        Route route = route();
        if (route.outcome() == Route.Outcome.REACHED) {
            return (walker.hasArrived() ? "Arrived at " : "Walking to ") + Math.round(goalX) + ", " + Math.round(goalY)
                    + way() + ".";
        }
        return (walker.hasArrived() ? "Stopped " : "Will stop ") + (int) Math.ceil(route.shortfall()) + " px short: "
                + whyShort() + ".";
    }

    private String way() {
        long length = Math.round(route().length());
        long other = Math.round((keepsToSpine ? shortestRoute : spineRoute).length());
        if (route().size() <= 2) {
            return " in a straight line: " + length + " px";
        }
        if (!keepsToSpine) {
            return " by the shortest route: " + length + " px, against " + other + " by the spine";
        }
        if (spineRoute.length() == shortestRoute.length()) {
            return " by the shortest route, as the spine is no help: " + length + " px";
        }
        return " by the spine: " + length + " px, against " + other + " at the shortest";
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
        return key.equals("KeyB") ? showBlindSpots : key.equals("KeyN") == keepsToSpine;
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
