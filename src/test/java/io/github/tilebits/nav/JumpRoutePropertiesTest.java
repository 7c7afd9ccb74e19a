package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What holds for every route of a {@link JumpNavigator}, on random levels. */
class JumpRoutePropertiesTest {
    private static final int SEEDS = Seeds.upTo(18);

    private final JumpRoute route = new JumpRoute();

    @Test
    void everyRoutePlaysFrameForFrameAndEndsWhereItSays() {
        int reached = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            JumpLevel level = JumpLevel.random(random);
            Athlete athlete = level.athlete();
            JumpNavigator navigator = athlete.newNavigator();
            for (int query = 0; query < 30 && (query % 5 != 0 || level.dropAnywhere(random)); query++) {
                double x = level.randomX(random);
                double y = level.randomY(random);
                Athlete target = athlete.copy();
                boolean lands = target.dropAt(x, y);
                Route.Outcome outcome = navigator.findRoute(athlete.body, x, y, route);

                assertPlays(athlete, "seed " + seed + ", query " + query);
                double gap = lands
                        ? athlete.distanceTo(target.body.centerX(), target.body.centerY())
                        : athlete.distanceTo(x, y);
                if (outcome == Route.Outcome.REACHED) {
                    assertThat(gap).as("seed %d", seed).isLessThanOrEqualTo(2);
                    reached++;
                } else {
                    assertThat(outcome).as("seed %d", seed).isEqualTo(Route.Outcome.NEAREST);
                    assertThat(route.shortfall()).as("seed %d", seed).isCloseTo(gap, within(1e-3));
                }
            }
        }
        assertThat(reached).isGreaterThan(5 * SEEDS);
    }

    @Test
    void anEditedLevelIsAnsweredAsByANewNavigator() {
        JumpRoute expected = new JumpRoute();
        for (int seed = 0; seed < SEEDS / 3; seed++) {
            Random random = new Random(seed);
            JumpLevel level = JumpLevel.random(random);
            TileGrid spikes = new TileGrid(-14, -6, 40, 26, 8, 8);
            double[] link = {level.randomX(random), level.randomY(random), level.randomX(random), level.randomY(random)
            };
            JumpNavigator kept = navigatorFor(level, spikes, link);
            for (int edit = 0; edit < 12; edit++) {
                JumpLevel.edit(
                        edit % 4 == 2 ? level.ledges() : edit % 4 == 3 ? spikes : level.solid(),
                        random,
                        random.nextBoolean());
                level.dropAnywhere(random);
                double x = level.randomX(random);
                double y = level.randomY(random);
                JumpNavigator fresh = navigatorFor(level, spikes, link);
                kept.findRoute(level.athlete().body, x, y, route);
                fresh.findRoute(level.athlete().body, x, y, expected);

                assertThat(framesOf(route)).as("seed %d, edit %d", seed, edit).isEqualTo(framesOf(expected));
                assertThat(placesOf(kept, level))
                        .as("seed %d, edit %d", seed, edit)
                        .isEqualTo(placesOf(fresh, level));
            }
        }
    }

    @Test
    void aRouteFromOutsideAnAvoidedAreaStaysOutside() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            JumpLevel level = JumpLevel.random(random);
            Athlete athlete = level.athlete();
            TileGrid spikes = new TileGrid(-14, -6, 40, 26, 8, 8);
            for (int i = 0; i < 8; i++) {
                JumpLevel.edit(spikes, random, true);
            }
            JumpNavigator navigator = athlete.newNavigator();
            navigator.avoid(spikes);
            for (int query = 0; query < 10 && level.dropAnywhere(random); query++) {
                navigator.findRoute(athlete.body, level.randomX(random), level.randomY(random), route);
                boolean hasLeft = !athlete.body.overlaps(spikes);
                for (int frame = 0; frame < route.frames(); frame++) {
                    athlete.play(route, frame);
                    assertThat(hasLeft && athlete.body.overlaps(spikes))
                            .as("seed %d", seed)
                            .isFalse();
                    hasLeft = !athlete.body.overlaps(spikes);
                }
            }
        }
    }

    @Test
    void aFollowerThatIsKnockedAboutStillEndsWhereARouteWould() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            JumpLevel level = JumpLevel.random(random);
            Athlete athlete = level.athlete();
            JumpNavigator navigator = athlete.newNavigator();
            JumpFollower follower = new JumpFollower(navigator, athlete.body);
            for (int trip = 0; trip < 5 && level.dropAnywhere(random); trip++) {
                double x = level.randomX(random);
                double y = level.randomY(random);
                for (int frame = 0; frame < 60; frame++) {
                    athlete.follow(follower, x, y);
                    if (frame % 20 == 19) {
                        athlete.collider.move(athlete.body, random.nextDouble(-9, 9), random.nextDouble(-9, 9));
                    }
                }
                int frames = 0;
                while (athlete.follow(follower, x, y) && frames < 1500) {
                    frames++;
                }

                if (navigator.findRoute(athlete.body, x, y, route) != Route.Outcome.NONE) {
                    assertThat(frames).as("seed %d, trip %d", seed, trip).isLessThan(1500);
                    assertThat(route.frames())
                            .as("seed %d, trip %d", seed, trip)
                            .isZero();
                }
            }
        }
    }

    @Test
    void aFollowerIgnoresChangesThatAreUndoneBeforeItLooks() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            JumpLevel level = JumpLevel.random(random);
            level.dropAnywhere(random);
            TileGrid spikes = new TileGrid(-14, -6, 40, 26, 8, 8);
            double[] link = {level.randomX(random), level.randomY(random), level.randomX(random), level.randomY(random)
            };
            Athlete calm = level.athlete();
            Athlete harried = calm.copy();
            JumpNavigator harriedNavigator = navigatorFor(level, spikes, link);
            JumpFollower calmFollower = new JumpFollower(navigatorFor(level, spikes, link), calm.body);
            JumpFollower harriedFollower = new JumpFollower(harriedNavigator, harried.body);
            double x = 0;
            double y = 0;
            for (int frame = 0; frame < 400; frame++) {
                if (random.nextInt(40) == 0) {
                    x = level.randomX(random);
                    y = level.randomY(random);
                }
                if (random.nextInt(100) == 0) {
                    JumpLevel.edit(random.nextBoolean() ? spikes : level.solid(), random, random.nextBoolean());
                }
                harriedNavigator.setLinkOpen(0, false);
                harriedNavigator.setLinkOpen(0, true);
                calm.follow(calmFollower, x, y);
                harried.follow(harriedFollower, x, y);

                assertThat(harried.body + " " + harriedFollower.route())
                        .as("seed %d, frame %d", seed, frame)
                        .isEqualTo(calm.body + " " + calmFollower.route());
            }
        }
    }

    private void assertPlays(Athlete athlete, String where) {
        for (int frame = 0; frame < route.frames(); frame++) {
            athlete.play(route, frame);
            assertThat(athlete.distanceTo(route.x(frame + 1), route.y(frame + 1)))
                    .as("%s, frame %d of %s", where, frame, route)
                    .isZero();
        }
        assertThat(athlete.body.isOnFloor()).as(where).isTrue();
    }

    private static JumpNavigator navigatorFor(JumpLevel level, TileGrid spikes, double[] link) {
        JumpNavigator navigator = level.athlete().newNavigator();
        navigator.avoid(spikes);
        navigator.addLink(link[0], link[1], link[2], link[3], 10);
        return navigator;
    }

    private static List<Object> framesOf(JumpRoute route) {
        List<Object> frames = new ArrayList<>(List.of(route.toString(), route.shortfall()));
        for (int frame = 0; frame < route.frames(); frame++) {
            frames.add(List.of(
                    route.steering(frame), route.jumps(frame), route.drops(frame), route.x(frame), route.y(frame)));
        }
        return frames;
    }

    private static List<List<Double>> placesOf(JumpNavigator navigator, JumpLevel level) {
        List<List<Double>> places = new ArrayList<>();
        navigator.forEachReachable(level.athlete().body, (x, y) -> places.add(List.of(x, y)));
        return places;
    }
}
