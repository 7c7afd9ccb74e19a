package io.github.tilebits.collide;

/** Breaks ties between members by a hash, so that a crowd needs no random state. */
final strictfp class Scatter {
    private Scatter() {}

    /** From 0 up to 1. */
    static double of(int first, int second) {
        // GWT rounds an int product beyond 2⁵³, so these are long.
        int hash = (int) ((first + 1L) * 0x9E3779B9L + second * 0x7FEB352DL);
        hash = (int) ((hash ^ (hash >>> 15)) * 0x846CA68BL);
        return (hash >>> 8) / (double) (1 << 24);
    }
}
