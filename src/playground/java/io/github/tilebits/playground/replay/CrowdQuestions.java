package io.github.tilebits.playground.replay;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Crowd;
import io.github.tilebits.collide.CrowdMember;
import io.github.tilebits.collide.Goal;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.nav.CrowdNavigator;
import io.github.tilebits.nav.StepRules;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;

/** Crowds of two teams that take orders of every kind, on tiles and on pixels, and searches among them. */
final strictfp class CrowdQuestions extends Questions {
    private static final int WALL = 1;
    private static final int SWAMP = 2;
    private static final int FRAMES = 200;

    private final List<Body> found = new ArrayList<>();

    CrowdQuestions(long seed) {
        super(seed);
    }

    String crowds() {
        onTiles();
        onPixels();
        return digest.toHex();
    }

    /** A wall with a link through it, and a door that moves. */
    private void onTiles() {
        TileGrid level = new TileGrid(16, 9, 16).solidWhere(id -> id == WALL);
        level.fillRect(8, 0, 1, 9, WALL);
        level.set(8, 4, 0);
        level.fillRect(10, 3, 2, 3, SWAMP);
        Crowd crowd = muster(level, 30);
        StepRules rules = StepRules.eightWay().costs(id -> id == SWAMP ? 4 : 1).link(2, 1, 10, 1, 10);
        giveOrders(crowd, new CrowdNavigator(crowd, rules));
        play(crowd);
        level.set(8, 4, WALL);
        level.set(8, 7, 0);
        play(crowd);
    }

    /** A wall that cuts all off from their goals, until it is breached. */
    private void onPixels() {
        BitmapMask level = new BitmapMask(256, 144);
        level.fillRect(128, 0, 9, 144);
        level.fillCircle(175, 75, 17);
        Crowd crowd = muster(level, 12);
        giveOrders(crowd, new CrowdNavigator(crowd));
        play(crowd);
        level.eraseCircle(132, 60, 16);
        crowd.get(1).setPinned(true);
        crowd.get(2).want(0.7, -0.3);
        crowd.get(3).remove();
        play(crowd);
    }

    private Crowd muster(Terrain level, int count) {
        Crowd crowd =
                new Crowd(PointProbeCollider.topDown(level).stayInBounds(true).build());
        for (int i = 0; i < count; i++) {
            double size = dice.between(6, 12);
            Body body = new Body(dice.between(0, 100), dice.between(0, 130), size, size);
            CrowdMember member = crowd.add(body, dice.between(1, 2));
            member.setTeam(i % 2);
            if (i % 3 == 0) {
                member.setAcceleration(dice.between(0.05, 0.4));
            }
        }
        return crowd;
    }

    private void giveOrders(Crowd crowd, CrowdNavigator navigator) {
        Goal point = navigator.to(dice.between(200, 240), dice.between(60, 90));
        Goal camp = navigator.toRect(dice.between(190, 210), dice.between(5, 15), 30.5, 20.25);
        Goal leader = navigator.to(crowd.get(0).body(), dice.between(5, 15));
        Goal nearest = navigator.toNearest(camp, navigator.to(dice.between(150, 240), 130));
        for (int i = 0; i < crowd.size(); i++) {
            Goal own = navigator.to(dice.between(-20, 280), dice.between(0, 144));
            Goal[] kinds = {point, camp, leader, nearest, own};
            crowd.get(i).setGoal(kinds[i % kinds.length]);
        }
    }

    private void play(Crowd crowd) {
        for (int frame = 0; frame < FRAMES; frame++) {
            crowd.step();
            for (int i = 0; i < crowd.size(); i++) {
                CrowdMember member = crowd.get(i);
                digest.add(member.body().x(), member.body().y(), member.moveX(), member.moveY());
                digest.add(member.status() == CrowdMember.Status.MOVING);
                digest.add(member.status() == CrowdMember.Status.ARRIVED);
            }
            search(crowd, dice.between(0, 256), dice.between(0, 144));
        }
    }

    private void search(Crowd crowd, double x, double y) {
        addFound(crowd.findAt(x, y, found));
        addFound(crowd.findIn(x, y, dice.between(0, 60), dice.between(0, 40), found));
        addFound(crowd.findInCircle(x, y, dice.between(0, 40), found));
        addFound(crowd.findInCone(x, y, 70, dice.between(-1, 1), dice.between(-1, 1), dice.between(0, 360), found));
        Body nearest = crowd.findNearest(x, y, 80, body -> body.width() > 8);
        if (nearest != null) {
            digest.add(nearest.x(), nearest.y());
        }
    }

    private void addFound(int count) {
        digest.add(count);
        for (Body body : found) {
            digest.add(body.x(), body.y());
        }
    }
}
