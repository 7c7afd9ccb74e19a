package io.github.tilebits.playground.sight;

import io.github.tilebits.playground.Painter;
import io.github.tilebits.playground.View;
import io.github.tilebits.terrain.TileGrid;

/** Draws a {@link SightScene}. */
public final class SightView implements View {
    private static final int TILE = Dungeon.TILE;
    private static final int DARK = 0xFF0B0D16;
    private static final int SEEN_THROUGH_WALL = 0xFFFF4FD8;
    private static final int WRONGLY_HIDDEN = 0xFF3FC8FF;

    private final SightScene scene;

    /** How lit each tile is, from 0 to 1. It trails the field of view, so that shadows do not flicker. */
    private final double[][] glow;

    /** A view of the given scene. */
    public SightView(SightScene scene) {
        this.scene = scene;
        glow = new double[scene.level.width()][scene.level.height()];
    }

    @Override
    public void draw(Painter painter) {
        TileGrid level = scene.level;
        painter.fillRect(0, 0, Painter.WIDTH, Painter.HEIGHT, DARK);
        for (int y = 0; y < level.height(); y++) {
            for (int x = 0; x < level.width(); x++) {
                if (scene.explored.isSolid(x, y)) {
                    drawTile(painter, x, y);
                }
                if (scene.classic && scene.misjudged.isSolid(x, y)) {
                    mark(painter, x * TILE, y * TILE, scene.view.isVisible(x, y) ? WRONGLY_HIDDEN : SEEN_THROUGH_WALL);
                }
            }
        }
        drawAim(painter);
        drawEnemies(painter);
        painter.fillCircle(scene.player.centerX(), scene.player.centerY(), 15, 0x30FFF2C0);
        painter.fillCircle(scene.player.centerX(), scene.player.centerY(), 8, DARK);
        painter.fillCircle(scene.player.centerX(), scene.player.centerY(), 6.5, 0xFFFFFFFF);
        if (scene.classic) {
            drawLegend(painter);
        }
    }

    private void drawTile(Painter painter, int x, int y) {
        double dx = scene.level.centerX(x) - scene.player.centerX();
        double dy = scene.level.centerY(y) - scene.player.centerY();
        double torch = 0.35 + 0.65 / (1 + (dx * dx + dy * dy) / 30_000);
        glow[x][y] += ((scene.view.isVisible(x, y) ? torch : 0) - glow[x][y]) * 0.3;
        double light = glow[x][y];
        if (scene.level.isSolid(x, y)) {
            painter.fillRect(x * TILE, y * TILE, TILE, TILE, mix(0xFF39415C, 0xFFFFEBC4, light));
            if (!scene.level.isSolid(x, y + 1)) {
                painter.fillRect(x * TILE, y * TILE + 14, TILE, 6, mix(0xFF262C42, 0xFFC09A66, light));
            }
        } else {
            int stone = (x + y) % 2 == 0 ? 0xFF93682F : 0xFF8A602B;
            painter.fillRect(x * TILE, y * TILE, TILE - 1, TILE - 1, mix(0xFF171B2B, stone, light));
        }
    }

    /** The tiles that the line in use walks on its way to the cursor. */
    private void drawAim(Painter painter) {
        int fromX = scene.playerTileX();
        int fromY = scene.playerTileY();
        boolean clear = scene.sight().forEachTileUntilBlocked(fromX, fromY, scene.cursorX, scene.cursorY, (x, y) -> {
            painter.fillCircle(scene.level.centerX(x), scene.level.centerY(y), 1.8, 0x90FFFFFF);
            return true;
        });
        painter.strokeRect(scene.cursorX * TILE, scene.cursorY * TILE, TILE, TILE, clear ? 0xFF8CF5A0 : 0xFF8A90A8);
    }

    private void drawEnemies(Painter painter) {
        Crowd enemies = scene.enemies;
        for (int i = 0; i < enemies.size; i++) {
            double x = enemies.xs[i];
            double y = enemies.ys[i];
            if (!enemies.visible[i]) {
                if (scene.showHidden) {
                    painter.fillRect(x - 1.5, y - 1.5, 3, 3, 0xFF6F7BA8);
                }
            } else if (enemies.size > 600) {
                painter.fillRect(x - 1.5, y - 1.5, 3, 3, 0xFFFF5A4F);
            } else {
                double eyesX = x + 2 * enemies.speedXs[i];
                double eyesY = y + 2 * enemies.speedYs[i];
                painter.fillCircle(x, y, 6.5, 0xFF3A0D10);
                painter.fillCircle(x, y, 5.5, 0xFFFF5A4F);
                painter.fillRect(eyesX - 3, eyesY - 2, 2, 3, 0xFFFFFFFF);
                painter.fillRect(eyesX + 1, eyesY - 2, 2, 3, 0xFFFFFFFF);
            }
        }
    }

    private static void drawLegend(Painter painter) {
        painter.fillRect(0, 518, Painter.WIDTH, 22, 0xD00B0D16);
        painter.text("The classic line", 10, 534, 0xFFFFFFFF);
        mark(painter, 170, 519, SEEN_THROUGH_WALL);
        painter.text("sees through a wall", 194, 534, SEEN_THROUGH_WALL);
        mark(painter, 380, 519, WRONGLY_HIDDEN);
        painter.text("misses a tile in plain view", 404, 534, WRONGLY_HIDDEN);
    }

    private static void mark(Painter painter, int x, int y, int argb) {
        painter.fillRect(x + 2, y + 2, TILE - 5, TILE - 5, argb & 0x60FFFFFF);
        painter.strokeRect(x + 2, y + 2, TILE - 5, TILE - 5, argb);
    }

    private static int mix(int from, int to, double share) {
        int argb = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            int start = from >> shift & 0xFF;
            int end = to >> shift & 0xFF;
            argb |= (int) (start + (end - start) * share) << shift;
        }
        return argb;
    }
}
