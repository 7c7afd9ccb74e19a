package io.github.tilebits.terrain;

import io.github.tilebits.terrain.GridLayout.StaggerAxis;
import io.github.tilebits.terrain.GridLayout.StaggerIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;

/** A layout, and the outline that Tiled's renderer gives each of its tiles: a shape placed by its bounding box. */
record DrawnLayout(String name, GridLayout layout, BiFunction<Integer, Integer, List<Spot>> outlines) {
    record Spot(double x, double y) {}

    static DrawnLayout anyKind(Random random) {
        DrawnLayout drawn = switch (random.nextInt(5)) {
            case 0 -> orthogonal(random);
            case 1 -> isometric(random);
            case 2 -> oblique(random);
            case 3 -> staggered(random, false);
            default -> staggered(random, true);
        };
        return random.nextBoolean() ? drawn : drawn.yUp(random.nextInt(500));
    }

    static DrawnLayout orthogonal(Random random) {
        int w = 1 + random.nextInt(20);
        int h = 1 + random.nextInt(20);
        return new DrawnLayout(
                w + "x" + h, GridLayout.orthogonal(w, h), (x, y) -> shape(x * w, y * h, 0, 0, w, 0, w, h, 0, h));
    }

    static DrawnLayout isometric(Random random) {
        int w = 1 + random.nextInt(20);
        int h = 1 + random.nextInt(20);
        int rows = random.nextInt(9);
        int originX = rows * w / 2;
        return new DrawnLayout(w + "x" + h + ", " + rows + " rows", GridLayout.isometric(w, h, rows), (x, y) -> {
            double left = (x - y - 1) * w / 2.0 + originX;
            return shape(left, (x + y) * h / 2.0, w / 2.0, 0, w, h / 2.0, w / 2.0, h, 0, h / 2.0);
        });
    }

    static DrawnLayout oblique(Random random) {
        int w = 1 + random.nextInt(20);
        int h = 1 + random.nextInt(20);
        int sx = random.nextInt(41) - 20;
        int sy = random.nextInt(41) - 20;
        if (sx * sy == w * h) {
            return oblique(random);
        }
        return new DrawnLayout(
                w + "x" + h + " skewed " + sx + ", " + sy,
                GridLayout.oblique(w, h, sx, sy),
                (x, y) -> shape(x * w + y * sx, y * h + x * sy, 0, 0, w, sy, w + sx, h + sy, sx, h));
    }

    static DrawnLayout staggered(Random random, boolean hexagons) {
        int width = 2 + random.nextInt(20);
        int height = 2 + random.nextInt(20);
        StaggerAxis axis = StaggerAxis.values()[random.nextInt(2)];
        StaggerIndex index = StaggerIndex.values()[random.nextInt(2)];
        boolean alongX = axis == StaggerAxis.X;
        int side = hexagons ? random.nextInt((alongX ? width : height) + 1) : 0;
        int x1 = (width - (alongX ? side : 0)) / 2;
        int y1 = (height - (alongX ? 0 : side)) / 2;
        int x2 = x1 + (alongX ? side : 0);
        int y2 = y1 + (alongX ? 0 : side);
        int w = x1 + x2;
        int h = y1 + y2;
        GridLayout layout = hexagons
                ? GridLayout.hexagonal(width, height, side, axis, index)
                : GridLayout.staggered(width, height, axis, index);
        return new DrawnLayout(width + "x" + height + ", side " + side + ", " + axis + " " + index, layout, (x, y) -> {
            boolean shifted = ((alongX ? x : y) % 2 == 0) == (index == StaggerIndex.EVEN);
            int left = alongX ? x * x2 : x * w + (shifted ? x2 : 0);
            int top = alongX ? y * h + (shifted ? y2 : 0) : y * y2;
            return shape(left, top, 0, y2, 0, y1, x1, 0, x2, 0, w, y1, w, y2, x2, h, x1, h);
        });
    }

    DrawnLayout yUp(int height) {
        return new DrawnLayout(
                name,
                layout.yUp(height),
                (x, y) -> outline(x, y).stream()
                        .map(spot -> new Spot(spot.x, height - spot.y))
                        .toList());
    }

    List<Spot> outline(int tileX, int tileY) {
        return outlines.apply(tileX, tileY);
    }

    /** Whether the point is in or on the outline, which is convex: it is never on the outer side of an edge. */
    boolean holds(int tileX, int tileY, double x, double y) {
        List<Spot> outline = outline(tileX, tileY);
        boolean left = false;
        boolean right = false;
        for (int i = 0; i < outline.size(); i++) {
            Spot a = outline.get(i);
            Spot b = outline.get((i + 1) % outline.size());
            double cross = (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
            left |= cross < 0;
            right |= cross > 0;
        }
        return !(left && right);
    }

    @Override
    public String toString() {
        return layout + " " + name;
    }

    private static List<Spot> shape(double left, double top, double... xy) {
        List<Spot> spots = new ArrayList<>();
        for (int i = 0; i < xy.length; i += 2) {
            spots.add(new Spot(left + xy[i], top + xy[i + 1]));
        }
        return spots;
    }
}
