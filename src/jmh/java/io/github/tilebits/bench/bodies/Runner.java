package io.github.tilebits.bench.bodies;

import java.util.Arrays;
import java.util.Random;

/**
 * The game's side of one body, the same for every contender: it runs, turns at walls and jumps now and then. Speeds are
 * in pixels a frame, at 28 frames a second.
 *
 * <p>It starts again elsewhere after a while. Otherwise all would gather in the lowest pits, and sooner for a faster
 * contender, which would then be measured on other work.
 */
final class Runner {
    static final int WIDTH = 16;
    static final int HEIGHT = 32;
    static final int LIFE_FRAMES = 512;
    static final double LEAST_SPEED = 3;
    static final double MOST_SPEED = 6;

    private static final double GRAVITY = 0.9;
    private static final double JUMP_SPEED = 11;
    private static final double FASTEST_FALL = 14;
    private static final int LONGEST_RUN_FRAMES = 64;

    double dx;
    double dy;

    private int randomState;
    private int framesToLive;
    private int framesToJump;
    private int start;

    private Runner(Random random) {
        randomState = random.nextInt();
        dx = random.nextDouble(LEAST_SPEED, MOST_SPEED) * (random.nextBoolean() ? 1 : -1);
        framesToLive = random.nextInt(1, LIFE_FRAMES);
        framesToJump = draw(LONGEST_RUN_FRAMES);
        start = draw(Integer.MAX_VALUE);
    }

    static Runner[] create(int count) {
        Random random = new Random(count);
        Runner[] runners = new Runner[count];
        Arrays.setAll(runners, i -> new Runner(random));
        return runners;
    }

    /** Which start of the {@link Course} it last took. */
    int start() {
        return start;
    }

    /** Counts a frame, and says whether the body must be put at a new {@link #start}. */
    boolean restarts() {
        if (--framesToLive > 0) {
            return false;
        }
        framesToLive = LIFE_FRAMES;
        start = draw(Integer.MAX_VALUE);
        dy = 0;
        return true;
    }

    /** Sets the next move from what the last one met. */
    void steer(boolean onFloor, boolean onCeiling, boolean blocked) {
        if (blocked) {
            dx = -dx;
        }
        if (onFloor ? dy > 0 : onCeiling && dy < 0) {
            dy = 0;
        }
        dy = dy < FASTEST_FALL - GRAVITY ? dy + GRAVITY : FASTEST_FALL;
        if (onFloor && --framesToJump < 0) {
            framesToJump = draw(LONGEST_RUN_FRAMES);
            dy = -JUMP_SPEED;
        }
    }

    /** A generator of its own, since {@link Random} would cost as much as a move. */
    private int draw(int bound) {
        randomState = randomState * 1664525 + 1013904223;
        return (int) ((Integer.toUnsignedLong(randomState) * bound) >>> 32);
    }
}
