package io.github.tilebits.nav;

import org.jspecify.annotations.Nullable;

/** A move that the game plays itself, or a ride on a lift. */
final class JumpLink {
    final Landing entry;
    final Landing exit;
    final int frames;
    final @Nullable JumpLift lift;
    boolean isOpen = true;

    /** That of the graph for which its ends were found. */
    long version = -1;

    JumpLink(Landing entry, Landing exit, int frames, @Nullable JumpLift lift) {
        this.entry = entry;
        this.exit = exit;
        this.frames = frames;
        this.lift = lift;
    }

    boolean isUsable() {
        return isOpen && entry.exists && exit.exists;
    }
}
