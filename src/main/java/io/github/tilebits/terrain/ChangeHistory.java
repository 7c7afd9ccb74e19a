package io.github.tilebits.terrain;

import io.github.tilebits.internal.bits.ChangeLog;
import io.github.tilebits.internal.util.IntMap;
import io.github.tilebits.internal.util.IntTable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A change log that forgets no edit: those that leave its ring are merged by place, in bounded memory. */
final class ChangeHistory extends ChangeLog {
    /** Made when the ring is full, which for most masks is never. */
    private @Nullable Archive archive;

    @Override
    protected void archive(long edit) {
        if (archive == null) {
            archive = new Archive();
        }
        archive.add(edit, left(edit), top(edit), width(edit), height(edit));
    }

    /**
     * Reports the changes since a revision in smaller cells, of which {@code across} by {@code down} make one of the
     * log's. The visitor may edit meanwhile. False if some may have been left out, so that all must count as changed.
     */
    boolean replay(long since, int across, int down, AreaVisitor visitor) {
        long now = revision();
        if (since < 0 || since > now) {
            return false;
        }
        long firstInRing = Math.max(since, now - CAPACITY);
        long firstMissed = since < firstInRing ? since : now;
        for (long edit = firstInRing; edit < now; edit++) {
            if (reachesBackTo(edit)) {
                visitor.visit(left(edit) * across, top(edit) * down, width(edit) * across, height(edit) * down);
            } else {
                // The visitor's own edits have pushed it out of the ring.
                firstMissed = Math.min(firstMissed, edit);
            }
        }
        return firstMissed == now || (archive != null && archive.replay(firstMissed, across, down, visitor));
    }

    /**
     * As in a loose quadtree, an edit belongs to the square that holds its corner, among squares no smaller than
     * itself. Each square keeps one box around its edits, and the number of the latest. When there are too many
     * squares, the smallest size doubles.
     */
    private static final class Archive {
        private static final int MAX_BOXES = 4096;

        // The fields of a box, after its left.
        private static final int TOP = 1;
        private static final int WIDTH = 2;
        private static final int HEIGHT = 3;

        private final IntMap squares = new IntMap();
        private final IntTable boxes = new IntTable(4);
        private long[] latestEdits = new long[16];
        private int squareBits = 3;

        void add(long edit, int left, int top, int width, int height) {
            while (boxes.size() == MAX_BOXES) {
                squareBits++;
                squares.clear();
                boxes.clear();
                // This works in place: a box is read before any is written at or past its number.
                for (int box = 0; box < MAX_BOXES; box++) {
                    merge(
                            latestEdits[box],
                            boxes.get(box),
                            boxes.get(box, TOP),
                            boxes.get(box, WIDTH),
                            boxes.get(box, HEIGHT));
                }
            }
            merge(edit, left, top, width, height);
        }

        /** False if the visitor's edits have had the boxes numbered anew. Until then they only grow. */
        boolean replay(long since, int across, int down, AreaVisitor visitor) {
            int bitsBefore = squareBits;
            for (int box = 0, count = boxes.size(); box < count && squareBits == bitsBefore; box++) {
                if (latestEdits[box] >= since) {
                    int width = boxes.get(box, WIDTH) * across;
                    int height = boxes.get(box, HEIGHT) * down;
                    visitor.visit(boxes.get(box) * across, boxes.get(box, TOP) * down, width, height);
                }
            }
            return squareBits == bitsBefore;
        }

        private void merge(long edit, int left, int top, int width, int height) {
            int bits = Math.max(squareBits, Integer.SIZE - Integer.numberOfLeadingZeros((width - 1) | (height - 1)));
            // A column needs 24 bits, which leaves room for the size.
            int box = squares.add((left >> bits) + (bits << 24), top >> bits);
            if (box < boxes.size()) {
                widen(box, 0, WIDTH, left, width);
                widen(box, TOP, HEIGHT, top, height);
                latestEdits[box] = Math.max(latestEdits[box], edit);
                return;
            }
            if (box == latestEdits.length) {
                latestEdits = Arrays.copyOf(latestEdits, 2 * box);
            }
            boxes.add(left, top, width, height);
            latestEdits[box] = edit;
        }

        private void widen(int box, int startField, int sizeField, int start, int size) {
            int before = boxes.get(box, startField);
            int first = Math.min(before, start);
            boxes.set(box, startField, first);
            boxes.set(box, sizeField, Math.max(before + boxes.get(box, sizeField), start + size) - first);
        }
    }
}
