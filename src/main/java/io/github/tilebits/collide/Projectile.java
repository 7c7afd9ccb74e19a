package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Require;
import java.util.Objects;

/**
 * A body with a velocity, such as a grenade, that flies, bounces, rolls and comes to rest, by Newton's law of
 * restitution and Coulomb friction. It does not spin.
 *
 * <p>Lengths are pixels and times are frames. A mirrored world gives exactly the mirrored result, and a step allocates
 * nothing. A wrong argument throws {@link IllegalArgumentException} and changes nothing.
 */
public final strictfp class Projectile {
    private static final int MAX_SETTING = 1000;
    private static final int MAX_SPEED = 1_000_000;

    private final Body body;
    private final ProjectileMotion motion;

    /**
     * A projectile that moves the given body, and starts with no velocity.
     *
     * @param gravity from 0 to 1000 pixels per frame squared, towards the collider's down. Top-down it presses the body
     *     on the ground, so that each frame takes friction times gravity off its speed.
     * @param restitution from 0 to 1: how much of its speed into a surface a bounce gives back
     * @param friction from 0 to 1000: the tangent of the steepest slope on which it stays put
     */
    public Projectile(Body body, double gravity, double restitution, double friction) {
        this.body = Objects.requireNonNull(body, "body");
        Require.within("gravity", gravity, 0, MAX_SETTING);
        Require.within("restitution", restitution, 0, 1);
        Require.within("friction", friction, 0, MAX_SETTING);
        motion = new ProjectileMotion(body, gravity, restitution, friction);
    }

    /** The body that it moves, to draw it and to give to {@link PointProbeCollider#movePlatform}. */
    public Body body() {
        return body;
    }

    /** Throws it, at up to a million pixels a frame along each of the world's axes, and wakes it if it is at rest. */
    public void setVelocity(double x, double y) {
        Require.within("velocity x", x, -MAX_SPEED, MAX_SPEED);
        Require.within("velocity y", y, -MAX_SPEED, MAX_SPEED);
        motion.launch(x, y);
    }

    /** Pixels a frame along x. A platform that carries the body adds nothing to it. */
    public double velocityX() {
        // Adding 0 drops the sign of a negative zero.
        return motion.speedX + 0.0;
    }

    /** Pixels a frame along the world's y. */
    public double velocityY() {
        return motion.speedY * motion.down + 0.0;
    }

    /**
     * Plays one frame. Call it at rest too, which is how it notices that the ground has gone. A buried body is first
     * moved out, and one that is {@linkplain Body#isCrushed crushed} stops.
     *
     * @return whether it struck something, which rolling and lying on the ground do not count as
     */
    public boolean step(PointProbeCollider collider) {
        motion.step(Objects.requireNonNull(collider, "collider"));
        motion.showVelocity();
        return motion.impactSpeed > 0;
    }

    /** The speed into the surface of the last step's hardest impact, as for a sound's volume; 0 if it had none. */
    public double impactSpeed() {
        return motion.impactSpeed;
    }

    /**
     * What the hardest impact struck, after a {@link #step} that returned true. The next step reuses the object. Its
     * fraction is of one leg of the step, and not of the frame.
     */
    public SweepHit hit() {
        return motion.hardestHit;
    }

    /** Whether it has stopped. It then stays exactly where it is until it is thrown, carried or loses its support. */
    public boolean isAtRest() {
        return motion.phase == ProjectileMotion.Phase.RESTING;
    }

    /** An independent projectile with a body of its own, in the state that {@link #copyFrom} gives. */
    public Projectile copy() {
        Projectile copy = new Projectile(body.copy(), 0, 0, 0);
        copy.motion.copyFrom(motion);
        return copy;
    }

    /**
     * Takes the settings, motion and last impact of another projectile, and its body's state into this one's body, for
     * rollback.
     */
    public void copyFrom(Projectile saved) {
        body.copyFrom(saved.body);
        motion.copyFrom(saved.motion);
    }

    @Override
    public String toString() {
        return body + (isAtRest() ? ", at rest" : ", moving by (" + velocityX() + ", " + velocityY() + ")");
    }
}
