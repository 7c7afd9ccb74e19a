package io.github.tilebits.playground.defend;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.CrowdMember;
import io.github.tilebits.collide.CrowdMember.Status;
import io.github.tilebits.playground.Painter;
import io.github.tilebits.playground.Scene;
import io.github.tilebits.playground.View;
import io.github.tilebits.terrain.TileGrid;

/** Draws a {@link DefendScene}. */
public final class DefendView implements View {
    private static final int INK = 0xFF1B2130;
    private static final int WHITE = 0xFFFFFFFF;
    private static final int GOLD = 0xFFFFD23F;
    private static final int STONE = 0xFFD5DAE6;
    private static final int ROOF = 0xFF3B66B8;
    private static final int RAIDER = 0xFFC77DFF;

    /** By status, as in the page's legend. */
    private static final int[] UNIT_COLOURS = {0xFFB9C1D2, 0xFF38B0FF, GOLD, 0xFFFF4747};

    private final DefendScene scene;
    private final Valley valley;
    private final TileGrid level;
    private final int tile;

    /** A view of the given scene. */
    public DefendView(DefendScene scene) {
        this.scene = scene;
        valley = scene.valley;
        level = valley.level;
        tile = valley.tile;
    }

    @Override
    public Scene scene() {
        return scene;
    }

    @Override
    public double focusX() {
        return valley.width() / 2.0;
    }

    @Override
    public void draw(Painter painter) {
        painter.fillRect(0, 0, valley.width(), Painter.HEIGHT, 0xFF4F7F4B);
        for (int y = 0; y < level.height(); y++) {
            for (int x = 0; x < level.width(); x++) {
                drawGround(painter, x, y);
                if (valley.hasTower(x, y)) {
                    drawTower(painter, x * tile, y * tile);
                }
            }
        }
        drawCastle(painter, valley.castleColumn * tile, (valley.roadRow - 1) * tile);
        drawUnits(painter);
        scene.raiders.members.forEach(raider -> drawRaider(painter, raider.body()));
        scene.raiders.shots.forEach(shot -> drawShot(painter, shot));
        scene.army.flags.forEach(flag -> drawFlag(painter, flag.x, flag.y, WHITE));
        drawPointer(painter);
    }

    private void drawGround(Painter painter, int tileX, int tileY) {
        int x = tileX * tile;
        int y = tileY * tile;
        int speckX = x + 3 + (tileX * 7 + tileY * 13) % (tile - 15);
        int speckY = y + 4 + (tileX * 11 + tileY * 5) % (tile - 13);
        int id = valley.ground.get(tileX, tileY);
        if (id == Valley.ROAD) {
            painter.fillRect(x, y, tile, tile, 0xFF8A7A56);
            painter.fillRect(speckX, speckY, 4, 2, 0xFF796A49);
        } else if (id == Valley.SWAMP) {
            painter.fillRect(x, y, tile, tile, 0xFF2F6468);
            painter.fillRect(speckX, speckY, 10, 2, 0xFF4F8B8A);
            painter.fillRect(speckX + 2, speckY - 4, 2, 5, 0xFF6F9E5C);
        } else if (id == Valley.ROCK) {
            painter.fillRect(x, y, tile, tile, 0xFF6B7286);
            painter.fillRect(speckX, speckY, 8, 3, 0xFF80879B);
            if (!valley.ground.isSolid(tileX, tileY + 1) || tileY + 1 == valley.roadRow) {
                painter.fillRect(x, y + tile * 0.75, tile, tile * 0.25, 0xFF454B5E);
            }
        } else {
            painter.fillRect(speckX, speckY, 2, 4, 0xFF5D9056);
            painter.fillRect(speckX + 4, speckY + 1, 2, 3, 0xFF5D9056);
        }
    }

    private void drawTower(Painter painter, int x, int y) {
        double middle = tile / 2.0;
        painter.fillRect(x, y, tile, tile, INK);
        painter.fillRect(x + 1, y + 1, tile - 2, tile - 2, STONE);
        painter.fillRect(x + middle * 0.7, y + 1, middle * 0.6, tile - 2, 0xFF98A1B6);
        painter.fillRect(x + 1, y + middle * 0.7, tile - 2, middle * 0.6, 0xFF98A1B6);
        painter.fillRect(x + middle * 0.45, y + middle * 0.45, middle * 1.1, middle * 1.1, ROOF);
    }

    private void drawCastle(Painter painter, int x, int y) {
        painter.fillRect(x, y, 2 * tile, 3 * tile, INK);
        painter.fillRect(x + 2, y + 2, 2 * tile - 4, 3 * tile - 4, STONE);
        painter.fillRect(x + tile / 3.0, y + tile / 3.0, tile * 4 / 3.0, tile * 7 / 3.0, 0xFF98A1B6);
        painter.fillRect(x, y + tile * 1.15, tile / 3.0, tile * 0.7, 0xFF6B4426);
        for (int corner = 0; corner < 4; corner++) {
            double cornerX = x + tile * (0.33 + corner % 2 * 1.34);
            double cornerY = y + tile * (0.33 + corner / 2 * 2.34);
            painter.fillCircle(cornerX, cornerY, tile * 0.36, INK);
            painter.fillCircle(cornerX, cornerY, tile * 0.3, ROOF);
        }
        drawFlag(painter, x + tile * 0.85, y + tile * 1.9, GOLD);
    }

    /** One colour at a time, since a change of colour costs more than a unit. */
    private void drawUnits(Painter painter) {
        for (CrowdMember unit : scene.army.units) {
            drawDisc(painter, unit.body(), 0.56, INK);
        }
        for (CrowdMember unit : scene.army.selected) {
            drawDisc(painter, unit.body(), 0.58, WHITE);
        }
        for (Status status : Status.values()) {
            for (CrowdMember unit : scene.army.units) {
                if (unit.status() == status) {
                    drawDisc(painter, unit.body(), 0.42, UNIT_COLOURS[status.ordinal()]);
                }
            }
        }
    }

    private static void drawDisc(Painter painter, Body body, double share, int argb) {
        painter.fillCircle(body.centerX(), body.centerY(), body.width() * share, argb);
    }

    private static void drawRaider(Painter painter, Body body) {
        drawDiamond(painter, body.centerX(), body.centerY(), body.width() * 0.85, INK);
        drawDiamond(painter, body.centerX(), body.centerY(), body.width() * 0.62, RAIDER);
    }

    private static void drawDiamond(Painter painter, double x, double y, double radius, int argb) {
        painter.fillPolygon(new double[] {x - radius, y, x, y - radius, x + radius, y, x, y + radius}, argb);
    }

    private static void drawShot(Painter painter, Shot shot) {
        int fade = (255 - 255 * shot.age / Shot.FRAMES) << 24;
        painter.line(shot.fromX, shot.fromY, shot.toX, shot.toY, 2, fade | (WHITE & 0xFFFFFF));
        painter.fillCircle(shot.toX, shot.toY, 6 + shot.age * 0.6, fade | (RAIDER & 0xFFFFFF));
    }

    private void drawFlag(Painter painter, double x, double y, int argb) {
        double top = y - tile;
        painter.line(x, y, x, top, 3, INK);
        painter.fillPolygon(
                new double[] {x, top - 2, x + tile * 0.7 + 4, top + tile * 0.25, x, top + tile * 0.5 + 2}, INK);
        painter.fillPolygon(
                new double[] {x + 1, top + 1, x + tile * 0.7 - 2, top + tile * 0.25, x + 1, top + tile * 0.5 - 1},
                argb);
    }

    private void drawPointer(Painter painter) {
        Marquee box = scene.marquee;
        if (box.isBox()) {
            painter.fillRect(box.x(), box.y(), box.width(), box.height(), 0x30FFFFFF);
            painter.strokeRect(box.x(), box.y(), box.width(), box.height(), WHITE);
        }
        if (!scene.pointer.isShown()) {
            return;
        }
        if (scene.isBuilding) {
            int x = level.tileXAt(scene.pointer.x()) * tile;
            int y = level.tileYAt(scene.pointer.y()) * tile;
            painter.fillRect(x, y, tile, tile, 0x70FFFFFF);
            painter.strokeRect(x, y, tile, tile, INK);
        } else {
            painter.strokeCircle(scene.pointer.x(), scene.pointer.y(), 9, INK);
            painter.strokeCircle(scene.pointer.x(), scene.pointer.y(), 7, WHITE);
        }
    }
}
