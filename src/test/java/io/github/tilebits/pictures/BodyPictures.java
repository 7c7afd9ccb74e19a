package io.github.tilebits.pictures;

import static io.github.tilebits.pictures.Panel.BLUE;
import static io.github.tilebits.pictures.Panel.GREEN;
import static io.github.tilebits.pictures.Panel.INK;
import static io.github.tilebits.pictures.Panel.PALE;
import static io.github.tilebits.pictures.Panel.RED;
import static io.github.tilebits.pictures.Panel.WALL;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.BodyResponse;
import io.github.tilebits.collide.BodySet;
import io.github.tilebits.collide.Platform;
import io.github.tilebits.collide.Platforms;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.collide.ProbeLayout;
import io.github.tilebits.collide.Side;
import io.github.tilebits.collide.SweepHit;
import io.github.tilebits.masks.MaskDrawing;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import java.util.Arrays;
import java.util.List;

/** The pictures of the pages about bodies. */
final class BodyPictures {
    private static final int WIDTH = 72;
    private static final int HEIGHT = 56;
    private static final int FLOOR = 50;

    private BodyPictures() {}

    static List<Picture> all() {
        return List.of(slopesAndSteps(), ledges(), platforms(), bounce(), probes(), meetings(), roundBodies());
    }

    private static Picture slopesAndSteps() {
        Picture picture = new Picture("slopes-and-steps");
        addWalk(picture, "A 45° slope", 22, FLOOR, 48, 24, WIDTH, 24);
        addWalk(picture, "A 65° slope", 36, FLOOR, 50, 20, WIDTH, 20);
        addWalk(picture, "Steps of 4 and 8", 22, FLOOR, 22, 46, 52, 46, 52, 38, WIDTH, 38);
        return picture;
    }

    private static void addWalk(Picture picture, String what, double... skyline) {
        BitmapMask level = floor();
        double[] hill = Arrays.copyOf(skyline, skyline.length + 2);
        hill[skyline.length] = WIDTH;
        hill[skyline.length + 1] = FLOOR;
        MaskDrawing.fillPolygon(level, hill);
        PointProbeCollider collider = platformer(level).build();
        Body body = new Body(3, FLOOR - 14, 8, 14);
        Panel panel = panel(picture, level);
        for (int i = 0; i < 5 && body.blockedX() == 0; i++) {
            draw(panel, body, BLUE);
            collider.move(body, 11.5, 1);
        }
        draw(panel, body, body.blockedX() == 0 ? BLUE : RED);
        panel.caption(what + (body.blockedX() == 0 ? ": walked" : ": stopped"));
    }

    private static Picture roundBodies() {
        BitmapMask door = new BitmapMask(WIDTH, HEIGHT);
        door.fillRect(32, 0, 8, 22);
        door.fillRect(32, 34, 8, 22);
        Picture picture = new Picture("round-bodies");
        Panel doorway = panel(picture, door).caption("A door of its own width");
        roll(doorway, PointProbeCollider.topDown(door).build(), Body.round(9, 24, 12));
        BitmapMask open = new BitmapMask(WIDTH, HEIGHT);
        BodySet set = new BodySet((mover, other) -> BodyResponse.BLOCK);
        set.add(Body.round(36, 32, 20));
        Panel post = panel(picture, open).circle(36, 32, 10, RED).caption("Round another disc");
        roll(post, PointProbeCollider.topDown(open).bodies(set).build(), Body.round(9, 27, 12));
        return picture;
    }

    /** Draws a round body as it is sent straight to the right. */
    private static void roll(Panel panel, PointProbeCollider collider, Body body) {
        for (int i = 0; i < 9 && body.centerX() < WIDTH - 6; i++) {
            panel.circle(body.centerX(), body.centerY(), body.width() / 2, BLUE);
            collider.move(body, 10, 0);
        }
    }

    private static Picture ledges() {
        BitmapMask ledge = new BitmapMask(WIDTH, HEIGHT);
        ledge.fillRect(8, 28, 56, 2);
        PointProbeCollider collider = platformer(floor()).oneWay(ledge).build();
        Picture picture = new Picture("one-way-ledges");
        Body body = new Body(12, FLOOR - 14, 8, 14);
        fly(panel(picture, floor()).cells(ledge, GREEN).caption("A jump from below"), collider, body, -2.6);
        body.setPosition(16, body.y());
        body.setDropping(true);
        fly(panel(picture, floor()).cells(ledge, GREEN).caption("setDropping(true)"), collider, body, 0);
        return picture;
    }

    /** Draws a body before and after a flight to the right, and the path of its feet. */
    private static void fly(Panel panel, PointProbeCollider collider, Body body, double startSpeedY) {
        draw(panel, body, BLUE);
        double speedY = startSpeedY;
        do {
            panel.circle(body.centerX(), body.y() + body.height(), 0.3, BLUE);
            speedY += 0.1;
            collider.move(body, 1, speedY);
        } while (!body.isOnFloor());
        draw(panel, body, BLUE);
    }

    private static Picture platforms() {
        BitmapMask level = floor();
        level.fillRect(60, 0, 12, FLOOR);
        Picture picture = new Picture("platforms");
        addShove(picture, level, new Body(6, 26, 8, 14), 30, -18);
        addShove(picture, level, new Body(26, 36, 8, 14), 24, 0);
        addShove(picture, level, new Body(40, 36, 8, 14), 36, 0);
        return picture;
    }

    private static void addShove(Picture picture, BitmapMask level, Body body, double dx, double dy) {
        BitmapMask plank = new BitmapMask(16, 5);
        plank.fillRect(0, 0, 16, 5);
        Platforms platforms = new Platforms();
        Platform platform = platforms.add(plank, 3, 40);
        PointProbeCollider collider = platformer(level).platforms(platforms).build();
        Panel panel = panel(picture, level).box(3, 40, 16, 5, GREEN);
        draw(panel, body, PALE);
        collider.movePlatform(platform, dx, dy, List.of(body));
        panel.rect(platform.pixelX(), platform.pixelY(), 16, 5, GREEN);
        draw(panel, body, body.isCrushed() ? RED : BLUE);
        boolean rides = body.y() + body.height() == platform.pixelY();
        panel.caption(body.isCrushed() ? "Crushed" : rides ? "Carried" : "Pushed");
    }

    private static Picture bounce() {
        BitmapMask level = floor();
        level.fillCircle(44, 62, 28);
        Body grenade = new Body(2, 16, 4, 4);
        Picture picture = new Picture("bounce");
        Panel panel = picture.panel(WIDTH, HEIGHT, 3).cells(level, WALL).caption("sweep, and a bounce");
        draw(panel, grenade, BLUE);
        SweepHit hit = new SweepHit();
        double dx = 36;
        double dy = 18;
        platformer(level).build().sweep(grenade, dx, dy, hit);
        double x = grenade.centerX();
        double y = grenade.centerY();
        double into = dx * hit.normalX() + dy * hit.normalY();
        draw(panel, grenade, BLUE);
        panel.line(BLUE, 2, 4, 18, x, y).arrow(RED, x, y, x + 14 * hit.normalX(), y + 14 * hit.normalY());
        panel.arrow(BLUE, x, y, x + 0.7 * (dx - 2 * into * hit.normalX()), y + 0.7 * (dy - 2 * into * hit.normalY()));
        return picture;
    }

    private static Picture meetings() {
        Picture picture = new Picture("bodies-that-meet");
        addMeeting(picture, BodyResponse.BLOCK);
        addMeeting(picture, BodyResponse.PUSH);
        addMeeting(picture, BodyResponse.CROSS);
        return picture;
    }

    /** A walker meets a crate that has a smaller one on top, at the foot of a slope. */
    private static void addMeeting(Picture picture, BodyResponse response) {
        BitmapMask level = floor();
        MaskDrawing.fillPolygon(level, 38, FLOOR, WIDTH, 36, WIDTH, FLOOR);
        Body walker = new Body(3, FLOOR - 14, 8, 14);
        Body crate = new Body(22, FLOOR - 16, 12, 16);
        Body rider = new Body(24, FLOOR - 24, 8, 8);
        BodySet set = new BodySet((mover, other) -> mover.equals(walker) ? response : BodyResponse.BLOCK);
        Panel panel = panel(picture, level).caption(response.name());
        for (Body body : List.of(walker, crate, rider)) {
            set.add(body);
            draw(panel, body, PALE);
        }
        PointProbeCollider collider = platformer(level).bodies(set).build();
        for (int frame = 0; frame < 22; frame++) {
            collider.move(walker, 2, 1);
        }
        draw(panel, crate, GREEN);
        draw(panel, rider, GREEN);
        draw(panel, walker, BLUE);
    }

    private static Picture probes() {
        ProbeLayout sparse = ProbeLayout.of(12, 24)
                .with(Side.FEET, 2, 23)
                .with(Side.FEET, 9, 23)
                .with(Side.HEAD, 5, 0)
                .with(Side.HEAD, 6, 0)
                .with(Side.LEFT, 0, 12)
                .with(Side.RIGHT, 11, 12);
        BitmapMask edge = new BitmapMask(40, 40);
        edge.fillRect(0, 36, 20, 4);
        BitmapMask post = new BitmapMask(40, 40);
        post.fillRect(0, 36, 40, 4);
        post.fillRect(19, 28, 2, 8);
        Picture picture = new Picture("probes");
        addProbes(addDrop(picture, edge, "One foot touches"), edge, sparse);
        addProbes(addDrop(picture, post, "The feet are joined"), post, sparse);
        return picture;
    }

    private static Panel addDrop(Picture picture, BitmapMask level, String caption) {
        return picture.panel(40, 40, 4.5).cells(level, WALL).caption(caption);
    }

    /** Lets a body fall, and shows which of its probes then touch. */
    private static void addProbes(Panel panel, BitmapMask level, ProbeLayout probes) {
        PointProbeCollider collider = platformer(level).build();
        Body body = new Body(14, 0, probes);
        collider.move(body, 0, 40);
        draw(panel, body, BLUE);
        for (Side side : Side.values()) {
            for (int i = 0; i < probes.count(side); i++) {
                String colour = collider.isProbeTouching(body, side, i) ? RED : INK;
                panel.dot(body.x() + probes.x(side, i) + 0.5, body.y() + probes.y(side, i) + 0.5, colour);
            }
        }
    }

    private static BitmapMask floor() {
        BitmapMask level = new BitmapMask(WIDTH, HEIGHT);
        level.fillRect(0, FLOOR, WIDTH, HEIGHT - FLOOR);
        return level;
    }

    private static PointProbeCollider.Builder platformer(BitmapMask level) {
        return PointProbeCollider.platformer(level, Down.POSITIVE_Y);
    }

    private static Panel panel(Picture picture, BitmapMask level) {
        return picture.panel(WIDTH, HEIGHT, 3).cells(level, WALL);
    }

    private static void draw(Panel panel, Body body, String colour) {
        panel.box(body.x(), body.y(), body.width(), body.height(), colour);
    }
}
