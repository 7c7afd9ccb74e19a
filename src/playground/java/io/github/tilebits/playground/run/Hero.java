package io.github.tilebits.playground.run;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.collide.ProbeLayout;
import io.github.tilebits.nav.CharacterController;
import io.github.tilebits.nav.Gait;
import io.github.tilebits.playground.Input;
import io.github.tilebits.terrain.Terrain;

/** The feel of running, jumping and climbing, and the keys for it. */
final class Hero {
    static final ProbeLayout PROBES = ProbeLayout.box(21, 31, 5);

    private static final double JUMP_SPEED = 10; // pixels a frame
    private static final Gait GAIT = Gait.of(4.5, JUMP_SPEED, 0.5, 12)
            .accelerating(0.5, 0.5)
            .cuttingJumpsTo(5)
            .coyoteTime(5)
            .jumpBuffer(5);

    final Body body;
    double speedX;
    int facing = 1;
    int jumps;

    private final CharacterController controller;
    private final Terrain vines;

    /** Up jumps too, but not if it has been held since a vine. */
    private boolean isUpForClimbing;

    Hero(PointProbeCollider collider, Terrain vines, double x, double feetY) {
        body = new Body(x, feetY - PROBES.height(), PROBES);
        body.setOwner(this);
        controller = new CharacterController(collider, body, GAIT.climbing(vines, 3));
        this.vines = vines;
    }

    boolean isClimbing() {
        return controller.isClimbing();
    }

    void update(Input input) {
        boolean isUpHeld = input.steeringY() < 0;
        boolean isAtVine = vines.anySolidIn(body.centerX(), body.y(), 0.01, body.height());
        isUpForClimbing = isUpHeld && (isUpForClimbing || isAtVine);
        boolean isUpPressed = input.wasPressed("ArrowUp") || input.wasPressed("KeyW");
        if (input.wasPressed("Space") || (isUpPressed && !isUpForClimbing)) {
            // A new press, even if it is already over or another of these keys is held.
            controller.noteJump(false);
            controller.noteJump(true);
        }
        int steering = input.steeringX();
        int climbing = -input.steeringY();
        boolean jumpHeld = input.isDown("Space") || (isUpHeld && !isUpForClimbing);
        controller.step(steering, climbing, jumpHeld);
        facing = steering == 0 ? facing : steering;
        speedX = controller.speedX();
        jumps += controller.speedUp() == JUMP_SPEED ? 1 : 0;
    }
}
