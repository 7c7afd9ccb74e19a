package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.MinHeap;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.nav.internal.NodePool;
import io.github.tilebits.nav.internal.mesh.BodyShape;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Generates a spine. Its first nodes come from {@link GuardPlacement}. It then joins those that see each other or are
 * neighbours in their {@link GuardVoronoi} diagram, nearest first, unless they are joined well enough already. That is
 * the greedy spanner of Althöfer et al. (1993).
 */
public final strictfp class SpineGenerator {
    private static final int MAX_SAMPLES = 1 << 22;

    /** A way is left out if the spine is within this factor of its length. Bends cost nodes, so they must save more. */
    private static final double DETOUR_FOR_A_LINK = 1.15;

    private static final double DETOUR_FOR_BENDS = 1.3;

    private final BendPlacement bends;
    private final List<SpineNode> nodes = new ArrayList<>();
    private final IntTable links = new IntTable(2);
    private final NodePool search = new NodePool();

    public SpineGenerator(Terrain terrain, BodyShape body) {
        // The middle of a corridor two tiles wide is on no tile's centre, and a body may fit nowhere else.
        int samplesPerSide = body.hasSize() && (terrain.cellWidth() > 1 || terrain.cellHeight() > 1) ? 2 : 1;
        int maxCells = MAX_SAMPLES / (samplesPerSide * samplesPerSide);
        if ((long) terrain.width() * terrain.height() > maxCells) {
            String size = terrain.width() + "x" + terrain.height() + " cells";
            throw Require.failure("the terrain of a generated spine", "at most " + maxCells + " cells", size);
        }
        ClearanceField field = new ClearanceField(new NavMesh(terrain, body), new SampleGrid(terrain, samplesPerSide));
        bends = new BendPlacement(field);
        GuardPlacement placement = new GuardPlacement(field);
        for (int guard = 0; guard < placement.guards.size(); guard++) {
            add(new SpineNode(placement.guards.get(guard, 0), placement.guards.get(guard, 1)));
        }
        if (nodes.isEmpty()) {
            String found = body.hasSize() ? "too tight for the body everywhere" : "without an open cell";
            throw Require.failure("the terrain of a generated spine", "open somewhere", found);
        }
        linkGuards(placement.pairs, new GuardVoronoi(field.mesh, nodes).ways);
    }

    /** The x and y of each node, in pixels. */
    public double[] nodes() {
        double[] xy = new double[2 * nodes.size()];
        for (SpineNode node : nodes) {
            xy[2 * node.number] = Fixed8.toPixels(node.x);
            xy[2 * node.number + 1] = Fixed8.toPixels(node.y);
        }
        return xy;
    }

    /** The two nodes of each link. */
    public int[] links() {
        return Arrays.copyOf(links.values(), 2 * links.size());
    }

    private void linkGuards(IntTable pairs, List<List<SpineNode>> ways) {
        for (int way = 0; way < ways.size(); way++) {
            ways.set(way, bends.straighten(ways.get(way)));
        }
        for (int pair = 0; pair < pairs.size(); pair++) {
            ways.add(Arrays.asList(nodes.get(pairs.get(pair, 0)), nodes.get(pairs.get(pair, 1))));
        }
        MinHeap queue = new MinHeap();
        for (int way = 0; way < ways.size(); way++) {
            queue.add(way, SpineNode.lengthOf(ways.get(way)));
        }
        while (!queue.isEmpty()) {
            linkIfNeeded(new ArrayList<>(ways.get(queue.removeSmallest())));
        }
    }

    private void linkIfNeeded(List<SpineNode> stops) {
        SpineNode start = stops.get(0);
        SpineNode end = stops.get(stops.size() - 1);
        if (findWay(start, end, DETOUR_FOR_A_LINK * start.distanceTo(end))) {
            return;
        }
        if (stops.size() == 2) {
            stops.add(1, new SpineNode((start.x + end.x) / 2, (start.y + end.y) / 2));
        }
        bends.relax(stops);
        double detour = stops.size() == 2 ? DETOUR_FOR_A_LINK : DETOUR_FOR_BENDS;
        if (!findWay(start, end, detour * SpineNode.lengthOf(stops)) || !isWayInSight(end, stops)) {
            for (int i = 1; i < stops.size(); i++) {
                link(stops.get(i - 1), stops.get(i));
            }
            for (SpineNode bend : stops.subList(1, stops.size() - 1)) {
                linkAcross(bend);
            }
        }
    }

    /** No way leads from a bend, so it tries the nodes that are two links away. */
    private void linkAcross(SpineNode bend) {
        for (SpineNode neighbour : bend.latestNeighbours()) {
            for (SpineNode node : neighbour.latestNeighbours()) {
                if (bends.canWalk(bend, node) && !findWay(bend, node, DETOUR_FOR_BENDS * bend.distanceTo(node))) {
                    link(bend, node);
                }
            }
        }
    }

    /**
     * Whether the way that was last found has no bend, or one that is in sight of a bend of some stops. Otherwise it
     * passes the far side of an obstacle, and walkers on the near side would have to go all the way round.
     */
    private boolean isWayInSight(SpineNode end, List<SpineNode> stops) {
        int last = search.parent(end.number);
        for (int node = last; search.parent(node) != NodePool.NONE; node = search.parent(node)) {
            for (SpineNode bend : stops.subList(1, stops.size() - 1)) {
                if (bends.canWalk(bend, nodes.get(node))) {
                    return true;
                }
            }
        }
        return stops.size() == 2 || search.parent(last) == NodePool.NONE;
    }

    /** Whether the links join two nodes within a length, by A*. */
    private boolean findWay(SpineNode from, SpineNode to, double limit) {
        search.restart(nodes.size());
        search.open(from.number, NodePool.NONE, 0);
        int at = from.number;
        for (; at != to.number && at != NodePool.NONE; at = search.next(limit)) {
            for (SpineNode next : nodes.get(at).neighbours) {
                double cost = search.cost(at) + nodes.get(at).distanceTo(next);
                search.offer(next.number, at, cost, next.distanceTo(to));
            }
        }
        return at == to.number;
    }

    private void link(SpineNode from, SpineNode to) {
        if (from != to && !to.neighbours.contains(from)) {
            links.add(add(from), add(to));
            from.neighbours.add(to);
            to.neighbours.add(from);
        }
    }

    private int add(SpineNode node) {
        if (node.number < 0) {
            node.number = nodes.size();
            nodes.add(node);
        }
        return node.number;
    }
}
