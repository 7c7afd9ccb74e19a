package io.github.tilebits.collide;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.util.Doubles;
import org.jspecify.annotations.Nullable;

/** Finds what the sides of a box touch, terrain or bodies, and writes that into {@link Contacts}. */
final strictfp class ContactFinder {
    private static final int WINDOW = MoverConfig.NORMAL_WINDOW;
    private static final int RUN_BITS = 4;
    private static final int RUN = (1 << RUN_BITS) - 1;

    private final MovingBox box;
    private final MoverConfig config;
    private final GroundRules ground;
    private final RoundContact round;
    private final ContactSpan span = new ContactSpan();

    ContactFinder(MovingBox box, MoverConfig config) {
        this.box = box;
        this.config = config;
        ground = new GroundRules(box, config);
        round = new RoundContact(box);
    }

    /** Notes what stops a side, nearest its middle, and says whether anything does. */
    boolean note(Side side, Contacts out) {
        if (round.find(side)) {
            round.note(side, out);
            return true;
        }
        return !box.isDisc && note(side, box.gap(side) == 0 && span.find(box, side), null, out);
    }

    /** Notes the body flush against a side that gives way to it, if there is one. */
    void notePushed(Side side, Contacts out) {
        box.near.beginStep(Neighbours.Effort.PUSH, side);
        noteBody(side, true, Long.MAX_VALUE, null, out);
    }

    /** A cliff turns a body away before it is touched. Its tread under the feet, or just ahead, is then the contact. */
    void noteTread(Side side, Contacts out) {
        boolean underFeet = span.find(box, Side.FEET);
        box.shift(side, 1);
        boolean found = underFeet || span.find(box, Side.FEET);
        box.shift(side, -1);
        if (found) {
            out.setContact(side, span.pointX(), span.pointY(), span.platform(box));
        }
    }

    /**
     * Clears the contacts but for a flat floor, given as the row under the box from its first column on, or 0 if
     * unread.
     */
    void noteOnlyFlatFloor(long floor, Contacts out) {
        if (box.hasSole() && floor != 0) {
            span.findUnderSole(box, floor);
        } else {
            span.find(box, Side.FEET);
        }
        double slope = measureSlope();
        Platform platform = span.platform(box);
        // Only now, since a caller's terrain may throw.
        out.clear();
        out.onFloor = true;
        out.floorSlope = slope;
        out.setContact(Side.FEET, span.pointX(), span.pointY(), platform);
    }

    /** {@code carrier} stays the floor while the feet touch it. */
    void noteFloorAndCeiling(Contacts out, @Nullable Body carrier) {
        box.feetFeelSideways = false;
        out.onFloor = false;
        if (!config.platformer) {
            box.near.beginStep(Neighbours.Effort.NONE, Side.FEET);
            return;
        }
        // Riders are no ceiling, unless one has stopped the move.
        boolean stoppedAbove = out.blockedY == -box.scene.down;
        box.near.beginStep(stoppedAbove ? Neighbours.Effort.NONE : Neighbours.Effort.LIFT, Side.FEET);
        out.onCeiling = box.isTouching(Side.HEAD) && note(Side.HEAD, out);
        out.underOverhang = box.amongBodies && isUnderOverhang();
        if (!out.rising) {
            noteFloor(out, carrier);
        }
    }

    /** Brings contacts up to date after a change of place or size that was no move. */
    void refresh(Contacts contacts) {
        Body carrier = contacts.onFloor ? Body.of(contacts.touched(Side.FEET)) : null;
        dropIfLost(Side.LEFT, contacts);
        dropIfLost(Side.RIGHT, contacts);
        dropIfLost(Side.HEAD, contacts);
        dropIfLost(Side.FEET, contacts);
        noteFloorAndCeiling(contacts, carrier);
    }

    private void dropIfLost(Side side, Contacts contacts) {
        if (contacts.hasContact(side) && !note(side, contacts)) {
            contacts.forgetContact(side);
        }
    }

    private void noteFloor(Contacts out, @Nullable Body carrier) {
        boolean onTerrain = ground.footingOnTerrain(span) == GroundRules.FLOOR;
        out.onFloor = note(Side.FEET, onTerrain, carrier, out);
        if (out.onFloor) {
            out.floorSlope = Body.of(out.touched(Side.FEET)) != null ? 0 : measureSlope();
        }
    }

    private boolean isUnderOverhang() {
        box.near.cover(0, 0);
        for (int i = 0; i < box.near.count(); i++) {
            if (box.near.isOverhang(i)) {
                return true;
            }
        }
        return false;
    }

    /** With {@code onTerrain}, the span describes that. Terrain wins a tie, and then the body that was added first. */
    private boolean note(Side side, boolean onTerrain, @Nullable Body preferred, Contacts out) {
        if (box.amongBodies
                && noteBody(side, false, onTerrain ? span.distanceFromMiddle() : Long.MAX_VALUE, preferred, out)) {
            return true;
        }
        if (onTerrain) {
            out.setContact(side, span.pointX(), span.pointY(), span.platform(box));
        }
        return onTerrain;
    }

    /** Lengths along the side are doubled, so that its middle is whole. */
    private boolean noteBody(Side side, boolean pushed, long distanceToBeat, @Nullable Body preferred, Contacts out) {
        Neighbours near = box.near;
        near.cover(0, 0);
        Side low = side.across(-1);
        Side high = side.across(1);
        long middle = box.edge(low) + box.edge(high);
        long least = distanceToBeat;
        int best = -1;
        for (int i = 0; i < near.count(); i++) {
            if (near.isFlush(i, side) && (pushed ? near.givesWay(i) : near.stops(i, side))) {
                long outside = Math.max(0, Math.max(2 * near.edge(i, low) - middle, middle - 2 * near.edge(i, high)));
                long distance = near.get(i).equals(preferred) ? -1 : outside;
                best = distance < least ? i : best;
                least = Math.min(least, distance);
            }
        }
        if (best >= 0) {
            round.noteBody(side, best, out);
        }
        return best >= 0;
    }

    /** How far the floor falls per pixel to the right, from its surface a few columns each way from the span. */
    private double measureSlope() {
        int width = span.last - span.first;
        if (width + 1 >= WINDOW) {
            return 0;
        }
        int left = follow(span.first - WINDOW, span.firstLine, -1);
        int right = follow(span.last + 1, span.lastLine, 1);
        int run = width + (left & RUN) + (right & RUN);
        return run == 0 ? 0 : Doubles.roundToSingle((double) ((right >> RUN_BITS) - (left >> RUN_BITS)) / run);
    }

    /**
     * Follows the surface through the window from {@code left} on, up to any wall or drop. Returns the row reached,
     * above {@link #RUN_BITS} bits for the columns gone.
     */
    private int follow(int left, int startRow, int direction) {
        int row = startRow;
        long surface = readWindow(left, row);
        long above = readWindow(left, row - 1);
        long ahead = Bits.upTo(WINDOW - 1);
        int run = -1;
        int before = row;
        for (long bends = (above | ~surface) & ahead; bends != 0; bends = (above | ~surface) & ahead) {
            int column = direction > 0 ? Long.numberOfTrailingZeros(bends) : 63 - Long.numberOfLeadingZeros(bends);
            int reached = direction > 0 ? column : WINDOW - 1 - column;
            before = reached == run ? before : row;
            run = reached;
            if (Math.abs(row - before) == config.slopeRiser) {
                return before << RUN_BITS | run;
            }
            ahead &= direction > 0 ? Bits.from(column) : Bits.upTo(column);
            if ((above >>> column & 1) != 0) {
                surface = above;
                above = readWindow(left, --row - 1);
            } else {
                above = surface;
                surface = readWindow(left, ++row);
            }
        }
        return row << RUN_BITS | WINDOW;
    }

    private long readWindow(int left, int row) {
        return box.scene.word(left, row, WINDOW, CollisionScene.SOLID | (box.onLedges ? CollisionScene.ONE_WAY : 0));
    }
}
