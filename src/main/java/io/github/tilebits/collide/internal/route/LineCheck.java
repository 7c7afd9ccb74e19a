package io.github.tilebits.collide.internal.route;

import io.github.tilebits.internal.util.Scalars;

/** Tells whether a traveller can walk a straight line, and over what ground. */
public final strictfp class LineCheck extends AreaScan {
    /** The slack that forgives only the rounding of arithmetic. */
    public static final double EXACT = 1e-7;

    private Traveller traveller;
    private int dearest;
    private boolean isBlocked;

    // The middle of the line, and the way from there to its end.
    private double midX;
    private double midY;
    private double halfX;
    private double halfY;

    // Half the traveller's size, less the slack.
    private double reachX;
    private double reachY;

    @SuppressWarnings("NullAway.Init") // by each check
    public LineCheck(Obstacles obstacles) {
        super(obstacles);
    }

    /**
     * The highest cost under a traveller whose centre goes from one point to another, or {@link #BLOCKED}.
     *
     * @param slack by how many pixels it may graze things
     */
    public int dearest(Ground ground, Traveller walker, double x0, double y0, double x1, double y1, double slack) {
        traveller = walker;
        dearest = 1;
        isBlocked = false;
        midX = 0.5 * (x0 + x1);
        midY = 0.5 * (y0 + y1);
        halfX = 0.5 * (x1 - x0);
        halfY = 0.5 * (y1 - y0);
        reachX = walker.halfWidth - Math.min(slack, 0.5 * walker.halfWidth);
        reachY = walker.halfHeight - Math.min(slack, 0.5 * walker.halfHeight);
        // In pieces, since the box round a long line holds far more than the line can meet.
        int pieces =
                1 + Math.max((int) Math.abs(x1 - x0) >> ground.columnBits, (int) Math.abs(y1 - y0) >> ground.rowBits);
        double spanX = Math.abs(halfX) / pieces + reachX;
        double spanY = Math.abs(halfY) / pieces + reachY;
        for (int piece = 0; piece < pieces && !isBlocked; piece++) {
            double x = x0 + (2 * piece + 1) * halfX / pieces;
            double y = y0 + (2 * piece + 1) * halfY / pieces;
            scan(ground, x - spanX, y - spanY, x + spanX, y + spanY);
        }
        return isBlocked ? BLOCKED : dearest;
    }

    /** The highest cost of the open ground under a traveller whose centre is at a point. */
    public int costAt(Ground ground, Traveller walker, double x, double y) {
        dearest(ground, walker, x, y, x, y, EXACT);
        return dearest;
    }

    @Override
    boolean isBlockedBy(Object source) {
        return traveller.isBlockedBy(source);
    }

    /** The separating axis test, of the line against the box grown by the traveller. */
    @Override
    void meetBox(double left, double top, double right, double bottom, int cost) {
        double dx = 0.5 * (left + right) - midX;
        double dy = 0.5 * (top + bottom) - midY;
        double grownX = 0.5 * (right - left) + reachX;
        double grownY = 0.5 * (bottom - top) + reachY;
        if (Math.abs(dx * halfY - dy * halfX) <= grownX * Math.abs(halfY) + grownY * Math.abs(halfX)
                && Math.abs(dx) < grownX + Math.abs(halfX)
                && Math.abs(dy) < grownY + Math.abs(halfY)) {
            isBlocked |= cost == BLOCKED;
            dearest = cost == BLOCKED ? dearest : Math.max(dearest, cost);
        }
    }

    /** Members may overlap a little, so a line that only leads away from one is clear. */
    @Override
    void meetDisc(double x, double y, double radius) {
        double dx = x - midX;
        double dy = y - midY;
        double squared = halfX * halfX + halfY * halfY;
        double nearest = squared == 0 ? -1 : Math.min(1, (dx * halfX + dy * halfY) / squared);
        isBlocked |= nearest > -1
                && Scalars.length(dx - nearest * halfX, dy - nearest * halfY) < radius + Math.min(reachX, reachY);
    }
}
