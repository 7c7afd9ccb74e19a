package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.HeapSort;
import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.List;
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

    /** Platforms are gathered this far around a query, so that the rest of a move can reuse the list. */
    private static final int MARGIN = 16;

    /** 1 if the world's y points down, and -1 if up. */
    final int down;

    final WorldBounds bounds;

    /** False if no query can meet a one-way pixel. */
    final boolean canHaveOneWay;

    /** Row y here is row {@code y ^ flip} of the world. */
    private final int flip;

    private final SolidWindow window = new SolidWindow();
    private final SceneLayer solid;
    private final @Nullable SceneLayer ledges;
    private final @Nullable Platforms platforms;

    // The platforms that meet an area, in order of adding, but for a hidden one.
    private final List<PlacedMask<Platform>> nearby = new ArrayList<>();
    private final IntBox gathered = new IntBox();
    private @Nullable Platform hidden;

    CollisionScene(
            int down, WorldBounds bounds, SceneLayer solid, @Nullable Terrain oneWay, @Nullable Platforms platforms) {
        this.down = down;
        this.bounds = bounds;
        flip = down >> 1;
        canHaveOneWay = oneWay != null || platforms != null;
        this.solid = solid;
        this.platforms = platforms;
        ledges = oneWay == null ? null : layerOf(oneWay);
        if (ledges != null) {
            ledges.oneWay = true;
        }
    }

    static SceneLayer layerOf(Terrain terrain) {
        return terrain instanceof BitmapMask ? new MaskLayer((BitmapMask) terrain) : new SceneLayer.OfCells(terrain);
    }

    /** The same, with no platforms and no one-way terrain. */
    CollisionScene terrainAlone() {
        return new CollisionScene(down, bounds, solid, null, null);
    }

    /** Starts a query. Platforms may have moved since the last one; the one given is left out. */
    void refresh(@Nullable Platform without) {
        window.rowCount = 0;
        if (platforms != null) {
            hidden = without;
            gathered.clear();
        }
    }

    /** Speeds up the rest of a query around a rectangle, if that is small. It changes no answer. */
    void focusOn(int x0, int y0, int x1, int y1) {
        int rows = y1 - y0 + 1;
        if (x1 - x0 >= Long.SIZE || rows > SolidWindow.MAX_ROWS) {
            return;
        }
        int left = ((x0 + x1) >> 1) - 31;
        window.moveTo(left, y0, rows);
        for (int i = 0, count = gather(left, y0, left + 63, y1); i < count; i++) {
            if (layer(i).oneWay) {
                window.hasOneWay |= anyOf(layer(i), left, y0, left + 63, y1);
            } else {
                // The solid terrain comes first, and replaces the last window.
                layer(i).addTo(window, y0 ^ flip, down, i == 0 ? 0 : -1);
            }
        }
        if (bounds.isCrossedBy(left, y0, left + 63, y1)) {
            for (int row = 0; row < rows; row++) {
                window.add(row, bounds.outside(left, y0 + row), -1);
            }
        }
    }

    /** Whether a rectangle holds nothing at all, one-way pixels included. */
    boolean isClear(int x0, int y0, int x1, int y1) {
        // Most moves ask only this, so terrain alone is read directly.
        return gather(x0, y0, x1, y1) > 1
                ? readLayers(x0, y0, x1, y1, SOLID | ONE_WAY) == 0
                : !bounds.isCrossedBy(x0, y0, x1, y1) && !anyOf(solid, x0, y0, x1, y1);
    }

    boolean anySolid(int x0, int y0, int x1, int y1) {
        return window.covers(x0, y0, x1, y1) ? window.any(x0, y0, x1, y1) : readLayers(x0, y0, x1, y1, SOLID) != 0;
    }

    boolean anyOneWay(int x0, int y0, int x1, int y1) {
        return (window.hasOneWay || !window.covers(x0, y0, x1, y1)) && readLayers(x0, y0, x1, y1, ONE_WAY) != 0;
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
        int count = gather(x, y, x, y);
        int terrains = count - nearby.size();
        for (int i = 0; count > terrains && i < count; i++) {
            SceneLayer layer = layer(i);
            if (anyOf(layer, x, y, x, y) && (!layer.oneWay || (kinds != SOLID && !anyOf(layer, x, y - 1, x, y - 1)))) {
                return i < terrains ? null : nearby.get(i - terrains).value();
            }
        }
        return null;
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
        boolean isWord = y0 == y1 && x1 - x0 < Long.SIZE;
        long bits = 0;
        if ((kinds & SOLID) != 0 && bounds.isCrossedBy(x0, y0, x1, y1)) {
            bits = isWord ? bounds.outside(x0, y0) : 1;
        }
        for (int i = 0, count = gather(x0, y0, x1, y1); i < count && (isWord || bits == 0); i++) {
            SceneLayer layer = layer(i);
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
                bits = layer.any(x0, down > 0 ? y0 : ~y1, x1, down > 0 ? y1 : ~y0) ? 1 : 0;
            }
        }
        return isWord ? bits & Bits.upTo(x1 - x0) : bits;
    }

    /** Makes sure that the platforms which meet a rectangle are listed, and returns how many layers there then are. */
    private int gather(int x0, int y0, int x1, int y1) {
        IntBox area = gathered;
        if (platforms != null && (x1 >= area.right || x0 < area.left || y0 < area.top || y1 >= area.bottom)) {
            area.set(x0 - MARGIN, y0 - MARGIN, x1 + 1 + MARGIN, y1 + 1 + MARGIN);
            int first = down > 0 ? area.top : -area.bottom;
            nearby.clear();
            if (!platforms.hash.isFarFrom(area.left, first, area.right - 1, first + area.height() - 1)) {
                platforms.hash.collect(area.left, first, area.right - 1, first + area.height() - 1, nearby);
                nearby.remove(hidden == null ? null : hidden.mask);
                HeapSort.sort(nearby, mask -> mask.order);
            }
        }
        return (ledges == null ? 1 : 2) + nearby.size();
    }

    /** The solid terrain, any one-way terrain, and then the platforms that are listed. */
    private SceneLayer layer(int i) {
        return i == 0 ? solid : i == 1 && ledges != null ? ledges : nearby.get(ledges == null ? i - 1 : i - 2).pixels;
    }

    private boolean anyOf(SceneLayer layer, int x0, int y0, int x1, int y1) {
        return down > 0 ? layer.any(x0, y0, x1, y1) : layer.any(x0, ~y1, x1, ~y0);
    }
}
