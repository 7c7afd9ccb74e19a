package io.github.tilebits.playground.replay;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Platform;
import io.github.tilebits.collide.Platforms;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.collide.SweepHit;
import io.github.tilebits.nav.Navigator;
import io.github.tilebits.nav.Route;
import io.github.tilebits.nav.ShortestPathNavigator;
import io.github.tilebits.nav.Spine;
import io.github.tilebits.nav.SpineNavigator;
import io.github.tilebits.nav.Walker;
import io.github.tilebits.sight.FieldOfView;
import io.github.tilebits.sight.FixedPointLos;
import io.github.tilebits.sight.RayCaster;
import io.github.tilebits.sight.RayHit;
import io.github.tilebits.sight.SampledRayLos;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;

/** Asks fixed questions of levels that are being edited, and hashes every bit of every answer. */
public final strictfp class RecordedRun {
    /** A group of digits each for sight, rays, routes and bodies. A change here breaks the replays that games saved. */
    public static final String HASH = "6b4729b3-276a22c2-d40b6022-e001b50e";

    private static final int WIDTH = 640;
    private static final int HEIGHT = 384;
    private static final int TILE = 8;

    private final Dice dice;
    private final Digest digest = new Digest();

    private RecordedRun(long seed) {
        dice = new Dice(seed);
    }

    /** Plays the run and returns its hash, which should equal {@link #HASH}. */
    public static String play() {
        return String.join(
                "-",
                new RecordedRun(1).sight(),
                new RecordedRun(2).rays(),
                new RecordedRun(3).routes(),
                new RecordedRun(4).bodies());
    }

    /** Prints the hash on this JVM, and fails unless it is the recorded one. */
    public static void main(String[] args) {
        String hash = play();
        System.out.println("Java " + System.getProperty("java.version") + ": " + hash);
        if (!hash.equals(HASH)) {
            throw new AssertionError("the run's hash should be " + HASH + ", but is " + hash);
        }
    }

    private String sight() {
        TileGrid dungeon = dungeon();
        FixedPointLos sight = new FixedPointLos(dungeon);
        FixedPointLos classic = FixedPointLos.classic(dungeon);
        FieldOfView view = new FieldOfView(dungeon);
        double[] xs = new double[300];
        double[] ys = new double[xs.length];
        boolean[] visible = new boolean[xs.length];
        for (int frame = 0; frame < 200; frame++) {
            int tileX = dice.below(dungeon.width());
            int tileY = dice.below(dungeon.height());
            double x = dungeon.centerX(tileX);
            double y = dungeon.centerY(tileY);
            for (int i = 0; i < xs.length; i++) {
                xs[i] = anyX();
                ys[i] = anyY();
                digest.add(sight.canSee(x, y, xs[i], ys[i]));
                digest.add(classic.canSee(x, y, xs[i], ys[i]));
            }
            digest.add(sight.findVisible(x, y, xs, ys, xs.length, visible));
            view.compute(tileX, tileY, 20);
            view.forEachVisible(digest::add);
            view.computeCone(tileX, tileY, 30, dice.between(-1, 1), dice.between(-1, 1), dice.between(10, 300));
            view.forEachVisible(digest::add);
            dungeon.set(tileX, tileY, frame % 2);
        }
        return digest.toHex();
    }

    private String rays() {
        RayHit hit = new RayHit();
        for (Terrain level : new Terrain[] {dungeon(), cave()}) {
            RayCaster caster = new RayCaster(level);
            SampledRayLos sampled = new SampledRayLos(level, 6);
            for (int i = 0; i < 5000; i++) {
                digest.add(sampled.canSee(anyX(), anyY(), anyX(), anyY()));
                boolean blocked = i % 2 == 0
                        ? caster.cast(anyX(), anyY(), anyX(), anyY(), hit)
                        : caster.castAlong(anyX(), anyY(), dice.between(-1, 1), dice.between(-1, 1), 300, hit);
                digest.add(blocked);
                if (blocked) {
                    digest.add(hit.x(), hit.y(), hit.distance(), hit.cellX(), hit.cellY());
                    digest.add(hit.normalX(), hit.normalY());
                }
            }
        }
        return digest.toHex();
    }

    private String routes() {
        TileGrid dungeon = dungeon();
        BitmapMask cave = cave();
        Navigator[] navigators = {
            new ShortestPathNavigator(dungeon),
            ShortestPathNavigator.forBox(dungeon, 9.5, 5),
            new ShortestPathNavigator(cave),
            ShortestPathNavigator.forCircle(cave, 5.5),
            new SpineNavigator(cave, Spine.generate(cave))
        };
        for (int edit = 0; edit < 3; edit++) {
            for (Navigator navigator : navigators) {
                for (int i = 0; i < 20; i++) {
                    walk(navigator);
                }
            }
            dungeon.fillRect(dice.below(70), dice.below(40), 6, 2, 1);
            cave.fillCircle(dice.below(WIDTH), dice.below(HEIGHT), 15);
        }
        return digest.toHex();
    }

    private void walk(Navigator navigator) {
        Route route = new Route();
        digest.add(navigator.findRoute(anyX(), anyY(), anyX(), anyY(), route).ordinal());
        for (int point = 0; point < route.size(); point++) {
            digest.add(route.x(point), route.y(point));
        }
        if (route.size() > 0) {
            Walker walker = new Walker();
            walker.follow(route);
            walker.advance(route.length() / 3);
            digest.add(route.length(), route.shortfall(), walker.x(), walker.y(), walker.headingX());
        }
    }

    private String bodies() {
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
        for (int frame = 0; frame < 2000; frame++) {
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
        return digest.toHex();
    }

    private TileGrid dungeon() {
        TileGrid grid = new TileGrid(WIDTH / TILE, HEIGHT / TILE, TILE);
        for (int i = 0; i < 90; i++) {
            grid.fillRect(dice.below(74), dice.below(44), 1 + dice.below(6), 1 + dice.below(3), 1);
        }
        return grid;
    }

    private BitmapMask cave() {
        BitmapMask mask = new BitmapMask(WIDTH, HEIGHT);
        for (int i = 0; i < 14; i++) {
            mask.fillCircle(dice.below(WIDTH), dice.below(HEIGHT), 8 + dice.below(30));
            mask.fillRect(dice.below(WIDTH), dice.below(HEIGHT), 5 + dice.below(90), 5 + dice.below(20));
        }
        return mask;
    }

    private double anyX() {
        return dice.between(0, WIDTH);
    }

    private double anyY() {
        return dice.between(0, HEIGHT);
    }
}
