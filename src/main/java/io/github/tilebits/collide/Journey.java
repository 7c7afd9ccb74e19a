package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.route.Destination;
import io.github.tilebits.collide.internal.route.Ground;
import io.github.tilebits.collide.internal.route.Place;
import io.github.tilebits.collide.internal.route.Waypoints;
import org.jspecify.annotations.Nullable;

/** A member's goal, its route there, and how far it has got. */
final strictfp class Journey {
    /** What it waits for the planner to give it. */
    enum Need {
        NOTHING,

        /** A way back to its next waypoint. */
        DETOUR,

        /** A whole route. Until then it goes straight at its goal, or keeps to the route that it has. */
        ROUTE
    }

    @Nullable
    Destination goal;

    /** The one of the goal's places that it is heading for. Null exactly when the goal is. */
    @Nullable
    Place place;

    /** That of its last goal, so that it is not jostled onto dear ground while idle either. */
    @Nullable
    Ground ground;

    Need need = Need.NOTHING;

    /** Whether it has stopped, there or as near as it can get. */
    boolean isOver;

    /** Whether it has stopped because others with the same place leave no more room. */
    boolean isCrowdedOut;

    /** Whether another has been crowded out by it. It then has no room to follow a small move of its place. */
    boolean isSurrounded;

    /** {@link Waypoints#NONE} while it goes straight at its place. */
    int waypoint = Waypoints.NONE;

    /** Whether it may repeat its last chosen move until it is next due to think. Any news ends that. */
    boolean isCruising;

    /** The dearest ground that the present leg leads over. */
    int legCost = 1;

    /** In pixels along the route. */
    double remaining;

    /** By how many pixels the route falls short of the place; 0 if it gets there. */
    double shortfall;

    // Where the route ends, or the member has stopped, and the gap that was left there. It changes if the place moves.
    double endX;
    double endY;
    double endGap;

    /** The step in which the route was last compared with a new one. */
    long plannedAt;

    /** Whether a body that it may push has failed to move, so that it now goes round those too. */
    boolean avoidsPushing;

    /** How far it has walked round those that have stopped at its place, looking for room. */
    double circled;

    /** How far within its range it means to stop, as the outer rows are full. It only grows, so all come to rest. */
    double inset;

    // How much it has been put off its line with no gain since, and what remained of its route the first time.
    int setbacks;
    double remainingAtSetback;

    /** The way that it walks round them: 1 or -1. */
    int side;

    void begin(@Nullable Destination newGoal) {
        goal = newGoal;
        place = newGoal == null ? null : newGoal.places[0];
        ground = newGoal == null ? ground : newGoal.ground;
        avoidsPushing = false;
        inset = 0;
        isSurrounded = false;
        resume();
    }

    /** Sets out again for the same goal. */
    void resume() {
        need = goal == null ? Need.NOTHING : Need.ROUTE;
        circled = 0;
        setbacks = 0;
        clearRoute();
    }

    /** From now on it goes straight at its place. */
    void clearRoute() {
        isOver = false;
        isCrowdedOut = false;
        waypoint = Waypoints.NONE;
        legCost = 1;
        shortfall = 0;
        isCruising = false;
    }

    boolean isUnderWay() {
        return goal != null && !isOver;
    }

    boolean sharesPlaceWith(Journey other) {
        return place != null && (place == other.place || place.equals(other.place));
    }

    void copyFrom(Journey saved) {
        goal = saved.goal;
        place = saved.place;
        ground = saved.ground;
        need = saved.need;
        isOver = saved.isOver;
        isCrowdedOut = saved.isCrowdedOut;
        waypoint = saved.waypoint;
        legCost = saved.legCost;
        remaining = saved.remaining;
        shortfall = saved.shortfall;
        endX = saved.endX;
        endY = saved.endY;
        endGap = saved.endGap;
        plannedAt = saved.plannedAt;
        avoidsPushing = saved.avoidsPushing;
        circled = saved.circled;
        side = saved.side;
        inset = saved.inset;
        isSurrounded = saved.isSurrounded;
        isCruising = saved.isCruising;
        setbacks = saved.setbacks;
        remainingAtSetback = saved.remainingAtSetback;
    }
}
