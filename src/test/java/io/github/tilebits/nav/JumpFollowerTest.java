package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.collide.Body;
import io.github.tilebits.support.Garbage;
import io.github.tilebits.terrain.TileGrid;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JumpFollowerTest {
    private JumpLevel level;
    private Athlete athlete;
    private JumpNavigator navigator;
    private JumpFollower follower;

    @Test
    void aGoalThatSwaysBetweenTwoEqualWaysDoesNotMakeItDither() {
        enter(
                "...........S...........",
                ".#####################.",
                ".......................",
                "#######################");
        int turns = 0;
        double heading = 0;
        for (int frame = 0; frame < 300 && athlete.distanceTo(184, 40) > 40 || athlete.body.y() < 20; frame++) {
            athlete.follow(follower, 184 + (frame % 6 < 3 ? 30 : -30), 40);
            turns += follower.steering() * heading < 0 ? 1 : 0;
            heading = follower.steering() == 0 ? heading : follower.steering();
            assertThat(frame).isLessThan(250);
        }
        assertThat(turns).isEqualTo(1);
    }

    @Test
    void aDoorThatClosesOnItsWayIsGoneRoundAndOneThatOpensIsUsed() {
        enter("##########", "..........", "...####...", "S.........", "##########");
        TileGrid grid = (TileGrid) level.solid();
        follow(10, 150, 56);
        grid.set(5, 3, 1);
        grid.set(5, 1, 1);
        grid.fillRect(0, 1, 1, 2, 1);
        assertThat(follow(300, 150, 56)).isLessThan(300);
        assertThat(follower.route().outcome()).isEqualTo(Route.Outcome.NEAREST);

        grid.set(5, 1, 0);
        follow(300, 150, 56);
        assertThat(athlete.distanceTo(150, 56)).isZero();
    }

    @Test
    void whereverTheGoalWasBeforeItEndsAtTheLast() {
        enter("....................S...................", "########################################");
        Random random = new Random(1);
        for (int trip = 0; trip < 200; trip++) {
            follow(random.nextInt(120), random.nextInt(8, 632), 8);
            int x = random.nextInt(8, 632);
            assertThat(follow(700, x, 8)).isLessThan(700);
            assertThat(athlete.distanceTo(x, 8)).as("trip %d", trip).isZero();
        }
    }

    @Test
    void itWaitsAtALinkAndGoesOnFromTheOtherEnd() {
        enter("#########", "S...#....", "#########");
        int door = navigator.addLink(40, 24, 104, 24, 5);
        follow(100, 136, 24);
        assertThat(follower.link()).isEqualTo(door);
        assertThat(athlete.body.centerX()).isEqualTo(40);

        athlete.body.setCenter(104, 22);
        follow(100, 136, 24);
        assertThat(athlete.distanceTo(136, 24)).isZero();
        assertThat(follower.link()).isEqualTo(-1);
    }

    @Test
    void aRestoredFollowerRepeatsItsChase() {
        enter("......##....", "............", "S...#.......", "##.####..###");
        JumpFollower saved = new JumpFollower(navigator, athlete.body);
        chase(25, new Random(1));
        saved.copyFrom(follower);
        Athlete before = athlete.copy();
        String first = chase(200, new Random(2));

        follower.copyFrom(saved);
        athlete.body.copyFrom(before.body);
        athlete.speedY = before.speedY;
        assertThat(chase(200, new Random(2))).isEqualTo(first);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aChangeThatIsRolledBackLeavesNoTrace(boolean changesLink) {
        enter(".........#..", ".........#..", ".........#..", ".........#..", "S........#..", "############");
        TileGrid grid = (TileGrid) level.solid();
        int link = navigator.addLink(168, 72, 184, 72, 1);
        athlete.body.setPosition(60, 64);
        follow(2, 180, 72);
        JumpFollower saved = new JumpFollower(navigator, athlete.body);
        saved.copyFrom(follower);
        Body savedBody = athlete.body.copy();
        for (int play = 0; play < 2; play++) {
            follow(14, 8, 72);
            if (changesLink) {
                navigator.setLinkOpen(link, false);
            } else {
                grid.set(11, 0, 1);
            }
            follow(6, 8, 72);
            assertThat(athlete.body.x()).isEqualTo(50);

            grid.set(11, 0, 0);
            navigator.setLinkOpen(link, true);
            follower.copyFrom(saved);
            athlete.body.copyFrom(savedBody);
        }
    }

    @Test
    void aGoalWhoseFloorIsDugAwayMeanwhileIsFollowedDown() {
        enter("S.........", "##########", "##########");
        follow(10, 152, 8);
        ((TileGrid) level.solid()).set(9, 1, 0);
        follow(1, 152, 8);

        assertThat(follower.route().y(follower.route().frames())).isEqualTo(24);
    }

    @Test
    void aDoorThatOpensIsUsedAtOnceThoughAnotherHasClosedBehind() {
        enter("##########", "S.......#.", "##########");
        TileGrid grid = (TileGrid) level.solid();
        follow(30, 152, 24);
        grid.set(1, 1, 1);
        follow(1, 152, 24);
        grid.set(8, 1, 0);
        follow(1, 152, 24);

        assertThat(follower.route().outcome()).isEqualTo(Route.Outcome.REACHED);
    }

    @Test
    void aChaseAllocatesNothingOnceWarm() {
        enter("S.......", "###..###");
        assertThat(Garbage.bytesOnceWarm(() -> {
                    follow(100, 120, 8);
                    follow(100, 8, 8);
                }))
                .isZero();
    }

    private void enter(String... rows) {
        level = JumpLevel.drawn(rows);
        athlete = level.athlete();
        navigator = athlete.newNavigator();
        follower = new JumpFollower(navigator, athlete.body);
    }

    private int follow(int maxFrames, double x, double y) {
        int frames = 0;
        while (frames < maxFrames && athlete.follow(follower, x, y)) {
            frames++;
        }
        return frames;
    }

    private String chase(int frames, Random random) {
        StringBuilder places = new StringBuilder();
        for (int frame = 0; frame < frames; frame++) {
            athlete.follow(follower, random.nextInt(60, 190), 0);
            places.append(athlete.body);
        }
        return places.toString();
    }
}
