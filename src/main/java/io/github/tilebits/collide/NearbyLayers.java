package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.HeapSort;
import io.github.tilebits.collide.internal.SpatialHash;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The layers that a query has to read: the solid terrain, the one-way terrain, and then the platforms near it. */
final class NearbyLayers {
    /** Platforms are gathered this far around a query, so that the rest of a move can reuse the list. */
    private static final int MARGIN = 16;

    SceneLayer[] all = new SceneLayer[2];
    int count;

    /** Whether anything gathered since the last {@link #refresh} is one-way. */
    boolean hasOneWay;

    private final int down;
    private final @Nullable Platforms platforms;
    private final List<PlacedMask<Platform>> found = new ArrayList<>();
    private final int terrainCount;
    private @Nullable Platform hidden;

    // The rectangle whose platforms are listed, with y down and corners included.
    private int left;
    private int top;
    private int right = Integer.MIN_VALUE;
    private int bottom;

    NearbyLayers(int down, SceneLayer solid, @Nullable Terrain oneWay, @Nullable Platforms platforms) {
        this.down = down;
        this.platforms = platforms;
        add(solid);
        if (oneWay != null) {
            add(layerOf(oneWay));
            all[1].oneWay = true;
            hasOneWay = true;
        }
        terrainCount = count;
    }

    static SceneLayer layerOf(Terrain terrain) {
        return terrain instanceof BitmapMask ? new MaskLayer((BitmapMask) terrain) : new SceneLayer.OfCells(terrain);
    }

    /** Null for terrain. */
    @Nullable
    Platform platform(int layer) {
        return layer < terrainCount ? null : found.get(layer - terrainCount).value();
    }

    /** Forgets the platforms, which may have moved. The one given is left out from now on. */
    void refresh(@Nullable Platform without) {
        if (platforms != null) {
            hidden = without;
            hasOneWay = terrainCount > 1;
            right = Integer.MIN_VALUE;
        }
    }

    /** Makes sure that the platforms which meet a rectangle are listed. */
    void gather(int x0, int y0, int x1, int y1) {
        if (platforms != null && (x1 > right || x0 < left || y0 < top || y1 > bottom)) {
            left = x0 - MARGIN;
            top = y0 - MARGIN;
            right = x1 + MARGIN;
            bottom = y1 + MARGIN;
            findPlatforms(platforms.hash);
        }
    }

    private void findPlatforms(SpatialHash<PlacedMask<Platform>> hash) {
        count = terrainCount;
        int first = down > 0 ? top : ~bottom;
        int last = first + bottom - top;
        if (!hash.isFarFrom(left, first, right, last)) {
            hash.collect(left, first, right, last, found);
            if (hidden != null) {
                found.remove(hidden.mask);
            }
            HeapSort.sort(found, mask -> mask.order);
            for (int i = 0; i < found.size(); i++) {
                add(found.get(i).pixels);
            }
        }
    }

    private void add(SceneLayer layer) {
        if (count == all.length) {
            all = Arrays.copyOf(all, 2 * count);
        }
        all[count++] = layer;
        hasOneWay |= layer.oneWay;
    }
}
