package io.github.tilebits.bench.crowds;

import io.github.tilebits.bench.grids.GridBenchmark;
import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.grids.Tile;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Crowd;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.nav.CrowdNavigator;
import io.github.tilebits.terrain.TileGrid;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;

/**
 * One step of 1,000 members that each walk to a goal of their own, anywhere on the map, so that they share no route. In
 * each step one of them gets a new goal.
 */
@Row(primitive = "Crowd", work = "1,000 separate goals", checks = CrowdGoalsBenchmark.MEMBERS, order = 688)
public class CrowdGoalsBenchmark extends GridBenchmark {
    static final int MEMBERS = 1000;

    private static final double WIDTH = 10;

    /** Time for the first thousand routes to be planned, which is not what the row measures. */
    private static final int FIRST_STEPS = 200;

    private Level level;
    private Random random;
    private Crowd crowd;
    private CrowdNavigator navigator;
    private int nextToSend;

    @Override
    protected void prepare(Level loaded, Random seeded) {
        level = loaded;
        random = seeded;
        TileGrid grid = level.grid();
        crowd = new Crowd(PointProbeCollider.topDown(grid).stayInBounds(true).build());
        navigator = new CrowdNavigator(crowd);
        for (int member = 0; member < MEMBERS; member++) {
            Tile start = level.randomOpenTile(random);
            crowd.add(Body.centeredAt(grid.centerX(start.x()), grid.centerY(start.y()), WIDTH, WIDTH), Plaza.SPEED);
            sendNext();
        }
        for (int step = 0; step < FIRST_STEPS; step++) {
            tilebits();
        }
    }

    @Benchmark
    public void tilebits() {
        sendNext();
        crowd.step();
    }

    private void sendNext() {
        Tile goal = level.randomOpenTile(random);
        TileGrid grid = level.grid();
        crowd.get(nextToSend).setGoal(navigator.to(grid.centerX(goal.x()), grid.centerY(goal.y())));
        nextToSend = (nextToSend + 1) % MEMBERS;
    }
}
