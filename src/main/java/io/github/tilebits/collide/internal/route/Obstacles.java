package io.github.tilebits.collide.internal.route;

import io.github.tilebits.collide.internal.SpatialHash;
import io.github.tilebits.collide.internal.route.Obstacle.Kind;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that routes go round beside the terrain. Each step takes a census of them, and whatever differs from the last one
 * is passed on. So nothing need report its own moves, and a rollback is a change like any other.
 */
public final strictfp class Obstacles {
    /** Hears of a rectangle of pixels in which something has come or gone. */
    interface Listener {
        void changed(int left, int top, int right, int bottom);
    }

    final SpatialHash<Obstacle> hash = new SpatialHash<>();

    private final Listener listener;
    private final IdentityHashMap<Object, Obstacle> bySource = new IdentityHashMap<>();
    private final List<Obstacle> present = new ArrayList<>();
    private final List<Obstacle> spare = new ArrayList<>();
    private long census;

    Obstacles(Listener listener) {
        this.listener = listener;
    }

    public void countMember(Object member, double x, double y, double radius, boolean pinned, int team) {
        count(member, pinned ? Kind.PINNED : Kind.STANDING, team, x, y, radius, radius, null);
    }

    public void countBody(Object body, double x, double y, double halfWidth, double halfHeight) {
        count(body, Kind.BODY, 0, x, y, halfWidth, halfHeight, null);
    }

    public void countPlatform(Object platform, Terrain shape, int x, int y) {
        count(platform, Kind.PLATFORM, 0, x, y, shape.width() / 2.0, shape.height() / 2.0, shape);
    }

    /** Drops all that was not counted since the last call. */
    public void endCensus() {
        for (int i = present.size() - 1; i >= 0; i--) {
            Obstacle obstacle = present.get(i);
            if (obstacle.census != census) {
                withdraw(obstacle);
                bySource.remove(obstacle.source);
                obstacle.source = obstacle;
                obstacle.shape = null;
                spare.add(obstacle);
                present.set(i, present.get(present.size() - 1));
                present.remove(present.size() - 1);
            }
        }
        census++;
    }

    private void count(
            Object source,
            Kind kind,
            int team,
            double x,
            double y,
            double halfWidth,
            double halfHeight,
            @Nullable Terrain shape) {
        Obstacle obstacle = bySource.get(source);
        if (obstacle == null) {
            obstacle = spare.isEmpty() ? new Obstacle() : spare.remove(spare.size() - 1);
            obstacle.source = source;
            bySource.put(source, obstacle);
            present.add(obstacle);
        }
        obstacle.census = census;
        long revision = shape == null ? 0 : shape.revision();
        boolean sameKind = obstacle.kind == kind && obstacle.team == team;
        boolean sameSize = obstacle.halfWidth == halfWidth && obstacle.halfHeight == halfHeight;
        boolean sameShape = obstacle.shape == shape && obstacle.shapeRevision == revision;
        if (!obstacle.isRemoved()) {
            if (obstacle.x == x && obstacle.y == y && sameKind && sameSize && sameShape) {
                return;
            }
            withdraw(obstacle);
        }
        obstacle.kind = kind;
        obstacle.team = team;
        obstacle.x = x;
        obstacle.y = y;
        obstacle.halfWidth = halfWidth;
        obstacle.halfHeight = halfHeight;
        obstacle.shape = shape;
        obstacle.shapeRevision = revision;
        obstacle.fitBounds();
        hash.insert(obstacle);
        listener.changed(obstacle.left(), obstacle.top(), obstacle.right(), obstacle.bottom());
    }

    private void withdraw(Obstacle obstacle) {
        hash.remove(obstacle);
        listener.changed(obstacle.left(), obstacle.top(), obstacle.right(), obstacle.bottom());
    }
}
