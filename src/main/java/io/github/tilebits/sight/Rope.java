package io.github.tilebits.sight;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.terrain.Terrain;

/**
 * A taut line from an anchor to a free end, which wraps round the corners that it meets and unwraps again. It has no
 * forces: the game moves the end. Points are rounded to 1/256 pixel, and the rest is exact. It allocates nothing once
 * warm, and serves one thread.
 */
public final strictfp class Rope {
    private static final int X = 0;
    private static final int Y = 1;

    /** 1 if the rope bends from +x towards +y at a point, -1 if the other way, and 0 at its ends. */
    private static final int BEND = 2;

    /** The furthest that an anchor is drawn towards the end to make up for rounding, in {@link Fixed8} units. */
    private static final int MAX_ANCHOR_SHIFT = Fixed8.PER_PIXEL;

    /** Up to here it may be drawn past the corner that it clips. Beyond, it goes only through open space. */
    private static final int MAX_SHIFT_PAST_CORNER = 16;

    private final Terrain terrain;
    private final SwingCaster search;
    private final RayCaster rays;

    /** The anchor, the bends and the end, in {@link Fixed8} units. */
    private final IntTable points = new IntTable(3);

    /** The points that the end retraces after a bend has lost its corner. */
    private final IntTable slack = new IntTable(2);

    /** A rope on a terrain, which it does not copy. It has no points until it is attached. */
    public Rope(Terrain terrain) {
        this.terrain = terrain;
        search = new SwingCaster(terrain);
        rays = new RayCaster(terrain);
    }

    /**
     * Starts again as a straight line, as from a ray's hit to where the ray began. Where rounding makes such a line
     * clip a corner, the anchor shifts by up to a pixel.
     *
     * @throws IllegalArgumentException if the line passes through a wall
     */
    public void attach(double anchorX, double anchorY, double endX, double endY) {
        Require.inWorld("anchorX", anchorX);
        Require.inWorld("anchorY", anchorY);
        Require.inWorld("endX", endX);
        Require.inWorld("endY", endY);
        int toX = Fixed8.of(endX);
        int toY = Fixed8.of(endY);
        double dx = endX - anchorX;
        double dy = endY - anchorY;
        double longer = Math.max(1, Math.max(Math.abs(dx), Math.abs(dy)));
        int asideX = Math.abs(dy) > Math.abs(dx) ? 1 : 0;
        int asideY = 1 - asideX;
        // Only a point right on the line sees between corners that touch it from both sides, so this looks for one.
        for (int shift = 0; shift < MAX_ANCHOR_SHIFT; shift++) {
            int x = Fixed8.of(anchorX + (dx / longer * shift / Fixed8.PER_PIXEL));
            int y = Fixed8.of(anchorY + (dy / longer * shift / Fixed8.PER_PIXEL));
            if (shift > MAX_SHIFT_PAST_CORNER
                    && !rays.canSee(anchorX, anchorY, Fixed8.toPixels(x), Fixed8.toPixels(y))) {
                break;
            }
            if (attachIfClear(x, y, toX, toY)
                    || attachIfClear(x - asideX, y - asideY, toX, toY)
                    || attachIfClear(x + asideX, y + asideY, toX, toY)) {
                return;
            }
        }
        String line = "blocked from (" + anchorX + ", " + anchorY + ") to (" + endX + ", " + endY + ")";
        throw Require.failure("the line from the anchor to the end", "clear of walls", line);
    }

    /**
     * Lets go of the corners that edits have removed, and moves the end straight to a point. An end that is moved
     * through a wall may leave the rope {@linkplain #isCut cut}.
     *
     * @throws IllegalStateException if the rope has never been attached
     */
    public void moveEnd(double x, double y) {
        Require.pointInWorld(x, y);
        if (points.size() == 0) {
            throw new IllegalStateException("the rope must be attached before its end is moved");
        }
        takeUpSlack();
        pullEndTo(Fixed8.of(x), Fixed8.of(y));
    }

    /** Whether it passes through a wall, as when a door has closed on it. This casts a ray along each stretch. */
    public boolean isCut() {
        for (int i = 1; i < size(); i++) {
            if (!rays.canSee(x(i - 1), y(i - 1), x(i), y(i))) {
                return true;
            }
        }
        return false;
    }

    /** How many points it has: the anchor, the bends in order, and the end. The end swings about the last but one. */
    public int size() {
        return points.size();
    }

    /** The x of a point. */
    public double x(int i) {
        Require.between("i", i, 0, size() - 1L);
        return Fixed8.toPixels(points.get(i, X));
    }

    /** The y of a point. */
    public double y(int i) {
        Require.between("i", i, 0, size() - 1L);
        return Fixed8.toPixels(points.get(i, Y));
    }

    /** From the anchor to the end, in pixels. */
    public double length() {
        double length = 0;
        for (int i = 1; i < size(); i++) {
            length += Scalars.length(x(i) - x(i - 1), y(i) - y(i - 1));
        }
        return length;
    }

    /** Takes the points of another rope, which are all of its state, for rollback. */
    public void copyFrom(Rope saved) {
        if (!equals(saved)) {
            points.clear();
            for (int i = 0; i < saved.size(); i++) {
                add(saved.points.get(i, X), saved.points.get(i, Y), saved.points.get(i, BEND));
            }
        }
    }

    private boolean attachIfClear(int anchorX, int anchorY, int endX, int endY) {
        double x = Fixed8.toPixels(anchorX);
        double y = Fixed8.toPixels(anchorY);
        if (!World.contains(x)
                || !World.contains(y)
                || !rays.canSee(x, y, Fixed8.toPixels(endX), Fixed8.toPixels(endY))) {
            return false;
        }
        points.clear();
        add(anchorX, anchorY, 0);
        add(endX, endY, 0);
        return true;
    }

    /**
     * Lays the rope again from its first loose bend, by leading the end along the rest of it. That keeps it on the same
     * side of every wall. The bends are tested in every move, since a remembered revision would not roll back.
     */
    private void takeUpSlack() {
        int loose = 1;
        while (loose < size() - 1 && isHeld(loose)) {
            loose++;
        }
        slack.clear();
        for (int i = loose + 1; i < size(); i++) {
            slack.add(points.get(i, X), points.get(i, Y));
        }
        points.truncate(loose + 1);
        for (int i = 0; i < slack.size(); i++) {
            pullEndTo(slack.get(i, X), slack.get(i, Y));
        }
    }

    /** Whether one of the four cells around a bend is solid and on the inside of it. */
    private boolean isHeld(int bend) {
        long inX = stretchTo(bend, X);
        long inY = stretchTo(bend, Y);
        long outX = stretchTo(bend + 1, X);
        long outY = stretchTo(bend + 1, Y);
        int column = points.get(bend, X) / Fixed8.PER_PIXEL / terrain.cellWidth();
        int row = points.get(bend, Y) / Fixed8.PER_PIXEL / terrain.cellHeight();
        for (int wallY = -1; wallY <= 1; wallY += 2) {
            for (int wallX = -1; wallX <= 1; wallX += 2) {
                if (Long.compare(inX * wallY, inY * wallX) == points.get(bend, BEND)
                        && Long.compare(outX * wallY, outY * wallX) == points.get(bend, BEND)
                        && terrain.isSolid(column + Math.min(0, wallX), row + Math.min(0, wallY))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Wraps and unwraps in the order of the end's way. */
    private void pullEndTo(int toX, int toY) {
        int end = points.size() - 1;
        int fromX = points.get(end, X);
        int fromY = points.get(end, Y);
        long alongX = stretchTo(end, X);
        long alongY = stretchTo(end, Y);
        points.truncate(end);
        while (true) {
            int pivot = points.size() - 1;
            int x = points.get(pivot, X);
            int y = points.get(pivot, Y);
            boolean meets = search.find(x, y, alongX, alongY, fromX, fromY, toX, toY);
            if (isReleased(pivot, meets ? search.fixedCornerX() : toX, meets ? search.fixedCornerY() : toY)) {
                alongX = stretchTo(pivot, X);
                alongY = stretchTo(pivot, Y);
                points.truncate(pivot);
            } else if (meets) {
                alongX = (long) search.fixedCornerX() - x;
                alongY = (long) search.fixedCornerY() - y;
                add(search.fixedCornerX(), search.fixedCornerY(), search.turn);
            } else {
                add(toX, toY, 0);
                return;
            }
        }
    }

    /** Whether a rope that goes on to a point has swung past straight at a bend, or come back to it. */
    private boolean isReleased(int bend, long x, long y) {
        if (bend == 0) {
            return false;
        }
        long inX = stretchTo(bend, X);
        long inY = stretchTo(bend, Y);
        long outX = x - points.get(bend, X);
        long outY = y - points.get(bend, Y);
        int turn = Long.compare(inX * outY, inY * outX);
        return turn == 0 ? inX * outX <= -inY * outY : turn != points.get(bend, BEND);
    }

    /** From the point before, along one axis. */
    private long stretchTo(int point, int axis) {
        return (long) points.get(point, axis) - points.get(point - 1, axis);
    }

    private void add(int x, int y, int bend) {
        points.set(points.add(x, y), BEND, bend);
    }
}
