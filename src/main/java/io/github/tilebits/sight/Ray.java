package io.github.tilebits.sight;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.terrain.Terrain;

/**
 * A raycast. A subclass is its broad phase, which skips the empty space of one kind of terrain. This is the narrow
 * phase: it decides in exact integers whether a solid cell stops the ray, and computes the hit. The basic test is the
 * slab test of a ray against a box, cross-multiplied to avoid division, with added rules for seams and for cells that
 * touch diagonally.
 */
abstract strictfp class Ray {
    private static final double DIAGONAL = Math.sqrt(0.5);
    private static final int NO_CELL = Integer.MIN_VALUE;

    final RayAxis x;
    final RayAxis y;
    final Terrain terrain;

    /** The candidate cell that last stopped the ray, and that cannot stop it again. */
    int stopX;

    int stopY;

    /** The cell to report: the one that stopped the ray, or one across a seam or a corner from it. */
    private int hitX;

    private int hitY;

    Ray(Terrain terrain) {
        Require.atLeast("the terrain's cellWidth", terrain.cellWidth(), 1);
        Require.atLeast("the terrain's cellHeight", terrain.cellHeight(), 1);
        this.terrain = terrain;
        x = new RayAxis(terrain.cellWidth());
        y = new RayAxis(terrain.cellHeight());
    }

    void aim(double x0, double y0, double x1, double y1) {
        Require.lineInWorld(x0, y0, x1, y1);
        x.aim(x0, x1, terrain.minX(), terrain.width());
        y.aim(y0, y1, terrain.minY(), terrain.height());
        stopX = NO_CELL;
    }

    /** Leaves an earlier stop, and all before it, out of the search. */
    void resumeAfter(int cellX, int cellY) {
        x.skipTo(cellX);
        y.skipTo(cellY);
        stopX = cellX;
        stopY = cellY;
    }

    /** Whether anything stops the ray as it is now aimed. */
    boolean findStop() {
        return x.minCell <= x.maxCell && y.minCell <= y.maxCell && scan();
    }

    /**
     * Passes solid cells within the axes' ranges to {@link #isStoppedBy}, in the order of travel, until one stops the
     * ray. It may pass some that the ray misses, but leaves out none that it touches.
     */
    abstract boolean scan();

    /**
     * Whether a solid cell stops the ray. Of two cells that stop it together, at a seam or where they touch diagonally,
     * only one returns true.
     */
    boolean isStoppedBy(int cellX, int cellY) {
        if (cellX == stopX && cellY == stopY) {
            return false;
        }
        hitX = cellX;
        hitY = cellY;
        boolean stopped = isSlanted() ? stopsSlantedRay(cellX, cellY) : stopsRayAlongAxis(cellX, cellY);
        if (stopped) {
            stopX = cellX;
            stopY = cellY;
        }
        return stopped;
    }

    private boolean isSlanted() {
        return x.length != 0 && y.length != 0;
    }

    /** A distance along one axis times the length along the other is a time, comparable between the axes. */
    private boolean stopsSlantedRay(int cellX, int cellY) {
        long entersColumn = x.distanceTo(cellX) * y.length;
        long leavesRow = y.distancePast(cellY) * x.length;
        if (entersColumn == leavesRow) {
            return terrain.isSolid(cellX - x.step(), cellY + y.step());
        }
        return entersColumn < leavesRow && y.distanceTo(cellY) * x.length < x.distancePast(cellX) * y.length;
    }

    private boolean stopsRayAlongAxis(int cellX, int cellY) {
        if (x.length != 0) {
            return !y.startsOnBorder() || stopsRayOnBorder(x, cellX, x.step(), 0);
        }
        if (y.length != 0) {
            return !x.startsOnBorder() || stopsRayOnBorder(y, cellY, 0, y.step());
        }
        return startsInside();
    }

    /**
     * The ray runs along the smaller border of the hit cell, and is stopped only if a cell across that border is solid
     * too. The hit then moves to whichever of the two faces the ray.
     */
    private boolean stopsRayOnBorder(RayAxis along, int cell, int stepX, int stepY) {
        int acrossX = hitX - Math.abs(stepY);
        int acrossY = hitY - Math.abs(stepX);
        boolean startsBefore = along.distanceTo(cell) > 0;
        boolean behind = terrain.isSolid(hitX - stepX, hitY - stepY);
        boolean acrossBehind = terrain.isSolid(acrossX - stepX, acrossY - stepY);
        if (terrain.isSolid(acrossX, acrossY)) {
            if (behind && !acrossBehind) {
                hitX = acrossX;
                hitY = acrossY;
            }
            return true;
        }
        if (startsBefore && acrossBehind && !behind) {
            return true;
        }
        boolean pinchAhead = along.distancePast(cell) < along.length
                && terrain.isSolid(acrossX + stepX, acrossY + stepY)
                && !terrain.isSolid(hitX + stepX, hitY + stepY);
        hitX = acrossX + stepX;
        hitY = acrossY + stepY;
        return pinchAhead;
    }

    /** Whether every cell that touches the start is solid. */
    private boolean startsInside() {
        int right = x.cellAt(x.start);
        int bottom = y.cellAt(y.start);
        int left = x.startsOnBorder() ? right - 1 : right;
        int top = y.startsOnBorder() ? bottom - 1 : bottom;
        return terrain.isSolid(left, top)
                && terrain.isSolid(right, top)
                && terrain.isSolid(left, bottom)
                && terrain.isSolid(right, bottom);
    }

    /** Writes the cell, point and normal of the last stop. */
    void writeHit(RayHit hit) {
        hit.cellX = hitX;
        hit.cellY = hitY;
        long toColumn = x.distanceTo(hitX);
        long toRow = y.distanceTo(hitY);
        if (isSlanted()) {
            writeSlantedHit(toColumn, toRow, hit);
        } else {
            int movesX = Long.signum(x.length);
            int movesY = Long.signum(y.length);
            setPoint(movesX * (double) Math.max(0, toColumn), movesY * (double) Math.max(0, toRow), hit);
            setNormal(-movesX * x.step(), -movesY * y.step(), hit);
        }
        hit.startedInside = hit.distance == 0 && startsInside();
        if (hit.startedInside) {
            setNormal(0, 0, hit);
        }
    }

    /** Writes the end of a ray that nothing stopped. */
    void writeMiss(RayHit hit) {
        hit.cellX = x.cellAt(x.end);
        hit.cellY = y.cellAt(y.end);
        setPoint((double) x.length, (double) y.length, hit);
        setNormal(0, 0, hit);
        hit.startedInside = false;
    }

    private void writeSlantedHit(long toColumn, long toRow, RayHit hit) {
        long entersColumn = toColumn * y.length;
        long entersRow = toRow * x.length;
        if ((entersColumn & entersRow) < 0) {
            setPoint(0, 0, hit);
        } else if (entersColumn == entersRow) {
            setPoint((double) toColumn, (double) toRow, hit);
            setCornerNormal(terrain.isSolid(hitX, hitY - y.step()), terrain.isSolid(hitX - x.step(), hitY), hit);
        } else if (entersColumn == y.distancePast(hitY) * x.length) {
            setPoint((double) toColumn, (double) y.distancePast(hitY), hit);
            setCornerNormal(true, true, hit);
        } else {
            writeFaceHit(entersColumn, entersRow, hit);
        }
    }

    /** Selects the face with a bit mask, because a branch on it would be unpredictable. */
    private void writeFaceHit(long entersColumn, long entersRow, RayHit hit) {
        long onSide = (entersRow - entersColumn) >> 63;
        long time = (entersColumn & onSide) | (entersRow & ~onSide);
        setPoint(distanceAt(time, y.length), distanceAt(time, x.length), hit);
        setNormal(-x.step() & (int) onSide, -y.step() & ~(int) onSide, hit);
    }

    /** Whole units are split off first, so that rounding can never carry a point past the end of its face. */
    private static double distanceAt(long time, long otherLength) {
        if (time < 1L << 53) {
            return (double) time / otherLength;
        }
        long whole = time / otherLength;
        return whole + (double) (time % otherLength) / otherLength;
    }

    /** A corner of a cell is part of a flat face if the wall continues to just one side of it. */
    private void setCornerNormal(boolean columnGoesOn, boolean rowGoesOn, RayHit hit) {
        if (columnGoesOn == rowGoesOn) {
            setNormal(-x.step() * DIAGONAL, -y.step() * DIAGONAL, hit);
        } else {
            setNormal(columnGoesOn ? -x.step() : 0, rowGoesOn ? -y.step() : 0, hit);
        }
    }

    private void setPoint(double alongX, double alongY, RayHit hit) {
        hit.x = x.pixelsAfter(alongX);
        hit.y = y.pixelsAfter(alongY);
        hit.distance = Scalars.length(alongX, alongY) / Fixed8.PER_PIXEL;
    }

    private static void setNormal(double normalX, double normalY, RayHit hit) {
        hit.normalX = normalX;
        hit.normalY = normalY;
    }
}
