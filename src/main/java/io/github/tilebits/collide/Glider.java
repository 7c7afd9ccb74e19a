package io.github.tilebits.collide;

/**
 * Makes in one go the moves in which nothing happens, which are most: through open air, and along a flat floor. Each
 * gives exactly what stepping a pixel at a time would.
 */
final class Glider {
    /** The longest move along an axis, in pixels, whose whole box is worth testing. */
    static final int REACH = 64;

    private final Hull hull;
    private final Surroundings world;
    private final Rules rules;

    Glider(Hull hull, Rules rules) {
        this.hull = hull;
        this.rules = rules;
        world = hull.world;
    }

    /** Moves the hull if it would touch nothing on the way, nor at the end with its head or its falling feet. */
    boolean throughAir(long dx, long dy) {
        int left = Fixed.first(hull.x + Math.min(dx, 0));
        int right = Fixed.last(hull.x + hull.width + Math.max(dx, 0));
        int top = Fixed.last(hull.y + Math.min(dy, 0));
        int bottom = dy < 0 ? Fixed.last(hull.y + hull.height) : Fixed.first(hull.y + hull.height + dy);
        if (!world.isClear(left, top, right, bottom)) {
            return false;
        }
        hull.x += dx;
        hull.y += dy;
        return true;
    }

    /** Moves the hull sideways if a broad piece of floor stays under it, and nothing is in its way or just above it. */
    boolean alongFloor(long dx) {
        if (!rules.platformer || hull.gap(Side.FEET) != 0) {
            return false;
        }
        int left = Fixed.first(hull.x + Math.min(dx, 0));
        int right = Fixed.last(hull.x + hull.width + Math.max(dx, 0));
        int floorRow = Fixed.first(hull.y + hull.height);
        if (!staysSupported(dx, left, right, floorRow)
                || !world.isClear(left, Fixed.last(hull.y), right, floorRow - 1)) {
            return false;
        }
        hull.x += dx;
        return true;
    }

    private boolean staysSupported(long dx, int left, int right, int floorRow) {
        if (hull.probes != null) {
            int columns = right - left + 1;
            boolean broad =
                    hull.probes.hasSole() && columns <= Long.SIZE && hull.probes.width() >= rules.standableTread;
            return broad && Long.bitCount(world.word(left, floorRow, columns, hull.onLedges)) == columns;
        }
        int firstAlwaysUnder = Fixed.first(hull.x + Math.max(dx, 0));
        int columns = Math.min(Long.SIZE, Fixed.last(hull.x + hull.width + Math.min(dx, 0)) - firstAlwaysUnder + 1);
        return columns > 0
                && Long.bitCount(world.word(firstAlwaysUnder, floorRow, columns, hull.onLedges))
                        >= rules.standableTread;
    }
}
