package io.github.tilebits.nav;

import org.jspecify.annotations.Nullable;

/**
 * A move that the game plays itself, or a ride between two landings of a lift. Its ends are where a body lands from two
 * places, so they follow edits.
 */
final class JumpLink {
    final int frames;
    boolean isOpen = true;

    /** Whether a body lands from both ends, and where. */
    boolean hasEnds;

    long entryX;
    long entryY;
    long exitX;
    long exitY;

    // For a ride.
    @Nullable
    JumpLift lift;

    int fromLanding;
    int toLanding;

    private final long fromX;
    private final long fromY;
    private final long toX;
    private final long toY;
    private long version = -1;

    JumpLink(long fromX, long fromY, long toX, long toY, int frames) {
        this.fromX = fromX;
        this.fromY = fromY;
        this.toX = toX;
        this.toY = toY;
        this.frames = frames;
    }

    JumpLink(JumpLift lift, int fromLanding, int toLanding, int frames) {
        this(0, 0, 0, 0, frames);
        this.lift = lift;
        this.fromLanding = fromLanding;
        this.toLanding = toLanding;
    }

    void catchUp(JumpRunner runner, long levelVersion) {
        if (lift != null) {
            lift.catchUp(runner, levelVersion);
            hasEnds = !lift.platform.isRemoved() && lift.hasLanding[fromLanding] && lift.hasLanding[toLanding];
            entryX = lift.landingX[fromLanding];
            entryY = lift.landingY[fromLanding];
            exitX = lift.landingX[toLanding];
            exitY = lift.landingY[toLanding];
        } else if (version != levelVersion) {
            hasEnds = runner.fallFrom(fromX, fromY);
            entryX = runner.x();
            entryY = runner.y();
            hasEnds &= runner.fallFrom(toX, toY);
            exitX = runner.x();
            exitY = runner.y();
            version = levelVersion;
        }
    }

    boolean isUsable() {
        return isOpen && hasEnds;
    }
}
