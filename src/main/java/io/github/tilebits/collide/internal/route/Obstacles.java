package io.github.tilebits.collide.internal.route;

import io.github.tilebits.collide.internal.Proxy;
import io.github.tilebits.collide.internal.SpatialHash;
import io.github.tilebits.internal.util.Spans;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that routes go round beside the terrain. Each step takes a new census of them, so nothing need report its own
 * moves, and a rollback is a change like any other.
 */
public final strictfp class Obstacles {
    final SpatialHash<Obstacle> hash = new SpatialHash<>();

    /** Those of the last census, and then spares. */
    private final List<Obstacle> slots = new ArrayList<>();

    private int counted;

    /** A traveller that stands is met as the disc that fits in its box. */
    public void countDisc(Traveller member) {
        double radius = Math.min(member.halfWidth, member.halfHeight);
        countBox(member, member.x - radius, member.y - radius, 2 * radius, 2 * radius);
    }

    /** A mask with its origin at a pixel. It is in the way of all. */
    public void countShape(Terrain shape, int x, int y) {
        countBox(shape, x + shape.minX(), y + shape.minY(), shape.width(), shape.height());
    }

    /** Drops all that was not counted since the last call. */
    public void endCensus() {
        for (int i = hash.size() - 1; i >= counted; i--) {
            hash.remove(slots.get(i));
            slots.get(i).source = null;
        }
        counted = 0;
    }

    public void countBox(Object source, double left, double top, double width, double height) {
        if (counted == slots.size()) {
            slots.add(new Obstacle());
        }
        Obstacle obstacle = slots.get(counted++);
        boolean hasMoved = obstacle.left != left || obstacle.top != top;
        if (obstacle.isRemoved() || hasMoved || obstacle.width != width || obstacle.height != height) {
            hash.remove(obstacle);
            obstacle.place(left, top, width, height);
            hash.insert(obstacle);
        }
        obstacle.source = source;
    }

    /** A box, unless its source is a {@link Traveller} or a {@link Terrain}. */
    static final strictfp class Obstacle extends Proxy<Obstacle> {
        @Nullable
        Object source;

        double left;
        double top;
        double width;
        double height;

        @Override
        protected Obstacle value() {
            return this;
        }

        private void place(double newLeft, double newTop, double newWidth, double newHeight) {
            left = newLeft;
            top = newTop;
            width = newWidth;
            height = newHeight;
            minX = Spans.cellAt(left, 1);
            minY = Spans.cellAt(top, 1);
            maxX = Spans.lastCell(left, width, 1);
            maxY = Spans.lastCell(top, height, 1);
        }
    }
}
