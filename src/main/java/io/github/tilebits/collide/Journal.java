package io.github.tilebits.collide;

import java.util.ArrayList;
import java.util.List;

/**
 * An undo log for the bodies that one call changes. The whole call is undone after an exception or a preview, and a
 * single round of pushing when some body in it cannot go far enough.
 */
final class Journal {
    /** A body as it was before the call, and before the round. */
    static final class Record {
        private final Body saved = new Body(0, 0, 1, 1);
        private Body body = saved;
        private long round;
        private long roundX;
        private long roundY;
        private int roundCrossed;

        /** The last round in which it was listed as a rider. */
        long ridingRound;

        /** Whether {@link PlatformMover} has it among its passengers. */
        boolean isPassenger;
    }

    /** Those in use, and then spares. */
    private final List<Record> records = new ArrayList<>();

    private final List<Record> inRound = new ArrayList<>();
    private final List<MovingBox> boxes = new ArrayList<>();
    private int size;
    private long round = 1;

    void unloadOnClose(MovingBox box) {
        boxes.add(box);
    }

    int size() {
        return size;
    }

    Body body(int i) {
        return records.get(i).body;
    }

    /** Must come before any change of a body. */
    Record save(Body body) {
        if (body.record != null) {
            return body.record;
        }
        if (size == records.size()) {
            records.add(new Record());
        }
        Record record = records.get(size++);
        record.saved.copyFrom(body);
        record.body = body;
        record.round = 0;
        record.ridingRound = 0;
        record.isPassenger = false;
        body.record = record;
        // A rider that never moves by itself never starts a new list.
        body.dropRemovedFromCrossed();
        return record;
    }

    /** Whether a body has moved in this call, or has had a floor that may have. */
    boolean mayHaveNewContacts(Body body) {
        Body before = before(body);
        return before.x != body.x || before.y != body.y || before.contacts.onFloor || body.contacts.onFloor;
    }

    /** A body as it was before the call that is under way. */
    static Body before(Body body) {
        return body.record == null ? body : body.record.saved;
    }

    /** Ends the call. */
    void close(boolean keepChanges) {
        for (int i = 0; i < size; i++) {
            Record record = records.get(i);
            if (!keepChanges) {
                record.body.copyFrom(record.saved);
            }
            record.body.record = null;
            record.body = record.saved;
            record.saved.keepCrossed(0);
            record.saved.setOwner(null);
        }
        for (int i = 0; i < boxes.size(); i++) {
            boxes.get(i).unload();
        }
        size = 0;
    }

    void beginRound() {
        round++;
        inRound.clear();
    }

    long round() {
        return round;
    }

    /** Must come before any change of a body in a round. */
    void saveForRound(Body body) {
        Record record = save(body);
        if (record.round != round) {
            record.round = round;
            record.roundX = body.x;
            record.roundY = body.y;
            record.roundCrossed = body.crossedCount();
            inRound.add(record);
        }
    }

    /** How far a body has gone along x in this round. */
    long travelX(Body body) {
        return body.record == null || body.record.round != round ? 0 : body.x - body.record.roundX;
    }

    void undoRound() {
        for (int i = 0; i < inRound.size(); i++) {
            Record record = inRound.get(i);
            record.body.moveTo(record.roundX, record.roundY);
            record.body.keepCrossed(record.roundCrossed);
        }
    }
}
