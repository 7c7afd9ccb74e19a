package io.github.tilebits.nav.crowd;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Crowd;
import io.github.tilebits.collide.CrowdMember;
import io.github.tilebits.collide.CrowdMember.Status;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.nav.CrowdNavigator;
import io.github.tilebits.terrain.BitmapMask;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Discs 10 pixels wide that cross an open square to random goals, and get new ones as they arrive. */
final class OpenSquare {
    /** Of the floor, by the discs. At this cover, version 0.2.0 got on at 0.75 of the free speed. */
    private static final double COVER = 0.125;

    private final Random random = new Random(1);
    private final Crowd crowd;
    private final CrowdNavigator navigator;
    private final List<Disc> discs = new ArrayList<>();
    private final int side;

    private double gained;
    private long moves;
    private long zigzags;

    private static final class Disc {
        CrowdMember member;
        double goalX;
        double goalY;
        double x;
        double y;
        double moveX;
        double moveY;
        double turn;
    }

    OpenSquare(int count) {
        side = (int) Math.sqrt(count * Math.PI * 25 / COVER);
        crowd = new Crowd(PointProbeCollider.topDown(new BitmapMask(side, side))
                .stayInBounds(true)
                .build());
        navigator = new CrowdNavigator(crowd);
        int columns = side / 11;
        random.ints(0, columns * columns).distinct().limit(count).forEach(place -> {
            Disc disc = new Disc();
            int row = place / columns;
            disc.x = place % columns * 11 + 5;
            disc.y = row * 11 + 5;
            disc.member = crowd.add(Body.centeredAt(disc.x, disc.y, 10, 10), Drill.SPEED);
            discs.add(disc);
        });
    }

    void play(int steps) {
        for (int step = 0; step < steps; step++) {
            for (Disc disc : discs) {
                if (disc.member.status() != Status.MOVING) {
                    disc.goalX = random.nextDouble(5, side - 5);
                    disc.goalY = random.nextDouble(5, side - 5);
                    disc.member.setGoal(navigator.to(disc.goalX, disc.goalY));
                }
            }
            crowd.step();
            discs.forEach(this::watch);
        }
    }

    double shareOfFreeSpeed() {
        return gained / moves / Drill.SPEED;
    }

    /** The share of moves that turn by over 10 degrees one way, straight after turning as much the other way. */
    double shareOfZigzags() {
        return (double) zigzags / moves;
    }

    private void watch(Disc disc) {
        double x = disc.member.body().centerX();
        double y = disc.member.body().centerY();
        gained += Math.hypot(disc.goalX - disc.x, disc.goalY - disc.y) - Math.hypot(disc.goalX - x, disc.goalY - y);
        double turn = (x - disc.x) * disc.moveY - (y - disc.y) * disc.moveX;
        double sharp = Drill.SPEED * Drill.SPEED * Math.sin(Math.toRadians(10));
        zigzags += turn * disc.turn < 0 && Math.min(Math.abs(turn), Math.abs(disc.turn)) > sharp ? 1 : 0;
        moves++;
        disc.turn = turn;
        disc.moveX = x - disc.x;
        disc.moveY = y - disc.y;
        disc.x = x;
        disc.y = y;
    }
}
