package io.github.tilebits.playground.defend;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Crowd;
import io.github.tilebits.collide.CrowdMember;
import io.github.tilebits.collide.Goal;
import io.github.tilebits.nav.CrowdNavigator;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The player's units. Finding ways, queueing, making room and waiting for a way to open are the crowd's work. */
final class Army {
    static final int TEAM = 0;

    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    final List<CrowdMember> units = new ArrayList<>();
    final Set<CrowdMember> selected = new LinkedHashSet<>();

    /** Where the orders that some unit still has lead. */
    final List<Flag> flags = new ArrayList<>();

    private final Valley valley;
    private final Crowd crowd;
    private final CrowdNavigator navigator;
    private final List<Body> found = new ArrayList<>();

    Army(Valley valley, Crowd crowd, CrowdNavigator navigator) {
        this.valley = valley;
        this.crowd = crowd;
        this.navigator = navigator;
    }

    void select(double x, double y, double width, double height) {
        selected.clear();
        crowd.findIn(x, y, width, height, found);
        for (Body body : found) {
            CrowdMember unit = crowd.memberOf(body);
            if (unit.team() == TEAM) {
                selected.add(unit);
            }
        }
    }

    void sendTo(double x, double y) {
        Goal goal = navigator.to(x, y);
        for (CrowdMember unit : selected) {
            unit.setGoal(goal);
        }
        flags.add(new Flag(goal, x, y));
        dropUnusedFlags();
    }

    int count(CrowdMember.Status status) {
        int count = 0;
        for (CrowdMember unit : units) {
            count += unit.status() == status ? 1 : 0;
        }
        return count;
    }

    /** Recruits join the two camps in turn, in a sunflower's spiral. The crowd moves any out of walls and others. */
    void muster(int size) {
        while (units.size() > size) {
            CrowdMember last = units.remove(units.size() - 1);
            selected.remove(last);
            last.remove();
        }
        while (units.size() < size) {
            int place = units.size() / 2;
            double campX = valley.width() * (units.size() % 2 == 0 ? 0.2 : 0.64);
            double radius = valley.tile * 0.2 * Math.sqrt(place + 0.5);
            double angle = place * GOLDEN_ANGLE;
            Body body = valley.bodyAt(campX + radius * Math.cos(angle), valley.roadY() + radius * Math.sin(angle));
            units.add(crowd.add(body, valley.speedOf(body)));
        }
        dropUnusedFlags();
    }

    private void dropUnusedFlags() {
        flags.removeIf(flag -> units.stream().noneMatch(unit -> unit.goal() == flag.goal));
    }

    /** The place of an order. */
    static final class Flag {
        final Goal goal;
        final double x;
        final double y;

        Flag(Goal goal, double x, double y) {
            this.goal = goal;
            this.x = x;
            this.y = y;
        }
    }
}
