package io.github.tilebits.collide;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * All that a body can meet, as pixels: terrain, one-way terrain, platforms and the edge of the world. Here y always
 * points down, so that nothing built on this knows which way the game's does. Rectangles include both corners.
 */
final class CollisionScene {
    // The kinds of pixel, of which a read takes in any set. A ledge is a one-way pixel with none above it.
    static final int SOLID = 1;
    static final int LEDGES = 2;
    static final int ONE_WAY = 4;

    /** 1 if the world's y points down, and -1 if up. */
    final int down;

    final WorldBounds bounds;

    /** Empty until {@link #focusOn} fills it. */
    final SolidWindow window = new SolidWindow();

    /** False if no query can meet a one-way pixel. */
    final boolean canHaveOneWay;

    /** The number of the present query. While it stays the same, so does every pixel. */
    long query;

    /** Row y here is row {@code y ^ flip} of the world. */
    private final int flip;

    private final NearbyLayers layers;

    CollisionScene(
            int down, WorldBounds bounds, SceneLayer solid, @Nullable Terrain oneWay, @Nullable Platforms platforms) {
        this.down = down;
        this.bounds = bounds;
        flip = down >> 1;
        canHaveOneWay = oneWay != null || platforms != null;
        layers = new NearbyLayers(down, solid, oneWay, platforms);
    }

    /** The same, with no platforms and no one-way terrain. */
    CollisionScene terrainAlone() {
        return new CollisionScene(down, bounds, layers.all[0], null, null);
    }

    /** Starts a query. Platforms may have moved since the last one; the one given is left out. */
    void refresh(@Nullable Platform without) {
        query++;
        window.rowCount = 0;
        layers.refresh(without);
    }

    /**
     * Speeds up the rest of a query around a rectangle, if that is small. It changes no answer. The row is one that the
     * moving box should always cover.
     */
    void focusOn(int x0, int y0, int x1, int y1, int middleRow) {
        int rows = y1 - y0 + 1;
        if (x1 - x0 >= Long.SIZE || rows > SolidWindow.MAX_ROWS) {
            return;
        }
        int left = ((x0 + x1) >> 1) - 31;
        window.left = left;
        window.top = y0;
        window.rowCount = rows;
        window.hasOneWay = false;
        layers.gather(left, y0, left + 63, y1);
        // The solid terrain comes first, and replaces the last window.
        layers.all[0].addTo(window, y0 ^ flip, down, 0);
        for (int i = 1; i < layers.count; i++) {
            if (layers.all[i].oneWay) {
                window.hasOneWay |= any(layers.all[i], left, y0, left + 63, y1);
            } else {
                layers.all[i].addTo(window, y0 ^ flip, down, -1);
            }
        }
        if (bounds.isCrossedBy(left, y0, left + 63, y1)) {
            for (int row = 0; row < rows; row++) {
                window.add(row, bounds.outside(left, y0 + row), -1);
            }
        }
        window.finish(middleRow);
    }

    /** The solid terrain, if that is a mask and all that there is around a rectangle; else null. */
    @Nullable
    MaskLayer loneMask(int x0, int y0, int x1, int y1) {
        layers.gather(x0, y0, x1, y1);
        return layers.count == 1 && layers.all[0] instanceof MaskLayer ? (MaskLayer) layers.all[0] : null;
    }

    /** Of 64 columns of a mask, those that are inside the bounds, open in up to 64 rows, and solid under them. */
    long flatColumns(MaskLayer mask, int x, int y0, int y1) {
        long busy = down > 0 ? mask.busyColumns(x, y0, x + 63, y1) : mask.busyColumns(x, ~y1, x + 63, ~y0);
        long floor = mask.word(x, (y1 + 1) ^ flip, Long.SIZE) | bounds.outside(x, y1 + 1);
        return floor & ~(busy | bounds.outside(x, y0) | bounds.outside(x, y1));
    }

    /** Whether a rectangle holds nothing at all, one-way pixels included. */
    boolean isClear(int x0, int y0, int x1, int y1) {
        if (bounds.isCrossedBy(x0, y0, x1, y1) || any(layers.all[0], x0, y0, x1, y1)) {
            return false;
        }
        layers.gather(x0, y0, x1, y1);
        for (int i = 1; i < layers.count; i++) {
            if (any(layers.all[i], x0, y0, x1, y1)) {
                return false;
            }
        }
        return true;
    }

    boolean anySolid(int x0, int y0, int x1, int y1) {
        return window.covers(x0, y0, x1, y1) ? window.any(x0, y0, x1, y1) : readLayers(x0, y0, x1, y1, SOLID) != 0;
    }

    boolean isSolid(int x, int y) {
        return anyInRow(x, x, y, SOLID);
    }

    boolean anyInRow(int x0, int x1, int y, int kinds) {
        return (isInWindow(x0, x1, y, kinds) ? window.word(x0, y) << ~(x1 - x0) : readLayers(x0, y, x1, y, kinds)) != 0;
    }

    /** The {@code used} pixels of a row from x on, 1 to 64. */
    long word(int x, int y, int used, int kinds) {
        return isInWindow(x, x + used - 1, y, kinds)
                ? window.word(x, y) & Bits.upTo(used - 1)
                : readLayers(x, y, x + used - 1, y, kinds);
    }

    /** The {@code used} pixels of a column from y down, 1 to 64, that are solid. */
    long column(int x, int y, int used) {
        boolean inWindow = window.covers(x, y, x, y + used - 1);
        long bits = 0;
        for (int row = y + used - 1; row >= y; row--) {
            bits = bits << 1 | ((inWindow ? window.word(x, row) : readLayers(x, row, x, row, SOLID)) & 1);
        }
        return bits;
    }

    /** The platform that has a pixel of some kinds. Null where there is terrain, or nothing. */
    @Nullable
    Platform platformAt(int x, int y, int kinds) {
        layers.gather(x, y, x, y);
        for (int i = 0; layers.count > 1 && i < layers.count; i++) {
            SceneLayer layer = layers.all[i];
            if (any(layer, x, y, x, y) && (!layer.oneWay || (kinds != SOLID && !any(layer, x, y - 1, x, y - 1)))) {
                return layers.platform(i);
            }
        }
        return null;
    }

    /** False only if a rectangle has no one-way pixel. It reads none. */
    boolean mayHaveOneWay(int x0, int y0, int x1, int y1) {
        layers.gather(x0, y0, x1, y1);
        return layers.hasOneWay;
    }

    private boolean isInWindow(int x0, int x1, int y, int kinds) {
        return window.coversRow(x0, x1, y) && (window.hasOneWay ? kinds == SOLID : kinds != LEDGES);
    }

    /**
     * What the window cannot answer. For up to 64 pixels of one row it gives their bits, and for any other rectangle
     * some bit if it holds anything.
     *
     * <p>It is one method on purpose. HotSpot does not inline one this long, which keeps the many readers of the window
     * small: split up, moves were a fifth slower and took twice as long to warm up.
     */
    private long readLayers(int x0, int y0, int x1, int y1, int kinds) {
        layers.gather(x0, y0, x1, y1);
        boolean isWord = y0 == y1 && x1 - x0 < Long.SIZE;
        long bits = 0;
        if ((kinds & SOLID) != 0 && bounds.isCrossedBy(x0, y0, x1, y1)) {
            bits = isWord ? bounds.outside(x0, y0) : 1;
        }
        for (int i = 0; i < layers.count && (isWord || bits == 0); i++) {
            SceneLayer layer = layers.all[i];
            if ((kinds & (layer.oneWay ? LEDGES | ONE_WAY : SOLID)) == 0) {
                continue;
            }
            if (layer.oneWay && (kinds & LEDGES) != 0) {
                for (int x = x0; x <= x1; x += Long.SIZE) {
                    long row = layer.word(x, y0 ^ flip, Long.SIZE) & Bits.span(0, x1 - x);
                    bits |= row == 0 ? 0 : row & ~layer.word(x, (y0 - 1) ^ flip, Long.SIZE);
                }
            } else if (isWord) {
                bits |= layer.word(x0, y0 ^ flip, x1 - x0 + 1);
            } else {
                int first = down > 0 ? y0 : ~y1;
                bits = layer.any(x0, first, x1, first + y1 - y0) ? 1 : 0;
            }
        }
        return isWord ? bits & Bits.upTo(x1 - x0) : bits;
    }

    private boolean any(SceneLayer layer, int x0, int y0, int x1, int y1) {
        return down > 0 ? layer.any(x0, y0, x1, y1) : layer.any(x0, ~y1, x1, ~y0);
    }
}
