package io.github.tilebits.collide.reference;

import io.github.tilebits.terrain.Terrain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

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

        int firstX() {
            return (int) Math.floor(x);
        }

        int lastX() {
            return (int) Math.ceil(x + width) - 1;
        }

        int firstY() {
            return (int) Math.floor(y);
        }

        int lastY() {
            return (int) Math.ceil(y + height) - 1;
        }

        /** The last line of pixels that it covers, counted along a way. */
        private int front(Way way) {
            return Math.max(firstX() * way.dx + firstY() * way.dy, lastX() * way.dx + lastY() * way.dy);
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

    /** Whether a place has gone past the line of a wall that the mass at a corner of the start covers. */
    public static boolean passesCoveredWall(Terrain terrain, Place start, Place end) {
        for (Way way : WAYS) {
            for (int x : new int[] {start.firstX(), start.lastX()}) {
                for (int y : new int[] {start.firstY(), start.lastY()}) {
                    int front = start.front(way);
                    int gone = end.front(way) - front;
                    boolean onSide = x * way.dx + y * way.dy == front;
                    for (int sign = -1; onSide && sign <= 1; sign += 2) {
                        Way along = new Way(sign * Math.abs(way.dy), sign * Math.abs(way.dx));
                        if (gone > 0
                                && endsBehind(terrain, x, y, way)
                                && coveredWall(terrain, x, y, way, along) <= gone) {
                            return true;
                        }
                    }
                }
            }
        }
        return false;
    }

    private static boolean endsBehind(Terrain terrain, int x, int y, Way way) {
        Place bounds = new Place(terrain.minX(), terrain.minY(), terrain.width(), terrain.height());
        return IntStream.rangeClosed(0, 256)
                .mapToObj(back -> new Place(x - back * way.dx, y - back * way.dy, 1, 1))
                .anyMatch(pixel -> bounds.overlaps(pixel) && !terrain.isSolid(pixel.firstX(), pixel.firstY()));
    }

    /** Draws the lines beside the way as text, and looks for 8 in a row in which the mass begins equally far ahead. */
    private static int coveredWall(Terrain terrain, int x, int y, Way way, Way along) {
        List<String> lines = new ArrayList<>();
        int depth = 257;
        for (int line = 0; line <= 256; line++) {
            StringBuilder text = new StringBuilder();
            for (int i = 0; i <= depth; i++) {
                boolean solid = terrain.isSolid(x + i * way.dx + line * along.dx, y + i * way.dy + line * along.dy);
                text.append(solid ? '#' : '.');
            }
            depth = line == 0 && text.indexOf(".") >= 0 ? text.indexOf(".") : depth;
            lines.add(text.substring(0, depth + 1));
        }
        int face = 0;
        for (int line = 0; line + 8 <= lines.size() && face >= 0; line++) {
            face = lines.get(line).indexOf('#', face);
            int at = face;
            if (at > 0
                    && lines.subList(line, line + 8).stream()
                            .allMatch(it -> it.startsWith(".#", at - 1) && it.endsWith("."))) {
                return at;
            }
        }
        return Integer.MAX_VALUE;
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
