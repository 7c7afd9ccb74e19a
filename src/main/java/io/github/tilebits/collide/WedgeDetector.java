package io.github.tilebits.collide;

/** Tells when a projectile is wedged: it has bounced or stalled again and again, and has got nowhere. */
final strictfp class WedgeDetector {
    /** A body that gets this many pixels away is not wedged. */
    static final double WEDGE_SIZE = 1.5;

    private static final int RATTLING_AFTER = 8;
    private static final int WEDGED_AFTER = 12;

    // The bounces and stalls since the body last got anywhere, and how far it is from where that was.
    private int count;
    private double driftX;
    private double driftY;

    void noteStall() {
        count++;
    }

    boolean isRattling() {
        return count >= RATTLING_AFTER;
    }

    boolean isWedged() {
        return count >= WEDGED_AFTER;
    }

    void noteTravel(double dx, double dy) {
        driftX = dx + driftX;
        driftY = dy + driftY;
        if (Math.abs(driftX) > WEDGE_SIZE || Math.abs(driftY) > WEDGE_SIZE) {
            reset();
        }
    }

    void reset() {
        count = 0;
        driftX = 0;
        driftY = 0;
    }

    void copyFrom(WedgeDetector saved) {
        count = saved.count;
        driftX = saved.driftX;
        driftY = saved.driftY;
    }
}
