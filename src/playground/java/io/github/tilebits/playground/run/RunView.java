package io.github.tilebits.playground.run;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Side;
import io.github.tilebits.nav.JumpRoute;
import io.github.tilebits.playground.Painter;
import io.github.tilebits.playground.Scene;
import io.github.tilebits.playground.View;
import io.github.tilebits.terrain.BitmapMask;

/** Draws a {@link RunScene}. */
public final class RunView implements View {
    private static final int CHUNK = 64;
    private static final int INK = 0xFF232A3D;
    private static final int PURPLE = 0xFF7A3FD0;
    private static final int WHITE = 0xFFFFFFFF;

    private final RunScene scene;
    private final Backdrop backdrop = new Backdrop();
    private final BitmapMask wholeChunk = new BitmapMask(CHUNK, CHUNK);
    private final BitmapMask grass;
    private long grassRevision;

    /** A view of the given scene. */
    public RunView(RunScene scene) {
        this.scene = scene;
        wholeChunk.fillRect(0, 0, CHUNK, CHUNK);
        grass = growGrass();
        grassRevision = scene.ground.revision();
    }

    @Override
    public Scene scene() {
        return scene;
    }

    @Override
    public double focusX() {
        return scene.hero.body.centerX() - scene.cameraX();
    }

    @Override
    public void draw(Painter painter) {
        int left = scene.cameraX();
        if (grassRevision != scene.ground.revision()) {
            grassRevision = scene.ground.revision();
            grass.copyFrom(growGrass());
        }
        backdrop.draw(painter, left);
        painter.drawMask(scene.untouchedGround, -left, 0, 0xFF4A3328);
        drawFlag(painter, RunScene.FLAG_X - left, Hills.yAt(3));
        drawVines(painter, left);
        painter.drawMask(scene.ground, -left, 0, 0xFF8F6040);
        drawPebbles(painter, left);
        painter.drawMask(grass, -left, 0, 0xFF62BD4A);
        painter.drawMask(scene.ledges, -left, 0, 0xFF6B4426);
        for (Lift lift : scene.lifts) {
            drawLift(painter, lift, left);
        }
        if (scene.showChunks) {
            drawChunks(painter, left);
        }
        for (Crate crate : scene.crates) {
            drawCrate(painter, Math.floor(crate.body.x()) - left, Math.floor(crate.body.y()));
        }
        drawChaser(painter, left);
        drawHero(painter, Math.floor(scene.hero.body.x()) - left, Math.floor(scene.hero.body.y()));
        for (Grenade grenade : scene.grenades) {
            drawGrenade(painter, grenade, left);
        }
        for (Blast blast : scene.blasts) {
            drawBlast(painter, blast, left);
        }
        if (scene.pointer.isShown()) {
            painter.strokeCircle(scene.pointer.x(), scene.pointer.y(), Blast.RADIUS, 0xB0FFFFFF);
        }
        painter.fillRect(280, 14, 400, 4, 0x70FFFFFF);
        painter.fillCircle(280 + 400 * scene.hero.body.x() / Hills.WIDTH, 16, 5, 0xFFE8453C);
    }

    /** Grass is what is left of the ground when the same ground, a little lower, is taken from it. */
    private BitmapMask growGrass() {
        BitmapMask top = scene.ground.copy();
        top.erase(scene.untouchedGround, 0, 9);
        return top;
    }

    /** Without them, flat ground would not seem to scroll. */
    private void drawPebbles(Painter painter, int left) {
        for (int i = left / 6 - 2; i < (left + Painter.WIDTH) / 6; i++) {
            int x = i * 6;
            int y = Hills.HEIGHT - (i * i * 31 + i * 97) % 283;
            if (scene.ground.isSolid(x, y) && scene.ground.isSolid(x + 8, y) && scene.ground.isSolid(x + 4, y + 4)) {
                painter.fillRect(x - left, y, 5 + i % 4, 4, i % 3 == 0 ? 0xFFA3744F : 0xFF7B5135);
            }
        }
    }

    private void drawVines(Painter painter, int left) {
        for (int column = left / Hills.TILE; column <= (left + Painter.WIDTH) / Hills.TILE; column++) {
            for (int row = 0; row < Hills.ROWS; row++) {
                if (scene.vines.isSolid(column, row)) {
                    double x = scene.vines.centerX(column) - left;
                    painter.fillRect(x - 1, row * Hills.TILE, 3, Hills.TILE, 0xFF3F8F3A);
                    painter.fillCircle(x - 4, row * Hills.TILE + 10, 4, 0xFF62BD4A);
                    painter.fillCircle(x + 5, row * Hills.TILE + 26, 4, 0xFF62BD4A);
                }
            }
        }
    }

    private static void drawFlag(Painter painter, double x, double groundY) {
        painter.fillRect(x, groundY - 110, 4, 110, WHITE);
        painter.fillPolygon(new double[] {x + 4, groundY - 110, x + 54, groundY - 92, x + 4, groundY - 74}, 0xFFE8453C);
    }

    private static void drawLift(Painter painter, Lift lift, int left) {
        double middle = Lift.WIDTH / 2.0 - left;
        painter.line(lift.fromX + middle, lift.fromY + 5, lift.toX + middle, lift.toY + 5, 3, 0x60232A3D);
        painter.fillCircle(lift.toX + middle, lift.toY + 5, 5, INK);
        painter.drawMask(lift.platform.shape(), lift.platform.pixelX() - left, lift.platform.pixelY(), 0xFFFFB627);
        painter.fillRect(lift.platform.pixelX() - left, lift.platform.pixelY() + 7, Lift.WIDTH, 3, 0xFFB9770E);
    }

    /** Only the chunks that are part rock and part sky store any pixels. */
    private void drawChunks(Painter painter, int left) {
        for (int x = left / CHUNK * CHUNK; x < left + Painter.WIDTH; x += CHUNK) {
            for (int y = 0; y < Hills.HEIGHT; y += CHUNK) {
                long solid = scene.ground.overlapArea(wholeChunk, x, y);
                if (solid > 0 && solid < CHUNK * CHUNK) {
                    painter.fillRect(x - left, y, CHUNK, CHUNK, 0x50FFE14D);
                }
                painter.strokeRect(x - left, y, CHUNK, CHUNK, 0x70FFFFFF);
            }
        }
    }

    private void drawHero(Painter painter, double x, double y) {
        Hero hero = scene.hero;
        Body body = hero.body;
        if (scene.showProbes) {
            painter.fillRect(x, y, body.width(), body.height(), INK);
            drawProbes(painter, x, y);
            return;
        }
        double stride = body.isOnFloor() ? Math.sin(body.x() / 9) * Math.abs(hero.speedX) : -2;
        painter.fillRect(x + 3 + stride, y + 22, 6, 9, INK);
        painter.fillRect(x + 12 - stride, y + 22, 6, 9, INK);
        painter.fillCircle(x + 10.5, y + 10.5, 10.5, 0xFFE8453C);
        painter.fillRect(x, y + 10, 21, 14, 0xFFE8453C);
        for (int eye = -4; eye <= 4; eye += 8) {
            painter.fillCircle(x + 10.5 + eye + 2.5 * hero.facing, y + 10, 3.2, WHITE);
            painter.fillCircle(x + 10.5 + eye + 3.5 * hero.facing, y + 10, 1.6, INK);
        }
    }

    private void drawProbes(Painter painter, double x, double y) {
        for (Side side : Side.values()) {
            for (int probe = 0; probe < Hero.PROBES.count(side); probe++) {
                boolean touching = scene.collider.isProbeTouching(scene.hero.body, side, probe);
                double probeX = x + Hero.PROBES.x(side, probe) + 0.5;
                double probeY = y + Hero.PROBES.y(side, probe) + 0.5;
                painter.fillCircle(probeX, probeY, touching ? 3.5 : 1.7, touching ? 0xFFFF2D55 : WHITE);
            }
        }
    }

    private static void drawCrate(Painter painter, double x, double y) {
        int size = Crate.SIZE;
        painter.fillRect(x, y, size, size, 0xFF6B4426);
        painter.fillRect(x + 1, y + 1, size - 2, size - 2, 0xFFE9B168);
        painter.fillRect(x + 5, y + 5, size - 10, size - 10, 0xFFB97F3E);
        painter.line(x + 5, y + size - 5, x + size - 5, y + 5, 4, 0xFFE9B168);
    }

    private void drawChaser(Painter painter, int left) {
        Chaser chaser = scene.chaser;
        JumpRoute route = chaser.follower.route();
        for (int frame = route.frames(); frame > 0; frame -= 4) {
            painter.fillCircle(route.x(frame) - left, route.y(frame), 2.2, 0xB07A3FD0);
        }
        double x = chaser.body.centerX() - left;
        double y = chaser.body.centerY();
        if (chaser.anger() > 0.25) {
            painter.fillCircle(x, y, Blast.RADIUS * chaser.anger(), 0x60FF5A4F);
        }
        painter.fillPolygon(
                new double[] {x - 10, y - 2, x - 10, y - 17, x, y - 6, x + 10, y - 17, x + 10, y - 2}, PURPLE);
        painter.fillCircle(x, y - 1, 11, PURPLE);
        painter.fillRect(x - 11, y, 22, 12, PURPLE);
        for (int eye = -4; eye <= 4; eye += 8) {
            painter.fillCircle(x + eye + 2 * chaser.follower.steering(), y - 1, 3.2, 0xFFFFE14D);
            painter.fillCircle(x + eye + 3 * chaser.follower.steering(), y - 1, 1.5, INK);
        }
    }

    private static void drawGrenade(Painter painter, Grenade grenade, int left) {
        Body body = grenade.flight.body();
        painter.fillCircle(body.centerX() - left, body.centerY(), 6, INK);
        painter.fillCircle(body.centerX() - left, body.centerY(), 3, grenade.fuse % 16 < 8 ? 0xFFFF5A4F : WHITE);
    }

    private static void drawBlast(Painter painter, Blast blast, int left) {
        int age = blast.age;
        int fade = (255 - 255 * age / Blast.FRAMES) << 24;
        double x = blast.x - left;
        painter.fillCircle(x, blast.y, Blast.RADIUS + age * 0.6, fade | 0xFFB347);
        painter.fillCircle(x, blast.y, Blast.RADIUS - 8 - age, fade | 0xFFF6D0);
        for (int clod = 0; clod < 14; clod++) {
            double flown = 20 + age * (2.5 + clod % 3);
            double clodY = blast.y + Math.sin(clod * 2.4) * flown + 0.12 * age * age;
            painter.fillRect(x + Math.cos(clod * 2.4) * flown, clodY, 5, 5, fade | 0x6B4426);
        }
    }
}
