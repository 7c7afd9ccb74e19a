package io.github.tilebits.collide.internal;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;

/**
 * A mask at a place in the world. A change that throws leaves it as it was.
 *
 * @param <T> what a query reports for it
 */
public final class MaskProxy<T> extends Proxy<T> {
    public BitmapMask shape;
    public Chunks chunks;

    // Where the shape's pixel (0, 0) is.
    public int x;
    public int y;

    private final SpatialHash<T> hash;
    private final T value;

    /** Adds it to the hash. */
    public MaskProxy(SpatialHash<T> hash, T value, BitmapMask shape, int x, int y) {
        this.hash = hash;
        this.value = value;
        this.shape = shape;
        chunks = Backing.of(shape);
        place(shape, x, y);
    }

    @Override
    protected T value() {
        return value;
    }

    public void setPosition(int newX, int newY) {
        requirePresent();
        place(shape, newX, newY);
    }

    public void setShape(BitmapMask newShape) {
        requirePresent();
        place(newShape, x, y);
    }

    /**
     * Changes both at once, since either shape may be out of the world at the other's place. One that was removed comes
     * back.
     */
    @SuppressWarnings("ReferenceEquality") // A mask with equal pixels is another shape, whose edits would not show.
    public void place(BitmapMask newShape, int newX, int newY) {
        requireInWorld("x", newX, newShape.minX(), newShape.width());
        requireInWorld("y", newY, newShape.minY(), newShape.height());
        if (newShape != shape) {
            hash.remove(this);
            shape = newShape;
            chunks = Backing.of(shape);
        }
        x = newX;
        y = newY;
        minX = newX + shape.minX();
        minY = newY + shape.minY();
        maxX = minX + shape.width() - 1;
        maxY = minY + shape.height() - 1;
        if (isRemoved()) {
            hash.insert(this);
        } else {
            hash.moved(this);
        }
    }

    public void remove() {
        hash.remove(this);
    }

    /** Whether a rectangle that meets the bounds holds a solid pixel. */
    public boolean anySolid(int x0, int y0, int x1, int y1) {
        int left = Math.max(x0, minX) - x;
        int top = Math.max(y0, minY) - y;
        return chunks.anySolid(left, top, Math.min(x1, maxX) - x, Math.min(y1, maxY) - y);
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
