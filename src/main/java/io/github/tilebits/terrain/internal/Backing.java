package io.github.tilebits.terrain.internal;

import io.github.tilebits.internal.StorageAccess;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.Objects;

/** The storage behind a terrain, for the fast paths of other packages. */
public final class Backing {
    private static final StorageAccess<Terrain, TileGrid, BitmapMask> ACCESS = load();

    private Backing() {}

    public static TileBits of(TileGrid grid) {
        return ACCESS.bitsOf(grid);
    }

    public static Chunks of(BitmapMask mask) {
        return ACCESS.chunksOf(mask);
    }

    /** The parts of a union, or else the terrain alone. The array must not be changed. */
    public static Terrain[] partsOf(Terrain terrain) {
        return ACCESS.partsOf(terrain);
    }

    @SuppressWarnings("unchecked")
    private static StorageAccess<Terrain, TileGrid, BitmapMask> load() {
        // Without reflection, using a class is the only way to have it loaded.
        new BitmapMask(0, 0).revision();
        return (StorageAccess<Terrain, TileGrid, BitmapMask>) Objects.requireNonNull(StorageAccess.installed());
    }
}
