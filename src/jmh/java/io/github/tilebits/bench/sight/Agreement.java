package io.github.tilebits.bench.sight;

/** Compares a contender's answers with Tilebits', so that none is timed while it does the wrong job. */
final class Agreement {
    /** The share to ask for where the contender's rule of sight implies the same answer. */
    static final double ALL = 1;

    /** The share to ask for where the rules differ at corners. A wrongly wired contender still falls short of it. */
    static final double MOST = 0.5;

    private final String contender;
    private int clear;
    private int clearAgreed;
    private int blocked;
    private int blockedAgreed;

    Agreement(String contender) {
        this.contender = contender;
    }

    void add(boolean expected, boolean answer) {
        if (expected) {
            clear++;
            clearAgreed += answer ? 1 : 0;
        } else {
            blocked++;
            blockedAgreed += answer ? 0 : 1;
        }
    }

    void require(double shareOfClear, double shareOfBlocked) {
        if (clearAgreed < shareOfClear * clear || blockedAgreed < shareOfBlocked * blocked) {
            throw new IllegalStateException(String.format(
                    "%s agrees on only %d of %d clear lines and %d of %d blocked ones",
                    contender, clearAgreed, clear, blockedAgreed, blocked));
        }
    }
}
