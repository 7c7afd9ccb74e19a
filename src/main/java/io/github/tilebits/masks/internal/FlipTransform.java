package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.ChunkOps;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;

/** One of the eight symmetries of a square, applied to a mask: an optional transpose, and then optional flips. */
public final class FlipTransform {
    private final Chunks source;
    private final boolean swap;
    private final boolean mirrorX;
    private final boolean mirrorY;
    private final int width;
    private final int height;

    public FlipTransform(BitmapMask mask, boolean swap, boolean mirrorX, boolean mirrorY) {
        this.source = Backing.of(mask);
        this.swap = swap;
        this.mirrorX = mirrorX;
        this.mirrorY = mirrorY;
        this.width = swap ? source.height : source.width;
        this.height = swap ? source.width : source.height;
    }

    public BitmapMask apply() {
        Canvas canvas = new Canvas(source.minX, source.minY, width, height);
        ChunkOps.forEachSolidBox(source, (left, top, right, bottom) -> {
            int x = left - source.minX;
            int y = top - source.minY;
            if (swap) {
                coverMirrored(canvas, y, x, bottom - top, right - left);
            } else {
                coverMirrored(canvas, x, y, right - left, bottom - top);
            }
        });
        return canvas.paint(this::paint);
    }

    private void coverMirrored(Canvas canvas, int x, int y, int boxWidth, int boxHeight) {
        long left = (long) source.minX + (mirrorX ? width - x - boxWidth : x);
        long top = (long) source.minY + (mirrorY ? height - y - boxHeight : y);
        canvas.cover(left, top, left + boxWidth, top + boxHeight);
    }

    private void paint(int left, int top, long[] rows) {
        int x = mirrorX ? width - Chunks.SIZE - (left - source.minX) : left - source.minX;
        int y = mirrorY ? height - Chunks.SIZE - (top - source.minY) : top - source.minY;
        ChunkOps.read(source, source.minX + (swap ? y : x), source.minY + (swap ? x : y), rows);
        if (swap) {
            Bits.transpose(rows);
        }
        if (mirrorX) {
            ChunkOps.flipX(rows);
        }
        if (mirrorY) {
            ChunkOps.flipY(rows);
        }
    }
}
