package io.github.tilebits.maps;

import io.github.tilebits.masks.MaskTransforms;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;

/** Converts a level's coordinates from the editor's, where y points down, to the game's. */
final strictfp class MapFrame {
    static final MapFrame Y_DOWN = new MapFrame(Down.POSITIVE_Y, 0);

    final boolean flipped;

    /** In pixels. With y up, the editor's y becomes {@code height - y}. */
    final int height;

    MapFrame(Down down, int height) {
        flipped = down == Down.NEGATIVE_Y;
        this.height = height;
    }

    double y(double editorY) {
        return flipped ? height - editorY : editorY;
    }

    /** Converts a y distance or an angle: negates it if y is up. */
    double signed(double alongY) {
        return flipped ? 0 - alongY : alongY;
    }

    /** The game's y of the level's origin in a world, from the editor's. With y up, a world's y is negated. */
    int originInWorld(int editorY) {
        return flipped ? -editorY - height : editorY;
    }

    LevelRect toGame(LevelRect pixels) {
        return flipped ? pixels.moved(0, height - 2 * pixels.top - pixels.height()) : pixels;
    }

    BitmapMask toGame(BitmapMask mask) {
        int top = height - mask.minY() - mask.height();
        return flipped ? MaskTransforms.moveTo(MaskTransforms.flipY(mask), mask.minX(), top) : mask;
    }
}
