package io.github.tilebits.playground.replay;

/** A hash of every bit of a sequence of answers. */
final class Digest {
    private long hash = 1;

    void add(boolean answer) {
        add(answer ? 1 : 0);
    }

    void add(double... answers) {
        for (double answer : answers) {
            hash = (Long.rotateLeft(hash, 29) ^ Double.doubleToLongBits(answer)) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 32;
        }
    }

    String toHex() {
        return Integer.toHexString((int) hash);
    }
}
