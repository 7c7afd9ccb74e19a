package io.github.tilebits.collide;

import io.github.tilebits.internal.Bits;
import io.github.tilebits.internal.World;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a body can meet, as pixels: terrain, one-way terrain, platforms and the edge of the world. Here y always
 * points down, so that nothing built on this knows which way the game's does. Rectangles include both corners.
 */
final class Surroundings {
    /** Platforms are gathered this far around a query, so that the rest of a move can reuse the list. */
    private static final int GATHERING_MARGIN = 16;

    /** 1 if the world's y points down, and -1 if up. */
    final int down;

    /** Empty until {@link #focusOn} fills it. */
    final Patch patch = new Patch();

    /** Row y here is row {@code y ^ flip} of the world. */
    private final int flip;

    private final @Nullable Platforms platforms;
    private final List<Platform> found = new ArrayList<>();
    private final int terrainLayers;
    private final @Nullable Terrain solid;

    private Layer[] layers = new Layer[2];
    private int layerCount;
    private boolean hasOneWay;
    private final boolean hasOneWayTerrain;
    private @Nullable Platform hidden;

    private int left = -World.LIMIT;
    private int top = -World.LIMIT;
    private int right = World.LIMIT - 1;
    private int bottom = World.LIMIT - 1;

    private boolean gathering;
    private int gatheredLeft;
    private int gatheredTop;
    private int gatheredRight;
    private int gatheredBottom;

    Surroundings(int down, @Nullable Terrain solid, @Nullable Terrain oneWay, @Nullable Platforms platforms) {
        this.down = down;
        this.solid = solid;
        this.platforms = platforms;
        flip = down >> 1;
        if (solid != null) {
            layers[layerCount++] = Layer.of(solid, false);
        }
        if (oneWay != null) {
            layers[layerCount++] = Layer.of(oneWay, true);
        }
        terrainLayers = layerCount;
        hasOneWayTerrain = oneWay != null;
        hasOneWay = hasOneWayTerrain;
    }

    /** Nothing at all, for {@link #showOnly}. */
    static Surroundings withoutFence(int down) {
        Surroundings empty = new Surroundings(down, null, null, null);
        empty.left *= 4;
        empty.top *= 4;
        empty.right *= 4;
        empty.bottom *= 4;
        return empty;
    }

    /** Makes all outside a terrain's bounds solid. */
    void fence(Terrain terrain) {
        int first = (terrain.minY() * terrain.cellHeight()) ^ flip;
        int last = ((terrain.minY() + terrain.height()) * terrain.cellHeight() - 1) ^ flip;
        left = terrain.minX() * terrain.cellWidth();
        right = (terrain.minX() + terrain.width()) * terrain.cellWidth() - 1;
        top = down > 0 ? first : last;
        bottom = down > 0 ? last : first;
    }

    /** Starts a query. Platforms may have moved since the last one; the one given is left out. */
    void refresh(@Nullable Platform without) {
        patch.rowCount = 0;
        if (platforms != null) {
            hidden = without;
            hasOneWay = hasOneWayTerrain;
            layerCount = terrainLayers;
            gathering = platforms.size() > 0;
            gatheredRight = Integer.MIN_VALUE;
        }
    }

    /** Shows one platform, at any place in the world, in place of all others. */
    void showOnly(Platform platform, int x, int y) {
        layerCount = terrainLayers;
        addLayer(platform, x, y);
    }

    /** Speeds up the rest of a query around a rectangle, if that is small. It changes no answer. */
    void focusOn(int x0, int y0, int x1, int y1) {
        int rows = y1 - y0 + 1;
        if (x1 - x0 >= Long.SIZE || rows > Patch.MOST_ROWS) {
            return;
        }
        patch.left = ((x0 + x1) >> 1) - 31;
        patch.top = y0;
        gather(patch.left, y0, patch.left + 63, y1);
        patch.rowCount = rows;
        // The solid terrain comes first, and replaces the last patch.
        layers[0].addTo(patch, y0 ^ flip, down, 0);
        for (int i = 1; i < layerCount; i++) {
            if (!layers[i].oneWay) {
                layers[i].addTo(patch, y0 ^ flip, down, -1);
            }
        }
        if (crossesFence(patch.left, y0, patch.left + 63, y1)) {
            long shadow = 0;
            for (int row = 0; row < rows; row++) {
                shadow = patch.add(row, outsideFence(patch.left, y0 + row), -1, shadow);
            }
        }
    }

    boolean isOneWayInPatch() {
        for (int i = 0; hasOneWay && i < layerCount; i++) {
            if (layers[i].oneWay
                    && any(layers[i], patch.left, patch.top, patch.left + 63, patch.top + patch.rowCount - 1)) {
                return true;
            }
        }
        return false;
    }

    /** The solid terrain, if that is a mask and all that there is around a rectangle; else null. */
    @Nullable
    MaskLayer loneMask(int x0, int y0, int x1, int y1) {
        gather(x0, y0, x1, y1);
        return layerCount == 1 && layers[0] instanceof MaskLayer ? (MaskLayer) layers[0] : null;
    }

    /** That of the solid terrain. */
    long revision() {
        return solid == null ? 0 : solid.revision();
    }

    /** Of 64 columns of a mask, those that are inside the fence, open in up to 64 rows, and solid under them. */
    long flatColumns(MaskLayer mask, int x, int y0, int y1) {
        long busy = down > 0 ? mask.busyColumns(x, y0, x + 63, y1) : mask.busyColumns(x, ~y1, x + 63, ~y0);
        return mask.word(x, (y1 + 1) ^ flip) & ~(busy | outsideFence(x, y0) | outsideFence(x, y1));
    }

    /** The nearest x to this one at which a box is inside the fence. */
    long fencedX(long x, long width) {
        return fenced(x, width, left, right);
    }

    long fencedY(long y, long height) {
        return fenced(y, height, top, bottom);
    }

    /** Whether a rectangle holds nothing at all, one-way pixels included. */
    boolean isClear(int x0, int y0, int x1, int y1) {
        if (crossesFence(x0, y0, x1, y1)) {
            return false;
        }
        gather(x0, y0, x1, y1);
        if (layerCount == 1) {
            return !any(layers[0], x0, y0, x1, y1);
        }
        for (int i = 0; i < layerCount; i++) {
            if (any(layers[i], x0, y0, x1, y1)) {
                return false;
            }
        }
        return true;
    }

    boolean anySolid(int x0, int y0, int x1, int y1) {
        return patch.covers(x0, y0, x1, y1) ? patch.any(x0, y0, x1, y1) : anySolidInLayers(x0, y0, x1, y1);
    }

    private boolean anySolidInLayers(int x0, int y0, int x1, int y1) {
        if (crossesFence(x0, y0, x1, y1)) {
            return true;
        }
        gather(x0, y0, x1, y1);
        for (int i = 0; i < layerCount; i++) {
            if (!layers[i].oneWay && any(layers[i], x0, y0, x1, y1)) {
                return true;
            }
        }
        return false;
    }

    boolean isSolid(int x, int y) {
        return isFilled(x, y, false);
    }

    /** Whether a pixel is solid or, if asked, one-way. */
    boolean isFilled(int x, int y, boolean withOneWay) {
        if (patch.covers(x, y, x, y) && !(withOneWay && hasOneWay)) {
            return patch.get(x, y);
        }
        return crossesFence(x, y, x, y) || layerAt(x, y, withOneWay) != null;
    }

    /** Null where there is terrain, or nothing. */
    @Nullable
    Platform platformAt(int x, int y, boolean withOneWay) {
        gather(x, y, x, y);
        Layer layer = layerCount > terrainLayers ? layerAt(x, y, withOneWay) : null;
        return layer == null ? null : layer.platform;
    }

    /**
     * Of the {@code used} pixels of a row from x on, 1 to 64, those that are solid or, if asked, that hold feet as a
     * one-way ledge.
     */
    long word(int x, int y, int used, boolean withLedges) {
        if (patch.covers(x, y, x + used - 1, y) && !(withLedges && hasOneWay)) {
            return patch.word(x, y) & Bits.upTo(used - 1);
        }
        return wordOfLayers(x, y, used, withLedges);
    }

    /** As {@link #word}, but with all one-way pixels if asked, and with any bits after the used ones. */
    long filled(int x, int y, int used, boolean withOneWay) {
        boolean addOneWay = withOneWay && hasOneWay;
        return !addOneWay && patch.covers(x, y, x + used - 1, y)
                ? patch.word(x, y)
                : filledInLayers(x, y, used, withOneWay);
    }

    private long filledInLayers(int x, int y, int used, boolean withOneWay) {
        long bits = wordOfLayers(x, y, used, false);
        for (int i = 0; withOneWay && i < layerCount; i++) {
            bits |= layers[i].oneWay ? layers[i].word(x, y ^ flip) : 0;
        }
        return bits;
    }

    private long wordOfLayers(int x, int y, int used, boolean withLedges) {
        long bits = crossesFence(x, y, x + 63, y) ? outsideFence(x, y) : 0;
        gather(x, y, x + used - 1, y);
        if (layerCount == 1 && !hasOneWay) {
            return (bits | layers[0].word(x, y ^ flip)) & Bits.upTo(used - 1);
        }
        for (int i = 0; i < layerCount; i++) {
            Layer layer = layers[i];
            if (!layer.oneWay) {
                bits |= layer.word(x, y ^ flip);
            } else if (withLedges) {
                bits |= ledges(layer, x, y);
            }
        }
        return bits & Bits.upTo(used - 1);
    }

    /** Whether a stretch of a row has a one-way pixel that holds feet: one with none above it. */
    boolean anyLedge(int x0, int x1, int y) {
        gather(x0, y, x1, y);
        for (int i = 0; hasOneWay && i < layerCount; i++) {
            for (int x = x0; layers[i].oneWay && x <= x1; x += Long.SIZE) {
                if ((ledges(layers[i], x, y) & Bits.span(0, x1 - x)) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether anything gathered so far in this query is one-way. */
    boolean hasOneWay() {
        return hasOneWay;
    }

    private long ledges(Layer layer, int x, int y) {
        long row = layer.word(x, y ^ flip);
        return row == 0 ? 0 : row & ~layer.word(x, (y - 1) ^ flip);
    }

    private @Nullable Layer layerAt(int x, int y, boolean withOneWay) {
        gather(x, y, x, y);
        for (int i = 0; i < layerCount; i++) {
            if ((withOneWay || !layers[i].oneWay) && layers[i].get(x, y ^ flip)) {
                return layers[i];
            }
        }
        return null;
    }

    private boolean any(Layer layer, int x0, int y0, int x1, int y1) {
        return down > 0 ? layer.any(x0, y0, x1, y1) : layer.any(x0, ~y1, x1, ~y0);
    }

    private boolean crossesFence(int x0, int y0, int x1, int y1) {
        return ((x0 - left) | (y0 - top) | (right - x1) | (bottom - y1)) < 0;
    }

    private long outsideFence(int x, int y) {
        return y < top || y > bottom ? -1 : ~Bits.span(left - x, right - x);
    }

    private void gather(int x0, int y0, int x1, int y1) {
        if (gathering && (x1 > gatheredRight || x0 < gatheredLeft || y0 < gatheredTop || y1 > gatheredBottom)) {
            gatheredLeft = x0 - GATHERING_MARGIN;
            gatheredTop = y0 - GATHERING_MARGIN;
            gatheredRight = x1 + GATHERING_MARGIN;
            gatheredBottom = y1 + GATHERING_MARGIN;
            findPlatforms();
        }
    }

    private void findPlatforms() {
        layerCount = terrainLayers;
        int first = down > 0 ? gatheredTop : ~gatheredBottom;
        int last = first + gatheredBottom - gatheredTop;
        if (platforms == null || platforms.index.isFarFrom(gatheredLeft, first, gatheredRight, last)) {
            return;
        }
        platforms.findNear(gatheredLeft, first, gatheredRight, last, found);
        for (int i = 0; i < found.size(); i++) {
            Platform platform = found.get(i);
            if (platform != hidden) {
                addLayer(platform, platform.pixelX(), platform.pixelY());
            }
        }
    }

    private void addLayer(Platform platform, int x, int y) {
        if (layerCount == layers.length) {
            layers = Arrays.copyOf(layers, 2 * layerCount);
        }
        if (layers[layerCount] == null) {
            layers[layerCount] = new MaskLayer(platform.chunks);
        }
        hasOneWay |= platform.isOneWay();
        ((MaskLayer) layers[layerCount++]).show(platform, x, y);
    }

    /** A box too large for the fence stays where it is. */
    private static long fenced(long start, long length, int first, int last) {
        long latest = Fixed.ofWhole(last + 1) - length;
        return latest < Fixed.ofWhole(first) ? start : Math.max(Fixed.ofWhole(first), Math.min(latest, start));
    }
}
