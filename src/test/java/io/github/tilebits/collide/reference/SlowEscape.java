package io.github.tilebits.collide.reference;

import io.github.tilebits.terrain.Terrain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The manual's rule for buried bodies, by trying every staircase on single pixels. */
public final class SlowEscape {
    private static final List<Way> WAYS = List.of(new Way(-1, 0), new Way(1, 0), new Way(0, -1), new Way(0, 1));

    private SlowEscape() {}

    private record Way(int dx, int dy) {}

    /** A box, in pixels. */
    public record Place(double x, double y, double width, double height) {
        public boolean overlaps(Place other) {
            return x < other.x + other.width
                    && other.x < x + width
                    && y < other.y + other.height
                    && other.y < y + height;
        }

        double squaredDistanceTo(Place other) {
            return (x - other.x) * (x - other.x) + (y - other.y) * (y - other.y);
        }

        /** The next place at which the trailing side is on a pixel border. */
        Place step(int dx, int dy) {
            return new Place(next(x, width, dx), next(y, height, dy), width, height);
        }

        private static double next(double start, double length, int sign) {
            if (sign == 0) {
                return start;
            }
            return sign > 0 ? Math.floor(start) + 1 : Math.ceil(start + length) - 1 - length;
        }
    }

    /** All the nearest places that are wanted, and that a way through no wall of any layer leads to. */
    public static List<Place> nearest(List<Terrain> layers, Place start, int reach, Predicate<Place> wanted) {
        List<Place> nearest = new ArrayList<>();
        double least = (double) reach * reach;
        Set<Place> seen = new HashSet<>(List.of(start));
        Deque<Place> queue = new ArrayDeque<>(seen);
        while (!queue.isEmpty()) {
            Place at = queue.remove();
            double distance = at.squaredDistanceTo(start);
            if (distance > least) {
                continue;
            }
            if (wanted.test(at)) {
                nearest.removeIf(other -> other.squaredDistanceTo(start) > distance);
                nearest.add(at);
                least = distance;
            }
            for (Way way : WAYS) {
                Place next = at.step(way.dx, way.dy);
                boolean turnsBack = (at.x - start.x) * way.dx < 0 || (at.y - start.y) * way.dy < 0;
                if (!turnsBack && !seen.contains(next) && !entersWall(layers, at, next, way)) {
                    seen.add(next);
                    queue.add(next);
                }
            }
        }
        return nearest;
    }

    private static boolean entersWall(List<Terrain> layers, Place from, Place to, Way way) {
        for (int y = (int) Math.floor(to.y); y < to.y + to.height; y++) {
            for (int x = (int) Math.floor(to.x); x < to.x + to.width; x++) {
                for (Terrain layer : from.overlaps(new Place(x, y, 1, 1)) ? List.<Terrain>of() : layers) {
                    if (layer.isSolid(x, y) && !layer.isSolid(x - way.dx, y - way.dy)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }
}
