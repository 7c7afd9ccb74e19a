package game;

import com.badlogic.gdx.math.Vector2;
import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.nav.CharacterController;
import io.github.tilebits.nav.FrameClock;
import io.github.tilebits.nav.Gait;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.Terrain;

/** A character in a game that counts in tiles, moved by a collider that counts in pixels. */
final class Hero {
    static final float PIXELS_PER_UNIT = 16;
    static final Gait GAIT = Gait.of(1, 4, 0.125, 8).coyoteTime(6).jumpBuffer(6);

    final Vector2 position = new Vector2();
    final CharacterController controller;
    private final FrameClock clock = new FrameClock(60);

    Hero(Terrain level, double x, double y) {
        PointProbeCollider collider =
                PointProbeCollider.platformer(level, Down.NEGATIVE_Y).build();
        controller = new CharacterController(collider, new Body(x, y, 12, 24), GAIT);
    }

    void update(float seconds, float steering, boolean jumpHeld) {
        controller.advance(clock, seconds, steering, 0, jumpHeld);
        position.x = (float) controller.drawX(clock) / PIXELS_PER_UNIT;
        position.y = (float) controller.drawY(clock) / PIXELS_PER_UNIT;
    }
}
