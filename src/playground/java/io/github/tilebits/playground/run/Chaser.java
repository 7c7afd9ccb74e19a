package io.github.tilebits.playground.run;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.nav.CharacterController;
import io.github.tilebits.nav.Gait;
import io.github.tilebits.nav.JumpFollower;
import io.github.tilebits.nav.JumpNavigator;
import io.github.tilebits.terrain.Terrain;

/** Plays tag: it runs, jumps, climbs and rides to the hero, then makes off to a high ledge and comes again. */
final class Chaser {
    private static final int HEAD_START_FRAMES = 300;

    final Body body;
    final JumpFollower follower;
    int tags;

    private int[] perch;
    private int headStart = 60;

    Chaser(PointProbeCollider collider, Terrain vines, Lift[] lifts, double heroX) {
        perch = Hills.perchNear(heroX);
        body = Body.centeredAt(perch[0], perch[1] - 12, 22, 24);
        body.setOwner(this);
        Gait gait = Gait.of(3, 11.5, 0.5, 12).accelerating(0.75, 0.75).climbing(vines, 3);
        JumpNavigator navigator = new JumpNavigator(collider, body.width(), body.height(), gait);
        for (Lift lift : lifts) {
            navigator.addLift(lift.platform, lift.fromX, lift.fromY, lift.toX, lift.toY);
        }
        navigator.prepare(body);
        follower = new JumpFollower(navigator, new CharacterController(collider, body, gait));
    }

    void update(Body hero) {
        if (headStart > 0) {
            headStart--;
            follower.step(perch[0], perch[1] - body.height() / 2);
        } else {
            follower.step(hero.centerX(), hero.centerY());
            if (touches(hero)) {
                tags++;
                headStart = HEAD_START_FRAMES;
                perch = Hills.perchNear(hero.centerX());
            }
        }
    }

    private boolean touches(Body other) {
        return 2 * Math.abs(other.centerX() - body.centerX()) < other.width() + body.width()
                && 2 * Math.abs(other.centerY() - body.centerY()) < other.height() + body.height();
    }
}
