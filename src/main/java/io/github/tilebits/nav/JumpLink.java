package io.github.tilebits.nav;

/** A move that the game plays itself. Its ends are where a body lands from two places, so they follow edits. */
final class JumpLink {
    final int frames;
    boolean isOpen = true;

    /** Whether a body lands from both ends, and where. */
    boolean hasEnds;

    long entryX;
    long entryY;
    long exitX;
    long exitY;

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

    void catchUp(JumpRunner runner, long levelVersion) {
        if (version != levelVersion) {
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
