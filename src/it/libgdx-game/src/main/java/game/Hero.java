package game;

import com.badlogic.gdx.math.Vector2;
import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.Terrain;

/** A character in a game that counts in tiles, moved by a collider that counts in pixels. */
final class Hero {
    static final float PIXELS_PER_UNIT = 16;
    static final float GRAVITY = -30;

    final Vector2 position = new Vector2();
    final Vector2 velocity = new Vector2();
    final Body body;
    private final PointProbeCollider collider;

    Hero(Terrain level, double x, double y) {
        collider = PointProbeCollider.platformer(level, Down.NEGATIVE_Y).build();
        body = new Body(x, y, 12, 24);
    }

    void update(float seconds) {
        velocity.y += GRAVITY * seconds;
        collider.move(body, velocity.x * seconds * PIXELS_PER_UNIT, velocity.y * seconds * PIXELS_PER_UNIT);
        if (body.blockedY() != 0) {
            velocity.y = 0;
        }
        position.set((float) body.x() / PIXELS_PER_UNIT, (float) body.y() / PIXELS_PER_UNIT);
    }
}
