package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.nav.CrowdNavigator;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded games that spawn, remove, teleport and pin members of any size and speed, with every pair checked. */
class CrowdPromisesTest {
    private static final int TILES = 14;

    private TileGrid grid;
    private Crowd crowd;

    static IntStream seeds() {
        return IntStream.range(0, Seeds.upTo(40));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void noneIsTooFastTooNearOrInAWall(int seed) {
        Random random = start(seed);
        for (int step = 0; step < 300; step++) {
            meddle(random);
            List<Body> before = new ArrayList<>();
            for (int i = 0; i < crowd.size(); i++) {
                before.add(crowd.get(i).body().copy());
            }
            crowd.step();
            assertThat(faults(before)).as("step %d", step).isEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aRollbackReplaysTheSameBits(int seed) {
        play(start(seed), 30 * (seed % 12));
        CrowdSnapshot saved = new CrowdSnapshot();
        crowd.saveTo(saved);
        long first = play(new Random(seed), 80);
        play(new Random(-seed), 10 * seed);
        crowd.restoreFrom(saved);
        assertThat(play(new Random(seed), 80)).isEqualTo(first);
    }

    @Test
    void theBitsAreThoseRecorded() {
        assertThat(play(start(7), 400)).isEqualTo(1856973433595485002L);
    }

    private Random start(int seed) {
        Random random = new Random(seed);
        grid = new TileGrid(-7, -7, TILES, TILES, 16, 16);
        for (int i = 0; i < 2 * (seed % 12); i++) {
            grid.set(random.nextInt(TILES) - 7, random.nextInt(TILES) - 7, 1);
        }
        crowd = new Crowd(PointProbeCollider.topDown(grid)
                .stayInBounds(true)
                .cornerNudge(seed % 3 * 2)
                .build());
        for (int i = 0; i < 50; i++) {
            spawn(random);
        }
        return random;
    }

    /** Returns a hash of every place in every step. */
    private long play(Random random, int steps) {
        long hash = 0;
        for (int step = 0; step < steps; step++) {
            meddle(random);
            crowd.step();
            for (int i = 0; i < crowd.size(); i++) {
                Body body = crowd.get(i).body();
                hash = 31 * (31 * hash + (long) (body.x() * 65536)) + (long) (body.y() * 65536);
            }
        }
        return hash;
    }

    private void meddle(Random random) {
        CrowdMember member = crowd.get(random.nextInt(crowd.size()));
        switch (random.nextInt(24)) {
            case 0 -> spawn(random);
            case 1 -> member.remove();
            case 2 -> place(member.body(), random);
            case 3 -> member.setPinned(!member.isPinned());
            case 4 -> member.setTopSpeed(random.nextInt(3) * random.nextDouble());
            case 5, 6 -> member.want(0, 0);
            case 7, 8, 9, 10, 11 -> member.setGoal(new CrowdNavigator(crowd).to(random.nextInt(-120, 120), 0));
            default -> member.want(random.nextInt(81) - 40, random.nextInt(81) - 40);
        }
    }

    private void spawn(Random random) {
        double width = random.nextInt(12) == 0 ? 36 : 3 + 13 * random.nextDouble();
        Body body = new Body(0, 0, width, random.nextBoolean() ? width : 3 + 13 * random.nextDouble());
        place(body, random);
        crowd.add(body, random.nextDouble() * (random.nextInt(6) == 0 ? 40 : 3)).want(-body.x(), -body.y());
        crowd.get(crowd.size() - 1).setTeam(random.nextInt(4));
    }

    /** On the grid's corners, so that some land exactly on others. */
    private void place(Body body, Random random) {
        do {
            body.setPosition(16 * (random.nextInt(TILES - 2) - 7), 16 * (random.nextInt(TILES - 2) - 7));
        } while (body.overlaps(grid));
    }

    static double distance(Body a, Body b) {
        double dx = a.centerX() - b.centerX();
        double dy = a.centerY() - b.centerY();
        return Math.sqrt(dx * dx + dy * dy);
    }

    /** That at which two overlap by a quarter of the narrower one's width. */
    private static double leastDistance(Body a, Body b) {
        double first = Math.min(a.width(), a.height());
        double second = Math.min(b.width(), b.height());
        return (first + second) / 2 - Math.min(first, second) / 4;
    }

    private List<String> faults(List<Body> before) {
        List<String> faults = new ArrayList<>();
        for (int i = 0; i < crowd.size(); i++) {
            CrowdMember member = crowd.get(i);
            Body body = member.body();
            if (distance(body, before.get(i)) > (member.isPinned() ? 0 : member.topSpeed())) {
                faults.add(body + " is too fast");
            }
            if (body.overlaps(grid)) {
                faults.add(body + " is in a wall");
            }
            for (int j = 0; j < i; j++) {
                Body other = crowd.get(j).body();
                double now = distance(body, other);
                boolean maySqueeze = member.team() == crowd.get(j).team()
                        && !member.isPinned()
                        && !crowd.get(j).isPinned();
                if (!maySqueeze && now < leastDistance(body, other) && now < distance(before.get(i), before.get(j))) {
                    faults.add(body + " is too near " + other);
                }
            }
        }
        return faults;
    }
}
