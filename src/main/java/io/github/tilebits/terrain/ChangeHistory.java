package io.github.tilebits.terrain;

import io.github.tilebits.internal.bits.ChangeLog;
import io.github.tilebits.internal.util.IntMap;
import java.util.Arrays;

/**
 * A change log that forgets no edit: those that leave its ring are merged by place, in bounded memory.
 *
 * <p>As in a loose quadtree, such an edit belongs to the square that holds its corner, among squares no smaller than
 * itself. Each square keeps one box around its edits, and the number of the latest. When there are too many squares,
 * the smallest size doubles.
 */
final class ChangeHistory extends ChangeLog {
    private static final int MAX_BOXES = 4096;

    private final IntMap squares = new IntMap();

    /** By square, a left, a top, a right and a bottom. */
    private int[] boxes = {};

    private long[] latestEdits = {};
    private int squareBits = 3;

    @Override
    protected void archive(long edit) {
        while (squares.size() == MAX_BOXES) {
            squareBits++;
            squares.clear();
            // This works in place: a box is read before any is written at or past its number.
            for (int at = 0; at < boxes.length; at += 4) {
                merge(latestEdits[at / 4], boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]);
            }
        }
        merge(edit, left(edit), top(edit), left(edit) + width(edit), top(edit) + height(edit));
    }

    /**
     * Reports a terrain's changes since a revision in smaller cells, of which {@code across} by {@code down} make one
     * of the log's. The visitor may edit meanwhile.
     */
    void replay(Terrain terrain, long since, int across, int down, AreaVisitor visitor) {
        long now = revision();
        boolean isKnown = since >= 0 && since <= now;
        long firstInRing = Math.max(since, now - CAPACITY);
        long firstMissed = since < firstInRing ? since : now;
        for (long edit = firstInRing; isKnown && edit < now; edit++) {
            if (reachesBackTo(edit)) {
                visitor.visit(left(edit) * across, top(edit) * down, width(edit) * across, height(edit) * down);
            } else {
                // The visitor's own edits have pushed it out of the ring.
                firstMissed = Math.min(firstMissed, edit);
            }
        }
        if (!isKnown || (firstMissed < now && !replayMerged(firstMissed, across, down, visitor))) {
            visitor.visit(
                    terrain.minX() * across, terrain.minY() * down, terrain.width() * across, terrain.height() * down);
        }
    }

    /** False if the visitor's edits have had the boxes numbered anew. Until then they only grow. */
    private boolean replayMerged(long since, int across, int down, AreaVisitor visitor) {
        int bitsBefore = squareBits;
        for (int at = 0, end = 4 * squares.size(); at < end && squareBits == bitsBefore; at += 4) {
            if (latestEdits[at / 4] >= since) {
                int x = boxes[at] * across;
                int y = boxes[at + 1] * down;
                visitor.visit(x, y, boxes[at + 2] * across - x, boxes[at + 3] * down - y);
            }
        }
        return squareBits == bitsBefore;
    }

    private void merge(long edit, int left, int top, int right, int bottom) {
        int sizeBits = Integer.SIZE - Integer.numberOfLeadingZeros((right - left - 1) | (bottom - top - 1));
        int bits = Math.max(squareBits, sizeBits);
        int known = squares.size();
        // A column needs 24 bits, which leaves room for the size.
        int square = squares.add((left >> bits) + (bits << 24), top >> bits);
        if (square == latestEdits.length) {
            latestEdits = Arrays.copyOf(latestEdits, Math.max(16, 2 * square));
            boxes = Arrays.copyOf(boxes, 4 * latestEdits.length);
        }
        boolean isNew = square == known;
        int at = 4 * square;
        boxes[at] = isNew ? left : Math.min(boxes[at], left);
        boxes[at + 1] = isNew ? top : Math.min(boxes[at + 1], top);
        boxes[at + 2] = isNew ? right : Math.max(boxes[at + 2], right);
        boxes[at + 3] = isNew ? bottom : Math.max(boxes[at + 3], bottom);
        latestEdits[square] = isNew ? edit : Math.max(latestEdits[square], edit);
    }
}
