package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;
import org.jspecify.annotations.Nullable;

/**
 * Impulse-based motion of a point mass, with Newton's restitution and Coulomb friction. A frame is a series of legs:
 * flights, which are sweeps, and rolls, which are moves of about a pixel. All is worked out with y down.
 *
 * <p>A slope of pixels is a staircase. Forces follow its smoothed normal while heights follow its treads, so the two
 * disagree a little. An energy budget keeps that from adding up: speed is paid for by height, or from a small reserve
 * that only losses refill. Friction drains the budget with every pixel rolled, so rolling ends.
 */
final strictfp class ProjectileMotion {
    /** The energy reserve, as a height in pixels: enough to cross a tread and climb a riser. */
    private static final double RESERVE_HEIGHT = 2;

    /** A bounce lower than this many pixels becomes a roll. */
    private static final double LOWEST_HOP = 0.25;

    /** The sine of the angle by which pixels can tilt a smoothed normal. */
    private static final double NORMAL_NOISE = 0.15;

    /** A riser this many pixels higher than the slope explains is a kerb, which is struck and not climbed. */
    private static final double KERB = 1.5;

    /** Slower than this, in pixels a frame, is rounding error. */
    private static final double NO_SPEED = 1e-6;

    /** A roll that the budget holds to fewer pixels than this is a stall. */
    private static final double CRAWL = 1.0 / 256;

    /** These bound the work of a frame. Fast bodies take longer legs, and time left after the last leg is dropped. */
    private static final int MAX_LEGS = 96;

    private static final int LEGS_AT_SPEED = 24;

    /** A body that gets this many pixels away is not wedged. */
    private static final double WEDGE_SIZE = 1.5;

    // After so many stalls.
    private static final int RATTLING = 8;
    private static final int WEDGED = 12;

    enum Phase {
        FLYING,
        ROLLING,
        RESTING
    }

    private final Body body;
    private final SurfaceProbe surface;
    private final Body ahead = new Body(0, 0, 1, 1);
    private final SweepHit hit = new SweepHit();

    final SweepHit hardestHit = new SweepHit();
    double impactSpeed;

    private double gravity;
    private double restitution;
    private double friction;
    Phase phase = Phase.FLYING;

    /** The sign that turns {@link #speedY} into the world's y. */
    int down = 1;

    /** The acceleration along y in this step. */
    private double fall;

    double speedX;
    double speedY;

    /** Energy per unit of mass. */
    private double reserve;

    // The bounces and stalls since the body last got anywhere, and how far it is from where that was.
    private int stalls;
    private double driftX;
    private double driftY;

    // What the ground was like when the body came to rest.
    private double restNormalX;
    private double restRoom;

    ProjectileMotion(Body body, double gravity, double restitution, double friction) {
        this.body = body;
        this.gravity = gravity;
        this.restitution = restitution;
        this.friction = friction;
        surface = new SurfaceProbe(body);
        launch(0, 0);
    }

    void launch(double worldX, double worldY) {
        speedX = worldX;
        speedY = worldY * down;
        phase = Phase.FLYING;
        reserve = gravity * RESERVE_HEIGHT;
        forgetStalls();
        showVelocity();
    }

    void copyFrom(ProjectileMotion saved) {
        gravity = saved.gravity;
        restitution = saved.restitution;
        friction = saved.friction;
        phase = saved.phase;
        down = saved.down;
        speedX = saved.speedX;
        speedY = saved.speedY;
        reserve = saved.reserve;
        stalls = saved.stalls;
        driftX = saved.driftX;
        driftY = saved.driftY;
        restNormalX = saved.restNormalX;
        restRoom = saved.restRoom;
        impactSpeed = saved.impactSpeed;
        hardestHit.copyFrom(saved.hardestHit);
        showVelocity();
    }

    /** For the projectiles that strike this one. */
    void showVelocity() {
        body.velocityX = speedX;
        body.velocityY = speedY * down;
    }

    void step(PointProbeCollider collider) {
        speedY *= down * collider.downSign();
        down = collider.downSign();
        fall = collider.isPlatformer() ? gravity : 0;
        impactSpeed = 0;
        // Frees a buried body first, so that the way out is not mistaken for flight.
        collider.sweep(body, 0, 0, hit);
        if (body.isCrushed()) {
            stop();
            restNormalX = Double.NaN;
            return;
        }
        if (phase == Phase.RESTING && fall > 0 && hasGroundChanged(collider)) {
            launch(0, 0);
        }
        if (!collider.isPlatformer()) {
            brake();
        }
        if (phase == Phase.FLYING && isSkimmingFloor()) {
            phase = Phase.ROLLING;
        }
        double time = 1;
        for (int leg = 0; leg < MAX_LEGS && time > 0 && phase != Phase.RESTING; leg++) {
            time -= phase == Phase.ROLLING ? roll(collider, time) : fly(collider, time);
            if (stalls >= WEDGED && fall > 0 && surface.findGround(collider)) {
                rest(collider);
            }
        }
        // A speed that rounds to no move would never meet the wall that slows it further.
        if (fall == 0 && Fixed16.of(speedX) == 0 && Fixed16.of(speedY) == 0) {
            rest(collider);
        }
    }

    /** A body that is thrown along a slope would lose speed on each riser if it flew. */
    private boolean isSkimmingFloor() {
        double away = speedX * body.floorNormalX() + speedY * body.floorNormalY() * down;
        return fall > 0 && body.isOnFloor() && Math.abs(away) < hopSpeed() && !isMoving(body.contactBody(Side.FEET));
    }

    /** Top-down friction, against the ground that the body slides over. */
    private void brake() {
        double before = speed();
        double after = before - friction * gravity;
        if (after < NO_SPEED) {
            stop();
        } else {
            scaleSpeed(after / before);
        }
    }

    /** Flies to the first contact, and returns the time taken. */
    private double fly(PointProbeCollider collider, double time) {
        return sweepArc(collider, speedX * time, time) ? endLegAtHit(collider, time) : time;
    }

    /** Sweeps the chord of a parabola. At a contact the vertical speed comes from the height, to conserve energy. */
    private boolean sweepArc(PointProbeCollider collider, double dx, double time) {
        double startY = body.y();
        if (!sweep(collider, dx, (speedY + fall * time / 2) * time)) {
            speedY += fall * time;
            return false;
        }
        double heading = body.blockedY() != 0 ? body.blockedY() * down : speedY + fall * time * hit.fraction();
        double squared = speedY * speedY + 2 * fall * (body.y() - startY) * down;
        speedY = (heading < 0 ? -1 : 1) * Math.sqrt(Math.max(0, squared));
        return true;
    }

    private double endLegAtHit(PointProbeCollider collider, double time) {
        double taken = time * hit.fraction();
        return taken + strike(collider, time - taken);
    }

    /** Answers the contact that stopped the last sweep, and returns the time taken. */
    private double strike(PointProbeCollider collider, double time) {
        int sideX = body.blockedX();
        int sideY = sideX != 0 ? 0 : body.blockedY() * down;
        if (sideX == 0 && sideY == 0) {
            return 0;
        }
        Body other = hit.body();
        if (other != null && isMoving(other)) {
            double aheadX = -hit.normalX();
            double aheadY = -hit.normalY() * down;
            double fleeing = other.velocityX * aheadX + other.velocityY * down * aheadY;
            double closing = speedX * aheadX + speedY * aheadY - fleeing;
            // The other may be a step behind or ahead, so a frame's gravity is no difference in speed.
            if (closing < 1.5 * fall + NO_SPEED) {
                return keepBehind(collider, sideX != 0, time);
            }
            if (fleeing > 0) {
                noteImpact(closing);
                speedX -= (1 + restitution) * closing * aheadX;
                speedY -= (1 + restitution) * closing * aheadY;
                return 0;
            }
        }
        return rebound(collider, sideX, sideY, time);
    }

    /** Leaves something that stands still, or rolls on along it. Returns the time taken. */
    private double rebound(PointProbeCollider collider, int sideX, int sideY, double time) {
        surface.find(collider, sideX, sideY);
        boolean landed = sideY > 0 && fall > 0;
        double into = -(speedX * surface.normalX + speedY * surface.normalY);
        boolean clipped = into <= NO_SPEED;
        if (!clipped) {
            if (into > (landed ? hopSpeed() : fall)) {
                noteImpact(into);
            }
            double rebound = landed && restitution * into < hopSpeed() ? 0 : restitution * into;
            bounce(into + rebound, collider.isPlatformer() ? friction : 0);
            into = -rebound;
            stalls++;
        }
        if (landed && -into < hopSpeed()) {
            phase = Phase.ROLLING;
            return 0;
        }
        phase = Phase.FLYING;
        // A bounce off a smoothed normal may still lead into what was struck. A disc's normal is exact.
        Body other = hit.body();
        boolean isExact = body.isRound() || (other != null && other.isRound());
        boolean headsIntoPixel = !isExact && speedX * sideX + speedY * sideY > 0;
        return clipped || stalls >= RATTLING || headsIntoPixel ? graze(collider, sideX != 0, time) : 0;
    }

    private static boolean isMoving(@Nullable Body other) {
        return other != null && (other.velocityX != 0 || other.velocityY != 0);
    }

    /** Spends the rest of the frame against a projectile that is as fast, and returns that time. */
    private double keepBehind(PointProbeCollider collider, boolean upright, double time) {
        if (phase == Phase.FLYING) {
            double laterSpeedY = speedY + fall * time;
            boolean landed = sweepAlong(collider, upright, time) && upright && !isMoving(hit.body());
            speedY = landed ? speedY : laterSpeedY;
        }
        return time;
    }

    private void noteImpact(double speed) {
        if (speed > impactSpeed) {
            hardestHit.copyFrom(hit);
            impactSpeed = speed;
        }
    }

    /** Applies an impulse along the normal, and as much friction as that allows along the surface. */
    private void bounce(double impulse, double grip) {
        double before = energy();
        double along = speedY * surface.normalX - speedX * surface.normalY;
        double drag = Math.signum(along) * Math.min(Math.abs(along), grip * impulse);
        speedX = impulse * surface.normalX + drag * surface.normalY + speedX;
        speedY = impulse * surface.normalY - drag * surface.normalX + speedY;
        keepWithin(before + reserve);
    }

    /**
     * Slips along a pixel that is in the way of a body which is leaving the smoothed surface, or along a slot so narrow
     * that bounces across it take no time. Returns the time taken.
     */
    private double graze(PointProbeCollider collider, boolean upright, double time) {
        boolean inSlot = stalls >= RATTLING;
        double pace = Math.abs(upright ? speedY : speedX);
        double taken = !inSlot && pace * time > legLength() ? legLength() / pace : time;
        boolean blocked = sweepAlong(collider, upright, taken);
        if (blocked ? hit.fraction() == 0 : !inSlot && pace < NO_SPEED && fall == 0) {
            // Both axes are stopped, so this is a corner, whatever the normal says.
            double before = energy();
            scaleSpeed(-restitution);
            keepWithin(before + reserve);
            stalls++;
        } else if (inSlot && !blocked && !upright && pace >= NO_SPEED) {
            // However slowly it goes between floor and ceiling, it must not be put to rest.
            forgetStalls();
        }
        return blocked ? taken * hit.fraction() : taken;
    }

    private boolean sweepAlong(PointProbeCollider collider, boolean upright, double time) {
        return upright ? sweepArc(collider, 0, time) : sweep(collider, speedX * time, 0);
    }

    /** Rolls about a pixel, or until friction and gravity have stopped the body, and returns the time taken. */
    private double roll(PointProbeCollider collider, double time) {
        double speed = speed();
        boolean grounded = surface.findGround(collider);
        double normalX = surface.normalX;
        double normalY = surface.normalY;
        double away = speedX * normalX + speedY * normalY;
        if (!grounded || away > hopSpeed() + NORMAL_NOISE * speed) {
            phase = Phase.FLYING;
            return 0;
        }
        double along = speedY * normalX - speedX * normalY;
        // Speed away from the ground that gravity has no time to cancel adds up over a crest, until the body takes off.
        double lift = Math.max(0, away + gravity * normalY * Math.min(time, legLength() / (speed + gravity)));
        if (Math.abs(away) < 2 * NORMAL_NOISE * speed) {
            // A gentle bend turns a body without slowing it.
            along = Math.signum(along) * Math.sqrt(speed * speed - lift * lift);
        }
        if (Math.abs(along) < NO_SPEED) {
            if (holds()) {
                rest(collider);
                return time;
            }
            along = 0;
        }
        double direction = Math.signum(along != 0 ? along : normalX);
        double acceleration = gravity * (normalX + direction * friction * normalY);
        double taken = Math.min(time, legLength() / (Math.abs(along) + gravity * time));
        double after = along + acceleration * taken;
        if (after * direction < 0) {
            taken = -along / acceleration;
            after = 0;
            lift = 0;
            stalls++;
        }
        double budget = energy() + reserve;
        speedX = lift * normalX - after * normalY;
        speedY = lift * normalY + after * normalX;
        return rollBy(collider, (along + after) / 2 * taken, budget, taken);
    }

    private double rollBy(PointProbeCollider collider, double distance, double budget, double time) {
        double startX = body.x();
        double startY = body.y();
        double dx = -distance * surface.normalY;
        double dy = body.isOnFloor() ? 0 : distance * surface.normalX * down;
        // A move would take kerbs as a walker does, and climb without the energy for it.
        collider.preview(body, dx, dy, ahead);
        double drop = (ahead.y() - startY) * down;
        double slope = Math.abs(surface.normalX / surface.normalY);
        boolean smooth = ahead.blockedX() == 0
                && Math.abs(drop) <= slope * Math.max(1, Math.abs(dx)) + KERB
                && (drop >= 0 || budget + gravity * drop >= 0);
        boolean struck = false;
        if (smooth) {
            collider.move(body, dx, dy);
            noteTravel(body.x() - startX, body.y() - startY);
        } else {
            struck = sweep(collider, dx, 0);
        }
        double across = Math.abs(body.x() - startX);
        double left = budget + gravity * ((body.y() - startY) * down - friction * across);
        if (keepWithin(left) && across < CRAWL) {
            stalls++;
        }
        return struck ? endLegAtHit(collider, time) : time;
    }

    /** Slows the body to an energy, keeps any that is over as the reserve, and says whether it had to slow it. */
    private boolean keepWithin(double budget) {
        double energy = energy();
        reserve = Math.max(0, Math.min(budget - energy, gravity * RESERVE_HEIGHT));
        if (energy <= budget) {
            return false;
        }
        scaleSpeed(budget > 0 ? Math.sqrt(budget / energy) : 0);
        return true;
    }

    private boolean sweep(PointProbeCollider collider, double dx, double dy) {
        double startX = body.x();
        double startY = body.y();
        boolean struck = collider.sweep(body, dx, dy * down, hit);
        noteTravel(body.x() - startX, body.y() - startY);
        return struck;
    }

    private void noteTravel(double dx, double dy) {
        driftX = dx + driftX;
        driftY = dy + driftY;
        if (Math.abs(driftX) > WEDGE_SIZE || Math.abs(driftY) > WEDGE_SIZE) {
            forgetStalls();
        }
    }

    private void forgetStalls() {
        stalls = 0;
        driftX = 0;
        driftY = 0;
    }

    /** Under gravity, the surface must be the ground. */
    private void rest(PointProbeCollider collider) {
        stop();
        if (fall > 0) {
            restNormalX = surface.normalX;
            restRoom = roomDownhill(collider);
        }
    }

    private void stop() {
        phase = Phase.RESTING;
        speedX = 0;
        speedY = 0;
    }

    private boolean hasGroundChanged(PointProbeCollider collider) {
        return !surface.findGround(collider) || surface.normalX != restNormalX || roomDownhill(collider) != restRoom;
    }

    /** Where friction does not hold the body an obstacle does, and this changes when that goes. */
    private double roomDownhill(PointProbeCollider collider) {
        if (holds()) {
            return 0;
        }
        collider.preview(body, Math.signum(surface.normalX) * 2 * WEDGE_SIZE, 0, ahead);
        return ahead.x() - body.x();
    }

    private boolean holds() {
        return Math.abs(surface.normalX) <= -friction * surface.normalY;
    }

    /** The least speed off the ground for a hop that can be seen, and that lasts two frames. */
    private double hopSpeed() {
        return Math.max(gravity, Math.sqrt(2 * gravity * LOWEST_HOP));
    }

    private double legLength() {
        return Math.max(1, speed() / LEGS_AT_SPEED);
    }

    private double energy() {
        return (speedX * speedX + speedY * speedY) / 2;
    }

    private double speed() {
        return Math.sqrt(2 * energy());
    }

    private void scaleSpeed(double factor) {
        speedX *= factor;
        speedY *= factor;
    }
}
