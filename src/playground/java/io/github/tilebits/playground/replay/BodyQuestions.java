package io.github.tilebits.playground.replay;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.BodyResponse;
import io.github.tilebits.collide.BodySet;
import io.github.tilebits.collide.Platform;
import io.github.tilebits.collide.Platforms;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.collide.Projectile;
import io.github.tilebits.collide.SweepHit;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import java.util.ArrayList;
import java.util.List;

/** Bodies on slopes and platforms, and against each other. */
final strictfp class BodyQuestions extends Questions {
    BodyQuestions(long seed) {
        super(seed);
    }

    String bodies() {
        BitmapMask hills = new BitmapMask(WIDTH, HEIGHT);
        BitmapMask ledges = new BitmapMask(WIDTH, HEIGHT);
        List<Body> bodies = new ArrayList<>();
        for (int i = 0; i < 16; i++) {
            hills.fillCircle(dice.below(WIDTH), HEIGHT + dice.below(30), 40 + dice.below(70));
            ledges.fillRect(dice.below(WIDTH), 180 + dice.below(130), 40, 2);
            bodies.add(new Body(38 * i, 20, dice.between(6, 18), dice.between(10, 30)));
        }
        BitmapMask slab = new BitmapMask(64, 6);
        slab.fillRect(0, 0, 64, 6);
        Platforms platforms = new Platforms();
        Platform lift = platforms.add(slab, 200, 160);
        PointProbeCollider collider = PointProbeCollider.platformer(hills, Down.POSITIVE_Y)
                .oneWay(ledges)
                .platforms(platforms)
                .stayInBounds(true)
                .build();
        SweepHit hit = new SweepHit();
        for (int frame = 0; frame < 1000; frame++) {
            int swing = frame / 120 % 2 == 0 ? 1 : -1;
            collider.movePlatform(lift, 0.4 * swing, 0.7 * swing, bodies);
            for (int i = 0; i < bodies.size(); i++) {
                Body body = bodies.get(i);
                double run = ((frame / 70 + i) % 3 - 1) * dice.between(1, 4);
                collider.move(body, run, Math.min(6, (frame + 13 * i) % 90 * 0.3 - 6));
                digest.add(body.x(), body.y(), body.blockedX(), body.blockedY(), body.floorNormalX());
                digest.add(body.isOnFloor());
            }
            if (collider.sweep(new Body(anyX(), 50, 4, 4), dice.between(-200, 200), 300, hit)) {
                digest.add(hit.x(), hit.y(), hit.fraction(), hit.normalX(), hit.normalY());
            }
            if (frame % 100 == 0) {
                hills.eraseCircle(dice.below(WIDTH), HEIGHT - 70, 14);
            }
        }
        throwGrenades(collider);
        return digest.toHex();
    }

    private void throwGrenades(PointProbeCollider collider) {
        for (int i = 0; i < 10; i++) {
            Projectile grenade =
                    new Projectile(new Body(dice.between(0, 600), 50, 5, 5), 0.3, dice.between(0, 0.8), 0.4);
            grenade.setVelocity(dice.between(-5, 5), dice.between(-5, 5));
            for (int frame = 0; frame < 200; frame++) {
                digest.add(grenade.step(collider));
                digest.add(grenade.body().x(), grenade.body().y(), grenade.velocityX(), grenade.velocityY());
            }
        }
    }

    String bodiesThatMeet() {
        BitmapMask hills = new BitmapMask(WIDTH, HEIGHT);
        BodyResponse[] responses = BodyResponse.values();
        BodySet set = new BodySet((mover, other) -> (BodyResponse) other.owner());
        for (int i = 0; i < 20; i++) {
            hills.fillCircle(dice.below(WIDTH), HEIGHT + 50, 60 + dice.below(30));
            Body body = new Body(150 + 18 * i, 260, dice.between(8, 17), dice.between(10, 30));
            body.setOwner(responses[i % responses.length]);
            set.add(body);
        }
        PointProbeCollider collider = PointProbeCollider.platformer(hills, Down.POSITIVE_Y)
                .bodies(set)
                .stayInBounds(true)
                .build();
        SweepHit hit = new SweepHit();
        for (int frame = 0; frame < 300; frame++) {
            for (int i = 0; i < set.size(); i++) {
                Body body = set.get(i);
                double run = ((frame / 50 + i) % 3 - 1) * dice.between(1, 3);
                collider.move(body, run, Math.min(6, (frame + 13 * i) % 70 * 0.3 - 4));
                digest.add(body.x(), body.y(), body.blockedX(), body.blockedY(), body.crossedCount());
            }
            if (collider.cast(anyX(), 100, anyX(), HEIGHT, null, hit)) {
                digest.add(hit.x(), hit.y(), hit.fraction());
            }
        }
        jostleDiscs(hills);
        return digest.toHex();
    }

    private void jostleDiscs(BitmapMask hills) {
        BodySet set = new BodySet((mover, other) -> other.width() < 12 ? BodyResponse.PUSH : BodyResponse.BLOCK);
        for (int i = 0; i < 9; i++) {
            double size = dice.between(6, 18);
            set.add(i % 3 == 0 ? new Body(200 + 30 * i, 300, size, size) : Body.round(200 + 30 * i, 300, size));
        }
        PointProbeCollider collider =
                PointProbeCollider.topDown(hills).bodies(set).stayInBounds(true).build();
        SweepHit hit = new SweepHit();
        for (int frame = 0; frame < 200; frame++) {
            for (int i = 0; i < set.size(); i++) {
                Body body = set.get(i);
                collider.move(body, (320 - body.x()) / 30 + dice.between(-1, 1), dice.between(-1, 3));
                digest.add(body.x(), body.y(), body.blockedX(), body.blockedY());
            }
            if (collider.cast(anyX(), 100, 320, HEIGHT, null, hit)) {
                digest.add(hit.x(), hit.y(), hit.normalX(), hit.normalY());
            }
        }
    }
}
