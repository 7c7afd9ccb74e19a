package io.github.tilebits.pictures;

import static io.github.tilebits.pictures.Panel.BLUE;
import static io.github.tilebits.pictures.Panel.GREEN;
import static io.github.tilebits.pictures.Panel.LIGHT;
import static io.github.tilebits.pictures.Panel.PALE;
import static io.github.tilebits.pictures.Panel.RED;
import static io.github.tilebits.pictures.Panel.WALL;

import io.github.tilebits.masks.Islands;
import io.github.tilebits.masks.MaskDrawing;
import io.github.tilebits.masks.MaskMargins;
import io.github.tilebits.masks.Outline;
import io.github.tilebits.masks.PushOut;
import io.github.tilebits.masks.Ring;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;
import java.util.List;

/** The pictures of masks.md and mask-tools.md. */
final class MaskPictures {
    private static final int CHUNK = 64;

    private MaskPictures() {}

    static List<Picture> all() {
        return List.of(stitching(), pushOut(), margins(), islands(), outlines());
    }

    private static Picture stitching() {
        int[][] ids = {
            {0, 0, 0, 0, 0, 0, 0, 0},
            {0, 0, 0, 0, 0, 0, 0, 0},
            {0, 0, 0, 0, 0, 2, 1, 1},
            {0, 3, 0, 0, 2, 1, 1, 1},
            {1, 1, 1, 1, 1, 1, 1, 1},
            {1, 1, 1, 1, 1, 1, 1, 1}
        };
        BitmapMask[] shapes = {null, new BitmapMask(32, 32), new BitmapMask(32, 32), new BitmapMask(32, 32)};
        shapes[1].fillRect(0, 0, 32, 32);
        MaskDrawing.fillPolygon(shapes[2], 0, 32, 32, 0, 32, 32);
        shapes[3].fillCircle(16, 31, 15);
        BitmapMask level = BitmapMask.stitch(TileGrid.ofRows(ids, 32), id -> shapes[id]);

        Picture picture = new Picture("stitching");
        Panel tiles = picture.panel(256, 192, 1).cells(level, PALE).grid(32).caption("Tile ids, each with a shape");
        for (int y = 0; y < ids.length; y++) {
            for (int x = 0; x < ids[y].length; x++) {
                tiles.label(x * 32 + 16, y * 32 + 21, ids[y][x] == 0 ? "" : Integer.toString(ids[y][x]));
            }
        }
        Panel chunks = picture.panel(256, 192, 1).cells(level, WALL).grid(CHUNK);
        BitmapMask whole = new BitmapMask(CHUNK, CHUNK);
        whole.fillRect(0, 0, CHUNK, CHUNK);
        for (int y = 0; y < level.height(); y += CHUNK) {
            for (int x = 0; x < level.width(); x += CHUNK) {
                long solid = level.overlapArea(whole, x, y);
                if (solid > 0 && solid < whole.count()) {
                    chunks.box(x + 1, y + 1, CHUNK - 2, CHUNK - 2, BLUE);
                }
            }
        }
        chunks.caption("One mask; blue chunks store pixels");
        return picture;
    }

    private static Picture pushOut() {
        BitmapMask ground = new BitmapMask(56, 36);
        MaskDrawing.fillPolygon(ground, 0, 34, 56, 8, 56, 36, 0, 36);
        BitmapMask ball = new BitmapMask(-8, -8, 17, 17);
        ball.fillCircle(0, 0, 8);
        PushOut push = new PushOut();
        push.find(ground, ball, 28, 19, 16);

        Picture picture = new Picture("push-out");
        addBall(picture, ground, ball, 28, 19);
        addBall(picture, ground, ball, 28 + push.dx(), 19 + push.dy())
                .arrow(RED, 28.5, 19.5, 28.5 + push.dx(), 19.5 + push.dy());
        return picture;
    }

    private static Panel addBall(Picture picture, BitmapMask ground, BitmapMask ball, int x, int y) {
        BitmapMask placed = new BitmapMask(ground.width(), ground.height());
        placed.stamp(ball, x, y);
        BitmapMask free = placed.copy();
        free.erase(ground, 0, 0);
        Panel panel =
                picture.panel(56, 36, 4).cells(ground, WALL).cells(placed, RED).cells(free, LIGHT);
        return panel.caption(ground.overlapArea(ball, x, y) + " pixels overlap");
    }

    private static Picture margins() {
        BitmapMask key = new BitmapMask(64, 40);
        key.fillCircle(20, 20, 12);
        key.fillRect(30, 18, 26, 5);
        key.fillRect(48, 22, 4, 8);
        Picture picture = new Picture("margins");
        picture.panel(64, 40, 4)
                .cells(MaskMargins.grow(key, 3), BLUE)
                .cells(key, PALE)
                .caption("grow by 3");
        picture.panel(64, 40, 4)
                .cells(key, PALE)
                .cells(MaskMargins.shrink(key, 3), BLUE)
                .caption("shrink by 3");
        return picture;
    }

    private static Picture islands() {
        BitmapMask land = new BitmapMask(80, 44);
        MaskDrawing.fillPolygon(land, 0, 44, 22, 4, 38, 30, 56, 8, 80, 44);
        Picture picture = new Picture("islands");
        addIslands(picture, land, "Before the cut");
        MaskDrawing.eraseLine(land, 0, 18, 80, 25, 3);
        addIslands(picture, land, "After it");
        return picture;
    }

    private static void addIslands(Picture picture, BitmapMask land, String when) {
        Islands islands = Islands.of(land);
        Panel panel = picture.panel(80, 44, 3).caption(when + ": size() is " + islands.size());
        String[] colours = {WALL, BLUE, GREEN};
        for (int i = 0; i < islands.size(); i++) {
            panel.cells(islands.toMask(i), 1, colours[islands.size() - 1 - i]);
        }
    }

    private static Picture outlines() {
        BitmapMask rock = new BitmapMask(32, 24);
        MaskDrawing.fillPolygon(rock, 2, 22, 8, 6, 18, 2, 30, 12, 28, 22);
        rock.eraseCircle(17, 13, 4);
        Picture picture = new Picture("outlines");
        for (int tolerance = 0; tolerance <= 1; tolerance++) {
            Panel panel = picture.panel(32, 24, 9).cells(rock, PALE);
            Outline outline = Outline.trace(rock, tolerance).get(0);
            Ring hole = outline.holes().get(0);
            addRing(panel, outline.outer(), BLUE);
            addRing(panel, hole, RED);
            panel.caption("Tolerance " + tolerance + ": " + (outline.outer().size() + hole.size()) + " points");
        }
        return picture;
    }

    private static void addRing(Panel panel, Ring ring, String colour) {
        int last = ring.size() - 1;
        panel.line(colour, 2, ring.toArray()).line(colour, 2, ring.x(last), ring.y(last), ring.x(0), ring.y(0));
        for (int i = 0; i < ring.size(); i++) {
            panel.circle(ring.x(i), ring.y(i), 0.25, colour);
        }
    }
}
