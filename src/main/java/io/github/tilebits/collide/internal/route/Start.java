package io.github.tilebits.collide.internal.route;

import org.jspecify.annotations.Nullable;

/** One traveller's part in a search: where it stands, and the best way that has been found from there. */
public final strictfp class Start {
    /** The first point of its route, or {@link Waypoints#NONE} if the search found none. */
    public int waypoint;

    /** The cost of the ground up to that point. */
    public int legCost;

    /** Of the whole route. */
    public double cost;

    /** Which of the goal's places the route leads to. */
    public int place;

    /** By how many pixels it falls short of that. */
    public double shortfall;

    // Where the route ends.
    public double endX;
    public double endY;

    // The nearest place where its box fits, by the box's smallest corner.
    double x;
    double y;

    /** Whether that is further from where it stands than rounding can explain. */
    boolean isDisplaced;

    @Nullable
    Bend bend;

    /** The number of the next start in the same cell. */
    int nextInCell;
}
