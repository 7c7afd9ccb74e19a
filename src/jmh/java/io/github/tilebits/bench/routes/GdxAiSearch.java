package io.github.tilebits.bench.routes;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.grids.Tile;
import java.util.stream.IntStream;

/** gdx-ai's indexed A*, with every connection and its cost made beforehand, and its path reused. */
final class GdxAiSearch extends GridSearch implements IndexedGraph<GdxAiSearch.Node> {
    private final Node[][] nodes;
    private final IndexedAStarPathFinder<Node> finder;
    private final DefaultGraphPath<Node> path = new DefaultGraphPath<>();
    private int nodeCount;

    /** An open cell. gdx-ai compares nodes by identity. */
    static final class Node {
        private final int x;
        private final int y;
        private final int index;
        private final Array<Connection<Node>> steps = new Array<>(8);

        Node(int x, int y, int index) {
            this.x = x;
            this.y = y;
            this.index = index;
        }

        float distanceTo(Node other) {
            return octile(other.x - x, other.y - y);
        }
    }

    private record Step(Node getFromNode, Node getToNode, float getCost) implements Connection<Node> {}

    GdxAiSearch(Level level) {
        nodes = new Node[level.grid().width()][level.grid().height()];
        for (int x = 0; x < nodes.length; x++) {
            for (int y = 0; y < nodes[x].length; y++) {
                nodes[x][y] = level.isOpen(x, y) ? new Node(x, y, nodeCount++) : null;
            }
        }
        for (Node[] column : nodes) {
            for (Node node : column) {
                if (node != null) {
                    connect(level, node);
                }
            }
        }
        finder = new IndexedAStarPathFinder<>(this);
    }

    @Override
    int search(Trip trip) {
        path.clear();
        finder.searchNodePath(nodeAt(trip.from()), nodeAt(trip.to()), Node::distanceTo, path);
        return path.getCount();
    }

    @Override
    double lastLength() {
        return IntStream.range(1, path.getCount())
                .mapToDouble(i -> path.get(i - 1).distanceTo(path.get(i)))
                .sum();
    }

    @Override
    public Array<Connection<Node>> getConnections(Node node) {
        return node.steps;
    }

    @Override
    public int getIndex(Node node) {
        return node.index;
    }

    @Override
    public int getNodeCount() {
        return nodeCount;
    }

    private Node nodeAt(Tile tile) {
        return nodes[tile.x()][tile.y()];
    }

    private void connect(Level level, Node node) {
        for (int dx = -1; dx <= 1; dx++) {
            for (int dy = -1; dy <= 1; dy++) {
                if (canStep(level, node.x, node.y, dx, dy)) {
                    node.steps.add(new Step(node, nodes[node.x + dx][node.y + dy], octile(dx, dy)));
                }
            }
        }
    }
}
