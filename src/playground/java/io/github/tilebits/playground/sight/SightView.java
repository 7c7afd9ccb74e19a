package io.github.tilebits.playground.sight;

import io.github.tilebits.playground.Painter;
import io.github.tilebits.playground.Scene;
import io.github.tilebits.playground.View;
import io.github.tilebits.sight.VisibilityPolygon;
import io.github.tilebits.terrain.TileGrid;

/** Draws a {@link SightScene}. */
public final class SightView implements View {
    private static final int TILE = Dungeon.TILE;
    private static final int DARK = 0xFF0B0D16;
    private static final int WHITE = 0xFFFFFFFF;
    private static final int TORCH = 0x40FFB45A;
    private static final int SEEN_THROUGH_WALL = 0xFFFF4FD8;
    private static final int WRONGLY_HIDDEN = 0xFF3FC8FF;

    private final SightScene scene;

    /** A view of the given scene. */
    public SightView(SightScene scene) {
        this.scene = scene;
    }

    @Override
    public Scene scene() {
        return scene;
    }

    @Override
    public double focusX() {
        return scene.player.centerX();
    }

    @Override
    public void draw(Painter painter) {
        drawTiles(painter);
        drawLights(painter);
        if (scene.classic) {
            drawClassicSight(painter);
        } else {
            drawTorch(painter);
        }
        if (scene.aiming) {
            drawAim(painter);
        }
        drawEnemies(painter);
        for (Guard guard : scene.guards) {
            drawGuard(painter, guard);
        }
        painter.fillCircle(scene.player.centerX(), scene.player.centerY(), 9, DARK);
        painter.fillCircle(scene.player.centerX(), scene.player.centerY(), 7, WHITE);
    }

    /** What the player has not yet seen is darker. */
    private void drawTiles(Painter painter) {
        TileGrid level = scene.level;
        for (int y = 0; y < level.height(); y++) {
            for (int x = 0; x < level.width(); x++) {
                boolean known = scene.explored.isSolid(x, y);
                if (!level.isSolid(x, y)) {
                    painter.fillRect(x * TILE, y * TILE, TILE - 1, TILE - 1, known ? 0xFF262B3F : 0xFF181C2B);
                } else if (bordersFloor(x, y)) {
                    painter.fillRect(x * TILE, y * TILE, TILE, TILE, known ? 0xFF8C97BD : 0xFF434C6B);
                    if (!level.isSolid(x, y + 1)) {
                        painter.fillRect(x * TILE, y * TILE + 14, TILE, 6, known ? 0xFF5B658A : 0xFF2F3650);
                    }
                }
            }
        }
    }

    private boolean bordersFloor(int x, int y) {
        for (int i = 0; i < 9; i++) {
            int nearX = x - 1 + i % 3;
            int nearY = y - 1 + i / 3;
            if (Dungeon.isInsideOuterWall(scene.level, nearX, nearY) && !scene.level.isSolid(nearX, nearY)) {
                return true;
            }
        }
        return false;
    }

    /** A glow close by, and a dim light as far as the player sees, so that no enemy in sight stands in the dark. */
    private void drawTorch(Painter painter) {
        double[] outline = outline(scene.torch);
        painter.fillPolygon(outline, TORCH);
        painter.light(outline, scene.player.centerX(), scene.player.centerY(), 280, 0xA0FFB45A);
    }

    private void drawLights(Painter painter) {
        for (Lamp lamp : scene.lamps) {
            painter.light(outline(lamp.light), lamp.x, lamp.y, Lamp.RANGE, lamp.colour);
            painter.fillCircle(lamp.x, lamp.y, 8, lamp.colour);
            painter.fillCircle(lamp.x, lamp.y, 4, WHITE);
        }
        for (Guard guard : scene.guards) {
            // A cone does not fade out, since a guard sees as well at its far end.
            int colour = guard.seesPlayer ? 0xB0FF2020 : 0x78B8F040;
            painter.light(outline(guard.cone), guard.walker.x(), guard.walker.y(), 1.7 * Guard.RANGE, colour);
        }
    }

    private static double[] outline(VisibilityPolygon polygon) {
        double[] xy = new double[2 * polygon.size()];
        for (int i = 0; i < polygon.size(); i++) {
            xy[2 * i] = polygon.x(i);
            xy[2 * i + 1] = polygon.y(i);
        }
        return xy;
    }

    /** The classic line sees whole tiles, so those are lit. Its mistakes are framed. */
    private void drawClassicSight(Painter painter) {
        for (int y = 0; y < scene.level.height(); y++) {
            for (int x = 0; x < scene.level.width(); x++) {
                boolean seen = scene.seenByClassic.isSolid(x, y);
                if (seen) {
                    painter.fillRect(x * TILE, y * TILE, TILE, TILE, 0x68FFB45A);
                }
                if (!scene.level.isSolid(x, y) && seen != scene.view.isVisible(x, y)) {
                    int argb = seen ? SEEN_THROUGH_WALL : WRONGLY_HIDDEN;
                    painter.fillRect(x * TILE + 2, y * TILE + 2, TILE - 5, TILE - 5, argb & 0x80FFFFFF);
                    painter.strokeRect(x * TILE + 2, y * TILE + 2, TILE - 5, TILE - 5, argb);
                }
            }
        }
    }

    /** The cursor, and the tiles that the classic line walks on its way there. */
    private void drawAim(Painter painter) {
        if (scene.classic) {
            int fromX = scene.playerTileX();
            int fromY = scene.playerTileY();
            scene.classicSight.forEachTileUntilBlocked(fromX, fromY, scene.cursorX, scene.cursorY, (x, y) -> {
                painter.fillCircle(scene.level.centerX(x), scene.level.centerY(y), 2.2, WHITE);
                return true;
            });
        }
        painter.strokeRect(scene.cursorX * TILE, scene.cursorY * TILE, TILE, TILE, WHITE);
        painter.strokeRect(scene.cursorX * TILE - 1, scene.cursorY * TILE - 1, TILE + 2, TILE + 2, WHITE);
    }

    private static void drawGuard(Painter painter, Guard guard) {
        double x = guard.walker.x();
        double y = guard.walker.y();
        painter.fillCircle(x, y, 9, DARK);
        painter.fillCircle(x, y, 7.5, guard.seesPlayer ? 0xFFFF9A8A : 0xFFB8F040);
        drawEyes(painter, x + 3 * Math.cos(guard.facing), y + 3 * Math.sin(guard.facing), DARK);
    }

    private void drawEnemies(Painter painter) {
        Enemies enemies = scene.enemies;
        for (int i = 0; i < enemies.size; i++) {
            double x = enemies.xs[i];
            double y = enemies.ys[i];
            if (!enemies.visible[i]) {
                if (scene.showHidden) {
                    painter.fillRect(x - 2, y - 2, 4, 4, 0xFF8F9BC8);
                }
            } else if (enemies.size > 600) {
                painter.fillRect(x - 1.5, y - 1.5, 3, 3, 0xFFFF5A4F);
            } else {
                painter.fillCircle(x, y, 6.5, 0xFF3A0D10);
                painter.fillCircle(x, y, 5.5, 0xFFFF5A4F);
                drawEyes(painter, x + 2 * enemies.speedXs[i], y + 2 * enemies.speedYs[i], WHITE);
            }
        }
    }

    private static void drawEyes(Painter painter, double x, double y, int argb) {
        painter.fillRect(x - 3, y - 2, 2, 3, argb);
        painter.fillRect(x + 1, y - 2, 2, 3, argb);
    }
}
