package io.github.tilebits.pictures;

import static io.github.tilebits.pictures.Panel.BLUE;
import static io.github.tilebits.pictures.Panel.GREEN;
import static io.github.tilebits.pictures.Panel.INK;
import static io.github.tilebits.pictures.Panel.LIGHT;
import static io.github.tilebits.pictures.Panel.PALE;
import static io.github.tilebits.pictures.Panel.RED;
import static io.github.tilebits.pictures.Panel.WALL;

import io.github.tilebits.sight.FieldOfView;
import io.github.tilebits.sight.FixedPointLos;
import io.github.tilebits.sight.RayCaster;
import io.github.tilebits.sight.RayHit;
import io.github.tilebits.sight.SampledRayLos;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;
import java.util.List;

/** The pictures of sight.md and rays.md. */
final class SightPictures {
    private SightPictures() {}

    static List<Picture> all() {
        return List.of(rule(), fieldOfView(), classicLine(), rayHits(), sampledSight());
    }

    private static Picture rule() {
        Picture picture = new Picture("sight-rule");
        addLook(picture, "Past a corner", "....", "..#.", "....", "....");
        addLook(picture, "Diagonal walls", "....", "..#.", ".#..", "....");
        addLook(picture, "Into a wall", "....", "....", ".##.", "....");
        return picture;
    }

    private static void addLook(Picture picture, String what, String... rows) {
        TileGrid level = TileGrid.parse(10, rows);
        boolean clear = new FixedPointLos(level).canSeeTile(0, 0, 3, 3);
        Panel panel = picture.panel(40, 40, 4.5).cells(level, WALL).grid(10);
        panel.line(clear ? GREEN : RED, 2.5, 5, 5, 35, 35).dot(5, 5, INK).dot(35, 35, INK);
        panel.caption(what + (clear ? ": clear" : ": blocked"));
    }

    private static Picture fieldOfView() {
        TileGrid level = new TileGrid(21, 17, 10);
        level.fillRect(3, 3, 6, 1, 1);
        level.fillRect(14, 4, 1, 3, 1);
        level.fillRect(6, 10, 2, 2, 1);
        level.set(13, 10, 1);
        FieldOfView view = new FieldOfView(level);
        Picture picture = new Picture("field-of-view");
        view.compute(10, 8, 8);
        addView(picture, level, view).caption("compute, radius 8");
        view.computeCone(10, 8, 8, 1, 0, 90);
        addView(picture, level, view).caption("computeCone, 90 degrees");
        return picture;
    }

    private static Panel addView(Picture picture, TileGrid level, FieldOfView view) {
        BitmapMask floor = new BitmapMask(level.width(), level.height());
        BitmapMask walls = floor.copy();
        view.forEachVisible((x, y) -> (level.isSolid(x, y) ? walls : floor).set(x, y, true));
        Panel panel = picture.panel(210, 170, 1.4).cells(level, WALL);
        return panel.cells(floor, 10, LIGHT)
                .cells(walls, 10, "#b9770e")
                .grid(10)
                .dot(105, 85, INK);
    }

    private static Picture classicLine() {
        TileGrid level = TileGrid.parse(10, "......#...", ".....#....", "....#.....", "...#......", "..#.......");
        Picture picture = new Picture("classic-line");
        addWalk(picture, level, new FixedPointLos(level), "The exact line");
        addWalk(picture, level, FixedPointLos.classic(level), "The classic line");
        return picture;
    }

    private static void addWalk(Picture picture, TileGrid level, FixedPointLos sight, String what) {
        Panel panel = picture.panel(100, 50, 2.9).cells(level, WALL);
        boolean clear = sight.forEachTileUntilBlocked(0, 0, 7, 3, (x, y) -> {
            panel.rect(x * 10 + 1.5, y * 10 + 1.5, 7, 7, LIGHT);
            return true;
        });
        panel.grid(10)
                .line(clear ? GREEN : RED, 2.5, 5, 5, 75, 35)
                .dot(5, 5, INK)
                .dot(75, 35, INK);
        panel.caption(what + (clear ? ": clear" : ": blocked"));
    }

    private static Picture rayHits() {
        TileGrid level = TileGrid.parse(10, ".......#", ".......#", ".......#", "....#..#", "....#..#");
        Picture picture = new Picture("ray-hit");
        addRay(picture, level, 10, 5, 78, 22).caption("A face");
        addRay(picture, level, 10, 20, 70, 40).caption("Exactly a corner");
        addRay(picture, level, 10, 35, 60, 10).caption("A miss");
        return picture;
    }

    private static Panel addRay(Picture picture, TileGrid level, double x0, double y0, double x1, double y1) {
        Panel panel = picture.panel(80, 50, 2.6).cells(level, WALL).grid(10);
        RayHit hit = new RayHit();
        if (new RayCaster(level).cast(x0, y0, x1, y1, hit)) {
            panel.rect(hit.cellX() * 10, hit.cellY() * 10, 10, 10, INK).line(PALE, 1, hit.x(), hit.y(), x1, y1);
            panel.arrow(RED, hit.x(), hit.y(), hit.x() + 15 * hit.normalX(), hit.y() + 15 * hit.normalY());
        }
        return panel.line(BLUE, 2, x0, y0, hit.x(), hit.y()).dot(x0, y0, INK).dot(hit.x(), hit.y(), BLUE);
    }

    private static Picture sampledSight() {
        BitmapMask level = new BitmapMask(80, 18);
        level.fillRect(24, 0, 3, 18);
        level.fillRect(54, 0, 12, 18);
        Picture picture = new Picture("sampled-sight");
        Panel panel = picture.panel(80, 18, 5).cells(level, WALL).line(BLUE, 1, 4, 9, 76, 9);
        new SampledRayLos(level, 6).forEachSample(4, 9, 76, 9, (x, y, solid) -> panel.dot(x, y, solid ? RED : BLUE));
        panel.dot(4, 9, INK).dot(76, 9, INK).caption("A step of 6 pixels, and a wall of 3");
        return picture;
    }
}
