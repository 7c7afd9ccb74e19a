package io.github.tilebits.collide;

import io.github.tilebits.terrain.BitmapMask;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A saved state of {@link Platforms}, for rollback. It can be restored any number of times, and saving to it again
 * allocates nothing unless there are more platforms than it has held before.
 */
public final class PlatformSnapshot {
    private static final int NUMBERS_PER_PLATFORM = 4;

    private final List<Platform> platforms = new ArrayList<>();
    private final List<BitmapMask> shapes = new ArrayList<>();
    private @Nullable Platforms source;

    /** The exact x and y, then the pixel x and y, of one platform after another. */
    private long[] positions = new long[0];

    /** An empty snapshot, for {@link Platforms#saveTo} to fill. */
    public PlatformSnapshot() {}

    void record(Platforms owner, List<Platform> present) {
        source = owner;
        platforms.clear();
        shapes.clear();
        int needed = NUMBERS_PER_PLATFORM * present.size();
        if (positions.length < needed) {
            positions = new long[Math.max(needed, 2 * positions.length)];
        }
        for (int i = 0; i < present.size(); i++) {
            Platform platform = present.get(i);
            platforms.add(platform);
            shapes.add(platform.shape());
            int at = NUMBERS_PER_PLATFORM * i;
            positions[at] = platform.state.exactX;
            positions[at + 1] = platform.state.exactY;
            positions[at + 2] = platform.pixelX();
            positions[at + 3] = platform.pixelY();
        }
    }

    boolean isOf(Platforms owner) {
        return owner.equals(source);
    }

    int size() {
        return platforms.size();
    }

    Platform platform(int i) {
        return platforms.get(i);
    }

    /** It cannot fail, since the shape was in the world at that place, and the bounds of a mask never change. */
    void restore(int i) {
        int at = NUMBERS_PER_PLATFORM * i;
        PlatformState state = platforms.get(i).state;
        int pixelX = (int) positions[at + 2];
        int pixelY = (int) positions[at + 3];
        if (!isSame(state.shape, shapes.get(i))) {
            state.setShape(shapes.get(i), pixelX, pixelY);
        }
        state.place(positions[at], positions[at + 1], pixelX, pixelY);
    }

    @SuppressWarnings("ReferenceEquality") // A mask with equal pixels is another shape, whose edits would not show.
    private static boolean isSame(BitmapMask a, BitmapMask b) {
        return a == b;
    }
}
