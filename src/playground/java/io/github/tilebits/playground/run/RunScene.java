package io.github.tilebits.playground.run;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.BodyResponse;
import io.github.tilebits.collide.BodySet;
import io.github.tilebits.collide.Platforms;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.collide.Side;
import io.github.tilebits.playground.Input;
import io.github.tilebits.playground.Painter;
import io.github.tilebits.playground.Pointer;
import io.github.tilebits.playground.Scene;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;

/** A scrolling platformer with slopes, ledges, lifts, crates, a chaser and ground that can be blown away. */
public final class RunScene implements Scene {
    static final int START_X = 120;
    static final int FLAG_X = Hills.WIDTH - 4 * Hills.TILE;

    private static final int MAX_CRATES = 40;

    final BitmapMask untouchedGround = Hills.ground();
    final BitmapMask ground = untouchedGround.copy();
    final BitmapMask ledges = Hills.ledges();
    final TileGrid vines = Hills.vines();
    final Platforms platforms = new Platforms();
    final Lift[] lifts = {
        new Lift(platforms, 32, 2, 32, 9),
        new Lift(platforms, 70, 7, 83, 7),
        new Lift(platforms, 158, 1, 158, 9),
        new Lift(platforms, 250, 2, 250, 9)
    };
    final BodySet bodies = new BodySet(RunScene::meet);
    final PointProbeCollider collider = PointProbeCollider.platformer(ground, Down.POSITIVE_Y)
            .oneWay(ledges)
            .stepHeight(6)
            .snapDistance(6)
            .cornerNudge(4)
            .stayInBounds(true)
            .platforms(platforms)
            .bodies(bodies)
            .build();
    final Hero hero = new Hero(collider, vines, START_X, Hills.yAt(3));
    final Chaser chaser = new Chaser(collider, vines, lifts, START_X);
    final List<Crate> crates = new ArrayList<>();
    final List<Grenade> grenades = new ArrayList<>();
    final List<Blast> blasts = new ArrayList<>();

    boolean showProbes;
    boolean showChunks;
    Pointer pointer = new Pointer();

    /** The grenades' bodies. They are not in the set, so the lifts must be told of them. */
    private final List<Body> riders = new ArrayList<>();

    private int craters;
    private double camera;

    /** Starts with a crate to push off the hill, and a pile beyond it. */
    public RunScene() {
        bodies.add(hero.body);
        bodies.add(chaser.body);
        addCrate(365, Hills.yAt(5) - Crate.SIZE);
        for (int row = 0; row < 3; row++) {
            for (int i = 0; i < 3 - row; i++) {
                addCrate(570 + 15 * row + 30 * i, Hills.yAt(3) - (row + 1) * Crate.SIZE);
            }
        }
    }

    private static BodyResponse meet(Body mover, Body other) {
        boolean isCrate = other.owner() instanceof Crate;
        if (mover.owner() instanceof Grenade || mover.owner() instanceof Chaser || other.owner() instanceof Chaser) {
            return isCrate ? BodyResponse.BLOCK : BodyResponse.IGNORE;
        }
        return isCrate ? BodyResponse.PUSH : BodyResponse.BLOCK;
    }

    @Override
    public void prepare() {
        chaser.learnLevel();
    }

    @Override
    public void update(Input input) {
        showProbes ^= input.wasPressed("KeyP");
        showChunks ^= input.wasPressed("KeyM");
        blasts.removeIf(blast -> ++blast.age == Blast.FRAMES);
        pointer = input.pointer();
        if (pointer.wasPressed()) {
            // The camera never enters a query: turn the screen's point into the world's first.
            explode(new Blast(pointer.fromX() + cameraX(), pointer.fromY()));
        }
        if (input.wasPressed("KeyC")) {
            dropCrate();
        }
        if (input.wasPressed("KeyG")) {
            Grenade grenade = new Grenade(hero);
            grenades.add(grenade);
            riders.add(grenade.flight.body());
        }
        for (Lift lift : lifts) {
            lift.update(collider, riders);
        }
        hero.update(input);
        crates.forEach(crate -> crate.update(collider));
        flyGrenades();
        chaser.update(hero.body);
        if (chaser.anger() >= 1) {
            smash(chaser.blastTowards(hero.body));
        }

        double centred = hero.body.centerX() + 20 * hero.speedX - Painter.WIDTH / 2.0;
        camera += (Math.max(0, Math.min(centred, Hills.WIDTH - Painter.WIDTH)) - camera) * 0.1;
    }

    /** The world's x at the left edge of the screen. */
    int cameraX() {
        return (int) (camera + 0.5);
    }

    /** It appears in the first free place above the hero's head and a little ahead, so that several make a stack. */
    private void dropCrate() {
        double x = hero.body.centerX() + 40 * hero.facing - Crate.SIZE / 2.0;
        for (double y = hero.body.y() - 2 * Crate.SIZE; y >= 0; y -= 4) {
            if (collider.fits(x, y, Crate.SIZE, Crate.SIZE)) {
                addCrate(x, y);
                return;
            }
        }
    }

    private void addCrate(double x, double y) {
        if (crates.size() == MAX_CRATES) {
            bodies.remove(crates.remove(0).body);
        }
        Crate crate = new Crate(x, y);
        crates.add(crate);
        bodies.add(crate.body);
    }

    private void flyGrenades() {
        for (int i = grenades.size() - 1; i >= 0; i--) {
            Grenade grenade = grenades.get(i);
            grenade.flight.step(collider);
            if (--grenade.fuse == 0) {
                grenades.remove(i);
                Body body = riders.remove(i);
                explode(new Blast(body.centerX(), body.centerY()));
            }
        }
    }

    /** The chaser's blast also breaks crates, which would only fall back in its way. */
    private void smash(Blast blast) {
        List<Body> hit = new ArrayList<>();
        bodies.findInCircle(blast.x, blast.y, Blast.RADIUS, hit);
        for (Body body : hit) {
            if (crates.remove(body.owner())) {
                bodies.remove(body);
            }
        }
        explode(blast);
    }

    private void explode(Blast blast) {
        long before = ground.revision();
        ground.eraseCircle(blast.x, blast.y, Blast.RADIUS);
        craters += ground.revision() == before ? 0 : 1;
        blasts.add(blast);
        crates.forEach(crate -> crate.feel(blast));
        grenades.forEach(grenade -> grenade.feel(blast));
    }

    @Override
    public String status() {
        Body body = hero.body;
        return "Jumps: " + hero.jumps + ". Craters: " + craters
                + ". Crates: " + crates.size() + ". Tagged: " + chaser.tags + ". At " + (int) body.x() + ", "
                + (int) body.y() + ", " + footing() + ".";
    }

    @Override
    public String hint() {
        if (hero.body.x() >= FLAG_X) {
            return "You made it!";
        }
        return chaser.anger() > 0.25 ? "The chaser has no way to you, so it will blast one" : "";
    }

    private String footing() {
        if (!hero.body.isOnFloor()) {
            return hero.isClimbing() ? "on a vine" : "in the air";
        }
        if (hero.body.contactPlatform(Side.FEET) != null) {
            return "on a lift";
        }
        return hero.body.contactBody(Side.FEET) != null ? "on a crate" : "on the floor";
    }

    @Override
    public boolean isOn(String key) {
        return key.equals("KeyP") ? showProbes : showChunks;
    }

    @Override
    public int pointerStep() {
        return 30;
    }

    @Override
    public boolean hasHero() {
        return true;
    }
}
