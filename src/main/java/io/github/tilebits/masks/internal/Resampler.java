package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.Angles;
import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.terrain.BitmapMask;

/** Scales and rotates a mask about a pivot, by looking up where the centre of each new pixel comes from. */
public final strictfp class Resampler {
    private final Chunks source;
    private final double pivotX;
    private final double pivotY;
    private final double scaleX;
    private final double scaleY;
    private final double cos;
    private final double sin;

    public Resampler(Chunks source, double pivotX, double pivotY, double scaleX, double scaleY, double degrees) {
        this.source = source;
        this.pivotX = pivotX;
        this.pivotY = pivotY;
        this.scaleX = scaleX;
        this.scaleY = scaleY;
        this.cos = Angles.cos(degrees);
        this.sin = Angles.sin(degrees);
    }

    public BitmapMask apply() {
        Canvas canvas = new Canvas(transformed(source.bounds));
        if (scaleX != 0 && scaleY != 0) {
            for (IntBox solid : source.solidBoxes(source.bounds)) {
                IntBox box = transformed(solid);
                canvas.cover(box.left, box.top, box.right, box.bottom);
            }
        }
        return canvas.paint(this::paint);
    }

    /** The pixels of the world that a box touches once it is transformed. */
    private IntBox transformed(IntBox box) {
        double x0 = (box.left - pivotX) * scaleX;
        double x1 = (box.right - pivotX) * scaleX;
        double y0 = (box.top - pivotY) * scaleY;
        double y1 = (box.bottom - pivotY) * scaleY;
        return World.clip(
                (long) Math.floor(pivotX + Math.min(x0 * cos, x1 * cos) - Math.max(y0 * sin, y1 * sin)),
                (long) Math.floor(pivotY + Math.min(x0 * sin, x1 * sin) + Math.min(y0 * cos, y1 * cos)),
                (long) Math.ceil(pivotX + Math.max(x0 * cos, x1 * cos) - Math.min(y0 * sin, y1 * sin)),
                (long) Math.ceil(pivotY + Math.max(x0 * sin, x1 * sin) + Math.max(y0 * cos, y1 * cos)));
    }

    private void paint(int left, int top, long[] rows) {
        for (int line = 0; line < Chunks.SIZE; line++) {
            rows[line] = 0;
            for (int bit = 0; bit < Chunks.SIZE; bit++) {
                double dx = left + bit + 0.5 - pivotX;
                double dy = top + line + 0.5 - pivotY;
                double x = pivotX + (dx * cos + dy * sin) / scaleX;
                double y = pivotY + (dy * cos - dx * sin) / scaleY;
                if (World.contains(x) && World.contains(y) && source.get((int) Math.floor(x), (int) Math.floor(y))) {
                    rows[line] |= 1L << bit;
                }
            }
        }
    }
}
