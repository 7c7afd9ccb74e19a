package io.github.tilebits.collide;

import static io.github.tilebits.collide.BodyResponse.BLOCK;
import static io.github.tilebits.collide.BodyResponse.CROSS;
import static io.github.tilebits.collide.BodyResponse.IGNORE;
import static io.github.tilebits.collide.BodyResponse.ONE_WAY;
import static io.github.tilebits.collide.BodyResponse.PUSH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Bodies that block, hold and notice each other. Each member's owner is how the others respond to it. */
class BodyMeetingTest {
    private static Scene ground(Setting setting) {
        return new Scene(setting).ground().withBodies();
    }

    private static List<Scene> bothViews(Setting setting) {
        return List.of(ground(setting), ground(setting).topDown());
    }

    @InEverySetting
    void aBodyStopsFlushAtAnySpeed(Setting setting) {
        double edge = 50 + 1.0 / 65536;
        for (Scene scene : bothViews(setting)) {
            Actor post = scene.member(BLOCK, edge, 0, 0.25, 60);
            Actor actor = scene.member(BLOCK, 0, 10, 10.5, 16);
            actor.move(5000, 0).isAt(edge - 10.5, 10).isBlocked(1, 0).touches(Side.RIGHT, post);
            assertThat(actor.isTouching(Side.RIGHT)).isTrue();
            assertThat(actor.isTouching(Side.LEFT)).isFalse();
            actor.move(3, 7).isAt(edge - 10.5, 17).isBlocked(1, 0);
            post.isAt(edge, 0);
        }
    }

    @InEverySetting
    void aBodyIsAFloorAndACeiling(Setting setting) {
        Scene scene = ground(setting);
        Actor block = scene.member(BLOCK, 0, 40.25, 30, 10.5);
        Actor above = scene.member(BLOCK, 5, 0, 8, 16).move(0, 90).isAt(5, 24.25);
        above.isOnFloor().touches(Side.FEET, block);
        assertThat(List.of(above.floorNormalX(), above.floorNormalY())).containsExactly(0.0, -1.0);
        Actor below = scene.member(BLOCK, 5, 84, 8, 16).move(0, -90).isAt(5, 50.75);
        assertThat(below.touches(Side.HEAD, block).body.isOnCeiling()).isTrue();
    }

    @InEverySetting
    void aGapOfExactlyItsWidthIsPassed(Setting setting) {
        for (Scene scene : bothViews(setting)) {
            scene.member(BLOCK, 0.25, 30, 16, 16);
            scene.member(BLOCK, 32.25, 30, 16, 16);
            scene.body(16.25, 0, 16, 16).move(0, 60).isAt(16.25, 60);
            scene.body(16.25, 0, 16.125, 16).move(0, 60).isAt(16.25, 14);
        }
    }

    @InEverySetting
    void seamsBetweenBodiesDoNotCatch(Setting setting) {
        Scene scene = ground(setting);
        for (int i = 0; i < 10; i++) {
            scene.member(PUSH, 16 * i, 84.5, 16, 15.5);
        }
        Actor actor = scene.member(BLOCK, 0, 68.5, 12, 16);
        for (int i = 1; i <= 40; i++) {
            actor.move(3, 1).isAt(3 * i, 68.5).isOnFloor();
        }
    }

    @InEverySetting
    void overlappingBodiesOnlyMoveApart(Setting setting) {
        for (Scene scene : bothViews(setting)) {
            scene.member(BLOCK, 20, 84, 16, 16);
            Actor actor = scene.member(BLOCK, 15, 84, 10, 16);
            actor.move(3, 0).isAt(15, 84).isBlocked(1, 0).isCrushed(false);
            actor.move(-2, 0).move(30, 0).isAt(13, 84);
            actor.move(-10, 0).move(30, 0).isAt(10, 84);
        }
    }

    @InEverySetting
    void aWalkerStepsOntoAndSnapsDownOntoBodies(Setting setting) {
        Scene scene = ground(setting);
        Actor low = scene.member(BLOCK, 20, 96.5, 20, 3.5);
        Actor lower = scene.member(BLOCK, 40, 98.75, 30, 1.25);
        scene.member(BLOCK, 70, 94, 20, 6);
        Actor actor = scene.member(BLOCK, 0, 84, 8, 16).move(0, 1);
        actor.repeat(12, 2, 0.25).isAt(24, 80.5).touches(Side.FEET, low);
        for (int i = 0; i < 12; i++) {
            actor.move(2, 0.25).isOnFloor();
        }
        actor.isAt(48, 82.75).touches(Side.FEET, lower).repeat(20, 2, 0.25).isAt(62, 82.75);
    }

    @InEverySetting
    void nudgesWorkOnBodies(Setting setting) {
        Scene scene = ground(setting).with(builder -> builder.cornerNudge(4));
        scene.member(BLOCK, 0, 40, 20.5, 16);
        scene.body(18, 60, 8, 16).move(0, -20).isAt(20.5, 40);
        scene.body(12, 60, 8, 16).move(0, -20).isAt(12, 56);
        Scene above = ground(setting).topDown().with(builder -> builder.cornerNudge(4));
        above.member(BLOCK, 20, 0, 16, 20.5);
        above.body(10, 18, 8, 8).move(10, 0).isAt(17.5, 20.5);
    }

    @InEverySetting
    void aOneWayBodyHoldsOnlyFeetFromAbove(Setting setting) {
        Scene scene = ground(setting);
        Actor cloud = scene.member(ONE_WAY, 20, 60.5, 30, 10);
        scene.body(0, 55, 8, 16).move(70, 0).isAt(70, 55);
        Actor actor = scene.member(BLOCK, 30, 84, 8, 16).move(0, -60).isAt(30, 24);
        actor.move(0, 200).isAt(30, 44.5).isOnFloor().touches(Side.FEET, cloud);
        actor.body.setDropping(true);
        actor.move(0, 200).isAt(30, 84);
    }

    @InEverySetting
    void crossingsAreListedInTheOrderMet(Setting setting) {
        for (Scene scene : bothViews(setting)) {
            Actor far = scene.member(CROSS, 90, 90, 0.25, 2);
            Actor near = scene.member(CROSS, 30, 90, 0.25, 2);
            scene.member(IGNORE, 50, 90, 4, 4);
            scene.member(CROSS, 60, 80, 4, 4);
            scene.member(BLOCK, 120, 60, 4, 40);
            scene.member(CROSS, 120, 90, 4, 4);
            Actor actor = scene.member(BLOCK, 0, 84, 8, 16).move(4000, 0).isAt(112, 84);
            assertThat(actor.crossed()).containsExactly(near.body, far.body);
            assertThat(actor.move(-112, 0).crossed()).containsExactly(far.body, near.body);
            assertThat(actor.move(1, 0).crossed()).isEmpty();
            actor.sweep(50, 0, new SweepHit());
            assertThat(actor.crossed()).containsExactly(near.body);
        }
    }

    @InEverySetting
    void crossingsFollowTheRealPath(Setting setting) {
        Scene scene = new Scene(setting).ramp(45, 40).withBodies();
        Actor onThePlateau = scene.member(CROSS, 100, 50, 2, 2);
        scene.member(CROSS, 100, 90, 2, 2);
        scene.member(CROSS, 10, 50, 2, 2);
        Actor actor = scene.member(BLOCK, 0, 84, 8, 16).move(0, 1).move(130, 1);
        assertThat(actor.isAt(130, 44).crossed()).containsExactly(onThePlateau.body);
    }

    @InEverySetting
    void aBodyOutsideTheSetMeetsMembersButIsNotMet(Setting setting) {
        Scene scene = ground(setting);
        Actor member = scene.member(BLOCK, 30, 84, 10, 16);
        Actor outsider = scene.body(0, 84, 10, 16).move(50, 0).isAt(20, 84);
        member.move(-30, 0).isAt(0, 84);
        scene.bodies().remove(member.body);
        outsider.move(-50, 0).isAt(-30, 84);
    }

    @InEverySetting
    void placingAndCopyingKeepTheSetUpToDate(Setting setting) {
        Scene scene = ground(setting);
        Actor block = scene.member(BLOCK, 30, 84, 10, 16);
        Body saved = block.body.copy();
        block.place(200, 84);
        scene.body(0, 84, 10, 16).move(300, 0).isAt(190, 84);
        block.body.copyFrom(saved);
        scene.body(0, 84, 10, 16).move(300, 0).isAt(20, 84);
        block.body.setCenter(setting.x(105, 0), setting.y(92, 0));
        scene.body(0, 84, 10, 16).move(300, 0).isAt(90, 84);
        assertThat(saved.owner()).isEqualTo(BLOCK);
        assertThat(scene.bodies().size()).isOne();
    }

    @InEverySetting
    void fitsAndResizingRespectMembers(Setting setting) {
        Scene scene = ground(setting);
        scene.member(BLOCK, 0, 70, 20, 10.5);
        scene.member(CROSS, 40, 70, 20, 30);
        Actor actor = scene.member(BLOCK, 5, 90, 10, 10);
        assertThat(scene.fits(45, 90, 10, 10)).isFalse();
        assertThat(scene.fits(30, 90, 10, 10)).isTrue();
        assertThat(actor.fitsAt(45, 90)).isTrue();
        assertThat(actor.fitsAt(6, 90)).isTrue();
        assertThat(actor.fitsAt(5, 80)).isFalse();
        assertThat(actor.tryResize(10, 20)).isFalse();
        assertThat(actor.tryResize(10, 19.5)).isTrue();
        scene.body(40, 81, 4, 4).move(-40, 0).isAt(15, 81);
    }

    @InEverySetting
    void aSweepNamesTheBodyAndNeverPushes(Setting setting) {
        for (Scene scene : bothViews(setting)) {
            Actor crate = scene.member(PUSH, 29, 40, 16, 16);
            Actor shot = scene.member(IGNORE, 0, 44, 4, 4);
            SweepHit hit = new SweepHit();
            assertThat(shot.sweep(100, 0, hit)).isTrue();
            assertThat(hit.body()).isSameAs(crate.body);
            assertThat(hit.fraction()).isEqualTo(0.25);
            assertThat(hit.normalX()).isEqualTo(-setting.signX());
            shot.isAt(25, 44);
            crate.isAt(29, 40);
        }
    }

    @Test
    void theSetListsAndFindsInOrderOfAdding() {
        BodySet set = new BodySet((mover, other) -> BLOCK);
        Body right = Body.centeredAt(105, 5, 10, 10);
        Body left = new Body(0, 0, 10, 10);
        set.add(right);
        set.add(left);
        set.add(right);
        List<Body> found = new ArrayList<>();
        assertThat(set.findIn(9.5, 0, 91, 1, found)).isEqualTo(2);
        assertThat(found).containsExactly(set.get(0), set.get(1)).containsExactly(right, left);
        assertThat(set.findIn(10, 0, 90, 1, found)).isZero();
        BodySet another = new BodySet((mover, other) -> BLOCK);
        assertThatIllegalArgumentException().isThrownBy(() -> another.add(left));
        assertThatIllegalArgumentException().isThrownBy(() -> set.restoreFrom(new BodySnapshot()));
    }

    @InEverySetting
    void aSnapshotBringsBackWhoWasInTheSet(Setting setting) {
        Scene scene = ground(setting);
        Actor gone = scene.member(BLOCK, 60, 84, 10, 16);
        BodySnapshot snapshot = new BodySnapshot();
        scene.bodies().saveTo(snapshot);
        scene.bodies().remove(gone.move(40, 0).body);
        scene.member(BLOCK, 20, 84, 10, 16);
        scene.bodies().restoreFrom(snapshot);
        scene.body(0, 84, 10, 16).move(200, 0).isAt(50, 84).touches(Side.RIGHT, gone);
    }
}
