package io.github.tilebits.collide.internal.route;

import io.github.tilebits.internal.util.Scalars;

/** Tells whether a traveller can walk a straight line, and over what ground. */
public final strictfp class LineCheck {
    /** What {@link #dearest} gives for a line that is blocked. It is more than any cost. */
    public static final int BLOCKED = Sector.SOLID;

    /** The slack that forgives only the rounding of arithmetic. */
    public static final double EXACT = 1e-7;

    // The middle of the line, and the way from there to its end.
    private double midX;
    private double midY;
    private double halfX;
    private double halfY;

    // Half the traveller's size, less the slack.
    private double reachX;
    private double reachY;

    /**
     * The highest cost under a traveller whose centre goes from one point to another, or {@link #BLOCKED}.
     *
     * @param slack by how many pixels it may graze things
     */
    public int dearest(FreeSpace space, Traveller traveller, double x0, double y0, double x1, double y1, double slack) {
        if (space.rows == 0) {
            return BLOCKED;
        }
        setLine(traveller, x0, y0, x1, y1, slack);
        double cornerX = x0 - 0.5 * space.width;
        double cornerY = y0 - 0.5 * space.height;
        int column = space.columnAt(cornerX);
        int row = space.rowAt(cornerY);
        int lastColumn = space.columnAt(cornerX + 2 * halfX);
        int lastRow = space.rowAt(cornerY + 2 * halfY);
        int dearest = dearestIn(space.read(column, row), traveller);
        while (dearest < BLOCKED && (column != lastColumn || row != lastRow)) {
            double toColumn = (space.leftOf(halfX > 0 ? column + 1 : column) - cornerX) * halfY;
            double toRow = (space.topOf(halfY > 0 ? row + 1 : row) - cornerY) * halfX;
            if (row == lastRow || (column != lastColumn && Math.abs(toColumn) < Math.abs(toRow))) {
                column += lastColumn > column ? 1 : -1;
            } else {
                row += lastRow > row ? 1 : -1;
            }
            dearest = Math.max(dearest, dearestIn(space.read(column, row), traveller));
        }
        return dearest;
    }

    /** The highest cost of the open ground under a traveller whose centre is at a point. */
    public int costAt(FreeSpace space, Traveller traveller, double x, double y) {
        if (space.rows == 0) {
            return 1;
        }
        setLine(traveller, x, y, x, y, EXACT);
        Sector sector = space.read(space.columnAt(x - 0.5 * space.width), space.rowAt(y - 0.5 * space.height));
        return dearestPatch(sector, BLOCKED - 1);
    }

    private void setLine(Traveller traveller, double x0, double y0, double x1, double y1, double slack) {
        midX = 0.5 * (x0 + x1);
        midY = 0.5 * (y0 + y1);
        halfX = 0.5 * (x1 - x0);
        halfY = 0.5 * (y1 - y0);
        reachX = traveller.halfWidth() - Math.min(slack, 0.5 * traveller.halfWidth());
        reachY = traveller.halfHeight() - Math.min(slack, 0.5 * traveller.halfHeight());
    }

    private int dearestIn(Sector sector, Traveller traveller) {
        int dearest = dearestPatch(sector, BLOCKED);
        for (int i = 0; i < sector.obstacles.size() && dearest < BLOCKED; i++) {
            Obstacle obstacle = sector.obstacles.get(i);
            if (meetsBox(obstacle.x, obstacle.y, obstacle.halfWidth, obstacle.halfHeight)
                    && (obstacle.kind == Obstacle.Kind.BODY
                            ? traveller.isBlockedBy(obstacle.source)
                            : meetsDisc(obstacle))) {
                dearest = BLOCKED;
            }
        }
        return dearest;
    }

    private int dearestPatch(Sector sector, int mostCost) {
        int dearest = 1;
        int[] patches = sector.patches.values();
        for (int at = 0; at < sector.patches.size() * Sector.FIELDS && dearest < BLOCKED; at += Sector.FIELDS) {
            double halfWidth = 0.5 * (patches[at + Sector.RIGHT] - patches[at + Sector.LEFT]);
            double halfHeight = 0.5 * (patches[at + Sector.BOTTOM] - patches[at + Sector.TOP]);
            double x = patches[at + Sector.LEFT] + halfWidth;
            double y = patches[at + Sector.TOP] + halfHeight;
            if (meetsBox(x, y, halfWidth, halfHeight) && patches[at + Sector.COST] <= mostCost) {
                dearest = Math.max(dearest, patches[at + Sector.COST]);
            }
        }
        return dearest;
    }

    /** The separating axis test, of the line against the box grown by the traveller. */
    private boolean meetsBox(double x, double y, double halfWidth, double halfHeight) {
        double dx = x - midX;
        double dy = y - midY;
        double grownX = halfWidth + reachX;
        double grownY = halfHeight + reachY;
        return Math.abs(dx * halfY - dy * halfX) <= grownX * Math.abs(halfY) + grownY * Math.abs(halfX)
                && Math.abs(dx) < grownX + Math.abs(halfX)
                && Math.abs(dy) < grownY + Math.abs(halfY);
    }

    /** Members may overlap a little, so a line that only leads away from one is clear. */
    private boolean meetsDisc(Obstacle disc) {
        double dx = disc.x - midX;
        double dy = disc.y - midY;
        double squared = halfX * halfX + halfY * halfY;
        double nearest = squared == 0 ? -1 : Math.min(1, (dx * halfX + dy * halfY) / squared);
        return nearest > -1
                && Scalars.length(dx - nearest * halfX, dy - nearest * halfY)
                        < disc.halfWidth + Math.min(reachX, reachY);
    }
}
