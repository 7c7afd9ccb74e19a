package io.github.tilebits.nav.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.BodyResponse;
import io.github.tilebits.collide.BodySet;
import io.github.tilebits.collide.Crowd;
import io.github.tilebits.collide.CrowdMember;
import io.github.tilebits.collide.CrowdSnapshot;
import io.github.tilebits.collide.Goal;
import io.github.tilebits.collide.Platforms;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.nav.CrowdNavigator;
import io.github.tilebits.nav.StepRules;
import io.github.tilebits.nav.crowd.Drill.Unit;
import io.github.tilebits.support.Garbage;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rollback, garbage and memory, for crowds under orders. Tests run with a heap of 256 MB. */
class CrowdStateTest {
    @Test
    void neitherARollbackNorAShortCutChangesAnyBit() {
        for (int seed = 0; seed < Seeds.upTo(40); seed++) {
            // Platforms rule out the short cuts of members in open space, even if there are none.
            Company company = Company.values()[seed % 2];
            Battle straight = new Battle(seed, company == Company.NONE ? Company.NO_PLATFORMS : company);
            Battle rolled = new Battle(seed, company);
            Random random = new Random(seed);
            for (int step = 0; step < 400; step++) {
                if (random.nextInt(25) == 0) {
                    rolled.save();
                    for (int wasted = random.nextInt(1, 30); wasted > 0; wasted--) {
                        rolled.step(new Random(random.nextLong()));
                    }
                    rolled.restore();
                }
                long luck = random.nextLong();
                straight.step(new Random(luck));
                rolled.step(new Random(luck));

                assertThat(rolled.state()).as("seed %d, step %d", seed, step).isEqualTo(straight.state());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 2049})
    void stepsAndRollbacksAllocateNothingOnceWarm(int count) {
        TileGrid level = new TileGrid(100, 60, 16);
        level.fillRect(50, 0, 1, 55, 1);
        BodySet set = new BodySet((mover, other) -> BodyResponse.BLOCK);
        set.add(new Body(780, 900, 20, 20));
        Drill drill = new Drill(PointProbeCollider.topDown(level).bodies(set).build());
        Goal[] goals = {drill.navigator.to(1500, 100), drill.navigator.toRect(1000, 800, 50, 50), null};
        for (Unit unit : CrowdMeetingsTest.block(drill, count, 50, 20, 20, 14, 12)) {
            set.add(unit.body);
            unit.member.setTeam(set.size() % 2);
            unit.member.setGoal(goals[set.size() % 3]);
        }
        CrowdSnapshot start = new CrowdSnapshot();
        drill.crowd.saveTo(start);

        long bytes = Garbage.bytesOnceWarm(() -> {
            drill.crowd.restoreFrom(start);
            drill.crowd.saveTo(start);
            for (int step = 0; step < 4000 / count; step++) {
                level.set(50, 30, step % 2);
                drill.crowd.step();
            }
        });

        assertThat(bytes).isZero();
    }

    /** Nothing is repeated here, so each route leads through country that none has before. */
    @Test
    void routesThroughNewCountryAllocateNothing() {
        Random random = new Random(1);
        TileGrid level = new TileGrid(2400, 40, 16);
        for (int i = 0; i < 4000; i++) {
            level.set(random.nextInt(2400), random.nextInt(4, 36), 1);
        }
        Drill drill = new Drill(level);
        Unit unit = drill.add(8, 8, 12);
        List<Goal> goals = new ArrayList<>();
        for (int x = 0; x < 2400 * 16; x += 320) {
            goals.add(drill.navigator.to(x + 300, 632));
        }
        int[] legs = {0};

        long bytes = Garbage.bytesOnceWarm(() -> {
            unit.body.setCenter(320 * legs[0] + 8, 8);
            unit.member.setGoal(goals.get(legs[0]++));
            for (int step = 0; step < 20; step++) {
                drill.crowd.step();
            }
        });

        assertThat(bytes).isZero();
    }

    @Test
    void membersWalkOnWhileThePlannerHasMoreOrdersThanItCanServe() {
        Random random = new Random(1);
        TileGrid level = new TileGrid(100, 100, 16);
        Drill drill = new Drill(level);
        for (int tile = 0; tile < 100 * 100; tile++) {
            int x = tile % 100;
            int y = tile / 100;
            if (x % 8 == 4 && y % 8 == 4) {
                level.set(x, y, 1);
            } else if (random.nextBoolean()) {
                drill.add(level.centerX(x), level.centerY(y), 14);
            }
        }
        for (Unit unit : drill.units) {
            unit.member.setGoal(
                    drill.navigator.to(unit.endX + random.nextInt(-300, 300), unit.endY + random.nextInt(-300, 300)));
        }
        for (int step = 0; step < 100; step++) {
            drill.crowd.step();
        }

        assertThat(drill.units).noneMatch(unit -> unit.body.overlaps(level));
        assertThat(drill.units).filteredOn(unit -> !unit.member.isAtRest()).hasSizeGreaterThan(drill.units.size() / 2);
    }

    @Test
    @Tag("long")
    void twentyFiveHundredOnOneSpotSpreadOut() {
        Drill drill = new Drill(new TileGrid(100, 100, 16));
        for (int i = 0; i < 2500; i++) {
            drill.add(800, 800, 12).tolerance = 12 * Math.sqrt(2500);
        }

        for (int step = 0; step < 2 * 12 * Math.sqrt(2500) / Drill.SPEED; step++) {
            drill.crowd.step();
        }

        assertThat(drill.settle(0)).isZero();
    }

    @Test
    void twentyThousandAtGreatSpeedFitInMemory() {
        Drill drill = new Drill(new TileGrid(400, 400, 16));
        for (Unit unit : CrowdMeetingsTest.block(drill, 20_000, 200, 20, 20, 20, 12)) {
            unit.member.setTopSpeed(100);
            unit.member.want(100, 0);
        }

        drill.crowd.step();

        assertThat(drill.units).anyMatch(unit -> unit.body.centerX() == unit.endX + 100);
    }

    @Test
    @Tag("long")
    void aRouteCrossesTheLargestTerrain() {
        BitmapMask level = new BitmapMask(32_768, 32_768);
        level.fillRect(16_000, 100, 10, 32_668);
        Drill drill = new Drill(level);
        Unit unit = drill.add(100, 200, 12);
        unit.member.setTopSpeed(50);
        drill.send(unit, 32_700, 200);

        assertThat(drill.settle(800)).isPositive();
    }

    private enum Company {
        CRATE,
        NONE,
        NO_PLATFORMS
    }

    /** Two teams among walls and crates, with orders, edits, births and deaths at random. */
    private static final class Battle {
        private final TileGrid level = new TileGrid(24, 18, 16).solidWhere(id -> id == 1);
        private final BodySet set = new BodySet((mover, other) -> BodyResponse.BLOCK);
        private final Body crate = new Body(100, 100, 20, 20);
        private final Crowd crowd;
        private final CrowdNavigator[] navigators;
        private final CrowdSnapshot savedCrowd = new CrowdSnapshot();
        private final TileGrid savedLevel = level.copy();
        private final Body savedCrate = crate.copy();

        Battle(int seed, Company company) {
            PointProbeCollider.Builder collider =
                    PointProbeCollider.topDown(level).stayInBounds(true);
            crowd = new Crowd(
                    switch (company) {
                        case CRATE -> collider.bodies(set).build();
                        case NONE -> collider.build();
                        case NO_PLATFORMS -> collider.platforms(new Platforms()).build();
                    });
            navigators = new CrowdNavigator[] {
                new CrowdNavigator(crowd),
                new CrowdNavigator(
                        crowd, StepRules.eightWay().costs(id -> id == 2 ? 4 : 1).link(1, 1, 22, 16, 2))
            };
            Random random = new Random(seed);
            set.add(crate);
            for (int i = 0; i < 50; i++) {
                level.set(random.nextInt(24), random.nextInt(18), i < seed % 5 * 12 ? 1 + i % 2 : 0);
                spawn(random);
            }
        }

        void save() {
            crowd.saveTo(savedCrowd);
            savedLevel.copyFrom(level);
            savedCrate.copyFrom(crate);
        }

        void restore() {
            crowd.restoreFrom(savedCrowd);
            level.copyFrom(savedLevel);
            crate.copyFrom(savedCrate);
        }

        void step(Random random) {
            CrowdMember member = crowd.get(random.nextInt(crowd.size()));
            switch (random.nextInt(24)) {
                case 0, 1, 2 -> level.set(random.nextInt(24), random.nextInt(18), Math.max(0, random.nextInt(-4, 3)));
                case 3 -> crate.setPosition(random.nextInt(360), random.nextInt(260));
                case 4 -> member.setPinned(random.nextInt(3) == 0);
                case 5 -> member.want(random.nextInt(3) - 1, 0);
                case 6 -> member.setTeam(random.nextInt(2));
                case 7 -> member.body().setPosition(random.nextInt(360), random.nextInt(260));
                case 8 -> {
                    member.remove();
                    spawn(random);
                }
                case 9, 10 -> order(random, member);
                default -> {}
            }
            crowd.step();
        }

        long state() {
            long state = 0;
            for (int i = 0; i < crowd.size(); i++) {
                Body body = crowd.get(i).body();
                state = 31 * state + Objects.hash(crowd.get(i).status().name(), body.x(), body.y());
            }
            return state;
        }

        private void spawn(Random random) {
            double width = random.nextInt(8, 18);
            CrowdMember member = crowd.add(new Body(random.nextInt(360), random.nextInt(260), width, width), 2);
            member.setTeam(random.nextInt(2));
            member.setAcceleration(random.nextBoolean() ? 0.3 : Double.POSITIVE_INFINITY);
        }

        private void order(Random random, CrowdMember target) {
            CrowdNavigator navigator = navigators[random.nextInt(2)];
            Goal point = navigator.to(random.nextInt(400), random.nextInt(300));
            Goal rect = navigator.toRect(random.nextInt(400), random.nextInt(300), 30, 20);
            Goal[] goals = {
                point,
                rect,
                navigator.toNearest(point, rect),
                navigator.to(crate, 5),
                navigator.to(target.body(), 9),
                null
            };
            Goal goal = goals[random.nextInt(goals.length)];
            for (int i = random.nextInt(1, 15); i > 0; i--) {
                crowd.get(random.nextInt(crowd.size())).setGoal(goal);
            }
        }
    }
}
