package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;
import org.jspecify.annotations.Nullable;

/** A step of a sweep that is by a round body or near one. It is halved until its parts can be gone along the axes. */
final strictfp class RoundSweep {
    /** A part so short may go round either side of its line. A disc is almost flat over that length. */
    private static final long SHORT = Fixed16.ONE / 64;

    private final MovingBox box;
    private final RoundContact contact;

    RoundSweep(MovingBox box) {
        this.box = box;
        contact = new RoundContact(box);
    }

    /** The side that was stopped, or null if the whole step was made. */
    @Nullable
    Side step(long dx, long dy) {
        Side sideways = Side.alongX(dx);
        Side upright = Side.alongY(dy);
        long across = Math.abs(dx);
        long along = Math.abs(dy);
        boolean isOpen = Math.max(across, along) <= SHORT
                ? isOpen(sideways, across, upright, along) || isOpen(upright, along, sideways, across)
                : isOpen(sideways, across, upright, along) && isOpen(upright, along, sideways, across);
        if (isOpen) {
            box.moveTo(box.x + dx, box.y + dy);
            return null;
        }
        if (across <= 1 && along <= 1) {
            if (along > 0 && box.isTouching(upright)) {
                return upright;
            }
            return box.advance(sideways, across) > 0 ? sideways : upright;
        }
        Side stopped = step(dx / 2, dy / 2);
        return stopped != null ? stopped : step(dx - dx / 2, dy - dy / 2);
    }

    /** Gives a hit its normal if the contact has a round part, and says whether it has. */
    boolean describe(Side stopped, long dx, long dy, SweepHit hit) {
        if (!contact.find(stopped)) {
            return false;
        }
        // A line that only grazes an outline can be stopped by rounding.
        boolean opposes = contact.normalX * dx + contact.normalY * dy < 0;
        hit.normalX = opposes ? contact.normalX : -stopped.dx;
        hit.normalY = (opposes ? contact.normalY : -stopped.dy) * box.scene.down;
        return true;
    }

    private boolean isOpen(Side first, long firstDistance, Side second, long secondDistance) {
        long x = box.x;
        long y = box.y;
        boolean isOpen = box.advance(first, firstDistance) == 0 && box.advance(second, secondDistance) == 0;
        box.moveTo(x, y);
        return isOpen;
    }
}
