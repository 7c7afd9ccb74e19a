package io.github.tilebits.collide;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.tilebits.masks.MaskDrawing;
import io.github.tilebits.nav.CrowdNavigator;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;

class CrowdTest {
    private final TileGrid grid = new TileGrid(40, 40, 16);
    private final Crowd crowd = new Crowd(PointProbeCollider.topDown(grid).build());

    @Test
    void aLoneMemberGoesWhereItWantsUpToItsTopSpeed() {
        CrowdMember member = crowd.add(new Body(100, 100, 12, 12), 5);
        member.want(1.5, -2);
        crowd.step();
        assertThat(member.body()).hasToString("body of 12.0x12.0 at (101.5, 98.0)");
        member.want(1e300, 0);
        crowd.step();
        assertThat(member.body()).hasToString("body of 12.0x12.0 at (106.5, 98.0)");
        member.want(0, 0);
        crowd.step();
        assertThat(member.isAtRest()).isTrue();
    }

    @Test
    void aCrowdGoesTheSameWayWhicheverWayYPoints() {
        BitmapMask level = new BitmapMask(300, 300);
        level.fillCircle(150, 140, 50);
        level.fillRect(0, 200, 220, 8);
        Crowd yDown = new Crowd(PointProbeCollider.topDown(level).build());
        Crowd yUp = new Crowd(PointProbeCollider.topDown(level, Down.NEGATIVE_Y).build());
        for (Crowd each : new Crowd[] {yDown, yUp}) {
            Goal goal = new CrowdNavigator(each).to(100, 260);
            for (int i = 0; i < 12; i++) {
                each.add(new Body(60 + 14 * i, 20, 12, 12), 1.5).setGoal(goal);
            }
        }
        for (int step = 0; step < 600; step++) {
            yDown.step();
            yUp.step();
            for (int i = 0; i < 12; i++) {
                assertThat(yUp.get(i).body()).hasToString(yDown.get(i).body().toString());
            }
        }
        assertThat(yUp.findInCircle(100, 260, 50, new ArrayList<>())).isEqualTo(12);
    }

    @Test
    void aMemberThatIsPutElsewhereInMidSwerveGoesStraight() {
        CrowdMember member = crowd.add(new Body(100, 100, 12, 12), 1);
        crowd.add(new Body(125, 101, 12, 12), 1).want(-1, 0);
        member.want(1, 0);
        step(6);
        assertThat(member.moveY()).isNotZero();
        member.body().setPosition(300, 300);
        step(5);
        assertThat(member.body()).hasToString("body of 12.0x12.0 at (305.0, 300.0)");
    }

    @Test
    void aQueueSlidesAlongASlantedWall() {
        BitmapMask level = new BitmapMask(400, 400);
        MaskDrawing.fillPolygon(level, 100, 0, 300, 0, 300, 200);
        Crowd queue = new Crowd(PointProbeCollider.topDown(level).build());
        for (int i = 0; i < 6; i++) {
            queue.add(Body.centeredAt(20 + 11 * i, 60, 12, 12), 1).want(1, 0);
        }
        for (int step = 0; step < 1500; step++) {
            queue.step();
        }
        assertThat(queue.findIn(0, 0, 300, 400, new ArrayList<>())).isZero();
    }

    @Test
    void manyThatWantOneSpotKeepApartRoundIt() {
        for (int i = 0; i < 60; i++) {
            int row = i / 10;
            crowd.add(new Body(i % 10 * 14, row * 14, 12, 12), 1.5);
        }
        for (int step = 0; step < 3000; step++) {
            for (int i = 0; i < 60; i++) {
                crowd.get(i)
                        .want(
                                300 - crowd.get(i).body().centerX(),
                                300 - crowd.get(i).body().centerY());
            }
            crowd.step();
        }
        // At the limit on overlap, 19 of their boxes can reach into this circle.
        assertThat(crowd.findInCircle(300, 300, 12, new ArrayList<>())).isBetween(1, 19);
        assertThat(crowd.findInCircle(300, 300, 70, new ArrayList<>())).isEqualTo(60);
    }

    @Test
    void aTowerBuiltOnAMemberMovesItOut() {
        CrowdMember member = crowd.add(Body.centeredAt(88, 88, 12, 12), 1);
        CrowdMember beside = crowd.add(Body.centeredAt(76, 88, 12, 12), 1);
        step(10);
        grid.set(5, 5, 1);
        crowd.step();
        assertThat(member.body().wasFreed()).isTrue();
        assertThat(member.body().overlaps(grid) || beside.body().overlaps(grid)).isFalse();
        step(30);
        assertThat(CrowdPromisesTest.distance(member.body(), beside.body())).isGreaterThan(11.5);
    }

    @Test
    void aMemberPutOnAnotherMovesOffIt() {
        CrowdMember first = crowd.add(new Body(100, 100, 12, 12), 1);
        CrowdMember second = crowd.add(new Body(300, 300, 12, 12), 1);
        first.setPinned(true);
        step(500);
        second.body().setPosition(100, 100);
        step(30);
        assertThat(CrowdPromisesTest.distance(first.body(), second.body())).isGreaterThan(11.5);
        assertThat(first.body()).hasToString("body of 12.0x12.0 at (100.0, 100.0)");
    }

    @Test
    void aRemovedMemberIsNeitherMovedNorMet() {
        CrowdMember gone = crowd.add(new Body(120, 100, 12, 12), 1);
        CrowdMember walker = crowd.add(new Body(100, 100, 12, 12), 1);
        gone.remove();
        gone.remove();
        gone.want(1, 1);
        walker.want(1, 0);
        step(40);
        assertThat(gone.isRemoved()).isTrue();
        assertThat(crowd.size()).isOne();
        assertThat(crowd.get(0)).isSameAs(walker);
        assertThat(gone.body().x()).isEqualTo(120);
        assertThat(walker.body()).hasToString("body of 12.0x12.0 at (140.0, 100.0)");
        CrowdMember again = crowd.add(gone.body(), 1);
        gone.remove();
        assertThat(again.isRemoved()).isFalse();
    }

    @Test
    void membersMeetTheOtherBodiesOfASetByItsRule() {
        BodySet set = new BodySet((mover, other) -> other.owner() == null ? BodyResponse.BLOCK : BodyResponse.PUSH);
        Crowd ruled = new Crowd(PointProbeCollider.topDown(grid).bodies(set).build());
        for (int y : new int[] {60, 200, 400}) {
            ruled.add(new Body(54, y, 12, 12), 1).want(1, 0);
            set.add(ruled.get(ruled.size() - 1).body());
        }
        ruled.add(new Body(254, 60, 12, 12), 1).want(-1, 0);
        set.add(ruled.get(3).body());
        Body crate = new Body(100, 150, 16, 100);
        crate.setOwner("crate");
        set.add(crate);
        set.add(new Body(100, 350, 16, 100));
        for (int step = 0; step < 200; step++) {
            ruled.step();
        }
        assertThat(ruled.get(0).body().x()).isGreaterThan(240);
        assertThat(crate.x()).isEqualTo(266);
        assertThat(ruled.get(2).body().x()).isEqualTo(88);
    }

    @Test
    void aRuleMustNotChangeTheCrowd() {
        BodySet set = new BodySet((mover, other) -> {
            ((CrowdMember) mover.owner()).remove();
            return BodyResponse.BLOCK;
        });
        set.add(new Body(112, 100, 12, 12));
        Crowd ruled = new Crowd(PointProbeCollider.topDown(grid).bodies(set).build());
        CrowdMember member = ruled.add(new Body(100, 100, 12, 12), 1);
        member.body().setOwner(member);
        member.want(1, 0);
        assertThatIllegalStateException().isThrownBy(ruled::step).withMessageContaining("must not change");
        member.remove();
        assertThat(ruled.size()).isZero();
    }

    @Test
    void badArgumentsAreRefusedAndChangeNothing() {
        CrowdMember member = crowd.add(new Body(0, 0, 8, 8), 2);
        member.want(1, 0);
        assertRefused(
                () -> new Crowd(
                        PointProbeCollider.platformer(grid, Down.POSITIVE_Y).build()),
                "top-down");
        assertRefused(() -> crowd.add(member.body(), 1), "a member already");
        assertRefused(() -> crowd.add(new Body(0, 0, 8, 8), Double.NaN), "topSpeed");
        assertRefused(() -> member.setTopSpeed(-1), "topSpeed");
        assertRefused(() -> member.want(0, Double.NaN), "dy");
        assertRefused(() -> member.want(Double.POSITIVE_INFINITY, 0), "dx");
        assertRefused(() -> crowd.get(1), "index");
        assertRefused(() -> crowd.restoreFrom(new CrowdSnapshot()), "snapshot");
        crowd.step();
        assertThat(crowd.size()).isOne();
        assertThat(member.body().x()).isEqualTo(1);
    }

    private void step(int times) {
        for (int i = 0; i < times; i++) {
            crowd.step();
        }
    }
}
