package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.SpatialHash;
import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.terrain.BitmapMask;
import org.jspecify.annotations.Nullable;

/**
 * A movable shape that bodies stand on or run into; {@link Platforms} makes it. Its position keeps fractions, but it is
 * solid at whole pixels.
 */
public final strictfp class Platform {
    final PlacedMask<Platform> mask;
    final Roster<Platform> roster;

    // In 1/65536 pixel.
    long exactX;
    long exactY;

    private @Nullable Object owner;

    Platform(
            SpatialHash<PlacedMask<Platform>> hash,
            Roster<Platform> roster,
            BitmapMask shape,
            double x,
            double y,
            boolean oneWay) {
        this.roster = roster;
        exactX = Fixed16.position("x", x);
        exactY = Fixed16.position("y", y);
        mask = new PlacedMask<>(hash, shape, nearestPixel(exactX), nearestPixel(exactY), this);
        mask.pixels.oneWay = oneWay;
        mask.order = roster.add(this);
    }

    /** The world x of the shape's pixel (0, 0), with its fraction. */
    public double x() {
        return Fixed16.toPixels(exactX);
    }

    /** The world y of the shape's pixel (0, 0), with its fraction. */
    public double y() {
        return Fixed16.toPixels(exactY);
    }

    /** The whole x at which it is solid, and should be drawn. */
    public int pixelX() {
        return mask.x();
    }

    /** The whole y at which it is solid, and should be drawn. */
    public int pixelY() {
        return mask.y();
    }

    /** The shape itself, not a copy: its edits show at once. */
    public BitmapMask shape() {
        return mask.shape();
    }

    /**
     * Puts another shape at the same position, such as the next frame of an animation, without carrying or pushing any
     * body. The shape is not copied.
     *
     * @throws IllegalArgumentException if that shape's bounds would leave the world
     * @throws IllegalStateException if it has been removed
     */
    public void setShape(BitmapMask shape) {
        mask.setShape(shape);
    }

    /** The game's object for this platform; null at first. */
    public @Nullable Object owner() {
        return owner;
    }

    /** Attaches an object of the game, to tell what was stood on or hit. Snapshots leave it alone. */
    public void setOwner(@Nullable Object newOwner) {
        owner = newOwner;
    }

    /** Whether it holds only feet that come from above. */
    public boolean isOneWay() {
        return mask.pixels.oneWay;
    }

    /**
     * Puts it somewhere at once, without carrying or pushing any body. It is then solid at the nearest pixel, with
     * halves rounded to even.
     *
     * @throws IllegalArgumentException if the position or the shape's bounds there are outside the world
     * @throws IllegalStateException if it has been removed
     */
    public void setPosition(double x, double y) {
        long newX = Fixed16.position("x", x);
        long newY = Fixed16.position("y", y);
        place(newX, newY, nearestPixel(newX), nearestPixel(newY));
    }

    /** Takes it out of its {@link Platforms}. Doing so again has no effect. */
    public void remove() {
        if (!isRemoved()) {
            mask.remove();
            roster.remove(mask.order);
        }
    }

    /** Whether it has been taken out, by {@link #remove} or by restoring a snapshot that lacks it. */
    public boolean isRemoved() {
        return mask.isRemoved();
    }

    @Override
    public String toString() {
        return (isOneWay() ? "one-way" : "solid") + " platform of " + shape().width() + "x" + shape().height()
                + " pixels at (" + mask.x() + ", " + mask.y() + ")";
    }

    /** If it throws, nothing has changed. */
    void place(long newExactX, long newExactY, int pixelX, int pixelY) {
        mask.setPosition(pixelX, pixelY);
        exactX = newExactX;
        exactY = newExactY;
    }

    private static int nearestPixel(long exact) {
        return (int) Doubles.round(Fixed16.toPixels(exact));
    }
}
