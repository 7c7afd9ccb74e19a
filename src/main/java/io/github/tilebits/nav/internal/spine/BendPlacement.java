package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Turns a way with many points into one with a few bends, which keeps away from walls. */
final strictfp class BendPlacement {
    /** A bend is worth a node if it cuts a way's {@linkplain ClearanceField#cost cost} by this factor. */
    private static final double LEAST_GAIN = 1.3;

    private final ClearanceField field;
    private final SampleGrid grid;

    BendPlacement(ClearanceField field) {
        this.field = field;
        grid = field.grid;
    }

    /** A way's ends, and each point past which it cannot go straight on. */
    List<SpineNode> straighten(List<SpineNode> way) {
        List<SpineNode> stops = new ArrayList<>(way.subList(0, 1));
        for (int i = 1; i < way.size(); i++) {
            if (i == way.size() - 1 || !canWalk(stops.get(stops.size() - 1), way.get(i + 1))) {
                stops.add(way.get(i));
            }
        }
        return stops;
    }

    boolean canWalk(SpineNode from, SpineNode to) {
        return field.mesh.canWalk(from.x, from.y, to.x, to.y);
    }

    /** Moves the bends of a way to where it has most room, and then takes out those that it can do without. */
    void relax(List<SpineNode> stops) {
        for (int i = 1; i < stops.size() - 1; i++) {
            stops.set(i, bestNear(stops.get(i - 1), stops.get(i), stops.get(i + 1)));
        }
        for (int i = stops.size() - 2; i > 0; i--) {
            SpineNode before = stops.get(i - 1);
            SpineNode after = stops.get(i + 1);
            SpineNode bend = bestNear(before, stops.get(i), after);
            double limit = LEAST_GAIN * costVia(before, bend, after);
            if (cost(before, after) <= limit) {
                stops.remove(i);
            } else {
                stops.set(i, neighbourOr(bend, before, after, limit));
            }
        }
    }

    /** A pattern search (Hooke and Jeeves, 1961) over the samples, with a stride that halves. */
    private SpineNode bestNear(SpineNode before, SpineNode bend, SpineNode after) {
        SpineNode best = bend;
        double least = costVia(before, bend, after);
        for (int stride = 32; stride > 0; ) {
            double leastBefore = least;
            int column = grid.columnUpTo(best.x);
            int row = grid.rowUpTo(best.y);
            for (int around = 0; around < 9; around++) {
                int x = grid.x(Ints.clamp(column + (around % 3 - 1L) * stride, 0, grid.columns - 1));
                int y = grid.y(Ints.clamp(row + (around / 3 - 1L) * stride, 0, grid.rows - 1));
                SpineNode tried = new SpineNode(x, y);
                double cost = field.mesh.canStand(x, y) ? costVia(before, tried, after) : least;
                best = cost < least ? tried : best;
                least = Math.min(least, cost);
            }
            stride /= least < leastBefore ? 1 : 2;
        }
        return best;
    }

    /** A node that is there already and can take a bend's place, or else the bend. */
    private SpineNode neighbourOr(SpineNode bend, SpineNode before, SpineNode after, double limit) {
        SpineNode best = bend;
        double least = limit;
        for (SpineNode end : Arrays.asList(before, after)) {
            for (SpineNode node : end.latestNeighbours()) {
                if (costVia(before, node, after) <= least && canWalk(node, bend)) {
                    best = node;
                    least = costVia(before, node, after);
                }
            }
        }
        return best;
    }

    private double costVia(SpineNode before, SpineNode bend, SpineNode after) {
        return cost(before, bend) + cost(bend, after);
    }

    private double cost(SpineNode from, SpineNode to) {
        return field.cost(from.x, from.y, to.x, to.y);
    }
}
