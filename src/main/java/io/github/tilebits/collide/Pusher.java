package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.HeapSort;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.MinHeap;
import java.util.ArrayList;
import java.util.List;

/**
 * Moves the bodies that one step pushes or carries. A round starts from that step, and takes the bodies from the back
 * to the front, so each has heard from all that push it before it moves, and moves once. If any cannot reach its place,
 * the round is undone, and the caller tries a step that is shorter by the largest shortfall.
 */
final class Pusher {
    /** The answer of a round that no shorter step along the same line would save. */
    private static final long WHOLE_STEP = Long.MAX_VALUE;

    /** A straight push needs two tries. Slopes and steps may need a few more. */
    private static final int MAX_TRIES = 16;

    /** Only long rows take this many passes. It is even, so that the pass after a sort goes forwards. */
    private static final int PASSES_BETWEEN_SORTS = 32;

    /** Is taken off the rank of a lift. Lifts come first, as they make room on a slope. */
    private static final long BEFORE_ALL = 1L << 44;

    /** Takes a rider as far as it can go after what carries it, and says whether that was any way at all. */
    interface Carrying {
        boolean carry(Journal.Record rider, Side side);
    }

    /** Holds each body that is moved, in turn. */
    final MovingBox box;

    private final Journal journal;
    private final Stepper stepper;
    private final ContactFinder finder;
    private final Contacts found = new Contacts();
    private final int down;
    private Side sortedTowards = Side.FEET;
    private final HeapSort.Key<Journal.Record> frontFirst = record -> rankFromFront(record.body);

    /** Each is twice a body's slot in the journal, and 1 more unless it is a lift. */
    private final MinHeap pushes = new MinHeap();

    private final List<Journal.Record> riders = new ArrayList<>();
    private final Carrying catchingUp = this::catchUp;

    /** The body whose step the riders follow. */
    private int leaderSlot;

    Pusher(Journal journal, MovingBox box, MoverConfig config) {
        this.journal = journal;
        this.box = box;
        // Nudges forgive a player's aim. A crate stays in its row.
        stepper = new Stepper(box, config, new Contacts(), false);
        finder = new ContactFinder(box, config);
        down = box.scene.down;
    }

    /** The length to try next after so many tries have been too long. It is less each time, and soon 0. */
    static long shortened(long length, long excess, int tries) {
        return excess >= length || tries >= MAX_TRIES ? 0 : length - excess;
    }

    /**
     * Makes the others follow a step that a box has made.
     *
     * @return 0 if they could; or else, with none of them moved, by how much the step towards that side was too long
     */
    long follow(MovingBox moved, Side side) {
        return follow(moved, side, Neighbours.Effort.PUSH);
    }

    /** Lifts the riders of a box that has been freed, but does not take them sideways. Says whether it could. */
    boolean liftRiders(MovingBox freed) {
        return follow(freed, Side.HEAD, Neighbours.Effort.NONE) == 0;
    }

    private long follow(MovingBox moved, Side side, Neighbours.Effort effort) {
        moved.near.cover(0, 0);
        if (moved.near.areAllWalls()) {
            return 0;
        }
        moved.store(moved.near.startX, moved.near.startY);
        beginRound();
        commit(moved, side);
        long excess = finishRound(side, effort, moved.body);
        moved.near.forget();
        return excess;
    }

    /** Moves a body for a platform, as far as it and those that give way can go. */
    void shove(Body body, Side side, long distance, Neighbours.Effort effort) {
        long left = distance;
        for (int tries = 1; left > 0; tries++) {
            beginRound();
            require(body, side, body.edge(side.opposite(), down) + side.sign * left);
            long excess = finishRound(side, effort, body);
            left = excess == 0 ? 0 : shortened(left, excess, tries);
        }
    }

    /** Finds anew what a body touches, after something else has moved it. */
    void refreshContacts(Body body) {
        box.load(body);
        found.copyFrom(body.contacts);
        finder.refresh(found);
        body.contacts.copyFrom(found);
        body.placed = false;
        body.down = down;
    }

    private void beginRound() {
        journal.beginRound();
        pushes.clear();
        riders.clear();
    }

    private long finishRound(Side side, Neighbours.Effort effort, Body leader) {
        long excess = 0;
        while (!pushes.isEmpty()) {
            Side towards = pushes.smallest() % 2 == 0 ? Side.HEAD : side;
            long shortfall = reach(journal.record(pushes.removeSmallest() / 2), towards, effort);
            if (shortfall > 0) {
                excess = towards == side ? Math.max(excess, shortfall) : WHOLE_STEP;
            }
        }
        if (excess > 0) {
            journal.undoRound();
        } else if (!riders.isEmpty()) {
            leaderSlot = leader.journalSlot;
            carryRiders(effort);
        }
        return excess;
    }

    private void carryRiders(Neighbours.Effort effort) {
        if (effort != Neighbours.Effort.NONE) {
            carryAll(riders, Side.alongX(riders.get(0).carrier.travelX()), catchingUp);
        }
        carryAll(riders, Side.FEET, catchingUp);
        for (int i = 0; i < riders.size(); i++) {
            Body rider = riders.get(i).body;
            Body carrier = riders.get(i).carrier.body;
            if (rider.edge(Side.FEET, down) == carrier.edge(Side.HEAD, down)) {
                restOn(rider, carrier);
            } else {
                // Something else holds it up, and carries it from now on.
                refreshContacts(rider);
            }
        }
    }

    /** Returns by how much the body falls short. */
    private long reach(Journal.Record pushed, Side side, Neighbours.Effort effort) {
        long target = side.sign * pushed.demands[side.index];
        long distance = side.sign * (target - pushed.body.edge(side.opposite(), down));
        if (distance <= 0) {
            return 0;
        }
        box.load(pushed.body);
        box.near.beginStep(effort == Neighbours.Effort.NONE ? Neighbours.Effort.LIFT : effort, side);
        if (effort != Neighbours.Effort.PUSH) {
            stepper.shove(side, distance);
        } else if (!box.isBuried()) {
            stepper.walk(side, distance);
        }
        commit(box, side);
        return side.sign * (target - box.edge(side.opposite()));
    }

    /** Stores a step, and lists those that must give way to it or go with it. */
    private void commit(MovingBox moved, Side side) {
        Neighbours others = moved.near;
        journal.saveForRound(moved.body);
        moved.store();
        others.cover(0, 0);
        others.listCrossed();
        for (int i = 0; i < others.count(); i++) {
            if (others.isCarried(i)) {
                addRider(others.get(i), moved.body);
                if (moved.y < others.startY) {
                    require(others.get(i), Side.HEAD, others.placeAhead(i, Side.HEAD));
                }
            } else if (others.isPushed(i)) {
                require(others.get(i), side, others.placeAhead(i, side));
            }
        }
    }

    /** Notes that a body must get its trailing side to a place. Of one body's pushes, the longest does for all. */
    private void require(Body body, Side side, long target) {
        long[] demands = journal.saveForRound(body).demands;
        demands[side.index] = Math.max(demands[side.index], side.sign * target);
        long rank = side.sign * (body.edge(side, down) + body.edge(side.opposite(), down));
        boolean isLift = side == Side.HEAD;
        pushes.add(2 * body.journalSlot + (isLift ? 0 : 1), (double) (isLift ? rank - BEFORE_ALL : rank));
    }

    private void addRider(Body rider, Body carrier) {
        Journal.Record record = journal.saveForRound(rider);
        if (record.carrier == record) {
            record.carrier = journal.saveForRound(carrier);
            riders.add(record);
        }
    }

    /**
     * One rider may have to wait for another in front of it, so the list is gone through, to and fro, until none gets
     * any further. Unless it is sorted, a row of them takes about as many passes as it has bodies.
     */
    void carryAll(List<Journal.Record> records, Side side, Carrying carrying) {
        boolean anyMoved = true;
        for (int pass = 0; anyMoved; pass++) {
            if (pass > 0 && pass % PASSES_BETWEEN_SORTS == 0) {
                sort(records, side);
            }
            anyMoved = false;
            int step = pass % 2 == 0 ? 1 : -1;
            for (int i = step > 0 ? 0 : records.size() - 1; i >= 0 && i < records.size(); i += step) {
                anyMoved |= carrying.carry(records.get(i), side);
            }
        }
    }

    /** Lower feet come first, since a rider follows what it stands on, and then those in front or added first. */
    void sort(List<Journal.Record> records, Side towards) {
        sortedTowards = towards;
        HeapSort.sort(records, frontFirst);
    }

    private long rankFromFront(Body body) {
        long inRow = sortedTowards.isSideways() ? -sortedTowards.sign * body.edge(sortedTowards, down) : body.order;
        return inRow - ((long) Fixed16.first(body.edge(Side.FEET, down)) << 40);
    }

    private boolean catchUp(Journal.Record rider, Side towards) {
        boolean sideways = towards.isSideways();
        long travel = rider.carrier.travelX();
        Side side = sideways ? Side.alongX(travel) : Side.FEET;
        long behind = sideways
                ? Long.signum(travel) * (travel - rider.travelX())
                : rider.carrier.body.edge(Side.HEAD, down) - rider.body.edge(Side.FEET, down);
        if (behind <= 0 || rider.body.journalSlot == leaderSlot) {
            return false;
        }
        box.load(rider.body);
        if (box.isBuried() || box.travel(side, behind) == behind) {
            return false;
        }
        commit(box, side);
        return true;
    }

    /** So that the next step knows it as a rider. {@link #refreshContacts} tells the truth about it in the end. */
    private static void restOn(Body rider, Body carrier) {
        rider.placed = false;
        rider.contacts.rising = false;
        rider.contacts.onFloor = true;
        rider.contacts.setContact(Side.FEET, 0, 0, carrier.entry);
    }
}
