package io.github.tilebits;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.nav.Gait;
import io.github.tilebits.nav.JumpFollower;
import io.github.tilebits.nav.JumpNavigator;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Followers that share a navigator, with spikes that move and a teleporter that locks. */
final class GameJumpers implements GamePart {
    private record Point(double x, double y) {}

    private final GameLevel level;
    private final PointProbeCollider collider;
    private final JumpNavigator navigator;
    private final TileGrid spikes = new TileGrid(GameLevel.COLUMNS, GameLevel.ROWS, GameLevel.TILE);
    private final List<Jumper> jumpers = new ArrayList<>();
    private final Point exit;
    private final int teleporter;
    private boolean isOpen = true;

    GameJumpers(GameLevel level, Random random) {
        this.level = level;
        collider = level.platformer().build();
        navigator = new JumpNavigator(collider, 10, 16, Gait.of(2, 5, 0.25, 8));
        navigator.avoid(spikes);
        Point entry = anyPoint(random);
        exit = anyPoint(random);
        teleporter = navigator.addLink(entry.x, entry.y, exit.x, exit.y, 5);
        for (int i = 0; i < 3; i++) {
            jumpers.add(new Jumper(anyPoint(random), anyPoint(random)));
        }
    }

    @Override
    public void play(Random input) {
        if (input.nextInt(30) == 0) {
            isOpen = !isOpen;
            navigator.setLinkOpen(teleporter, isOpen);
        }
        if (input.nextInt(30) == 0) {
            spikes.set(input.nextInt(GameLevel.COLUMNS), input.nextInt(GameLevel.ROWS), input.nextInt(2));
        }
        jumpers.forEach(jumper -> jumper.play(input));
    }

    @Override
    public Runnable save() {
        boolean wasOpen = isOpen;
        TileGrid savedSpikes = spikes.copy();
        List<Runnable> restorers = jumpers.stream().map(Jumper::save).toList();
        return () -> {
            isOpen = wasOpen;
            navigator.setLinkOpen(teleporter, isOpen);
            spikes.copyFrom(savedSpikes);
            restorers.forEach(Runnable::run);
        };
    }

    @Override
    public List<Object> observe() {
        return jumpers.stream().<Object>map(Jumper::observe).toList();
    }

    private static Point anyPoint(Random random) {
        return new Point(GameLevel.anyX(random), GameLevel.anyY(random));
    }

    private final class Jumper implements GamePart {
        private final Body body;
        private final JumpFollower follower;
        private Point goal;
        private double speedY;

        Jumper(Point start, Point goal) {
            body = Body.centeredAt(start.x, start.y, 10, 16);
            follower = new JumpFollower(navigator, body);
            this.goal = goal;
        }

        @Override
        public void play(Random input) {
            if (input.nextInt(40) == 0) {
                goal = anyPoint(input);
            }
            follower.follow(goal.x, goal.y);
            if (follower.link() == teleporter) {
                if (input.nextBoolean()) {
                    body.setCenter(exit.x, exit.y);
                    speedY = 0;
                }
                return;
            }
            speedY = follower.jumps() && body.isOnFloor() ? -5 : Math.min(speedY + 0.25, 8);
            body.setDropping(follower.drops());
            double knock = input.nextInt(100) == 0 ? input.nextDouble(-8, 8) : 0;
            collider.move(body, 2 * follower.steering() + knock, level.alongY(speedY));
            if (body.isOnFloor() || body.blockedY() != 0) {
                speedY = 0;
            }
        }

        @Override
        public Runnable save() {
            Body savedBody = body.copy();
            JumpFollower savedFollower = new JumpFollower(navigator, body);
            savedFollower.copyFrom(follower);
            Point savedGoal = goal;
            double savedSpeedY = speedY;
            return () -> {
                body.copyFrom(savedBody);
                follower.copyFrom(savedFollower);
                goal = savedGoal;
                speedY = savedSpeedY;
            };
        }

        @Override
        public List<Object> observe() {
            return List.of(
                    GamePart.observe(body),
                    List.of(follower.steering(), follower.jumps(), follower.drops(), follower.link()),
                    List.of(follower.route().toString(), follower.route().shortfall()));
        }
    }
}
