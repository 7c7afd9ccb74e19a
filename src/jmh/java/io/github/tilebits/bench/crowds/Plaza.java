package io.github.tilebits.bench.crowds;

import io.github.tilebits.terrain.TileGrid;
import java.util.Random;

/**
 * A square with pillars, where discs walk between random goals and keep meeting. It has two tiles for each disc however
 * many there are, so they cover over a quarter of the floor.
 */
abstract class Plaza {
    static final int TILE = 16;
    static final double WIDTH = 14;
    static final double SPEED = 1.5;

    private static final int PILLAR_SPACING = 8;
    private static final int WARM_UP_STEPS = 100;

    /** Each gets a new goal this often, so that none has arrived for long. */
    private static final int STEPS_PER_GOAL = 200;

    final TileGrid grid;
    final int count;

    private final Random random = new Random(1);
    private int steps;

    Plaza(int count) {
        this.count = count;
        int side = (int) Math.ceil(Math.sqrt(2.0 * count));
        grid = new TileGrid(side, side, TILE);
        for (int y = PILLAR_SPACING / 2; y < side; y += PILLAR_SPACING) {
            for (int x = PILLAR_SPACING / 2; x < side; x += PILLAR_SPACING) {
                grid.set(x, y, 1);
            }
        }
    }

    abstract void add(double x, double y);

    abstract double x(int disc);

    abstract double y(int disc);

    /** The goal may be in a pillar or off the square. */
    abstract void send(int disc, double goalX, double goalY);

    abstract void moveAll();

    /** Fills it, and checks that the discs really walk. */
    final Plaza started() {
        TileGrid taken = grid.copy();
        for (int disc = 0; disc < count; ) {
            int x = random.nextInt(grid.width());
            int y = random.nextInt(grid.height());
            if (!taken.isSolid(x, y)) {
                taken.set(x, y, 1);
                add(grid.centerX(x), grid.centerY(y));
                chooseGoal(disc++);
            }
        }
        for (int step = 0; step < WARM_UP_STEPS; step++) {
            step();
        }
        double[] before = new double[count];
        for (int disc = 0; disc < count; disc++) {
            before[disc] = x(disc);
        }
        step();
        double walked = 0;
        for (int disc = 0; disc < count; disc++) {
            walked += Math.abs(x(disc) - before[disc]);
        }
        if (walked < 0.1 * SPEED * count) {
            throw new IllegalStateException("the discs hardly walk: " + walked / count + " pixels a step along x");
        }
        return this;
    }

    final void step() {
        for (int disc = steps++ % STEPS_PER_GOAL; disc < count; disc += STEPS_PER_GOAL) {
            chooseGoal(disc);
        }
        moveAll();
    }

    /** Near by, so that the discs do not drift to the middle. */
    private void chooseGoal(int disc) {
        double angle = random.nextDouble(2 * Math.PI);
        double way = STEPS_PER_GOAL * SPEED;
        send(disc, x(disc) + way * Math.cos(angle), y(disc) + way * Math.sin(angle));
    }
}
