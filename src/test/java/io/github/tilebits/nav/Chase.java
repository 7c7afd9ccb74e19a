package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.BodyResponse;
import io.github.tilebits.collide.BodySet;
import io.github.tilebits.collide.Platform;
import io.github.tilebits.collide.Platforms;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A level with crates, platforms and lifts, and 10x16 followers in it. Its methods count y downwards. */
final class Chase {
    static final Gait PLAIN = Gait.of(2, 5, 0.25, 8);
    static final Gait HEAVY = PLAIN.accelerating(0.28, 0.28);

    record Runner(CharacterController controller, JumpFollower follower) {
        Body body() {
            return controller.body();
        }
    }

    final Platforms platforms = new Platforms();
    final BodySet bodies = new BodySet((mover, other) -> meet(other));
    final TileGrid walls;
    final PointProbeCollider collider;
    final JumpNavigator navigator;
    final Gait gait;
    final List<Runner> runners = new ArrayList<>();

    /** What moves in each frame before the followers do. */
    final List<Runnable> machinery = new ArrayList<>();

    BodyResponse crateResponse = BodyResponse.BLOCK;
    int frame;

    private final int down;

    Chase(Gait gait, String... rows) {
        this(Down.POSITIVE_Y, ladders -> gait, rows);
    }

    /** Tiles are 16 pixels, and H is a ladder. */
    Chase(Down down, Function<TileGrid, Gait> gaitWithLadders, String... rows) {
        this.down = down == Down.POSITIVE_Y ? 1 : -1;
        walls = layer('#', rows);
        gait = gaitWithLadders.apply(layer('H', rows));
        collider = PointProbeCollider.platformer(walls, down)
                .platforms(platforms)
                .bodies(bodies)
                .build();
        navigator = new JumpNavigator(collider, 10, 16, gait);
    }

    Runner addRunner(double x, double y) {
        CharacterController controller = new CharacterController(collider, addBody(x, y, 10, 16), gait);
        Runner runner = new Runner(controller, new JumpFollower(navigator, controller));
        runners.add(runner);
        return runner;
    }

    Body addBody(double x, double y, double width, double height) {
        Body body = new Body(x, worldY(y, height), width, height);
        bodies.add(body);
        collider.move(body, 0, down * 0.25);
        return body;
    }

    Body addCrate(double x, double y, double size) {
        Body crate = addBody(x, y, size, size);
        crate.setOwner("crate");
        return crate;
    }

    Platform addPlatform(double x, double y, int width, boolean oneWay) {
        BitmapMask plank = new BitmapMask(width, 4);
        plank.fillRect(0, 0, width, 4);
        return oneWay ? platforms.addOneWay(plank, x, worldY(y, 4)) : platforms.add(plank, x, worldY(y, 4));
    }

    /** Has a platform go back and forth between where it is and another place, as a function of the frame alone. */
    void shuttle(Platform platform, double dx, double dy, double speed, int pause, int phase) {
        double x = platform.x();
        double y = platform.y();
        int trip = (int) Math.ceil(Math.hypot(dx, dy) / speed);
        machinery.add(() -> {
            int time = (frame + phase) % (2 * (trip + pause));
            double share = Math.max(0, time % (trip + pause) - pause) / (double) trip;
            share = time < trip + pause ? share : 1 - share;
            double toX = x + dx * share;
            double toY = y + down * dy * share;
            if (frame == 0) {
                platform.setPosition(toX, toY);
            }
            collider.movePlatform(platform, toX - platform.x(), toY - platform.y());
        });
    }

    void addLift(Platform platform, double dx, double dy, double speed, int pause, int phase) {
        navigator.addLift(platform, platform.x(), platform.y(), platform.x() + dx, platform.y() + down * dy);
        shuttle(platform, dx, dy, speed, pause, phase);
    }

    /** Plays a frame, and says whether any follower is on its way. None may have fallen out of the level. */
    boolean step(double toX, double toY) {
        for (int i = 0; i < machinery.size(); i++) {
            machinery.get(i).run();
        }
        boolean isOnItsWay = false;
        for (int i = 0; i < runners.size(); i++) {
            isOnItsWay |= runners.get(i).follower.step(toX, worldY(toY, 0));
            if (worldY(runners.get(i).body().centerY(), 0) > 16 * walls.height() + 200) {
                throw new AssertionError(
                        "fell in frame " + frame + ": " + runners.get(i).body());
            }
        }
        frame++;
        return isOnItsWay;
    }

    void play(int frames, double toX, double toY) {
        for (int i = 0; i < frames; i++) {
            step(toX, toY);
        }
    }

    /** Plays until the first follower has arrived, which it must. */
    void arrive(int maxFrames, double toX, double toY) {
        int end = frame + maxFrames;
        boolean isOnItsWay = true;
        while (frame < end && (isOnItsWay || distanceTo(toX, toY) > 2)) {
            isOnItsWay = step(toX, toY);
        }
        Runner runner = runners.get(0);
        assertThat(distanceTo(toX, toY))
                .as("%s on %s", runner.body(), runner.follower.route())
                .isLessThanOrEqualTo(2);
        assertThat(runner.follower.isStuck()).isFalse();
    }

    double distanceTo(double x, double y) {
        Body body = runners.get(0).body();
        return Math.hypot(body.centerX() - x, body.centerY() - worldY(y, 0));
    }

    private BodyResponse meet(Body other) {
        return other.owner() == null ? BodyResponse.BLOCK : crateResponse;
    }

    private double worldY(double y, double height) {
        return down > 0 ? y : 16 * walls.height() - y - height;
    }

    private TileGrid layer(char mark, String... rows) {
        TileGrid grid = new TileGrid(rows[0].length(), rows.length, 16);
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                grid.set(x, down > 0 ? y : rows.length - 1 - y, rows[y].charAt(x) == mark ? 1 : 0);
            }
        }
        return grid;
    }
}
