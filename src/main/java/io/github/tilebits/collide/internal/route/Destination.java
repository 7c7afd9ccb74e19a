package io.github.tilebits.collide.internal.route;

import java.util.Arrays;

/** What a goal holds: the places of which the nearest will do, and the ground that leads there. It never changes. */
public abstract strictfp class Destination {
    /** The crowd whose members it is for. */
    public final Object crowd;

    public final Ground ground;
    public final Place[] places;

    protected Destination(Object crowd, Ground ground, Place... places) {
        this.crowd = crowd;
        this.ground = ground;
        this.places = places;
    }

    /** Whether a clear straight line is always the best way there. */
    public final boolean isPlain() {
        return places.length == 1 && !ground.hasCosts() && ground.links.isEmpty();
    }

    /** The place that leaves the smallest gap to a traveller with its centre at a point. */
    public final Place nearest(Traveller traveller, double x, double y) {
        Place nearest = places[0];
        for (int i = 1; i < places.length; i++) {
            nearest = places[i].gap(traveller, x, y) < nearest.gap(traveller, x, y) ? places[i] : nearest;
        }
        return nearest;
    }

    /** Whether both are single points on the same ground, and within a distance along each axis. */
    public final boolean isPointNear(Destination other, double distance) {
        Place place = places[0];
        Place otherPlace = other.places[0];
        return places.length + other.places.length == 2
                && place.isPoint
                && otherPlace.isPoint
                && ground.isSameAs(other.ground)
                && Math.max(Math.abs(place.x() - otherPlace.x()), Math.abs(place.y() - otherPlace.y())) <= distance;
    }

    /** Games often make one goal for each member or in each frame. Those count as one. */
    public final boolean isSameAs(Destination other) {
        return this == other || (ground.isSameAs(other.ground) && Arrays.equals(places, other.places));
    }
}
