package io.github.tilebits.maps;

import io.github.tilebits.masks.MaskTransforms;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;

/** Converts a level's coordinates from the editor's, where y points down, to the game's. */
final strictfp class MapFrame {
    final boolean flipped;

    /** In pixels. With y up, the editor's y becomes {@code height - y}. */
    final int height;

    private final AffineTransform editorToGame;

    MapFrame(Down down, int height) {
        flipped = down == Down.NEGATIVE_Y;
        this.height = height;
        editorToGame = flipped ? AffineTransform.IDENTITY.scale(1, -1).translate(0, height) : AffineTransform.IDENTITY;
    }

    /** The game's smallest row index of a span of the editor's rows. {@code rowHeight} must divide {@link #height}. */
    int firstRow(int first, int rows, int rowHeight) {
        return flipped ? height / rowHeight - first - rows : first;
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

    void applyTo(MapObject object) {
        object.editorToGame = editorToGame;
        object.rotationDegrees = signed(object.rotationDegrees);
    }

    LevelRect toGame(LevelRect pixels) {
        return flipped ? pixels.moved(0, height - 2 * pixels.top - pixels.height()) : pixels;
    }

    BitmapMask toGame(BitmapMask mask) {
        return flipped
                ? MaskTransforms.moveTo(
                        MaskTransforms.flipY(mask), mask.minX(), firstRow(mask.minY(), mask.height(), 1))
                : mask;
    }
}
