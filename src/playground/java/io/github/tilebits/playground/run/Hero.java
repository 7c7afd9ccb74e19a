package io.github.tilebits.playground.run;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.collide.ProbeLayout;
import io.github.tilebits.nav.CharacterController;
import io.github.tilebits.nav.Gait;
import io.github.tilebits.playground.Input;

/** The feel of running and jumping, and the keys for it. */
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

    Hero(PointProbeCollider collider, double x, double feetY) {
        body = new Body(x, feetY - PROBES.height(), PROBES);
        body.setOwner(this);
        controller = new CharacterController(collider, body, GAIT);
    }

    void update(Input input) {
        if (input.wasPressed("Space") || input.wasPressed("ArrowUp") || input.wasPressed("KeyW")) {
            // A new press, even if it is already over or another of these keys is held.
            controller.noteJump(false);
            controller.noteJump(true);
        }
        controller.step(input.steeringX(), -input.steeringY(), input.isDown("Space") || input.steeringY() < 0);
        facing = input.steeringX() == 0 ? facing : input.steeringX();
        speedX = controller.speedX();
        jumps += controller.speedUp() == JUMP_SPEED ? 1 : 0;
    }
}
