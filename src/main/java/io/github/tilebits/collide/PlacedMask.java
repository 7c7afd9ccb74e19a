package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.Proxy;
import io.github.tilebits.collide.internal.SpatialHash;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.terrain.BitmapMask;

/**
 * A shape in a {@link MaskIndex}, with the caller's object. Changing it keeps its place in the order of results.
 *
 * @param <T> the type of the caller's object
 */
public final class PlacedMask<T> {
    final Proxy<PlacedMask<T>> proxy = new Proxy<>();
    final MaskLayer pixels;

    /** Rises with each mask that is added, and is the order of results. */
    long order;

    private final SpatialHash<PlacedMask<T>> hash;
    private final T value;

    PlacedMask(SpatialHash<PlacedMask<T>> hash, BitmapMask shape, int x, int y, T value) {
        this.hash = hash;
        this.value = value;
        pixels = new MaskLayer(shape);
        place(shape, x, y);
    }

    /** The object that was added with the shape. */
    public T value() {
        return value;
    }

    /** The shape itself, not a copy. */
    public BitmapMask shape() {
        return pixels.shape;
    }

    /** The world x of the shape's pixel (0, 0). */
    public int x() {
        return proxy.minX - shape().minX();
    }

    /** The world y of the shape's pixel (0, 0). */
    public int y() {
        return proxy.minY - shape().minY();
    }

    /**
     * Puts the shape's pixel (0, 0) at a world pixel.
     *
     * @throws IllegalArgumentException if the position or the shape's bounds there are outside the world
     * @throws IllegalStateException if it has been removed
     */
    public void setPosition(int newX, int newY) {
        requirePresent();
        place(shape(), newX, newY);
    }

    /**
     * Puts another shape at the same position, such as the next frame of an animation.
     *
     * @throws IllegalArgumentException if that shape's bounds would leave the world
     * @throws IllegalStateException if it has been removed
     */
    public void setShape(BitmapMask newShape) {
        requirePresent();
        place(newShape, x(), y());
    }

    /** Takes it out of the index. Doing so again has no effect. */
    public void remove() {
        hash.remove(proxy);
    }

    /** Whether it has been taken out of the index. */
    public boolean isRemoved() {
        return proxy.isRemoved();
    }

    @Override
    public String toString() {
        return value + " at (" + x() + ", " + y() + ")";
    }

    /**
     * Changes both at once, since either shape may be out of the world at the other's place. One that was removed comes
     * back. If it throws, nothing has changed.
     */
    void place(BitmapMask shape, int x, int y) {
        requireInWorld("x", x, shape.minX(), shape.width());
        requireInWorld("y", y, shape.minY(), shape.height());
        pixels.show(shape, x, y);
        hash.put(proxy, this, x + shape.minX(), y + shape.minY(), shape.width(), shape.height());
    }

    /** Whether a rectangle that meets the bounds, corners included, holds a solid pixel. */
    boolean anySolid(int x0, int y0, int x1, int y1) {
        return pixels.any(
                Math.max(x0, proxy.minX), Math.max(y0, proxy.minY), Math.min(x1, proxy.maxX), Math.min(y1, proxy.maxY));
    }

    private void requirePresent() {
        if (isRemoved()) {
            throw new IllegalStateException(value + " has been removed, and cannot be changed; add it again");
        }
    }

    private static void requireInWorld(String name, int position, int first, int length) {
        int least = -World.LIMIT - Math.min(first, 0);
        int most = World.LIMIT - Math.max(first + length, 0);
        if (position < least || position > most) {
            throw Require.failure(name, "from " + least + " to " + most + " to keep the shape in the world", position);
        }
    }
}
