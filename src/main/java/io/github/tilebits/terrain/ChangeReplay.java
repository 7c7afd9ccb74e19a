package io.github.tilebits.terrain;

import io.github.tilebits.internal.bits.ChangeArchive;
import io.github.tilebits.internal.bits.ChangeLog;

/** Reads a change log for a visitor, which may edit the terrain meanwhile. */
final class ChangeReplay {
    private ChangeReplay() {}

    /**
     * Answers {@link Terrain#forEachChangeSince} in smaller cells, of which {@code across} by {@code down} make one of
     * the owner's.
     */
    static void replay(ChangeLog log, long since, Terrain owner, int across, int down, AreaVisitor visitor) {
        if (!tryReplay(log, since, across, down, visitor)) {
            visitor.visit(owner.minX() * across, owner.minY() * down, owner.width() * across, owner.height() * down);
        }
    }

    /** False if changes may have been left out, so that everything must count as changed. */
    static boolean tryReplay(ChangeLog log, long since, int across, int down, AreaVisitor visitor) {
        long now = log.revision();
        if (since < 0 || since > now) {
            return false;
        }
        long firstInRing = Math.max(since, now - ChangeLog.CAPACITY);
        long firstMissed = since < firstInRing ? since : now;
        for (long edit = firstInRing; edit < now; edit++) {
            if (log.reachesBackTo(edit)) {
                visitor.visit(
                        log.left(edit) * across,
                        log.top(edit) * down,
                        log.width(edit) * across,
                        log.height(edit) * down);
            } else {
                // The visitor's own edits have pushed it out of the ring.
                firstMissed = Math.min(firstMissed, edit);
            }
        }
        ChangeArchive archive = log.archive();
        return firstMissed == now || (archive != null && replayArchive(archive, firstMissed, across, down, visitor));
    }

    private static boolean replayArchive(ChangeArchive old, long since, int across, int down, AreaVisitor visitor) {
        int numbering = old.numbering();
        for (int box = 0, count = old.size(); box < count && old.numbering() == numbering; box++) {
            if (old.latestEdit(box) >= since) {
                visitor.visit(
                        old.left(box) * across, old.top(box) * down, old.width(box) * across, old.height(box) * down);
            }
        }
        return old.numbering() == numbering;
    }
}
