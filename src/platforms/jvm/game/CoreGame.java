package game;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Crowd;
import io.github.tilebits.collide.CrowdMember;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.nav.CrowdNavigator;
import io.github.tilebits.playground.replay.RecordedRun;
import io.github.tilebits.terrain.TileGrid;

/** A game with no level files. */
public final class CoreGame {
    private CoreGame() {}

    public static void main(String[] args) {
        walkRoundAWall();
        System.out.println(RecordedRun.play());
    }

    private static void walkRoundAWall() {
        TileGrid level = TileGrid.parse(16, "..#..", "..#..", ".....");
        Crowd crowd =
                new Crowd(PointProbeCollider.topDown(level).stayInBounds(true).build());
        Body body = Body.centeredAt(8, 8, 10, 10);
        CrowdMember member = crowd.add(body, 2);
        member.setGoal(new CrowdNavigator(crowd).to(72, 8));
        for (int step = 0; step < 100; step++) {
            crowd.step();
        }
        if (member.status() != CrowdMember.Status.ARRIVED || Math.hypot(body.centerX() - 72, body.centerY() - 8) > 1) {
            throw new AssertionError("the member should have arrived, but is " + member.status() + " as " + body);
        }
    }
}
