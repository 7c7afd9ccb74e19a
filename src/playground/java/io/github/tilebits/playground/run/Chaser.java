package io.github.tilebits.playground.run;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.nav.CharacterController;
import io.github.tilebits.nav.Gait;
import io.github.tilebits.nav.JumpFollower;
import io.github.tilebits.nav.JumpNavigator;
import io.github.tilebits.terrain.Terrain;

/**
 * Plays tag: it runs, jumps, climbs and rides to the hero, then makes off to a high ledge and comes again. Where crates
 * and craters leave it no way at all, it loses patience.
 */
final class Chaser {
    private static final int HEAD_START_FRAMES = 300;
    private static final int PATIENCE_FRAMES = 120;

    final Body body;
    final JumpFollower follower;
    int tags;

    private final JumpNavigator navigator;
    private int[] perch;
    private int headStart = 60;
    private int framesStuck;

    Chaser(PointProbeCollider collider, Terrain vines, Lift[] lifts, double heroX) {
        perch = Hills.perchNear(heroX);
        body = Body.centeredAt(perch[0], perch[1] - 12, 22, 24);
        body.setOwner(this);
        Gait gait = Gait.of(3, 11.5, 0.5, 12).accelerating(0.75, 0.75).climbing(vines, 3);
        navigator = new JumpNavigator(collider, body.width(), body.height(), gait);
        for (Lift lift : lifts) {
            navigator.addLift(lift.platform, lift.fromX, lift.fromY, lift.toX, lift.toY);
        }
        follower = new JumpFollower(navigator, new CharacterController(collider, body, gait));
    }

    void learnLevel() {
        navigator.prepare(body);
    }

    void update(Body hero) {
        if (headStart > 0) {
            headStart--;
            follower.step(perch[0], perch[1] - body.height() / 2);
        } else {
            follower.step(hero.centerX(), hero.centerY());
            framesStuck = follower.isStuck() ? framesStuck + 1 : 0;
            if (touches(hero)) {
                framesStuck = 0;
                tags++;
                headStart = HEAD_START_FRAMES;
                perch = Hills.perchNear(hero.centerX());
            }
        }
    }

    /** From 0 to 1, at which it blasts a way. */
    double anger() {
        return (double) framesStuck / PATIENCE_FRAMES;
    }

    /** A blast just ahead of it, on the line to the hero. */
    Blast blastTowards(Body hero) {
        framesStuck = 0;
        double angle = Math.atan2(hero.centerY() - body.centerY(), hero.centerX() - body.centerX());
        return new Blast(body.centerX() + 24 * Math.cos(angle), body.centerY() + 24 * Math.sin(angle) - 12);
    }

    private boolean touches(Body other) {
        return 2 * Math.abs(other.centerX() - body.centerX()) < other.width() + body.width()
                && 2 * Math.abs(other.centerY() - body.centerY()) < other.height() + body.height();
    }
}
