package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.nav.internal.mesh.BodyShape;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Generates a spine in five steps: measures the {@link ClearanceField}, runs {@link GuardPlacement}, links guards that
 * are neighbours in their {@link GeodesicVoronoi} diagram, drops redundant nodes, and bridges {@link TightGaps}.
 */
public final strictfp class SpineGenerator {
    private static final int MAX_SAMPLES = 1 << 22;
    private static final int MAX_GUARDS = 1 << 17;

    /**
     * A path between guards is left out if the spine already joins them within this factor of its length. A path with
     * bends costs nodes, so it must save more.
     */
    private static final double DETOUR_FOR_A_LINK = 1.15;

    private static final double DETOUR_FOR_BENDS = 1.4;

    /** An obstacle gets a way on both sides if they are this many samples apart. */
    private static final int LOOP_SAMPLES = 4;

    /** How many of a node's neighbours are tried in place of a bend. A node that faces many alcoves has hundreds. */
    private static final int MAX_SUBSTITUTES = 16;

    private final ClearanceField field;
    private final SampleGrid grid;
    private final GuardPlacement guards;
    private final SpineDraft draft;

    /** The result: the x and y of each node in {@link Fixed8} units, and the two nodes of each link. */
    private final IntTable nodes = new IntTable(2);

    private final IntTable links = new IntTable(2);

    public SpineGenerator(Terrain terrain, BodyShape body) {
        // The middle of a corridor two tiles wide is on no tile's centre, and a body may fit nowhere else.
        int samplesPerSide = body.hasSize() && (terrain.cellWidth() > 1 || terrain.cellHeight() > 1) ? 2 : 1;
        int maxCells = MAX_SAMPLES / (samplesPerSide * samplesPerSide);
        if ((long) terrain.width() * terrain.height() > maxCells) {
            String size = terrain.width() + "x" + terrain.height() + " cells";
            throw Require.failure("the terrain of a generated spine", "at most " + maxCells + " cells", size);
        }
        NavMesh mesh = new NavMesh(terrain, body);
        grid = new SampleGrid(terrain, samplesPerSide);
        field = new ClearanceField(mesh, grid);
        guards = new GuardPlacement(field);
        draft = new SpineDraft(grid);
        build(body.hasSize());
    }

    /** The x and y of each node, in pixels. */
    public double[] nodes() {
        double[] xy = new double[2 * nodes.size()];
        for (int i = 0; i < xy.length; i++) {
            xy[i] = Fixed8.toPixels(nodes.values()[i]);
        }
        return xy;
    }

    public SpineLinks links() {
        return new SpineLinks(nodes.size(), Arrays.copyOf(links.values(), 2 * links.size()));
    }

    private void build(boolean hasSize) {
        IntTable samples = guards.choose(MAX_GUARDS);
        if (samples.size() == 0) {
            String found = hasSize ? "too tight for the body everywhere" : "without an open cell";
            throw Require.failure("the terrain of a generated spine", "open somewhere", found);
        }
        for (int i = 0; i < samples.size(); i++) {
            draft.nodeAt(samples.get(i));
        }
        new GeodesicVoronoi(field, samples).forEachPath(this::linkIfNeeded);
        boolean dropped = true;
        while (dropped) {
            dropped = false;
            for (int node : draft.nodes()) {
                dropped |= dropIfRedundant(node);
            }
        }
        draft.writeTo(nodes, links);
        // A point can always step from a cell's centre to the next.
        if (hasSize) {
            new TightGaps(field.mesh, nodes, links).bridge();
        }
    }

    private void linkIfNeeded(int[] path, int crossing) {
        List<Integer> stops = straighten(path);
        boolean bends = stops.size() > 2;
        double limit = lengthOf(stops) * (bends ? DETOUR_FOR_BENDS : DETOUR_FOR_A_LINK);
        List<Integer> way = draft.findPath(path[0], path[path.length - 1], limit);
        if (!way.isEmpty() && !(bends && passesOtherSide(way, crossing))) {
            return;
        }
        for (int i = 1; i < stops.size(); i++) {
            if (!draft.has(stops.get(i))) {
                stops.set(i, nodeInPlaceOf(stops.get(i - 1), stops.get(i), stops.get(i + 1)));
            }
            if (!draft.has(stops.get(i))) {
                guards.addBend(stops.get(i));
            }
            draft.link(stops.get(i - 1), stops.get(i));
        }
    }

    /** The ends of a path and the bends that it needs. */
    private List<Integer> straighten(int[] path) {
        List<Integer> stops = new ArrayList<>();
        stops.add(path[0]);
        for (int from = 0; from < path.length - 1; ) {
            int to = path.length - 1;
            while (to > from + 1 && !field.keepsClearance(path[from], path[to])) {
                to--;
            }
            from = widestBend(path, from, to);
            stops.add(path[from]);
        }
        return stops;
    }

    /** If one bend up to {@code furthest} leads to the path's end, the one with the most clearance. */
    private int widestBend(int[] path, int from, int furthest) {
        int end = path[path.length - 1];
        int best = furthest;
        for (int at = furthest - 1; at > from && path[furthest] != end && field.keepsClearance(path[at], end); at--) {
            if (field.clearance(path[at]) > field.clearance(path[best]) && field.keepsClearance(path[from], path[at])) {
                best = at;
            }
        }
        return best;
    }

    /**
     * Whether a way goes round the far side of a large obstacle from a sample. However short it is, walkers near the
     * sample would have to go all the way round.
     */
    private boolean passesOtherSide(List<Integer> way, int sample) {
        int middle = middleOf(way);
        double apart = Math.max(lengthOf(way) / 4, (double) LOOP_SAMPLES * Math.min(grid.stepX, grid.stepY));
        return grid.distance(sample, middle) >= apart && field.isOpen(middle) && !field.canWalk(sample, middle);
    }

    private int middleOf(List<Integer> way) {
        double rest = lengthOf(way) / 2;
        for (int i = 1; ; i++) {
            double length = grid.distance(way.get(i - 1), way.get(i));
            if (rest <= length) {
                return grid.between(way.get(i - 1), way.get(i), rest / length);
            }
            rest -= length;
        }
    }

    /** A node near a bend that can take its place, or else the bend. */
    private int nodeInPlaceOf(int before, int bend, int after) {
        List<Integer> nearby = new ArrayList<>(latestNeighboursOf(before));
        nearby.addAll(latestNeighboursOf(after));
        double limit = DETOUR_FOR_A_LINK * (grid.distance(before, bend) + grid.distance(bend, after));
        for (int node : nearby) {
            if (grid.distance(before, node) + grid.distance(node, after) <= limit
                    && field.canWalk(node, bend)
                    && field.keepsClearance(before, node)
                    && field.keepsClearance(node, after)) {
                return node;
            }
        }
        return bend;
    }

    private List<Integer> latestNeighboursOf(int sample) {
        List<Integer> all = draft.neighboursOf(sample);
        return all.subList(Math.max(0, all.size() - MAX_SUBSTITUTES), all.size());
    }

    /** Drops a node if others see all that it sees and one of its neighbours can take over its links. */
    private boolean dropIfRedundant(int node) {
        List<Integer> linked = draft.neighboursOf(node);
        int replacement = findReplacement(node, linked);
        if (replacement < 0 || !guards.removeIfRedundant(node)) {
            return false;
        }
        draft.remove(node);
        for (int other : linked) {
            draft.link(replacement, other);
        }
        return true;
    }

    private int findReplacement(int node, List<Integer> linked) {
        for (int replacement : linked) {
            boolean fits = true;
            for (int other : linked) {
                fits = fits && (other == replacement || field.keepsClearance(replacement, other));
            }
            // At a fork, only a neighbour close by keeps the ways between the other branches short.
            if (fits && (linked.size() <= 2 || grid.distance(node, replacement) <= 2 * field.clearance(node))) {
                return replacement;
            }
        }
        return -1;
    }

    private double lengthOf(List<Integer> samples) {
        double length = 0;
        for (int i = 1; i < samples.size(); i++) {
            length += grid.distance(samples.get(i - 1), samples.get(i));
        }
        return length;
    }
}
