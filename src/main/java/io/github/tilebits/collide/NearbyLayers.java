package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.HeapSort;
import io.github.tilebits.collide.internal.SpatialHash;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.internal.Backing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The layers that a query has to read: the solid terrain, the one-way terrain, and then the platforms near it. */
final class NearbyLayers {
    /** Platforms are gathered this far around a query, so that the rest of a move can reuse the list. */
    private static final int MARGIN = 16;

    private final int down;
    private final @Nullable SpatialHash<Platform> platforms;
    private final List<Platform> found = new ArrayList<>();
    private final int terrainCount;
    private final boolean hasOneWayTerrain;

    private SceneLayer[] all = new SceneLayer[2];
    private int count;
    private boolean hasOneWay;
    private @Nullable Platform hidden;

    private boolean gathering;

    // The rectangle whose platforms are listed, with y down and corners included.
    private int left;
    private int top;
    private int right;
    private int bottom;

    NearbyLayers(
            int down, @Nullable Terrain solid, @Nullable Terrain oneWay, @Nullable SpatialHash<Platform> platforms) {
        this.down = down;
        this.platforms = platforms;
        if (solid != null) {
            all[count++] = layerOf(solid, false);
        }
        if (oneWay != null) {
            all[count++] = layerOf(oneWay, true);
        }
        terrainCount = count;
        hasOneWayTerrain = oneWay != null;
        hasOneWay = hasOneWayTerrain;
    }

    int count() {
        return count;
    }

    SceneLayer get(int i) {
        return all[i];
    }

    boolean hasPlatforms() {
        return count > terrainCount;
    }

    /** Whether anything gathered since the last {@link #refresh} is one-way. */
    boolean hasOneWay() {
        return hasOneWay;
    }

    /** Forgets the platforms, which may have moved. The one given is left out from now on. */
    void refresh(@Nullable Platform without) {
        if (platforms != null) {
            hidden = without;
            hasOneWay = hasOneWayTerrain;
            count = terrainCount;
            gathering = platforms.size() > 0;
            right = Integer.MIN_VALUE;
        }
    }

    /** Lists one platform, at any place in the world, in place of all others. */
    void showOnly(Platform platform, int x, int y) {
        count = terrainCount;
        add(platform, x, y);
    }

    /** Makes sure that the platforms which meet a rectangle are listed. */
    void gather(int x0, int y0, int x1, int y1) {
        if (gathering && (x1 > right || x0 < left || y0 < top || y1 > bottom)) {
            left = x0 - MARGIN;
            top = y0 - MARGIN;
            right = x1 + MARGIN;
            bottom = y1 + MARGIN;
            findPlatforms();
        }
    }

    private static SceneLayer layerOf(Terrain terrain, boolean oneWay) {
        SceneLayer layer = terrain instanceof BitmapMask
                ? new MaskLayer(Backing.of((BitmapMask) terrain))
                : new SceneLayer.OfCells(terrain);
        layer.oneWay = oneWay;
        return layer;
    }

    private void findPlatforms() {
        count = terrainCount;
        int first = down > 0 ? top : ~bottom;
        int last = first + bottom - top;
        if (platforms == null || platforms.isFarFrom(left, first, right, last)) {
            return;
        }
        platforms.collect(left, first, right, last, found);
        HeapSort.sort(found, platform -> platform.mask.order);
        for (int i = 0; i < found.size(); i++) {
            Platform platform = found.get(i);
            if (platform != hidden) {
                add(platform, platform.mask.x, platform.mask.y);
            }
        }
    }

    private void add(Platform platform, int x, int y) {
        if (count == all.length) {
            all = Arrays.copyOf(all, 2 * count);
        }
        if (all[count] == null) {
            all[count] = new MaskLayer(platform.mask.chunks);
        }
        hasOneWay |= platform.oneWay;
        ((MaskLayer) all[count++]).show(platform, x, y);
    }
}
