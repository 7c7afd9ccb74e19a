package io.github.tilebits.collide;

import static io.github.tilebits.collide.BodyResponse.CROSS;
import static io.github.tilebits.collide.BodyResponse.PUSH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.tilebits.support.PlainTerrain;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A rule or a terrain of the game's own that fails in the middle of a move. */
class FailedMoveTest {
    private final BitmapMask ground = Scene.full(200, 8);
    private final Platforms platforms = new Platforms();
    private final Platform ram = platforms.add(Scene.full(8, 16), 0, -16);
    private final BodySet set = new BodySet((mover, other) -> {
        count();
        return other.width() < 4 ? CROSS : PUSH;
    });
    private final PointProbeCollider collider = PointProbeCollider.platformer(
                    new PlainTerrain(ground, this::countRead), Down.POSITIVE_Y)
            .platforms(platforms)
            .bodies(set)
            .build();
    private final Body hero = new Body(10, -16, 10, 16);
    private Runnable mishap = () -> {};
    private int callsLeft = -1;
    private boolean terrainCounts;

    FailedMoveTest() {
        set.add(hero);
        set.add(new Body(12, -22, 6, 6));
        set.add(new Body(23, -8, 2, 2));
        for (int i = 0; i < 3; i++) {
            set.add(new Body(26 + 17 * i, -16, 16, 16));
            set.add(new Body(28 + 17 * i, -24, 8, 8));
        }
        for (int i = 0; i < set.size(); i++) {
            collider.move(set.get(i), 0, 0);
        }
    }

    private void countRead() {
        if (terrainCounts) {
            count();
        }
    }

    private void count() {
        if (callsLeft-- == 0) {
            mishap.run();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aThrowAtAnyPointChangesNothing(boolean inTerrainToo) {
        terrainCounts = inTerrainToo;
        mishap = () -> {
            throw new ArithmeticException("the game's own");
        };
        failAtEachCall(() -> collider.move(hero, 14, 1));
        failAtEachCall(() -> collider.movePlatform(ram, 24, 0));
        failAtEachCall(() -> collider.sweep(hero, 3, -2, new SweepHit()));
        failAtEachCall(() -> collider.preview(hero, 14, 1, hero.copy()));
        failAtEachCall(() -> collider.tryResize(hero, 12, 12, 4));
    }

    @Test
    void aLoneBodyKeepsItsContactsWhenTheTerrainThrows() {
        PointProbeCollider alone = PointProbeCollider.platformer(
                        new PlainTerrain(ground, this::countRead), Down.POSITIVE_Y)
                .build();
        Body body = new Body(10, -20, 10, 16);
        alone.move(body, 0, 10);
        terrainCounts = true;
        callsLeft = 0;
        mishap = () -> {
            throw new ArithmeticException("the game's own");
        };
        List<Object> before = describe(body);
        assertThatThrownBy(() -> alone.move(body, 100, 1)).isInstanceOf(ArithmeticException.class);
        assertThat(describe(body)).isEqualTo(before);
    }

    @Test
    void aRuleThatMeddlesIsRefused() {
        BodySnapshot snapshot = new BodySnapshot();
        set.saveTo(snapshot);
        Body crate = set.get(3);
        List<Runnable> meddling = List.of(
                () -> set.add(new Body(0, -90, 5, 5)),
                () -> set.remove(crate),
                () -> set.restoreFrom(snapshot),
                () -> crate.setPosition(0, -90),
                () -> hero.setCenter(0, -90),
                () -> crate.copyFrom(hero),
                () -> collider.move(crate, 1, 0),
                () -> collider.fits(0, -90, 1, 1),
                () -> collider.isTouching(crate, Side.FEET),
                () -> collider.cast(0, -90, 50, -90, null, new SweepHit()),
                () -> collider.movePlatform(ram, 1, 0));
        List<Object> before = world();
        for (Runnable meddle : meddling) {
            mishap = meddle;
            callsLeft = 2;
            assertThatIllegalStateException()
                    .as("way %d", meddling.indexOf(meddle))
                    .isThrownBy(() -> collider.move(hero, 14, 1));
            assertThat(world()).isEqualTo(before);
        }
        collider.move(hero, 14, 1);
        assertThat(crate.x()).isEqualTo(34);
    }

    /** Fails the work ever later, until it gets through; it must then do what it does undisturbed. */
    private void failAtEachCall(Runnable work) {
        BodySnapshot bodies = new BodySnapshot();
        PlatformSnapshot rams = new PlatformSnapshot();
        set.saveTo(bodies);
        platforms.saveTo(rams);
        List<Object> before = world();
        callsLeft = -1;
        work.run();
        List<Object> after = world();
        set.restoreFrom(bodies);
        platforms.restoreFrom(rams);
        for (int call = 0; ; call += 1 + call / 16) {
            callsLeft = call;
            try {
                work.run();
                break;
            } catch (ArithmeticException expected) {
                assertThat(world()).as("after failing at call %d", call).isEqualTo(before);
            }
        }
        assertThat(world()).isEqualTo(after);
        set.restoreFrom(bodies);
        platforms.restoreFrom(rams);
    }

    private List<Object> world() {
        List<Object> all = new ArrayList<>(List.of(ram.x(), ram.pixelX()));
        for (int i = 0; i < set.size(); i++) {
            Body body = set.get(i);
            all.add(describe(body));
            all.add(set.findIn(body.x(), body.y(), body.width(), body.height(), new ArrayList<>()));
        }
        return all;
    }

    private static List<Object> describe(Body body) {
        return List.of(
                body.toString(),
                body.isOnFloor(),
                body.isCrushed(),
                body.blockedX(),
                body.blockedY(),
                body.contactX(Side.FEET),
                body.crossedCount(),
                String.valueOf(body.contactBody(Side.FEET)));
    }
}
