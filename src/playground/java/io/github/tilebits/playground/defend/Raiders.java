package io.github.tilebits.playground.defend;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Crowd;
import io.github.tilebits.collide.CrowdMember;
import io.github.tilebits.collide.Goal;
import io.github.tilebits.nav.CrowdNavigator;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;

/** Another team in the same crowd. They come by the road and make for the castle. Units and towers shoot them. */
final class Raiders {
    private static final int TEAM = 1;
    private static final int FRAMES_APART = 90;
    private static final int MAX_COUNT = 20;

    final List<CrowdMember> members = new ArrayList<>();
    final List<Shot> shots = new ArrayList<>();
    int killed;
    int gotIn;

    private final Valley valley;
    private final Crowd crowd;
    private final Goal castle;
    private int frame;

    Raiders(Valley valley, Crowd crowd, CrowdNavigator navigator) {
        this.valley = valley;
        this.crowd = crowd;
        int tile = valley.tile;
        castle = navigator.toRect(valley.castleColumn * tile, (valley.roadRow - 1) * tile, 2 * tile, 3 * tile);
    }

    void update() {
        if (++frame % FRAMES_APART == 0 && members.size() < MAX_COUNT) {
            Body body = valley.bodyAt(valley.tile / 4.0, valley.roadY());
            CrowdMember raider = crowd.add(body, valley.speedOf(body));
            raider.setTeam(TEAM);
            raider.setGoal(castle);
            members.add(raider);
        }
        shots.removeIf(shot -> ++shot.age == Shot.FRAMES);
        for (CrowdMember raider : members) {
            if (raider.status() == CrowdMember.Status.ARRIVED) {
                gotIn++;
                raider.remove();
            } else if (isShotByUnit(raider.body()) || isShotByTower(raider.body())) {
                killed++;
                raider.remove();
            }
        }
        members.removeIf(CrowdMember::isRemoved);
    }

    private boolean isShotByUnit(Body raider) {
        Body unit = crowd.findNearest(raider.centerX(), raider.centerY(), valley.tile, this::isUnit);
        return unit != null && shots.add(new Shot(unit.centerX(), unit.centerY(), raider));
    }

    private boolean isUnit(Body body) {
        return crowd.memberOf(body).team() == Army.TEAM;
    }

    /** A tower guards the eight tiles round it. */
    private boolean isShotByTower(Body raider) {
        TileGrid level = valley.level;
        for (int i = 0; i < 9; i++) {
            int x = level.tileXAt(raider.centerX()) - 1 + i % 3;
            int y = level.tileYAt(raider.centerY()) - 1 + i / 3;
            if (valley.hasTower(x, y)) {
                return shots.add(new Shot(level.centerX(x), level.centerY(y), raider));
            }
        }
        return false;
    }
}
