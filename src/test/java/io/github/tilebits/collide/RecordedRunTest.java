package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A long game whose every bit is pinned. A change of the hash is a change of behaviour, which breaks saved replays. */
class RecordedRunTest {
    private static final long HASH = 2048465474920131837L;
    private static final int FRAMES = 6000;

    private final BitmapMask level = new BitmapMask(640, 320);
    private final Platforms platforms = new Platforms();
    private final Platform lift = platforms.add(Scene.full(48, 6), 100, 180);
    private final Platform raft = platforms.addOneWay(Scene.full(60, 3), 380, 170);
    private final List<Body> bodies = new ArrayList<>();
    private final PointProbeCollider collider;

    RecordedRunTest() {
        Random random = new Random(8);
        BitmapMask ledges = new BitmapMask(640, 320);
        level.fillRect(0, 270, 640, 50);
        for (int i = 0; i < 16; i++) {
            level.fillCircle(random.nextInt(640), 270 + random.nextInt(30), 10 + random.nextInt(50));
            ledges.fillRect(random.nextInt(600), 120 + random.nextInt(130), 40, 2);
            bodies.add(
                    i % 4 == 0
                            ? new Body(38 * i, 20, ProbeLayout.box(12, 24, 3))
                            : new Body(38 * i, 20, 6 + 0.75 * i, 20));
        }
        collider = PointProbeCollider.platformer(level, Down.POSITIVE_Y)
                .oneWay(ledges)
                .platforms(platforms)
                .cornerNudge(2)
                .stayInBounds(true)
                .build();
    }

    @Test
    void theRunHasItsHash() {
        assertThat(play(0, FRAMES, 0)).isEqualTo(HASH);
    }

    @Test
    void aRollbackChangesNothing() {
        long halfway = play(0, FRAMES / 2, 0);
        BitmapMask savedLevel = level.copy();
        List<Body> savedBodies = bodies.stream().map(Body::copy).toList();
        PlatformSnapshot savedPlatforms = new PlatformSnapshot();
        platforms.saveTo(savedPlatforms);

        play(FRAMES + 77, FRAMES + 700, 0);
        lift.remove();
        platforms.add(Scene.full(200, 20), 200, 200);
        play(FRAMES, FRAMES + 100, 0);

        level.copyFrom(savedLevel);
        platforms.restoreFrom(savedPlatforms);
        for (int i = 0; i < bodies.size(); i++) {
            bodies.get(i).copyFrom(savedBodies.get(i));
        }
        assertThat(play(FRAMES / 2, FRAMES, halfway)).isEqualTo(HASH);
    }

    /** Input depends on the frame alone, so that any stretch can be played again. */
    private long play(int from, int to, long hashSoFar) {
        long hash = hashSoFar;
        for (int frame = from; frame < to; frame++) {
            int swing = frame / 120 % 2 == 0 ? 1 : -1;
            if (!lift.isRemoved()) {
                collider.movePlatform(lift, 0.4 * swing, 0.7 * swing, bodies);
            }
            collider.movePlatform(raft, -1.3 * swing, 0.2 * swing, bodies);
            if (frame % 100 == 0) {
                level.eraseCircle(frame * 37 % 631, 255, 14);
                level.fillCircle(frame * 53 % 619, 265, 11);
            }
            for (int i = 0; i < bodies.size(); i++) {
                Body body = bodies.get(i);
                int phase = (frame + 13 * i) % 90;
                body.setDropping(phase > 85);
                collider.move(body, ((frame / 70 * 7 + i * 5) % 11 - 5) * 0.63, Math.min(5, phase * 0.3 - 6));
                hash = mix(hash, body);
            }
        }
        return hash;
    }

    private static long mix(long hash, Body body) {
        long mixed = hash;
        for (double value : new double[] {
            body.x(),
            body.y(),
            body.blockedX(),
            body.blockedY(),
            body.floorNormalX(),
            body.floorNormalY(),
            body.isOnCeiling() ? 1 : 0,
            body.isCrushed() ? 1 : 0
        }) {
            mixed = Long.rotateLeft(mixed ^ Double.doubleToLongBits(value), 29) * 0x9E3779B97F4A7C15L;
        }
        return mixed;
    }
}
