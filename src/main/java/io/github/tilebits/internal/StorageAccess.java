package io.github.tilebits.internal;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.bits.TileBits;
import org.jspecify.annotations.Nullable;

/**
 * Lends the package-private storage of terrains to the library's other packages, in the manner of the JDK's shared
 * secrets. The types are parameters because this package lies below theirs.
 *
 * @param <T> any terrain
 * @param <G> a grid
 * @param <M> a mask
 */
public abstract class StorageAccess<T, G, M> {
    private static @Nullable StorageAccess<?, ?, ?> installed;

    /** Called once, as the class of masks loads. */
    public static void install(StorageAccess<?, ?, ?> access) {
        if (installed != null) {
            throw new IllegalStateException("the access to storage is already installed");
        }
        installed = access;
    }

    public static @Nullable StorageAccess<?, ?, ?> installed() {
        return installed;
    }

    public abstract TileBits bitsOf(G grid);

    public abstract Chunks chunksOf(M mask);

    public abstract T[] partsOf(T terrain);
}
