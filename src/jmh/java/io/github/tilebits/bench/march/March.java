package io.github.tilebits.bench.march;

import io.github.tilebits.bench.march.Battlefield.Spot;
import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Crowd;
import io.github.tilebits.collide.CrowdMember;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.sight.FixedPointLos;
import io.github.tilebits.terrain.TileGrid;
import java.util.Random;

/**
 * Groups that march through each other in pairs. In every frame one tile is built and one removed, and each member
 * checks its sight of an enemy. This class also runs on release 0.2.0, so it calls nothing newer, and has no teams.
 */
abstract class March {
    static final double SPEED = 1.5;

    private static final int BUILT_TILES = 60;

    final Battlefield field;
    final TileGrid grid;
    final Crowd crowd;
    final CrowdMember[] members;

    /** Counts what the members see and find, so that the compiler cannot drop the work. */
    int sightings;

    private final int groupSize;
    private final FixedPointLos sight;
    private final Random random = new Random(1);
    private final int[] built = new int[BUILT_TILES];
    private int oldestBuilt;

    March(Battlefield field, int groupSize) {
        this.field = field;
        this.groupSize = groupSize;
        grid = field.newGrid();
        sight = new FixedPointLos(grid);
        crowd = new Crowd(PointProbeCollider.topDown(grid).stayInBounds(true).build());
        members = new CrowdMember[Battlefield.GROUPS * groupSize];
        int added = 0;
        for (int group = 0; group < Battlefield.GROUPS; group++) {
            for (Spot start : field.startsOf(group, groupSize)) {
                Body body = Body.centeredAt(start.x(), start.y(), Battlefield.BODY_WIDTH, Battlefield.BODY_WIDTH);
                members[added++] = crowd.add(body, SPEED);
            }
        }
        for (int i = 0; i < BUILT_TILES; i++) {
            built[i] = buildAnywhere();
        }
    }

    /** Sends each group to its enemy's camp. */
    abstract void giveOrders();

    /** What the game does for its members in each frame, before the crowd's step. */
    abstract void think();

    final void frame() {
        int removed = built[oldestBuilt];
        built[oldestBuilt] = buildAnywhere();
        oldestBuilt = (oldestBuilt + 1) % BUILT_TILES;
        grid.set(removed % grid.width(), removed / grid.width(), 0);
        for (int i = 0; i < members.length; i++) {
            Body body = members[i].body();
            Body enemy = members[Battlefield.enemyOf(groupOf(i)) * groupSize + i % groupSize].body();
            if (sight.canSee(body.centerX(), body.centerY(), enemy.centerX(), enemy.centerY())) {
                sightings++;
            }
        }
        think();
        crowd.step();
    }

    final int groupOf(int member) {
        return member / groupSize;
    }

    /** The mean length of the members' shortest routes to their goals. */
    final double wayLeft() {
        double sum = 0;
        for (int i = 0; i < members.length; i++) {
            Body body = members[i].body();
            sum += field.wayLeft(body.centerX(), body.centerY(), groupOf(i));
        }
        return sum / members.length;
    }

    private int buildAnywhere() {
        while (true) {
            int x = random.nextInt(grid.width());
            int y = random.nextInt(grid.height());
            if (!grid.isSolid(x, y)) {
                grid.set(x, y, 1);
                return y * grid.width() + x;
            }
        }
    }
}
