package io.github.tilebits.nav.internal.mesh;

import java.util.Arrays;

/**
 * Fills a {@link LandmarkTable}. It picks each landmark as the corner furthest from the earlier ones, and runs
 * Dijkstra's algorithm from it.
 *
 * <p>That searches the whole graph, which is too long a pause for one frame and wasted on a level that keeps changing.
 * So each query does a slice of the work, and a landmark is used as soon as it is complete.
 */
final strictfp class LandmarkBuilder extends TautSearch {
    /** More corners than this, whose table takes 8 MB, get no landmarks. */
    private static final int MAX_CORNERS = 1 << 17;

    private final LandmarkTable table;

    /** By component: the corner that is furthest from all its landmarks so far. */
    private int[] furthest = new int[0];

    private boolean measuring;

    /** The edition of the mesh that the table was measured in. */
    private long baseline;

    LandmarkBuilder(VisibilityGraph graph, LandmarkTable table) {
        super(graph, true);
        this.table = table;
    }

    /** After an edit. Distances stay safe as lower bounds for as long as no way has become shorter. */
    void reset() {
        measuring = false;
        if (table.count() > 0 && graph.mesh.hasOnlyShrunkSince(baseline)) {
            table.isOutdated = true;
        } else {
            table.clear();
        }
    }

    /** Continues until about {@code budget} edges and rects have been looked at. */
    void measure(long budget) {
        if (table.isOutdated) {
            table.clear();
        }
        long stop = graph.corners.limit() <= MAX_CORNERS ? totalWork() + budget : totalWork();
        while (table.count() < LandmarkTable.MAX_LANDMARKS && !graph.overflowed && totalWork() < stop) {
            if (!measuring) {
                beginLandmark();
            }
            int corner = next();
            work++;
            if (corner == RectMesh.NONE) {
                table.completeLandmark();
                measuring = false;
            } else {
                table.setDistance(corner, distance(corner));
                expand(corner);
            }
        }
    }

    @Override
    int estimate(int corner) {
        return 0;
    }

    /** Components are not connected, so one search measures a new landmark in each of them. */
    private void beginLandmark() {
        NavMesh mesh = graph.mesh;
        table.fit(graph);
        if (table.count() == 0) {
            baseline = mesh.markBaseline();
        }
        if (furthest.length < mesh.components.limit()) {
            furthest = new int[mesh.components.limit() + mesh.rectCount() / 4 + 64];
        }
        Arrays.fill(furthest, RectMesh.NONE);
        for (int corner = 0; corner < graph.corners.limit(); corner++) {
            if (!graph.corners.isInUse(corner)) {
                continue;
            }
            int component = mesh.componentOf(rectOf(corner));
            if (furthest[component] == RectMesh.NONE
                    || distanceToNearestLandmark(corner) > distanceToNearestLandmark(furthest[component])) {
                furthest[component] = corner;
            }
        }
        restart();
        for (int component = 0; component < mesh.components.limit(); component++) {
            if (furthest[component] != RectMesh.NONE) {
                seed(furthest[component]);
            }
        }
        work += graph.corners.limit();
        measuring = true;
    }

    private void seed(int landmark) {
        int x = graph.x(landmark);
        int y = graph.y(landmark);
        scan.allAround(rectOf(landmark), x, y);
        for (int i = 0; i < scan.seen.size(); i++) {
            int corner = scan.seen.get(i);
            reach(corner, landmark, leg(graph.x(corner) - x, graph.y(corner) - y));
        }
    }

    private int distanceToNearestLandmark(int corner) {
        int nearest = Integer.MAX_VALUE;
        for (int landmark = 0; landmark < table.count(); landmark++) {
            nearest = Math.min(nearest, table.distance(corner, landmark));
        }
        return nearest;
    }

    private int rectOf(int corner) {
        return graph.corners.rect(corner, RectMesh.UP);
    }
}
