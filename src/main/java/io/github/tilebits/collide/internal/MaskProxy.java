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
public abstract class MaskProxy<T> extends Proxy<T> {
    public BitmapMask shape;
    public Chunks chunks;

    // Where the shape's pixel (0, 0) is.
    public int x;
    public int y;

    private final SpatialHash<T> hash;

    /** It has its place in the order of results, but counts as removed until it is inserted. */
    protected MaskProxy(SpatialHash<T> hash, BitmapMask shape, int x, int y) {
        requireInWorld(shape, x, y);
        this.hash = hash;
        this.shape = shape;
        chunks = Backing.of(shape);
        order = hash.nextOrder();
        locate(x, y);
    }

    public final void setPosition(int newX, int newY) {
        requirePresent();
        requireInWorld(shape, newX, newY);
        locate(newX, newY);
        hash.moved(this);
    }

    public final void setShape(BitmapMask newShape) {
        setShape(newShape, x, y);
    }

    /** Changes both at once, since either shape may be out of the world at the other's place. */
    public final void setShape(BitmapMask newShape, int newX, int newY) {
        requirePresent();
        requireInWorld(newShape, newX, newY);
        hash.remove(this);
        shape = newShape;
        chunks = Backing.of(shape);
        locate(newX, newY);
        hash.insert(this);
    }

    public final void remove() {
        hash.remove(this);
    }

    /** Whether a rectangle that meets the bounds holds a solid pixel. */
    public final boolean anySolid(int x0, int y0, int x1, int y1) {
        int left = Math.max(x0, minX) - x;
        int top = Math.max(y0, minY) - y;
        return chunks.anySolid(left, top, Math.min(x1, maxX) - x, Math.min(y1, maxY) - y);
    }

    private void locate(int newX, int newY) {
        x = newX;
        y = newY;
        minX = newX + shape.minX();
        minY = newY + shape.minY();
        maxX = minX + shape.width() - 1;
        maxY = minY + shape.height() - 1;
    }

    private void requirePresent() {
        if (isRemoved()) {
            throw new IllegalStateException(this + " has been removed, and cannot be changed; add it again");
        }
    }

    private static void requireInWorld(BitmapMask shape, int x, int y) {
        requireInWorld("x", x, shape.minX(), shape.width());
        requireInWorld("y", y, shape.minY(), shape.height());
    }

    private static void requireInWorld(String name, int position, int first, int length) {
        int least = -World.LIMIT - Math.min(first, 0);
        int most = World.LIMIT - Math.max(first + length, 0);
        if (position < least || position > most) {
            throw Require.failure(name, "from " + least + " to " + most + " to keep the shape in the world", position);
        }
    }
}
