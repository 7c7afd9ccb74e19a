package io.github.tilebits.sight;

import io.github.tilebits.terrain.GridLayout;
import io.github.tilebits.terrain.GridLayout.StaggerAxis;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Sight by plain geometry, on the polygons that a layout draws. They are regular hexagons under a stretch, which keeps
 * lines straight, and their corners are whole pixels, so every product is exact.
 */
final class HexReference {
    record Tile(int x, int y) {}

    private record Point(long x, long y) {}

    private record Hexagon(Tile tile, Point centre, List<Point> corners) {}

    private final TileGrid grid;
    private final GridLayout layout;
    private final List<Hexagon> walls = new ArrayList<>();

    static GridLayout layout(StaggerAxis axis, GridLayout.StaggerIndex index) {
        return axis == StaggerAxis.Y
                ? GridLayout.hexagonal(14, 16, 8, axis, index)
                : GridLayout.hexagonal(16, 14, 8, axis, index);
    }

    HexReference(TileGrid grid, GridLayout layout) {
        this.grid = grid;
        this.layout = layout;
        for (Tile tile : tiles()) {
            if (grid.isSolid(tile.x, tile.y)) {
                walls.add(hexagon(tile));
            }
        }
    }

    List<Tile> tiles() {
        return tilesIn(grid.minX(), grid.minY(), grid.minX() + grid.width() - 1, grid.minY() + grid.height() - 1);
    }

    boolean canSee(Tile from, Tile to) {
        return isClear(centre(from), centre(to), from, to);
    }

    /** If any point of a wall is lit, so is one on a line from the eye through a corner of some wall. */
    boolean lightReaches(Tile eye, Tile wall) {
        Point from = centre(eye);
        Hexagon target = hexagon(wall);
        return eye.equals(wall)
                || walls.stream()
                        .flatMap(other -> other.corners.stream())
                        .anyMatch(corner -> rayReaches(eye, from, corner, target));
    }

    List<Tile> line(Tile from, Tile to) {
        Point a = centre(from);
        Point b = centre(to);
        return tilesIn(
                        Math.min(from.x, to.x) - 1,
                        Math.min(from.y, to.y) - 1,
                        Math.max(from.x, to.x) + 1,
                        Math.max(from.y, to.y) + 1)
                .stream()
                .filter(tile -> tile.equals(from) || enters(a, b, hexagon(tile)))
                .sorted(Comparator.comparingLong(tile -> dot(a, b, centre(tile))))
                .toList();
    }

    /** The line's tiles up to the first wall, or up to the first edge between two walls. */
    List<Tile> lineUntilBlocked(Tile from, Tile to) {
        List<Tile> reached = new ArrayList<>();
        for (Tile tile : line(from, to)) {
            Tile last = reached.isEmpty() ? from : reached.get(reached.size() - 1);
            if ((!last.equals(from) && grid.isSolid(last.x, last.y)) || isPinched(centre(last), centre(tile), from)) {
                break;
            }
            reached.add(tile);
        }
        return reached;
    }

    private boolean rayReaches(Tile eye, Point from, Point through, Hexagon target) {
        for (int i = 0; i < 6; i++) {
            Point p = target.corners.get(i);
            Point q = target.corners.get((i + 1) % 6);
            long sideP = cross(from, through, p);
            long sideQ = cross(from, through, q);
            if (sideP != sideQ && Long.signum(sideP) * Long.signum(sideQ) <= 0) {
                // The ray meets this edge at a fraction of a pixel, so the whole scene is scaled up to make it whole.
                long scale = Math.abs(sideP) + Math.abs(sideQ);
                Point hit = new Point(
                        p.x * Math.abs(sideQ) + q.x * Math.abs(sideP), p.y * Math.abs(sideQ) + q.y * Math.abs(sideP));
                List<Hexagon> scaled = walls.stream()
                        .filter(wall -> !wall.tile.equals(eye))
                        .map(wall -> new Hexagon(
                                wall.tile,
                                times(wall.centre, scale),
                                wall.corners.stream().map(c -> times(c, scale)).toList()))
                        .toList();
                if (isClear(times(from, scale), hit, scaled)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isClear(Point a, Point b, Tile openStart, Tile openEnd) {
        return isClear(
                a,
                b,
                walls.stream()
                        .filter(wall -> !wall.tile.equals(openStart) && !wall.tile.equals(openEnd))
                        .toList());
    }

    private boolean isPinched(Point a, Point b, Tile eye) {
        return isPinched(a, b, walls.stream().filter(w -> !w.tile.equals(eye)).toList());
    }

    private static boolean isClear(Point a, Point b, List<Hexagon> solids) {
        return a.equals(b) || (solids.stream().noneMatch(wall -> enters(a, b, wall)) && !isPinched(a, b, solids));
    }

    /** Whether the segment runs along some of an edge that belongs to two walls. */
    private static boolean isPinched(Point a, Point b, List<Hexagon> solids) {
        List<List<Point>> edges = new ArrayList<>();
        for (Hexagon wall : solids) {
            List<Point> edge = wall.corners.stream()
                    .filter(corner -> cross(a, b, corner) == 0)
                    .sorted(Comparator.comparingLong(corner -> dot(a, b, corner)))
                    .toList();
            if (edge.size() == 2 && dot(a, b, edge.get(1)) > 0 && dot(a, b, edge.get(0)) < dot(a, b, b)) {
                if (edges.contains(edge)) {
                    return true;
                }
                edges.add(edge);
            }
        }
        return false;
    }

    /** A segment misses the inside of a convex polygon exactly when its own line or that of an edge parts them. */
    private static boolean enters(Point a, Point b, Hexagon hexagon) {
        boolean left = false;
        boolean right = false;
        for (int i = 0; i < 6; i++) {
            Point p = hexagon.corners.get(i);
            Point q = hexagon.corners.get((i + 1) % 6);
            int inside = Long.signum(cross(p, q, hexagon.centre));
            if (inside * cross(p, q, a) <= 0 && inside * cross(p, q, b) <= 0) {
                return false;
            }
            left |= cross(a, b, p) > 0;
            right |= cross(a, b, p) < 0;
        }
        return left && right;
    }

    private Hexagon hexagon(Tile tile) {
        List<Point> corners = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            corners.add(new Point((long) layout.cornerX(tile.x, tile.y, i), (long) layout.cornerY(tile.x, tile.y, i)));
        }
        return new Hexagon(tile, centre(tile), corners);
    }

    private Point centre(Tile tile) {
        return new Point((long) layout.centerX(tile.x, tile.y), (long) layout.centerY(tile.x, tile.y));
    }

    private static List<Tile> tilesIn(int left, int top, int right, int bottom) {
        List<Tile> tiles = new ArrayList<>();
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                tiles.add(new Tile(x, y));
            }
        }
        return tiles;
    }

    private static Point times(Point point, long scale) {
        return new Point(point.x * scale, point.y * scale);
    }

    private static long cross(Point a, Point b, Point c) {
        return Math.multiplyExact(b.x - a.x, c.y - a.y) - Math.multiplyExact(b.y - a.y, c.x - a.x);
    }

    private static long dot(Point a, Point b, Point c) {
        return Math.multiplyExact(b.x - a.x, c.x - a.x) + Math.multiplyExact(b.y - a.y, c.y - a.y);
    }
}
