package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.terrain.BitmapMask;
import org.jspecify.annotations.Nullable;

/**
 * A movable shape that bodies stand on or run into; {@link Platforms} makes it. Its position keeps fractions, but it is
 * solid at whole pixels.
 */
public final strictfp class Platform {
    /** The set that made it, which is not the game's {@link #owner()}. */
    final Platforms owner;

    final PlatformState state;

    private @Nullable Object gameObject;

    Platform(Platforms owner, BitmapMask shape, double x, double y, boolean oneWay) {
        this.owner = owner;
        state = new PlatformState(this, owner.hash, shape, Fixed16.position("x", x), Fixed16.position("y", y), oneWay);
    }

    static @Nullable Platform of(@Nullable PlatformState state) {
        return state == null ? null : (Platform) state.handle;
    }

    /** The world x of the shape's pixel (0, 0), with its fraction. */
    public double x() {
        return Fixed16.toPixels(state.exactX);
    }

    /** The world y of the shape's pixel (0, 0), with its fraction. */
    public double y() {
        return Fixed16.toPixels(state.exactY);
    }

    /** The whole x at which it is solid, and should be drawn. */
    public int pixelX() {
        return state.x;
    }

    /** The whole y at which it is solid, and should be drawn. */
    public int pixelY() {
        return state.y;
    }

    /** The shape itself, not a copy: its edits show at once. */
    public BitmapMask shape() {
        return state.shape;
    }

    /**
     * Puts another shape at the same position, such as the next frame of an animation, without carrying or pushing any
     * body. The shape is not copied.
     *
     * @throws IllegalArgumentException if that shape's bounds would leave the world
     * @throws IllegalStateException if it has been removed
     */
    public void setShape(BitmapMask shape) {
        state.setShape(shape);
    }

    /** The game's object for this platform; null at first. */
    public @Nullable Object owner() {
        return gameObject;
    }

    /** Attaches an object of the game, to tell what was stood on or hit. Snapshots leave it alone. */
    public void setOwner(@Nullable Object newOwner) {
        gameObject = newOwner;
    }

    /** Whether it holds only feet that come from above. */
    public boolean isOneWay() {
        return state.oneWay;
    }

    /**
     * Puts it somewhere at once, without carrying or pushing any body. It is then solid at the nearest pixel, with
     * halves rounded to even.
     *
     * @throws IllegalArgumentException if the position or the shape's bounds there are outside the world
     * @throws IllegalStateException if it has been removed
     */
    public void setPosition(double x, double y) {
        state.place(Fixed16.position("x", x), Fixed16.position("y", y));
    }

    /** Takes it out of its {@link Platforms}. Doing so again has no effect. */
    public void remove() {
        owner.remove(this);
    }

    /** Whether it has been taken out, by {@link #remove} or by restoring a snapshot that lacks it. */
    public boolean isRemoved() {
        return state.isRemoved();
    }

    @Override
    public String toString() {
        return (isOneWay() ? "one-way" : "solid") + " platform of " + shape().width() + "x" + shape().height()
                + " pixels";
    }
}
