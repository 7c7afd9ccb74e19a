package io.github.tilebits.playground.replay;

/** The run's input. It is a generator of its own because a platform's {@code Random} need not follow the JDK's. */
final strictfp class Dice {
    private long state;

    Dice(long seed) {
        state = seed;
    }

    /** From 0 up to, but not including, the bound. */
    int below(int bound) {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return (int) (state >>> 33) % bound;
    }

    /** A number in the range, with a fraction that the library will have to round. */
    double between(double low, double high) {
        return low + (high - low) * below(1_000_003) / 1_000_003;
    }
}
