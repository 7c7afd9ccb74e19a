package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.RoundedBoxes;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Scalars;
import org.jspecify.annotations.Nullable;

/** A contact with a body, or that of a round body with a pixel. All has y down. */
final strictfp class RoundContact {
    private final MovingBox box;

    /** The entry of the body that is touched, which does not keep that alive; null for a pixel. */
    @Nullable
    Object entry;

    // The unit vector out of what is touched.
    double normalX;
    double normalY;

    /** How far the moving body must go aside to get past it. */
    long clearance;

    // The box of what is touched, and its diameter if it is round.
    private long left;
    private long top;
    private long width;
    private long height;
    private long diameter;

    RoundContact(MovingBox box) {
        this.box = box;
    }

    /** Whether a contact with a round part stops a side. Of several, it takes the one most squarely ahead. */
    boolean find(Side side) {
        clearance = 0;
        if (box.isDisc && box.disc.room(side, 1) == 0) {
            take(side, null, Fixed16.ofWhole(box.disc.pixelX), Fixed16.ofWhole(box.disc.pixelY));
        }
        Neighbours near = box.near;
        boolean anyBody = box.isAgainstBody(side);
        for (int i = 0; anyBody && i < near.count(); i++) {
            if (box.diameter + near.get(i).diameter > 0 && near.isFlush(i, side) && near.stops(i, side)) {
                take(side, near.get(i), near.edge(i, Side.LEFT), near.edge(i, Side.HEAD));
            }
        }
        return clearance > 0;
    }

    /** Notes the contact with one of the neighbours, which is flush against a side. */
    void noteBody(Side side, int i, Contacts out) {
        clearance = 0;
        take(side, box.near.get(i), box.near.edge(i, Side.LEFT), box.near.edge(i, Side.HEAD));
        note(side, out);
    }

    /** Its point is half a pixel inside what is touched. */
    void note(Side side, Contacts out) {
        double radius = Math.max(0, diameter - Fixed16.ONE) / 2.0;
        long x = inside((2 * box.x + box.width) / 2, left, width) + (long) (normalX * radius);
        long y = inside((2 * box.y + box.height) / 2, top, height) + (long) (normalY * radius);
        Object touched =
                entry != null ? entry : box.scene.platformAt(Fixed16.first(x), Fixed16.first(y), box.stoppers(side));
        out.setContact(side, x, y * box.scene.down, touched);
    }

    private void take(Side side, @Nullable Body other, long x, long y) {
        long otherWidth = other == null ? Fixed16.ONE : other.width;
        long otherHeight = other == null ? Fixed16.ONE : other.height;
        long gapX = RoundedBoxes.gap(box.x, box.width, x, otherWidth);
        long gapY = RoundedBoxes.gap(box.y, box.height, y, otherHeight);
        long overlap = -(side.isSideways() ? gapY : gapX);
        if (overlap <= clearance) {
            return;
        }
        clearance = overlap;
        entry = other == null ? null : other.entry;
        left = x;
        top = y;
        width = otherWidth;
        height = otherHeight;
        diameter = other == null ? 0 : other.diameter;
        long rounding = box.diameter + diameter;
        long awayX = Long.signum(2 * (box.x - x) + box.width - width) * RoundedBoxes.coreGap(rounding, gapX);
        long awayY = Long.signum(2 * (box.y - y) + box.height - height) * RoundedBoxes.coreGap(rounding, gapY);
        double length = Scalars.length((double) awayX, (double) awayY);
        normalX = length == 0 ? -side.dx : awayX / length;
        normalY = length == 0 ? -side.dy : awayY / length;
    }

    /** The nearest place that is half a pixel inside a span of a box, or the middle of a disc's. */
    private long inside(long place, long start, long length) {
        long inset = Math.max(diameter, Math.min(Fixed16.ONE, length)) / 2;
        return Math.max(start + inset, Math.min(start + length - inset, place));
    }
}
