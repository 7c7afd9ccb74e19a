package io.github.tilebits.bench.sight;

import io.github.tilebits.bench.grids.Level;
import java.util.Arrays;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.Ray;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.DetectFilter;
import org.dyn4j.world.World;

/** dyn4j's ray cast, stopped at its first hit, over walls merged into large rectangles. One unit is one tile. */
final class Dyn4jRay implements TileSight {
    private final World<Body> world = new World<>();
    private final DetectFilter<Body, BodyFixture> everything = new DetectFilter<>(true, true, null);
    private final Ray ray = new Ray(new Vector2(), new Vector2(1, 0));

    Dyn4jRay(Level level) {
        int[][] remaining = Arrays.stream(level.ids()).map(int[]::clone).toArray(int[][]::new);
        for (int x = 0; x < remaining.length; x++) {
            for (int y = 0; y < remaining[x].length; y++) {
                if (remaining[x][y] == Level.WALL) {
                    takeRectangle(remaining, x, y);
                }
            }
        }
    }

    @Override
    public boolean canSee(int x0, int y0, int x1, int y1) {
        if (x0 == x1 && y0 == y1) {
            // To dyn4j, a length of 0 means no limit.
            return true;
        }
        ray.getStart().set(x0 + 0.5, y0 + 0.5);
        double length = ray.getDirectionVector().set(x1 - x0, y1 - y0).normalize();
        return !world.raycastIterator(ray, length, everything).hasNext();
    }

    private void takeRectangle(int[][] remaining, int left, int top) {
        int bottom = top + 1;
        while (bottom < remaining[left].length && remaining[left][bottom] == Level.WALL) {
            bottom++;
        }
        int right = left;
        while (right < remaining.length && isAllWall(remaining[right], top, bottom)) {
            Arrays.fill(remaining[right], top, bottom, Level.OPEN);
            right++;
        }
        Body wall = new Body();
        wall.addFixture(Geometry.createRectangle(right - left, bottom - top));
        wall.translate((left + right) / 2.0, (top + bottom) / 2.0);
        world.addBody(wall);
    }

    private static boolean isAllWall(int[] column, int top, int bottom) {
        return Arrays.stream(column, top, bottom).allMatch(id -> id == Level.WALL);
    }
}
