package io.github.tilebits.bench.march;

import io.github.tilebits.bench.march.Battlefield.Spot;
import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.BodyFilter;
import io.github.tilebits.collide.Goal;
import io.github.tilebits.nav.CrowdNavigator;

/** The crowd finds the ways. */
final class MarchByGoals extends March {
    /**
     * A search changes nothing in the march, so to keep the report short it is made, and timed, in only some frames.
     */
    static final int FRAMES_PER_SEARCH = 5;

    private static final double SEARCH_RANGE = 80;

    private final CrowdNavigator navigator = new CrowdNavigator(crowd);
    private final BodyFilter[] enemiesOf = new BodyFilter[Battlefield.GROUPS];
    private final boolean findsNearestEnemy;
    private int frames;

    MarchByGoals(Battlefield field, int groupSize, boolean findsNearestEnemy) {
        super(field, groupSize);
        this.findsNearestEnemy = findsNearestEnemy;
        for (int i = 0; i < members.length; i++) {
            members[i].body().setOwner(groupOf(i));
        }
        for (int group = 0; group < Battlefield.GROUPS; group++) {
            int enemy = Battlefield.enemyOf(group);
            enemiesOf[group] = body -> (int) body.owner() == enemy;
        }
    }

    @Override
    void giveOrders() {
        Goal[] goals = new Goal[Battlefield.GROUPS];
        for (int group = 0; group < goals.length; group++) {
            Spot camp = field.goalOf(group);
            goals[group] = navigator.to(camp.x(), camp.y());
        }
        for (int i = 0; i < members.length; i++) {
            members[i].setGoal(goals[groupOf(i)]);
        }
    }

    @Override
    void think() {
        if (!findsNearestEnemy || frames++ % FRAMES_PER_SEARCH != 0) {
            return;
        }
        for (int i = 0; i < members.length; i++) {
            Body body = members[i].body();
            if (crowd.findNearest(body.centerX(), body.centerY(), SEARCH_RANGE, enemiesOf[groupOf(i)]) != null) {
                sightings++;
            }
        }
    }
}
