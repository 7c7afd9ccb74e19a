package io.github.tilebits.nav;

import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.Random;

/** A circle or box, of a whole or fractional size, among oblong tiles or in a cave of pixels. */
record BodyScene(Shape shape, Terrain terrain) {
    static BodyScene random(Random random) {
        Shape shape = random.nextInt(3) > 0 ? Shape.circle(size(random) / 2) : Shape.box(size(random), size(random));
        if (random.nextBoolean()) {
            return new BodyScene(shape, RouteLevel.scatter(new TileGrid(-4, -2, 10, 10, 8, 6), 0.15, random));
        }
        BitmapMask cave = new BitmapMask(-20, -30, 64, 56);
        for (int rock = 0; rock < 7; rock++) {
            cave.fillCircle(random.nextInt(-20, 44), random.nextInt(-30, 26), random.nextInt(9));
        }
        return new BodyScene(shape, cave);
    }

    private static double size(Random random) {
        return random.nextBoolean() ? random.nextInt(1, 9) : random.nextInt(10, 90) / 10.0;
    }

    Navigator navigator(boolean onSpine) {
        return onSpine ? shape.on(terrain, shape.generateSpine(terrain)) : shape.on(terrain);
    }

    private Point anyPoint(Random random) {
        return new Point(
                (terrain.minX() + random.nextDouble(terrain.width())) * terrain.cellWidth(),
                (terrain.minY() + random.nextDouble(terrain.height())) * terrain.cellHeight());
    }

    Point placeFor(Shape body, Random random) {
        while (true) {
            Point point = random.nextBoolean() ? anyPoint(random) : RouteLevel.randomPoint(terrain, random);
            if (body.canSlide(terrain, point, point)) {
                return point;
            }
        }
    }

    Point placeAtWall(Random random) {
        return pushedToWall(placeFor(shape, random), random);
    }

    /** Where the body all but touches a wall, after going straight from a place in some direction. */
    Point pushedToWall(Point from, Random random) {
        double angle = random.nextDouble(2 * Math.PI);
        double clear = 0;
        for (double step = 64; step > 1e-4; step /= 2) {
            clear += shape.canSlide(terrain, from, along(from, angle, clear + step)) ? step : 0;
        }
        return along(from, angle, Math.max(0, clear - 1e-4));
    }

    private static Point along(Point from, double angle, double distance) {
        return new Point(from.x() + distance * Math.cos(angle), from.y() + distance * Math.sin(angle));
    }

    @Override
    public String toString() {
        return shape + " on " + RouteLevel.describe(terrain);
    }
}
