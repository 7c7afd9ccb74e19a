package io.github.tilebits.playground.run;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Platform;
import io.github.tilebits.collide.Platforms;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.terrain.BitmapMask;

/** A one-way platform that shuttles between two places and rests at each. */
final class Lift {
    static final int WIDTH = 3 * Hills.TILE;

    private static final int REST_FRAMES = 45;
    private static final int TRIP_FRAMES = 150;

    final Platform platform;
    final int fromX;
    final int fromY;
    final int toX;
    final int toY;

    private int frame;

    /** The two places are each a column and a height, in tiles. */
    Lift(Platforms platforms, int fromColumn, int fromHeight, int toColumn, int toHeight) {
        fromX = fromColumn * Hills.TILE;
        fromY = Hills.yAt(fromHeight);
        toX = toColumn * Hills.TILE;
        toY = Hills.yAt(toHeight);
        BitmapMask plank = new BitmapMask(WIDTH, 10);
        plank.fillRect(0, 0, WIDTH, 10);
        platform = platforms.addOneWay(plank, fromX, fromY);
    }

    void update(PointProbeCollider collider, Iterable<Body> riders) {
        int leg = REST_FRAMES + TRIP_FRAMES;
        frame = (frame + 1) % (2 * leg);
        double time = Math.max(0, frame % leg - REST_FRAMES) / (double) TRIP_FRAMES;
        double eased = time * time * (3 - 2 * time);
        double share = frame < leg ? eased : 1 - eased;
        double x = fromX + (toX - fromX) * share;
        double y = fromY + (toY - fromY) * share;
        collider.movePlatform(platform, x - platform.x(), y - platform.y(), riders);
    }
}
