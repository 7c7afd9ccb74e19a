package io.github.tilebits.nav.internal.jump;

import io.github.tilebits.internal.util.Fixed16;

/** What the public {@code Gait} holds. Speeds along y count downwards. */
public final strictfp class Physics {
    final double runSpeed;
    final double jumpSpeed;

    /** A frame's run, in {@link Fixed16} units. */
    final int stride;

    private final double gravity;
    private final double fastestFall;

    public Physics(double runSpeed, double jumpSpeed, double gravity, double fastestFall) {
        this.runSpeed = runSpeed;
        this.jumpSpeed = jumpSpeed;
        this.gravity = gravity;
        this.fastestFall = fastestFall;
        stride = (int) Fixed16.of(runSpeed);
    }

    /** How long a jump on level ground lasts. It stops counting one past a limit. */
    public int jumpFrames(int limit) {
        int frames = 0;
        double speed = -jumpSpeed;
        for (double y = 0; (frames == 0 || y < 0) && frames <= limit; frames++) {
            y += speed;
            speed = fall(speed);
        }
        return frames;
    }

    double fall(double speedY) {
        return Math.min(speedY + gravity, fastestFall);
    }

    /** The steering whose product with the run speed the collider rounds to exactly this move. */
    double steering(int move) {
        return Math.abs(move) == stride ? Integer.signum(move) : Fixed16.toPixels(move) / runSpeed;
    }
}
