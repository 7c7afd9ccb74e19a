package io.github.tilebits.collide.internal;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some placed masks and the ground right around them, as one terrain of pixels. Unlike other terrains it changes its
 * bounds, which a {@code RayCaster} allows because it reads them anew for each ray.
 */
final class PixelWindow implements Terrain {
    private final @Nullable ScaledTerrain ground;
    private final List<MaskProxy<?>> masks = new ArrayList<>();

    // Corners included.
    private int left;
    private int top;
    private int right;
    private int bottom;

    private long revision;

    PixelWindow(@Nullable Terrain ground) {
        this.ground = ground == null ? null : new ScaledTerrain(ground, ground.cellWidth(), ground.cellHeight());
        clear();
    }

    boolean isGround(int x, int y) {
        return ground != null && ground.isSolid(x, y);
    }

    void clear() {
        masks.clear();
        left = Integer.MAX_VALUE;
        top = Integer.MAX_VALUE;
        right = Integer.MIN_VALUE;
        bottom = Integer.MIN_VALUE;
    }

    /** The bounds grow to a pixel beyond the mask's, which takes in the other side of any seam. */
    void add(MaskProxy<?> mask) {
        masks.add(mask);
        left = Math.min(left, mask.minX - 1);
        top = Math.min(top, mask.minY - 1);
        right = Math.max(right, mask.maxX + 1);
        bottom = Math.max(bottom, mask.maxY + 1);
    }

    /** Cuts the bounds down to a rectangle, and returns whether anything is left. */
    boolean clip(int x0, int y0, int x1, int y1) {
        left = Math.max(left, x0);
        top = Math.max(top, y0);
        right = Math.min(right, x1);
        bottom = Math.min(bottom, y1);
        revision++;
        return left <= right && top <= bottom;
    }

    @Override
    public int minX() {
        return left;
    }

    @Override
    public int minY() {
        return top;
    }

    @Override
    public int width() {
        return right - left + 1;
    }

    @Override
    public int height() {
        return bottom - top + 1;
    }

    @Override
    public long revision() {
        return revision;
    }

    @Override
    public boolean isSolid(int x, int y) {
        if (x < left || x > right || y < top || y > bottom) {
            return false;
        }
        for (int i = 0; i < masks.size(); i++) {
            MaskProxy<?> mask = masks.get(i);
            if (mask.chunks.get(x - mask.x, y - mask.y)) {
                return true;
            }
        }
        return isGround(x, y);
    }

    @Override
    public long rowBits(int x, int y) {
        if (x <= left - Long.SIZE || x > right || y < top || y > bottom) {
            return 0;
        }
        long bits = ground == null ? 0 : ground.rowBits(x, y);
        for (int i = 0; i < masks.size(); i++) {
            MaskProxy<?> mask = masks.get(i);
            bits |= mask.chunks.word(x - mask.x, y - mask.y);
        }
        return bits & Bits.span(left - x, right - x);
    }
}
