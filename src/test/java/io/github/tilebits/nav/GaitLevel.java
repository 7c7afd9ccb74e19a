package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.collide.Body;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.Random;

/** A level with a character that a {@link CharacterController} moves, by a gait of any abilities. */
record GaitLevel(JumpLevel level, Gait gait) {
    /** Ladders are tiles, or strips of pixels. */
    static GaitLevel random(Random random, boolean withTricks) {
        JumpLevel level = JumpLevel.random(random);
        Terrain ladders = null;
        if (random.nextInt(3) == 0) {
            TileGrid tiles = new TileGrid(-7, -3, 20, 13, 16, 16);
            for (int i = 0; i < 5; i++) {
                tiles.fillRect(random.nextInt(-7, 11), random.nextInt(-3, 4), 1 + i / 4, random.nextInt(2, 7), 1);
            }
            ladders = tiles;
        } else if (random.nextInt(4) == 0) {
            BitmapMask pixels = new BitmapMask(-100, -50, 280, 190);
            for (int i = 0; i < 4; i++) {
                pixels.fillRect(
                        random.nextInt(-100, 160),
                        random.nextInt(-50, 40),
                        random.nextInt(5, 18),
                        random.nextInt(30, 99));
            }
            ladders = pixels;
        }
        return withRandomGait(level, ladders, random, withTricks);
    }

    /** Tricks are the abilities that routes need not use, and a jump that cannot be steered. */
    static GaitLevel withRandomGait(JumpLevel level, Terrain ladders, Random random, boolean withTricks) {
        Gait gait = level.athlete().speeds.gait();
        if (random.nextInt(6) > 0) {
            double onGround = gait.runSpeed / random.nextDouble(1, random.nextInt(4) == 0 ? 40 : 12);
            gait = gait.accelerating(
                    onGround, withTricks && random.nextInt(8) == 0 ? 0 : onGround * random.nextDouble(0.4, 1.2));
        }
        gait = gait.airJumps(random.nextInt(5) / 2);
        if (random.nextBoolean()) {
            gait = gait.cuttingJumpsTo(gait.jumpSpeed * random.nextDouble(0, 0.7));
        }
        if (ladders != null) {
            gait = gait.climbing(ladders, random.nextBoolean() ? 1 : random.nextDouble(0.7, 4.5));
        }
        if (withTricks && random.nextBoolean()) {
            gait = gait.coyoteTime(random.nextInt(8)).jumpBuffer(random.nextInt(8));
        }
        if (withTricks && random.nextInt(4) == 0) {
            gait = gait.wallJumps(random.nextDouble(1, 4), random.nextInt(12));
        }
        return new GaitLevel(level, gait);
    }

    JumpNavigator newNavigator() {
        Body body = level.athlete().body;
        return new JumpNavigator(level.athlete().collider, body.width(), body.height(), gait);
    }

    /** At rest, where the level's character is. */
    CharacterController newCharacter() {
        return new CharacterController(
                level.athlete().collider, level.athlete().body.copy(), gait);
    }

    static CharacterController copyOf(CharacterController character) {
        CharacterController copy =
                new CharacterController(character.collider, character.body().copy(), character.gait);
        copy.copyFrom(character);
        return copy;
    }

    /** Plays so many frames of a route, each of which must end where the route says. */
    static void play(JumpRoute route, int frames, CharacterController character, String where) {
        for (int frame = 0; frame < frames; frame++) {
            character.step(route.steering(frame), route.climbing(frame), route.jumps(frame));
            if (distance(character, route.x(frame + 1), route.y(frame + 1)) != 0 || !route.isAt(frame + 1, character)) {
                assertThat(character.body().centerX() + ", " + character.body().centerY())
                        .as("%s, frame %d of %s", where, frame, route)
                        .isEqualTo(route.x(frame + 1) + ", " + route.y(frame + 1));
                assertThat(route.isAt(frame + 1, character))
                        .as("%s, frame %d of %s", where, frame, route)
                        .isTrue();
            }
        }
    }

    static double distance(CharacterController character, double x, double y) {
        return Math.hypot(character.body().centerX() - x, character.body().centerY() - y);
    }
}
