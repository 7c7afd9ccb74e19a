package io.github.tilebits.collide;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.util.Fixed16;

/**
 * Swept-box tests for the moves that meet nothing: through open air, and along a flat floor. Each gives exactly what
 * stepping a pixel at a time would.
 */
final class BoxSweep {
    /** The longest move along an axis, in pixels, whose whole box is worth testing. */
    static final int REACH = 64;

    private final MovingBox box;
    private final CollisionScene scene;
    private final MoverConfig config;

    BoxSweep(MovingBox box, MoverConfig config) {
        this.box = box;
        this.config = config;
        scene = box.scene;
    }

    /** Moves the box if it would touch nothing on the way, nor at the end with its head or its falling feet. */
    boolean throughAir(long dx, long dy) {
        int left = Fixed16.first(box.x + Math.min(dx, 0));
        int right = Fixed16.last(box.x + box.width + Math.max(dx, 0));
        int top = Fixed16.last(box.y + Math.min(dy, 0));
        int bottom = dy < 0 ? Fixed16.last(box.y + box.height) : Fixed16.first(box.y + box.height + dy);
        if (!scene.isClear(left, top, right, bottom) || isNearBodies(dx, dy)) {
            return false;
        }
        box.x += dx;
        box.y += dy;
        return true;
    }

    /**
     * Moves the box sideways if a broad piece of floor stays under it, and nothing is in its way or just above it. That
     * floor is then the only contact in {@code out}.
     */
    boolean alongFloor(long dx, ContactFinder finder, Contacts out) {
        if (!config.platformer || box.gapBelow() != 0 || isNearBodies(dx, 0)) {
            return false;
        }
        long leftmost = box.x + Math.min(dx, 0);
        long rightmost = box.x + Math.max(dx, 0);
        int left = Fixed16.first(leftmost);
        int right = Fixed16.last(rightmost + box.width);
        int floorRow = Fixed16.first(box.y + box.height);
        int top = Fixed16.last(box.y);
        boolean broad = box.hasSole() && box.width >= Fixed16.ofWhole(config.standableTread);
        MaskLayer mask = broad ? scene.loneMask(left, top, right, floorRow) : null;
        if (mask != null && box.body.floorCache.holds(mask, left, top, right, floorRow - 1)) {
            box.x += dx;
            finder.noteOnlyFlatFloor(-1, out);
            return true;
        }
        int columns = Math.min(Long.SIZE, right - left + 1);
        long floor = scene.word(left, floorRow, columns, box.stoppers(Side.FEET));
        boolean supported = box.probes == null
                ? holdsBox(floor, Fixed16.first(rightmost) - left, Fixed16.last(leftmost + box.width) - left)
                : holdsProbes(box.probes, floor, right - left + 1);
        if (!supported || !scene.isClear(left, top, right, floorRow - 1)) {
            return false;
        }
        if (mask != null && floorRow - top < Long.SIZE && Long.bitCount(floor) == columns) {
            box.body.floorCache.survey(scene, mask, dx < 0 ? right - 63 : left, top, floorRow - 1);
        }
        box.x += dx;
        finder.noteOnlyFlatFloor(right - left < Long.SIZE ? floor >>> (Fixed16.first(box.x) - left) : 0, out);
        return true;
    }

    /** Moves the box at right angles to a side that the bounds stops, if nothing is on or just beyond its way. */
    boolean alongBounds(Side side, long distance) {
        if (scene.bounds.room(side, box.edge(side)) != 0 || !box.isBlocked(side)) {
            return false;
        }
        long dx = side.isSideways() ? 0 : distance;
        long dy = side.isSideways() ? distance : 0;
        if (isNearBodies(dx, dy)) {
            return false;
        }
        int beyondX = Math.abs(side.dy);
        int beyondY = Math.abs(side.dx);
        if (!scene.isClear(
                Fixed16.first(box.x + Math.min(dx, 0)) - beyondX,
                Fixed16.first(box.y + Math.min(dy, 0)) - beyondY,
                Fixed16.last(box.x + box.width + Math.max(dx, 0)) + beyondX,
                Fixed16.last(box.y + box.height + Math.max(dy, 0)) + beyondY)) {
            return false;
        }
        box.x += dx;
        box.y += dy;
        return true;
    }

    private boolean isNearBodies(long dx, long dy) {
        return box.amongBodies && box.near.anyNear(dx, dy);
    }

    private boolean holdsBox(long floor, int firstAlwaysUnder, int lastAlwaysUnder) {
        return firstAlwaysUnder <= lastAlwaysUnder
                && Long.bitCount(floor & Bits.span(firstAlwaysUnder, lastAlwaysUnder)) >= config.standableTread;
    }

    private boolean holdsProbes(ProbeLayout probes, long floor, int columns) {
        return Long.bitCount(floor) == columns && probes.width >= config.standableTread && probes.hasFootOnLastRow;
    }
}
