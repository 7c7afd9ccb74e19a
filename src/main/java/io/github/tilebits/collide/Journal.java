package io.github.tilebits.collide;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * An undo log for the bodies that one call changes. The whole call is undone after an exception or a preview, and a
 * single round of pushing when some body in it cannot go far enough.
 */
final class Journal {
    /** A body as it was before the call and before the round, and what the call notes about it. */
    static final class Record {
        private final Body saved = new Body(0, 0, 1, 1);
        Body body = saved;
        private long round;
        private long roundX;
        private long roundY;
        private int roundCrossed;

        /** For {@link Pusher}: what it rides on in this round; itself if that is nothing. */
        Record carrier = this;

        /** By {@link Side#index}: where the round's pushes must take its trailing side, counted in their direction. */
        final long[] demands = new long[4];

        // The rest is for PlatformMover.
        boolean crushed;

        /** A body rides from the start or once it is lifted; a platform that sinks past its feet does not grab them. */
        boolean riding;

        /** The side by which it rides: its feet, unless it clings to the platform. */
        Side grip = Side.FEET;

        // Where the present pixel of travel must take its leading side, and where it should.
        long pushedTo;
        long carriedTo;

        /** How far it has gone along x in its last round. */
        long travelX() {
            return body.x - roundX;
        }
    }

    /** Those in use, and then spares. */
    private final List<Record> records = new ArrayList<>();

    private final List<Record> inRound = new ArrayList<>();
    private int size;
    private long round = 1;

    int size() {
        return size;
    }

    Body body(int i) {
        return records.get(i).body;
    }

    Record record(int i) {
        return records.get(i);
    }

    /** Must come before any change of a body. */
    Record save(Body body) {
        if (body.journalSlot >= 0) {
            return records.get(body.journalSlot);
        }
        if (size == records.size()) {
            records.add(new Record());
        }
        body.journalSlot = size++;
        Record record = records.get(body.journalSlot);
        record.saved.copyFrom(body);
        record.body = body;
        record.round = 0;
        record.riding = false;
        record.grip = Side.FEET;
        record.crushed = false;
        body.beforeCall = record.saved;
        // A rider that never moves by itself never starts a new list.
        for (int i = body.crossed.size() - 1; i >= 0; i--) {
            if (body.crossed.get(i).index == null) {
                body.crossed.remove(i);
            }
        }
        return record;
    }

    /** Ends the call. */
    void close(boolean keepChanges) {
        for (int i = 0; i < size; i++) {
            Record record = records.get(i);
            if (!keepChanges) {
                record.body.copyFrom(record.saved);
            }
            record.body.journalSlot = -1;
            record.body.beforeCall = record.body;
            record.body = record.saved;
            record.saved.dropReferences();
        }
        size = 0;
    }

    void beginRound() {
        round++;
        inRound.clear();
    }

    /** Must come before any change of a body in a round. */
    Record saveForRound(Body body) {
        Record record = save(body);
        if (record.round != round) {
            record.round = round;
            record.roundX = body.x;
            record.roundY = body.y;
            record.roundCrossed = body.crossedCount();
            Arrays.fill(record.demands, Long.MIN_VALUE);
            record.carrier = record;
            inRound.add(record);
        }
        return record;
    }

    void undoRound() {
        for (int i = 0; i < inRound.size(); i++) {
            Record record = inRound.get(i);
            record.body.moveTo(record.roundX, record.roundY);
            record.body.keepCrossed(record.roundCrossed);
        }
    }
}
