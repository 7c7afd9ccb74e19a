package io.github.tilebits.collide;

import io.github.tilebits.internal.util.IntTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets a planner try moves on a collider as if its bodies met by another rule, and its platforms were gone or
 * elsewhere. {@link #end} puts all back. Until then nothing else may use the collider's set or platforms.
 */
public final class Rehearsal {
    private final @Nullable BodySet bodies;
    private final @Nullable Platforms platforms;

    /** The platforms that have been hidden or shifted, and the pixel that each belongs at. */
    private final List<Platform> displaced = new ArrayList<>();

    private final IntTable homes = new IntTable(2);

    /** It changes nothing yet. */
    public Rehearsal(PointProbeCollider collider) {
        bodies = collider.bodies;
        platforms = collider.platforms;
    }

    /** The collider's set, or null. */
    public @Nullable BodySet bodies() {
        return bodies;
    }

    /** The collider's platforms, or null. */
    public @Nullable Platforms platforms() {
        return platforms;
    }

    /** What the rule that is now in force says of two bodies. */
    public BodyResponse between(Body mover, Body other) {
        return bodies == null ? BodyResponse.IGNORE : bodies.between(mover, other);
    }

    /** Puts a rule in place of the game's. Bodies that it lets be pushed are not put back. */
    public void meetBy(BodyRule rule) {
        if (bodies != null) {
            bodies.rehearsedRule = rule;
        }
    }

    /** Lets moves pass through one of the collider's platforms. */
    public void hide(Platform platform) {
        noteHome(platform);
        platform.mask.remove();
    }

    /** Makes one of the collider's platforms solid at a pixel, and carries nothing. */
    public void show(Platform platform, int pixelX, int pixelY) {
        noteHome(platform);
        platform.mask.place(platform.shape(), pixelX, pixelY);
    }

    /** Brings back the game's rule, and every platform. */
    public void end() {
        if (bodies != null) {
            bodies.rehearsedRule = null;
        }
        for (int i = 0; i < displaced.size(); i++) {
            Platform platform = displaced.get(i);
            platform.mask.place(platform.shape(), homes.get(i, 0), homes.get(i, 1));
        }
        displaced.clear();
        homes.clear();
    }

    private void noteHome(Platform platform) {
        if (!displaced.contains(platform)) {
            if (platforms == null || !platforms.contains(platform)) {
                throw new IllegalArgumentException(platform + " is not one of the collider's");
            }
            displaced.add(platform);
            homes.add(platform.pixelX(), platform.pixelY());
        }
    }
}
