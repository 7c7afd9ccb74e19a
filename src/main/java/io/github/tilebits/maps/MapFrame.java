package io.github.tilebits.maps;

import io.github.tilebits.masks.MaskTransforms;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;

/** Converts a level's coordinates from the editor's, where y points down, to the game's. */
final strictfp class MapFrame {
    static final MapFrame Y_DOWN = new MapFrame(Down.POSITIVE_Y, 0);

    final Down down;
    final boolean flipped;

    /** With y up, the editor's y becomes {@code height - y}. */
    final int height;

    MapFrame(Down down, int height) {
        this.down = down;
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

    /** The smallest row of a span of pixels or cells. It converts either way. */
    long firstRow(long first, int rows) {
        return flipped ? height - first - rows : first;
    }

    LevelRect toGame(LevelRect box) {
        return box.moved(0, firstRow(box.top, box.height()) - box.top);
    }

    BitmapMask toGame(BitmapMask mask) {
        int top = (int) firstRow(mask.minY(), mask.height());
        return flipped ? MaskTransforms.moveTo(MaskTransforms.flipY(mask), mask.minX(), top) : mask;
    }
}
