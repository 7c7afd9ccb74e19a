package io.github.tilebits.playground.defend;

import io.github.tilebits.collide.Body;

/** The end of a raider, for as long as it shows. */
final class Shot {
    static final int FRAMES = 14;

    final double fromX;
    final double fromY;
    final double toX;
    final double toY;
    int age;

    Shot(double fromX, double fromY, Body target) {
        this.fromX = fromX;
        this.fromY = fromY;
        toX = target.centerX();
        toY = target.centerY();
    }
}
