package io.github.tilebits.collide.internal.route;

import org.jspecify.annotations.Nullable;

/** A point from which a search wants a way, and the best that it has found: a traveller's place, or a link's exit. */
public final strictfp class Start {
    /** The cost of the ground up to the first point of the way. */
    public int legCost;

    /** Of the whole way. */
    public double cost;

    /** By how many pixels it falls short of the goal. */
    public double shortfall;

    /** The first point of the way, or {@link Waypoints#NONE}. */
    int bend;

    // The nearest place where the box fits.
    int cell;
    double x;
    double y;

    /** The number of the next start in the same cell. */
    int nextInCell;

    /** The link that ends here; null for a traveller. */
    Ground.@Nullable PointLink link;

    public boolean hasWay() {
        return bend != Waypoints.NONE;
    }
}
