package io.github.tilebits.playground.walk;

import io.github.tilebits.masks.MaskDrawing;
import io.github.tilebits.nav.Spine;
import io.github.tilebits.terrain.BitmapMask;

/** The level: a furnished flat, seen from above. A game would read these masks from images. */
final class Room {
    static final int WIDTH = 960;
    static final int HEIGHT = 540;

    final BitmapMask walls = new BitmapMask(WIDTH, HEIGHT);
    final BitmapMask furniture = new BitmapMask(WIDTH, HEIGHT);
    final BitmapMask plants = new BitmapMask(WIDTH, HEIGHT);

    /** All that a walker must go round. */
    final BitmapMask solid = new BitmapMask(WIDTH, HEIGHT);

    Room() {
        walls.fillRect(0, 0, WIDTH, HEIGHT);
        walls.eraseRect(20, 20, 920, 500);
        walls.fillRect(300, 20, 16, 330);
        walls.eraseRect(300, 90, 16, 30); // a short cut for small bodies only
        walls.fillRect(640, 170, 16, 350);
        walls.fillRect(640, 170, 190, 16);
        MaskDrawing.fillPolygon(walls, 860, 20, 940, 20, 940, 100);

        furniture.fillRect(20, 220, 150, 44);
        furniture.fillRect(60, 20, 130, 28);
        furniture.fillCircle(480, 270, 54);
        furniture.fillRect(390, 490, 170, 30);
        MaskDrawing.fillLine(furniture, 750, 400, 810, 340, 46);

        plants.fillCircle(40, 500, 26);
        plants.fillCircle(920, 500, 26);
        plants.fillCircle(674, 204, 24);

        solid.stamp(walls, 0, 0);
        solid.stamp(furniture, 0, 0);
        solid.stamp(plants, 0, 0);
    }

    /** Such as a designer might place at first: a loop through both doors, a tail, and a few blind spots. */
    static Spine placedSpine() {
        double[] nodes = {110, 130, 236, 190, 236, 410, 390, 410, 390, 105, 590, 135, 870, 135, 870, 260, 236, 105};
        return Spine.branching(nodes, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 0, 8, 8, 4);
    }
}
