package io.github.tilebits.bench.routes;

import com.github.tommyettinger.gand.Int2UndirectedGraph;
import com.github.tommyettinger.gdcrux.PointI2;
import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.grids.Tile;
import java.util.List;
import java.util.stream.IntStream;

/** gand's A* on its graph for grids. The edges are added one by one, so that no step cuts a corner. */
final class GandSearch extends GridSearch {
    private final Int2UndirectedGraph graph = new Int2UndirectedGraph();
    private final PointI2[][] points;
    private List<PointI2> path = List.of();

    GandSearch(Level level) {
        points = new PointI2[level.grid().width()][level.grid().height()];
        for (int x = 0; x < points.length; x++) {
            for (int y = 0; y < points[x].length; y++) {
                if (level.isOpen(x, y)) {
                    points[x][y] = new PointI2(x, y);
                    graph.addVertex(points[x][y]);
                    connect(level, x, y, -1, -1);
                    connect(level, x, y, -1, 0);
                    connect(level, x, y, -1, 1);
                    connect(level, x, y, 0, -1);
                }
            }
        }
    }

    @Override
    int search(Trip trip) {
        path = graph.algorithms().findShortestPath(pointAt(trip.from()), pointAt(trip.to()), GandSearch::distance);
        return path.size();
    }

    @Override
    double lastLength() {
        return IntStream.range(1, path.size())
                .mapToDouble(i -> distance(path.get(i - 1), path.get(i)))
                .sum();
    }

    private static float distance(PointI2 from, PointI2 to) {
        return octile(to.x - from.x, to.y - from.y);
    }

    private PointI2 pointAt(Tile tile) {
        return points[tile.x()][tile.y()];
    }

    private void connect(Level level, int x, int y, int dx, int dy) {
        if (canStep(level, x, y, dx, dy)) {
            graph.addEdge(points[x][y], points[x + dx][y + dy], octile(dx, dy));
        }
    }
}
