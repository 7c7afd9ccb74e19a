package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.bits.BitPlane;
import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.terrain.internal.Backing;

/**
 * Jump point search over the grid's own bits (Harabor and Grastien, 2011 and 2014). Of equally short ways it follows
 * only those that take their diagonal steps first. Such a way leaves a straight line only where a wall beside it ends,
 * so other tiles need not be queued. Every tile in the box around the goals is queued, so goals may have any shape.
 */
final class JumpPointSearch extends TileAStar {
    /** Jumps are cut short, so that a short route does not scan all of a large, open map. */
    private static final int MAX_STRAIGHT = 256;

    /** A diagonal jump waits in the queue once it has added this much to the estimated way. */
    private static final int MAX_DETOUR = 7 * Steps.STRAIGHT;

    private static final int LAST_BIT = Long.SIZE - 1;

    private final TileBits bits;

    /** By tile, the step that gave it its distance. */
    private final byte[] arrivals;

    JumpPointSearch(TileGraph graph) {
        super(graph);
        bits = Backing.of(graph.grid);
        arrivals = new byte[distances.length];
    }

    static boolean suits(TileGraph graph) {
        return graph.steps.hasDiagonals && !graph.hasCosts && graph.frame.bodyTiles == 1 && graph.links.all.isEmpty();
    }

    @Override
    void expand(int tile) {
        if (!maySkipTiles) {
            super.expand(tile);
            return;
        }
        int row = frame.row(tile);
        int column = tile - frame.at(0, row);
        int steps = graph.stepsFrom(tile) & (distances[tile] == 0 ? -1 : onwardSteps(tile, arrivals[tile]));
        for (; steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            if (step < Steps.FIRST_DIAGONAL) {
                jumpStraight(column, row, step, distances[tile]);
            } else {
                jumpDiagonally(column, row, step, distances[tile]);
            }
        }
    }

    /** Between the ends of a jump, tiles have no distance or that of another way. */
    @Override
    int stepBack(int tile, int distance, int preferred) {
        if (!maySkipTiles) {
            return super.stepBack(tile, distance, preferred);
        }
        return distances[tile] == distance ? arrivals[tile] ^ Steps.OPPOSITE : preferred;
    }

    /** The steps that no way with an earlier diagonal makes needless. */
    private int onwardSteps(int tile, int arrival) {
        int right = (arrival + 1) & 3;
        if (arrival >= Steps.FIRST_DIAGONAL) {
            return 1 << arrival | 1 << (arrival & 3) | 1 << right;
        }
        int left = right ^ 2;
        int blockedBehind = ~graph.stepsFrom(tile - graph.offset(arrival));
        int toRight = (blockedBehind >> right & 1) * (1 << right | 1 << (Steps.FIRST_DIAGONAL + arrival));
        int toLeft = (blockedBehind >> left & 1) * (1 << left | 1 << (Steps.FIRST_DIAGONAL + left));
        return 1 << arrival | toRight | toLeft;
    }

    private void jumpDiagonally(int fromColumn, int fromRow, int step, int fromDistance) {
        for (int taken = 1; ; taken++) {
            int column = fromColumn + taken * Steps.x(step);
            int row = fromRow + taken * Steps.y(step);
            int tile = frame.at(column, row);
            int distance = fromDistance + taken * Steps.DIAGONAL;
            int toGoals = estimate.goals.lengthFrom(column, row);
            if (toGoals == 0 || distance + toGoals > lastKey() + MAX_DETOUR || distance >= distances[tile]) {
                arrive(tile, step, distance);
                return;
            }
            distances[tile] = distance;
            arrivals[tile] = (byte) step;
            settled.add(tile);
            jumpStraight(column, row, step & 3, distance);
            jumpStraight(column, row, (step + 1) & 3, distance);
            if (!graph.hasStep(tile, step)) {
                return;
            }
        }
    }

    private void jumpStraight(int column, int row, int step, int distance) {
        TileBox goals = estimate.goals;
        int dx = Steps.x(step);
        int dy = Steps.y(step);
        int toGoalsX = Ints.clamp(column + dx, goals.left, goals.right) - column;
        int toGoalsY = Ints.clamp(row + dy, goals.top, goals.bottom) - row;
        int ahead = toGoalsX * dx + toGoalsY * dy;
        int limit = toGoalsX * dy == toGoalsY * dx && ahead > 0 ? Math.min(ahead, MAX_STRAIGHT) : MAX_STRAIGHT;
        int length =
                dy == 0 ? scan(bits.rows, column, row, dx > 0, limit) : scan(bits.columns, row, column, dy > 0, limit);
        if (length > 0) {
            arrive(frame.at(column + length * dx, row + length * dy), step, distance + length * Steps.STRAIGHT);
        }
    }

    /** How far it is to the first tile beside which a wall has ended, or else the limit. 0 if a wall comes first. */
    private static int scan(BitPlane solid, int from, int line, boolean isForwards, int limit) {
        int room = isForwards ? solid.width - 1 - from : from;
        // At the grid's edge the line stands in for its missing side: no wall on it ends before it has begun.
        int lineBefore = Math.max(line - 1, 0);
        int lineAfter = Math.min(line + 1, solid.height - 1);
        for (int done = 0; done < room; ) {
            int at = isForwards ? from + done : from - done;
            int first = Math.max(0, (at & -BitPlane.RUN) - (isForwards ? 0 : BitPlane.RUN));
            long walls = solid.run(first, line);
            long before = solid.run(first, lineBefore);
            long after = solid.run(first, lineAfter);
            int ahead = isForwards ? first + LAST_BIT - at : at - first;
            int toWall;
            int toTurn;
            if (isForwards) {
                long turns = (before << 1 & ~before) | (after << 1 & ~after);
                toWall = Long.numberOfTrailingZeros(walls >>> (at - first));
                toTurn = Long.numberOfTrailingZeros(turns >>> (at - first) & ~1L);
            } else {
                long turns = (before >>> 1 & ~before) | (after >>> 1 & ~after);
                toWall = Long.numberOfLeadingZeros(walls << (LAST_BIT - ahead));
                toTurn = Long.numberOfLeadingZeros(turns << (LAST_BIT - ahead) & Long.MAX_VALUE);
            }
            int stop = Math.min(toTurn, limit - done);
            if (Math.min(stop, toWall) <= ahead) {
                return stop < toWall && done + stop <= room ? done + stop : 0;
            }
            done += ahead;
        }
        return 0;
    }

    private void arrive(int tile, int step, int distance) {
        if (offer(tile, Math.min(distance, Steps.MAX_SUM + 1))) {
            arrivals[tile] = (byte) step;
        }
    }
}
