package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.MaskProxy;
import io.github.tilebits.collide.internal.SpatialHash;
import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.terrain.BitmapMask;

/** A moving platform. It is solid at whole pixels, and keeps its exact place beside them. */
public final strictfp class PlatformState extends MaskProxy<PlatformState> {
    /** The object by which the game knows it. */
    public final Object handle;

    public final boolean oneWay;

    // In 1/65536 pixel.
    public long exactX;
    public long exactY;

    public PlatformState(
            Object handle,
            SpatialHash<PlatformState> hash,
            BitmapMask shape,
            long exactX,
            long exactY,
            boolean oneWay) {
        super(hash, shape, nearestPixel(exactX), nearestPixel(exactY));
        this.handle = handle;
        this.oneWay = oneWay;
        this.exactX = exactX;
        this.exactY = exactY;
    }

    @Override
    protected PlatformState value() {
        return this;
    }

    /** Makes it solid at the nearest pixel, with halves rounded to even. */
    public void place(long newExactX, long newExactY) {
        place(newExactX, newExactY, nearestPixel(newExactX), nearestPixel(newExactY));
    }

    /** If it throws, nothing has changed. */
    public void place(long newExactX, long newExactY, int pixelX, int pixelY) {
        setPosition(pixelX, pixelY);
        exactX = newExactX;
        exactY = newExactY;
    }

    @Override
    public String toString() {
        return handle + " at (" + x + ", " + y + ")";
    }

    private static int nearestPixel(long exact) {
        return (int) Doubles.round(Fixed16.toPixels(exact));
    }
}
