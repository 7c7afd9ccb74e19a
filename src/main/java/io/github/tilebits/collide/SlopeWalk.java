package io.github.tilebits.collide;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.util.Fixed16;

/**
 * The steps of a plain box over gentle ground: level, a pixel up, or a snap down. It keeps the floor and the columns
 * that block the box as a word each, so a step reads terrain only where the height changes. It gives exactly what
 * {@link Stepper} would, and leaves all other steps to that.
 */
final class SlopeWalk {
    private final MovingBox box;
    private final SolidWindow window;
    private final MoverConfig config;
    private final GroundRules ground;

    SlopeWalk(MovingBox box, MoverConfig config, GroundRules ground) {
        this.box = box;
        this.config = config;
        this.ground = ground;
        window = box.scene.window;
    }

    /** Whether a move meets only solid pixels, all in the window's columns, and may take any riser of one pixel. */
    boolean suits(long dx) {
        int left = Fixed16.first(box.x + Math.min(dx, 0));
        int right = Fixed16.last(box.x + box.width + Math.max(dx, 0));
        return config.platformer
                && config.gradient >= Fixed16.ONE
                && box.hasSole()
                && !box.amongBodies
                && !window.hasOneWay
                && window.coversRow(left, right, Fixed16.first(box.y));
    }

    /** Makes some of the steps of a walker's move, and returns the number of the first one that it did not make. */
    long walk(long dx, long from, long to, long steps) {
        long startX = box.x - Fixed16.share(dx, from, steps);
        int top = Fixed16.first(box.y);
        int row = Fixed16.first(box.y + box.height);
        long done = from;
        while (done < to && isInWindow(top, row)) {
            long blocking = window.union(top, row - 1);
            long floor = window.word(window.left, row);
            long x;
            long sole;
            while (true) {
                x = startX + Fixed16.share(dx, done + 1, steps);
                sole = Bits.from(Fixed16.first(x) - window.left) & Bits.upTo(Fixed16.last(x + box.width) - window.left);
                if ((blocking & sole) != 0 || (floor & sole) == 0) {
                    break;
                }
                box.x = x;
                if (++done == to) {
                    return done;
                }
            }
            int fall = (blocking & sole) != 0 ? stepUp(dx, blocking & sole, top, row) : snapDown(sole, row);
            if (fall == 0) {
                break;
            }
            box.moveTo(x, box.y + Fixed16.ofWhole(fall));
            top += fall;
            row += fall;
            done++;
        }
        return done;
    }

    private boolean isInWindow(int top, int row) {
        // The full rules look for one-way slopes this far above the floor.
        int highest = Math.min(top - 1, row - config.slopeRiser);
        return window.covers(window.left, highest, window.left, row + config.snapDistance);
    }

    /** This and the next return how far the box falls, or 0 if the step is not a gentle one. */
    private int stepUp(long dx, long riser, int top, int row) {
        // The box rises while it is flush against the riser.
        int width = Fixed16.last(box.width) + 1;
        long behind = dx > 0 ? riser - (riser >>> width) : (riser << width << 1) - (riser << 1);
        boolean open =
                (window.word(window.left, top - 1) & behind) == 0 && (window.union(top - 1, row - 2) & riser) == 0;
        return open && ground.isSureFloor(riser, window.left, row - 1) ? -1 : 0;
    }

    private int snapDown(long sole, int row) {
        for (int fall = 1; fall <= config.snapDistance; fall++) {
            long support = window.word(window.left, row + fall) & sole;
            if (support != 0) {
                return ground.isSureFloor(support, window.left, row + fall) ? fall : 0;
            }
        }
        return 0;
    }
}
