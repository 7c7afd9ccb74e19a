package io.github.tilebits.playground.run;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Platforms;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.playground.Input;
import io.github.tilebits.playground.Painter;
import io.github.tilebits.playground.Scene;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import java.util.Collections;
import java.util.List;

/** A scrolling platformer with slopes, one-way ledges, lifts and ground that can be blown away. */
public final class RunScene implements Scene {
    static final int CRATER_RADIUS = 36;
    static final int START_X = 120;
    static final int FLAG_X = Hills.WIDTH - 4 * Hills.TILE;

    final BitmapMask untouchedGround = Hills.ground();
    final BitmapMask ground = untouchedGround.copy();
    final BitmapMask ledges = Hills.ledges();
    final Platforms platforms = new Platforms();
    final Lift[] lifts = {
        new Lift(platforms, 32, 2, 32, 9),
        new Lift(platforms, 70, 7, 83, 7),
        new Lift(platforms, 158, 1, 158, 9),
        new Lift(platforms, 250, 2, 250, 9)
    };
    final PointProbeCollider collider = PointProbeCollider.platformer(ground, Down.POSITIVE_Y)
            .oneWay(ledges)
            .platforms(platforms)
            .stepHeight(6)
            .snapDistance(6)
            .cornerNudge(4)
            .stayInBounds(true)
            .build();
    final Hero hero = new Hero(START_X, Hills.yAt(3));

    boolean showProbes;
    boolean showChunks;
    int craters;
    int craterX;
    int craterY;

    private final List<Body> riders = Collections.singletonList(hero.body);
    private double camera;

    @Override
    public void update(Input input) {
        showProbes ^= input.wasPressed("KeyP");
        showChunks ^= input.wasPressed("KeyC");
        if (input.wasClicked()) {
            // The camera never enters a query: turn the screen's point into the world's first.
            craterX = (int) input.mouseX() + cameraX();
            craterY = (int) input.mouseY();
            ground.eraseCircle(craterX, craterY, CRATER_RADIUS);
            craters++;
        }
        if (input.wasPressed("KeyR")) {
            restart();
        }
        for (Lift lift : lifts) {
            lift.update(collider, riders);
        }
        steer(input);

        double centred = hero.body.centerX() + 20 * hero.speedX - Painter.WIDTH / 2.0;
        camera += (Math.max(0, Math.min(centred, Hills.WIDTH - Painter.WIDTH)) - camera) * 0.1;
    }

    /** The world's x at the left edge of the screen. */
    int cameraX() {
        return (int) (camera + 0.5);
    }

    private void steer(Input input) {
        boolean left = input.isDown("ArrowLeft") || input.isDown("KeyA");
        boolean right = input.isDown("ArrowRight") || input.isDown("KeyD");
        boolean jumpPressed = input.wasPressed("Space") || input.wasPressed("ArrowUp") || input.wasPressed("KeyW");
        boolean jumpHeld = input.isDown("Space") || input.isDown("ArrowUp") || input.isDown("KeyW");
        hero.body.setDropping(input.isDown("ArrowDown") || input.isDown("KeyS"));
        hero.update(collider, (right ? 1 : 0) - (left ? 1 : 0), jumpPressed, jumpHeld);
    }

    private void restart() {
        ground.copyFrom(untouchedGround);
        craters = 0;
        hero.body.setPosition(START_X, Hills.yAt(3) - hero.body.height());
    }

    @Override
    public String title() {
        return "Run";
    }

    @Override
    public String hint() {
        return "Arrows or WASD run, Space jumps, Down drops through a ledge. Click for a crater. "
                + "P shows probes, C chunks. R restarts.";
    }

    @Override
    public String status() {
        Body body = hero.body;
        return "at " + (int) body.x() + " " + (int) body.y() + " of " + Hills.WIDTH
                + (body.isOnFloor() ? ", on floor" : ", in air") + ", jumps " + hero.jumps + ", craters " + craters
                + (showProbes ? ", probes" : "") + (showChunks ? ", chunks" : "")
                + (body.x() >= FLAG_X ? ", finished" : "");
    }
}
