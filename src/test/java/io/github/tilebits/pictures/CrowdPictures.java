package io.github.tilebits.pictures;

import static io.github.tilebits.pictures.Panel.BLUE;
import static io.github.tilebits.pictures.Panel.GREEN;
import static io.github.tilebits.pictures.Panel.RED;
import static io.github.tilebits.pictures.Panel.WALL;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Crowd;
import io.github.tilebits.collide.CrowdMember;
import io.github.tilebits.collide.CrowdMember.Status;
import io.github.tilebits.collide.Goal;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.nav.CrowdNavigator;
import io.github.tilebits.terrain.TileGrid;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The pictures of the page about crowds. */
final class CrowdPictures {
    private static final int MEMBERS = 40;
    private static final double SPEED = 1.5;

    private CrowdPictures() {}

    static List<Picture> all() {
        return List.of(door(), makingRoom());
    }

    private static Picture door() {
        TileGrid grid = new TileGrid(17, 10, 16);
        grid.fillRect(8, 0, 1, 4, 1);
        grid.fillRect(8, 7, 1, 3, 1);
        Crowd crowd = crowdOn(grid);
        CrowdNavigator navigator = new CrowdNavigator(crowd);
        Goal[] goals = {navigator.to(216, 56), navigator.to(56, 56)};
        for (int i = 0; i < MEMBERS; i++) {
            int column = i / 10;
            double x = grid.centerX(i % 2 == 0 ? column : 16 - column);
            double size = 10 + i % 3 * 2;
            crowd.add(Body.centeredAt(x, grid.centerY(i / 2 % 5 * 2), size, size), SPEED)
                    .setGoal(goals[i % 2]);
        }
        Picture picture = new Picture("crowd");
        int step = 0;
        for (int until : new int[] {15, 100, 500}) {
            for (; step < until; step++) {
                crowd.step();
            }
            Panel panel = picture.panel(272, 160, 1).cells(grid, WALL);
            for (int i = 0; i < MEMBERS; i++) {
                draw(panel, crowd.get(i), i % 2 == 0 ? BLUE : GREEN);
            }
            long arrived = IntStream.range(0, MEMBERS)
                    .filter(i -> crowd.get(i).status() == Status.ARRIVED)
                    .count();
            panel.caption("Step " + step + ": " + arrived + " of " + MEMBERS + " have arrived");
        }
        return picture;
    }

    private static Picture makingRoom() {
        Picture picture = new Picture("crowd-teams");
        crossRow(picture, 0, 52).caption("Its own team makes room");
        crossRow(picture, 0, 300).caption("and goes back");
        crossRow(picture, 1, 300).caption("Another team is gone round");
        return picture;
    }

    /** One of team 0 is sent to the far side of a row that stands shoulder to shoulder. */
    private static Panel crossRow(Picture picture, int teamOfRow, int steps) {
        TileGrid grid = new TileGrid(11, 7, 16);
        Crowd crowd = crowdOn(grid);
        CrowdMember walker = crowd.add(Body.centeredAt(16, 32, 16, 16), SPEED);
        walker.setGoal(new CrowdNavigator(crowd).to(160, 32));
        for (int tileY = 0; tileY < 5; tileY++) {
            crowd.add(Body.centeredAt(88, grid.centerY(tileY), 16, 16), SPEED).setTeam(teamOfRow);
        }
        DoubleStream.Builder trail = DoubleStream.builder();
        for (int step = 0; step < steps; step++) {
            if (step % 3 == 0 && walker.status() == Status.MOVING) {
                trail.add(walker.body().centerX()).add(walker.body().centerY());
            }
            crowd.step();
        }
        trail.add(walker.body().centerX()).add(walker.body().centerY());
        Panel panel = picture.panel(176, 112, 1.5).line(GREEN, 2, trail.build().toArray());
        for (int i = 0; i < crowd.size(); i++) {
            draw(panel, crowd.get(i), crowd.get(i).team() == 0 ? BLUE : RED);
        }
        return panel;
    }

    private static Crowd crowdOn(TileGrid grid) {
        return new Crowd(PointProbeCollider.topDown(grid).stayInBounds(true).build());
    }

    private static void draw(Panel panel, CrowdMember member, String colour) {
        Body body = member.body();
        panel.circle(body.centerX(), body.centerY(), body.width() / 2, colour);
    }
}
