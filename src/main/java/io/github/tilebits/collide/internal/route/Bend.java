package io.github.tilebits.collide.internal.route;

import io.github.tilebits.internal.util.Scalars;
import org.jspecify.annotations.Nullable;

/** A point from which a search knows a way to the goal. Its coordinates are those of the box's smallest corner. */
final strictfp class Bend {
    double x;
    double y;

    /** Of the whole way from here. */
    double cost;

    /** Null at the end of the way. */
    @Nullable
    Bend next;

    /** See {@link Waypoints#legCost}. */
    int legCost;

    /** The last bend of the way. */
    Bend end = this;

    /** Of an end: which of the goal's places it is for. */
    int place;

    /** Its number once it is part of a route, and until then {@link Waypoints#NONE}. */
    int waypoint;

    /** The cost of the way from a point that sees this one over ground of one cost. */
    double costFrom(double fromX, double fromY, int groundCost) {
        return Scalars.length(x - fromX, y - fromY) * groundCost + cost;
    }
}
