package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.SpatialHash;
import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * All that a body can meet, as pixels: terrain, one-way terrain, platforms and the edge of the world. Here y always
 * points down, so that nothing built on this knows which way the game's does. Rectangles include both corners.
 */
final class CollisionScene {
    // What a read takes in: only solid pixels, also one-way ones that hold feet, also all one-way ones, or only ledges.
    private static final int SOLID = 0;
    private static final int LEDGES = 1;
    private static final int ONE_WAY = 2;
    private static final int ONLY_LEDGES = 3;

    /** 1 if the world's y points down, and -1 if up. */
    final int down;

    final WorldBounds bounds;

    /** Empty until {@link #focusOn} fills it. */
    final SolidWindow window = new SolidWindow();

    /** False if no query can meet a one-way pixel. */
    final boolean canHaveOneWay;

    /** False if no query can meet a platform. */
    final boolean hasPlatforms;

    /** Row y here is row {@code y ^ flip} of the world. */
    private final int flip;

    private long query;
    private final NearbyLayers layers;
    private final @Nullable Terrain solid;

    CollisionScene(
            int down,
            WorldBounds bounds,
            @Nullable Terrain solid,
            @Nullable Terrain oneWay,
            @Nullable SpatialHash<Platform> platforms) {
        this.down = down;
        this.bounds = bounds;
        this.solid = solid;
        flip = down >> 1;
        hasPlatforms = platforms != null;
        canHaveOneWay = oneWay != null || hasPlatforms;
        layers = new NearbyLayers(down, solid, oneWay, platforms);
    }

    /** Nothing at all, for {@link #showOnly}. */
    static CollisionScene empty(int down) {
        return new CollisionScene(down, WorldBounds.outOfReach(), null, null, null);
    }

    /** The same, with no platforms and no one-way terrain. */
    CollisionScene terrainAlone() {
        return new CollisionScene(down, bounds, solid, null, null);
    }

    /** Starts a query. Platforms may have moved since the last one; the one given is left out. */
    void refresh(@Nullable Platform without) {
        query++;
        window.rowCount = 0;
        layers.refresh(without);
    }

    /** The number of the present query. While it stays the same, so does every pixel. */
    long query() {
        return query;
    }

    /** Shows one platform, at any place in the world, in place of all others. */
    void showOnly(Platform platform, int x, int y) {
        layers.showOnly(platform, x, y);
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
        window.left = ((x0 + x1) >> 1) - 31;
        window.top = y0;
        layers.gather(window.left, y0, window.left + 63, y1);
        window.rowCount = rows;
        // The solid terrain comes first, and replaces the last window.
        layers.get(0).addTo(window, y0 ^ flip, down, 0);
        for (int i = 1; i < layers.count(); i++) {
            if (!layers.get(i).oneWay) {
                layers.get(i).addTo(window, y0 ^ flip, down, -1);
            }
        }
        if (bounds.isCrossedBy(window.left, y0, window.left + 63, y1)) {
            for (int row = 0; row < rows; row++) {
                window.add(row, bounds.outside(window.left, y0 + row), -1);
            }
        }
        window.finish(middleRow);
        window.hasOneWay = layers.hasOneWay() && isOneWayInWindow();
    }

    private boolean isOneWayInWindow() {
        for (int i = 0; i < layers.count(); i++) {
            if (layers.get(i).oneWay
                    && any(
                            layers.get(i),
                            window.left,
                            window.top,
                            window.left + 63,
                            window.top + window.rowCount - 1)) {
                return true;
            }
        }
        return false;
    }

    /** The solid terrain, if that is a mask and all that there is around a rectangle; else null. */
    @Nullable
    MaskLayer loneMask(int x0, int y0, int x1, int y1) {
        layers.gather(x0, y0, x1, y1);
        return layers.count() == 1 && layers.get(0) instanceof MaskLayer ? (MaskLayer) layers.get(0) : null;
    }

    /** That of the solid terrain. */
    long revision() {
        return solid == null ? 0 : solid.revision();
    }

    /** Of 64 columns of a mask, those that are inside the bounds, open in up to 64 rows, and solid under them. */
    long flatColumns(MaskLayer mask, int x, int y0, int y1) {
        long busy = down > 0 ? mask.busyColumns(x, y0, x + 63, y1) : mask.busyColumns(x, ~y1, x + 63, ~y0);
        long floor = mask.word(x, (y1 + 1) ^ flip) | bounds.outside(x, y1 + 1);
        return floor & ~(busy | bounds.outside(x, y0) | bounds.outside(x, y1));
    }

    /** Whether a rectangle holds nothing at all, one-way pixels included. */
    boolean isClear(int x0, int y0, int x1, int y1) {
        if (bounds.isCrossedBy(x0, y0, x1, y1)) {
            return false;
        }
        layers.gather(x0, y0, x1, y1);
        if (layers.count() == 1) {
            return !any(layers.get(0), x0, y0, x1, y1);
        }
        for (int i = 0; i < layers.count(); i++) {
            if (any(layers.get(i), x0, y0, x1, y1)) {
                return false;
            }
        }
        return true;
    }

    boolean anySolid(int x0, int y0, int x1, int y1) {
        return window.covers(x0, y0, x1, y1) ? window.any(x0, y0, x1, y1) : readLayers(x0, y0, x1, y1, SOLID) != 0;
    }

    boolean isSolid(int x, int y) {
        return isFilled(x, y, false);
    }

    /** Whether a pixel is solid or, if asked, one-way. */
    boolean isFilled(int x, int y, boolean withOneWay) {
        if (window.coversRow(x, x, y) && !(withOneWay && window.hasOneWay)) {
            return window.get(x, y);
        }
        return readLayers(x, y, x, y, withOneWay ? ONE_WAY : SOLID) != 0;
    }

    /** The platform that is solid at a pixel or, if asked, a ledge there. Null where there is terrain, or nothing. */
    @Nullable
    Platform platformAt(int x, int y, boolean withLedges) {
        layers.gather(x, y, x, y);
        for (int i = 0; layers.hasPlatforms() && i < layers.count(); i++) {
            SceneLayer layer = layers.get(i);
            if (layer.get(x, y ^ flip) && (!layer.oneWay || (withLedges && !layer.get(x, (y - 1) ^ flip)))) {
                return layer.platform;
            }
        }
        return null;
    }

    /** Whether a stretch of a row has a solid pixel or, if asked, a one-way ledge. */
    boolean anyInRow(int x0, int x1, int y, boolean withLedges) {
        if (window.coversRow(x0, x1, y) && !(withLedges && window.hasOneWay)) {
            return window.word(x0, y) << ~(x1 - x0) != 0;
        }
        return readLayers(x0, y, x1, y, withLedges ? LEDGES : SOLID) != 0;
    }

    /** The {@code used} pixels of a column from y down, 1 to 64, that are solid or, if asked, one-way. */
    long column(int x, int y, int used, boolean withOneWay) {
        if (window.covers(x, y, x, y + used - 1) && !(withOneWay && window.hasOneWay)) {
            return window.column(x, y, used);
        }
        long bits = 0;
        for (int row = 0; row < used; row++) {
            bits |= isFilled(x, y + row, withOneWay) ? 1L << row : 0;
        }
        return bits;
    }

    /**
     * Of the {@code used} pixels of a row from x on, 1 to 64, those that are solid or, if asked, that hold feet as a
     * one-way ledge.
     */
    long word(int x, int y, int used, boolean withLedges) {
        if (window.coversRow(x, x + used - 1, y) && !(withLedges && window.hasOneWay)) {
            return window.word(x, y) & Bits.upTo(used - 1);
        }
        return readLayers(x, y, x + used - 1, y, withLedges ? LEDGES : SOLID);
    }

    /** As {@link #word}, but with all one-way pixels if asked, and with any bits after the used ones. */
    long filled(int x, int y, int used, boolean withOneWay) {
        boolean addOneWay = withOneWay && window.hasOneWay;
        return !addOneWay && window.coversRow(x, x + used - 1, y)
                ? window.word(x, y)
                : readLayers(x, y, x + used - 1, y, withOneWay ? ONE_WAY : SOLID);
    }

    /**
     * What the window cannot answer. For up to 64 pixels of one row it gives their bits, and for any other rectangle
     * some bit if it holds anything.
     *
     * <p>It is one method on purpose. HotSpot does not inline one this long, which keeps the many readers of the window
     * small: split up, moves were a fifth slower and took twice as long to warm up.
     */
    private long readLayers(int x0, int y0, int x1, int y1, int wanted) {
        layers.gather(x0, y0, x1, y1);
        boolean isWord = y0 == y1 && x1 - x0 < Long.SIZE;
        long bits = 0;
        if (wanted != ONLY_LEDGES && bounds.isCrossedBy(x0, y0, x1, y1)) {
            bits = isWord ? bounds.outside(x0, y0) : 1;
        }
        for (int i = 0; i < layers.count() && (isWord || bits == 0); i++) {
            SceneLayer layer = layers.get(i);
            if (wanted == (layer.oneWay ? SOLID : ONLY_LEDGES)) {
                continue;
            }
            if (layer.oneWay && countsOnlyTops(wanted)) {
                for (int x = x0; x <= x1; x += Long.SIZE) {
                    long row = layer.word(x, y0 ^ flip) & Bits.span(0, x1 - x);
                    bits |= row == 0 ? 0 : row & ~layer.word(x, (y0 - 1) ^ flip);
                }
            } else if (isWord) {
                // A caller's terrain may build a word from 64 single reads.
                bits |= x0 < x1 ? layer.word(x0, y0 ^ flip) : layer.get(x0, y0 ^ flip) ? 1 : 0;
            } else {
                int first = down > 0 ? y0 : ~y1;
                bits = layer.any(x0, first, x1, first + y1 - y0) ? 1 : 0;
            }
        }
        return isWord ? bits & Bits.upTo(x1 - x0) : bits;
    }

    private static boolean countsOnlyTops(int wanted) {
        return wanted == LEDGES || wanted == ONLY_LEDGES;
    }

    /** Whether a stretch of a row has a one-way pixel that holds feet: one with none above it. */
    boolean anyLedge(int x0, int x1, int y) {
        return (window.hasOneWay || !window.coversRow(x0, x1, y)) && readLayers(x0, y, x1, y, ONLY_LEDGES) != 0;
    }

    /** False only if a rectangle has no one-way pixel. It reads none. */
    boolean mayHaveOneWay(int x0, int y0, int x1, int y1) {
        layers.gather(x0, y0, x1, y1);
        return layers.hasOneWay();
    }

    private boolean any(SceneLayer layer, int x0, int y0, int x1, int y1) {
        return down > 0 ? layer.any(x0, y0, x1, y1) : layer.any(x0, ~y1, x1, ~y0);
    }
}
