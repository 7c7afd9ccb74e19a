package io.github.tilebits.maps;

import static io.github.tilebits.maps.TiledTwins.layer;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.support.PublicData;
import io.github.tilebits.terrain.Down;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A body crosses the slopes of real levels, there and back, without a stop or a hop. */
class TiledSlopesTest {
    private static final int WIDTH = 12;
    private static final int HEIGHT = 20;

    @ParameterizedTest
    @CsvSource({
        "games/hawkthorne/maps/valley-hills.tmx, collision, 1100, 840, 1926, 720",
        "games/hawkthorne/maps/valley-hills.tmx, collision, 1400, 768, 1740, 648",
        "bevy_ecs_tiled/demo_platformer/demo.tmx, Terrain, 900, 1024, 1580, 640"
    })
    void walksUpAndDown(String file, String layer, int footX, int footY, int topX, int topY) throws IOException {
        for (Down down : Down.values()) {
            TiledFile map = TiledFile.read(PublicData.path("tiled/" + file), down);
            PointProbeCollider collider = PointProbeCollider.platformer(
                            map.tileLayer(layer).toMask(), down)
                    .build();
            Body body = new Body(footX, standingOn(footY, map, down), WIDTH, HEIGHT);
            walk(collider, body, topX, down);
            assertThat(body.y()).isEqualTo(standingOn(topY, map, down));
            walk(collider, body, footX, down);
            assertThat(body.y()).isEqualTo(standingOn(footY, map, down));
        }
    }

    private static double standingOn(int editorY, TiledFile map, Down down) {
        return down == Down.POSITIVE_Y ? editorY - HEIGHT : map.height() * map.tileHeight() - editorY;
    }

    private static void walk(PointProbeCollider collider, Body body, int toX, Down down) {
        double step = 2 * Math.signum(toX - body.x());
        while (body.x() != toX) {
            double next = body.x() + step;
            collider.move(body, step, down == Down.POSITIVE_Y ? 0.5 : -0.5);
            assertThat(body.x()).as("%s", body).isEqualTo(next);
            assertThat(body.isOnFloor()).as("%s is on the floor", body).isTrue();
        }
    }
}
