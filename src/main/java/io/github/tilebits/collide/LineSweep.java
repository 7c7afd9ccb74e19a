package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;
import org.jspecify.annotations.Nullable;

/** Moves a box along a line to its first contact, and finds the normal there. */
final strictfp class LineSweep {
    /** A part of a step so short may go round either side of its line. A disc is almost flat over that length. */
    private static final long SHORT = Fixed16.ONE / 64;

    private final MovingBox box;
    private final BoxSweep boxSweep;
    private final RoundContact round;
    private final ContactNormal normal;
    private final ContactSpan span = new ContactSpan();
    private final Pusher pusher;

    LineSweep(MovingBox box, MoverConfig config, Pusher pusher) {
        this.box = box;
        this.pusher = pusher;
        boxSweep = new BoxSweep(box, config);
        round = new RoundContact(box);
        normal = new ContactNormal(box);
    }

    /** The side that was stopped, or null if the whole move was made. */
    @Nullable
    Side sweep(long dx, long dy) {
        long steps = Fixed16.steps(dx, dy);
        for (long done = 0; done < steps; ) {
            long end = Math.min(steps, done + BoxSweep.REACH);
            if (boxSweep.throughAir(Fixed16.part(dx, done, end, steps), Fixed16.part(dy, done, end, steps))) {
                done = end;
            }
            for (; done < end; done++) {
                long stepX = Fixed16.part(dx, done, done + 1, steps);
                long stepY = Fixed16.part(dy, done, done + 1, steps);
                Side stopped = box.amongBodies ? stepWithRiders(stepX, stepY) : step(stepX, stepY);
                if (stopped != null) {
                    return stopped;
                }
            }
        }
        return null;
    }

    /** Describes the contact, noted in {@code found}, at which a sweep has stopped. */
    void describe(Side stopped, long dx, long dy, Contacts found, SweepHit hit) {
        Object touched = found.touched(stopped);
        double x = Fixed16.toPixels(found.contactX(stopped));
        double y = Fixed16.toPixels(found.contactY(stopped));
        hit.set(x, y, 0, touched instanceof Platform ? touched : Body.of(touched), false);
        hit.normalX = -stopped.dx;
        hit.normalY = -stopped.dy * box.scene.down;
        if (round.find(stopped)) {
            // A line that only grazes an outline can be stopped by rounding.
            if (round.normalX * dx + round.normalY * dy < 0) {
                hit.normalX = round.normalX;
                hit.normalY = round.normalY * box.scene.down;
            }
        } else if (hit.body() == null
                && span.find(box, stopped)
                && span.last - span.first + 1 < MoverConfig.NORMAL_WINDOW) {
            normal.find(span, stopped, dx, dy, hit);
        }
    }

    /** Goes as far as the riders can be lifted, and is then stopped by them. */
    private @Nullable Side stepWithRiders(long dx, long dy) {
        long startX = box.x;
        long startY = box.y;
        long partY = dy;
        for (int tries = 1; ; tries++) {
            long partX = partY == dy ? dx : dx * partY / dy;
            box.near.beginStep(Neighbours.Effort.LIFT, Side.HEAD);
            box.near.cover(partX, partY);
            Side stopped = step(partX, partY);
            long excess = pusher.follow(box, Side.HEAD);
            if (excess == 0 && (stopped != null || partY == dy)) {
                return stopped;
            } else if (excess == 0) {
                box.near.beginStep(Neighbours.Effort.NONE, Side.HEAD);
                box.near.cover(dx - partX, dy - partY);
                stopped = step(dx - partX, dy - partY);
                pusher.follow(box, Side.HEAD);
                return stopped;
            }
            partY = -Pusher.shortened(startY - box.y, excess, tries);
            box.moveTo(startX, startY);
        }
    }

    /** Crosses the pixel borders and bodies' edges of a step in the order in which the line meets them. */
    private @Nullable Side step(long dx, long dy) {
        if (box.meetsDiscs()) {
            return stepRound(dx, dy);
        }
        Side sideways = Side.alongX(dx);
        Side upright = Side.alongY(dy);
        long across = Math.abs(dx);
        long along = Math.abs(dy);
        long startX = box.x;
        long startY = box.y;
        while (true) {
            long doneX = Math.abs(box.x - startX);
            long doneY = Math.abs(box.y - startY);
            long nextX = doneX + gapToEdge(sideways, dy);
            long nextY = doneY + gapToEdge(upright, dx);
            if (nextX >= across && nextY >= along) {
                box.moveTo(startX + dx, startY + dy);
                return null;
            }
            boolean sidewaysFirst = nextY >= along || (nextX < across && nextX * along <= nextY * across);
            box.shift(sideways, (sidewaysFirst ? nextX : Math.max(doneX, across * nextY / along)) - doneX);
            box.shift(upright, (sidewaysFirst ? Math.max(doneY, along * nextX / across) : nextY) - doneY);
            Side crossing = sidewaysFirst ? sideways : upright;
            if (box.isTouching(crossing)) {
                return crossing;
            }
            box.shift(crossing, 1);
        }
    }

    /** A step by a round body, or near one, is halved until its parts can be gone along the axes. */
    private @Nullable Side stepRound(long dx, long dy) {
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
        Side stopped = stepRound(dx / 2, dy / 2);
        return stopped != null ? stopped : stepRound(dx - dx / 2, dy - dy / 2);
    }

    private boolean isOpen(Side first, long firstDistance, Side second, long secondDistance) {
        long x = box.x;
        long y = box.y;
        boolean isOpen = box.advance(first, firstDistance) == 0 && box.advance(second, secondDistance) == 0;
        box.moveTo(x, y);
        return isOpen;
    }

    private long gapToEdge(Side side, long aside) {
        return box.amongBodies ? Math.min(box.gap(side), box.near.gapToEdge(side, aside)) : box.gap(side);
    }
}
