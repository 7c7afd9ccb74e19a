package io.github.tilebits.collide;

import io.github.tilebits.terrain.BitmapMask;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A saved state of {@link Platforms}, for rollback. It can be restored any number of times, and saving to it again
 * allocates nothing unless there are more platforms than it has held before.
 */
public final class PlatformSnapshot {
    static final Roster.Keeper<Platform, Placement> KEEPER = new Roster.Keeper<Platform, Placement>() {
        @Override
        public Placement save(Platform platform, @Nullable Placement spare) {
            Placement placement = spare == null ? new Placement() : spare;
            placement.shape = platform.shape();
            placement.exactX = platform.exactX;
            placement.exactY = platform.exactY;
            placement.pixelX = platform.pixelX();
            placement.pixelY = platform.pixelY();
            return placement;
        }

        @Override
        public void release(Placement spare) {
            spare.shape = null;
        }

        @Override
        public void evict(Platform platform) {
            platform.mask.remove();
        }

        /** It cannot fail, since the shape was in the world at that place, and the bounds of a mask never change. */
        @Override
        public void restore(Platform platform, Placement placement, long order) {
            platform.mask.place(Objects.requireNonNull(placement.shape), placement.pixelX, placement.pixelY);
            platform.exactX = placement.exactX;
            platform.exactY = placement.exactY;
        }
    };

    final Roster.Snapshot<Platform, Placement> saved = new Roster.Snapshot<>();

    /** An empty snapshot, for {@link Platforms#saveTo} to fill. */
    public PlatformSnapshot() {}

    static final class Placement {
        private @Nullable BitmapMask shape;
        private long exactX;
        private long exactY;
        private int pixelX;
        private int pixelY;
    }
}
