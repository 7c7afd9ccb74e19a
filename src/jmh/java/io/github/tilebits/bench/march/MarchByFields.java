package io.github.tilebits.bench.march;

import io.github.tilebits.bench.march.Battlefield.Spot;
import io.github.tilebits.collide.Body;
import io.github.tilebits.nav.DistanceField;
import io.github.tilebits.nav.StepRules;

/** The game steers each group down a field of its own, as the manual of release 0.2.0 has it. */
final class MarchByFields extends March {
    private final DistanceField[] ways = new DistanceField[Battlefield.GROUPS];

    MarchByFields(Battlefield field, int groupSize) {
        super(field, groupSize);
        for (int group = 0; group < ways.length; group++) {
            ways[group] = new DistanceField(grid, StepRules.eightWay());
        }
    }

    @Override
    void giveOrders() {
        for (int group = 0; group < ways.length; group++) {
            Spot camp = field.goalOf(group);
            ways[group].addGoal(camp.tileX(), camp.tileY());
        }
    }

    @Override
    void think() {
        for (int i = 0; i < members.length; i++) {
            Body body = members[i].body();
            DistanceField way = ways[groupOf(i)];
            way.steer(body.centerX(), body.centerY(), SPEED);
            members[i].want(way.moveX(), way.moveY());
        }
    }
}
