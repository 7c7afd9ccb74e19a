package io.github.tilebits;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.BodyResponse;
import io.github.tilebits.collide.BodySet;
import io.github.tilebits.collide.BodySnapshot;
import io.github.tilebits.collide.Platform;
import io.github.tilebits.collide.PlatformSnapshot;
import io.github.tilebits.collide.Platforms;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.collide.ProbeLayout;
import io.github.tilebits.collide.Projectile;
import io.github.tilebits.collide.SweepHit;
import io.github.tilebits.terrain.BitmapMask;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Runners, crates, coins and grenades in one set, among moving platforms. All but the grenades come and go. */
final class GameBodies implements GamePart {
    private enum Kind {
        RUNNER,
        CRATE,
        TURTLE,
        COIN,
        GRENADE
    }

    /** A body's owner, which holds the game's own state, so that a snapshot of the set saves that too. */
    private record Actor(Kind kind, int name, double speedX, double speedY) {}

    private final GameLevel level;
    private final BodySet bodies = new BodySet(GameBodies::respond);
    private final Platforms platforms = new Platforms();
    private final PointProbeCollider collider;
    private final List<Projectile> grenades = new ArrayList<>();

    GameBodies(GameLevel level, Random random) {
        this.level = level;
        collider = level.platformer()
                .bodies(bodies)
                .platforms(platforms)
                .cornerNudge(random.nextInt(4))
                .build();
        for (int i = 0; i < 3; i++) {
            Body body = Body.centeredAt(GameLevel.anyX(random), GameLevel.anyY(random), 4, 4);
            body.setOwner(new Actor(Kind.GRENADE, i, 0, 0));
            bodies.add(body);
            grenades.add(new Projectile(body, 0.2, random.nextDouble(0.8), random.nextDouble(1)));
            addPlatform(random);
        }
        for (int i = 0; i < 14; i++) {
            spawn(random);
        }
    }

    @Override
    public void play(Random input) {
        changeCast(input);
        for (int i = 0; i < platforms.size(); i++) {
            collider.movePlatform(platforms.get(i), input.nextDouble(-2, 2), input.nextDouble(-2, 2));
        }
        for (int i = 0; i < bodies.size(); i++) {
            if (kindOf(bodies.get(i)) != Kind.GRENADE) {
                move(bodies.get(i), input);
            }
        }
        for (Projectile grenade : grenades) {
            if (input.nextInt(70) == 0) {
                grenade.setVelocity(input.nextDouble(-6, 6), input.nextDouble(-6, 6));
            }
            grenade.step(collider);
        }
    }

    @Override
    public Runnable save() {
        BodySnapshot savedBodies = new BodySnapshot();
        PlatformSnapshot savedPlatforms = new PlatformSnapshot();
        bodies.saveTo(savedBodies);
        platforms.saveTo(savedPlatforms);
        List<Projectile> savedGrenades = grenades.stream().map(Projectile::copy).toList();
        return () -> {
            bodies.restoreFrom(savedBodies);
            platforms.restoreFrom(savedPlatforms);
            for (int i = 0; i < grenades.size(); i++) {
                grenades.get(i).copyFrom(savedGrenades.get(i));
            }
        };
    }

    @Override
    public List<Object> observe() {
        List<Object> seen = new ArrayList<>();
        for (int i = 0; i < bodies.size(); i++) {
            seen.add(GamePart.observe(bodies.get(i)));
        }
        for (int i = 0; i < platforms.size(); i++) {
            Platform platform = platforms.get(i);
            seen.add(List.of(
                    platform.owner(),
                    platform.x(),
                    platform.y(),
                    platform.shape().width()));
        }
        for (Projectile grenade : grenades) {
            seen.add(List.of(grenade.velocityX(), grenade.velocityY(), grenade.impactSpeed(), grenade.isAtRest()));
            if (grenade.impactSpeed() > 0) {
                SweepHit hit = grenade.hit();
                seen.add(List.of(hit.x(), hit.y(), hit.normalX(), hit.normalY(), hit.fraction()));
            }
        }
        List<Body> found = new ArrayList<>();
        bodies.findIn(40, 0, 160, 160, found);
        seen.add(found.stream().map(Body::owner).toList());
        return seen;
    }

    private void changeCast(Random input) {
        Body body = bodies.get(input.nextInt(bodies.size()));
        Platform platform = platforms.get(input.nextInt(platforms.size()));
        switch (input.nextInt(50)) {
            case 0 -> {
                if (kindOf(body) != Kind.GRENADE) {
                    bodies.remove(body);
                }
            }
            case 1 -> spawn(input);
            case 2 -> body.setCenter(GameLevel.anyX(input), GameLevel.anyY(input));
            case 3 -> collider.tryResize(body, body.width(), input.nextInt(4, 20));
            case 4 -> platform.setShape(plank(input));
            case 5 -> {
                platform.remove();
                addPlatform(input);
            }
            default -> {}
        }
    }

    private void move(Body body, Random input) {
        Actor actor = (Actor) body.owner();
        double speedX = actor.speedX;
        double speedY = Math.min(actor.speedY + 0.25, 8);
        if ((actor.kind == Kind.RUNNER || actor.kind == Kind.TURTLE) && input.nextInt(20) == 0) {
            speedX = input.nextDouble(-3, 3);
            speedY = body.isOnFloor() && input.nextBoolean() ? -5 : speedY;
            body.setDropping(input.nextInt(4) == 0);
        }
        collider.move(body, speedX, level.alongY(speedY));
        boolean isStopped = body.isOnFloor() || body.blockedY() != 0;
        body.setOwner(new Actor(actor.kind, actor.name, speedX, isStopped ? 0 : speedY));
    }

    private void spawn(Random random) {
        double x = GameLevel.anyX(random);
        double y = GameLevel.anyY(random);
        Body body = random.nextInt(4) == 0
                ? new Body(x, y, ProbeLayout.box(12, 14, 3))
                : new Body(x, y, random.nextDouble(6, 16), random.nextDouble(6, 16));
        body.setOwner(new Actor(Kind.values()[random.nextInt(Kind.GRENADE.ordinal())], random.nextInt(), 0, 0));
        bodies.add(body);
    }

    private void addPlatform(Random random) {
        double x = GameLevel.anyX(random);
        double y = GameLevel.anyY(random);
        BitmapMask plank = plank(random);
        Platform platform = random.nextBoolean() ? platforms.add(plank, x, y) : platforms.addOneWay(plank, x, y);
        platform.setOwner(random.nextInt());
    }

    private static BitmapMask plank(Random random) {
        BitmapMask plank = new BitmapMask(random.nextInt(16, 48), 4);
        plank.fillRect(0, 0, plank.width(), 4);
        return plank;
    }

    private static BodyResponse respond(Body mover, Body other) {
        if (kindOf(mover) == Kind.COIN) {
            return BodyResponse.IGNORE;
        }
        return switch (kindOf(other)) {
            case COIN -> BodyResponse.CROSS;
            case CRATE -> BodyResponse.PUSH;
            case TURTLE -> BodyResponse.ONE_WAY;
            case RUNNER, GRENADE -> BodyResponse.BLOCK;
        };
    }

    private static Kind kindOf(Body body) {
        return ((Actor) body.owner()).kind;
    }
}
