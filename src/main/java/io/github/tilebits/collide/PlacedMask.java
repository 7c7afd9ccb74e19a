package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.MaskProxy;
import io.github.tilebits.collide.internal.SpatialHash;
import io.github.tilebits.terrain.BitmapMask;

/**
 * A shape in a {@link MaskIndex}, with the caller's object. Changing it keeps its place in the order of results.
 *
 * @param <T> the type of the caller's object
 */
public final class PlacedMask<T> {
    final MaskProxy<PlacedMask<T>> proxy;

    private final T value;

    PlacedMask(SpatialHash<PlacedMask<T>> hash, BitmapMask shape, int x, int y, T value) {
        this.value = value;
        proxy = new MaskProxy<>(hash, this, shape, x, y);
    }

    /** The object that was added with the shape. */
    public T value() {
        return value;
    }

    /** The shape itself, not a copy. */
    public BitmapMask shape() {
        return proxy.shape;
    }

    /** The world x of the shape's pixel (0, 0). */
    public int x() {
        return proxy.x;
    }

    /** The world y of the shape's pixel (0, 0). */
    public int y() {
        return proxy.y;
    }

    /**
     * Puts the shape's pixel (0, 0) at a world pixel.
     *
     * @throws IllegalArgumentException if the position or the shape's bounds there are outside the world
     * @throws IllegalStateException if it has been removed
     */
    public void setPosition(int newX, int newY) {
        proxy.setPosition(newX, newY);
    }

    /**
     * Puts another shape at the same position, such as the next frame of an animation.
     *
     * @throws IllegalArgumentException if that shape's bounds would leave the world
     * @throws IllegalStateException if it has been removed
     */
    public void setShape(BitmapMask newShape) {
        proxy.setShape(newShape);
    }

    /** Takes it out of the index. Doing so again has no effect. */
    public void remove() {
        proxy.remove();
    }

    /** Whether it has been taken out of the index. */
    public boolean isRemoved() {
        return proxy.isRemoved();
    }

    @Override
    public String toString() {
        return value + " at (" + x() + ", " + y() + ")";
    }
}
