package io.github.tilebits.collide;

/** Tells when a projectile is wedged: it has been checked again and again, and has got nowhere. */
final strictfp class Setbacks {
    /** A body that gets this many pixels away is not wedged. */
    static final double WEDGE_SIZE = 1.5;

    private static final int WEDGED_AFTER = 12;

    // The setbacks since the body last got anywhere, and how far it is from where that was.
    private int count;
    private double driftX;
    private double driftY;

    void add() {
        count++;
    }

    boolean isWedged() {
        return count >= WEDGED_AFTER;
    }

    void noteTravel(double dx, double dy) {
        driftX = dx + driftX;
        driftY = dy + driftY;
        if (Math.abs(driftX) > WEDGE_SIZE || Math.abs(driftY) > WEDGE_SIZE) {
            forget();
        }
    }

    void forget() {
        count = 0;
        driftX = 0;
        driftY = 0;
    }

    void copyFrom(Setbacks saved) {
        count = saved.count;
        driftX = saved.driftX;
        driftY = saved.driftY;
    }
}
