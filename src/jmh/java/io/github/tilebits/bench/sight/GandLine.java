package io.github.tilebits.bench.sight;

import com.github.tommyettinger.crux.PointPair;
import com.github.tommyettinger.gand.smoothing.Bresenham2DRaycastCollisionDetector;
import com.github.tommyettinger.gand.utils.IntIntPredicate;
import com.github.tommyettinger.gdcrux.PointI2;
import io.github.tilebits.bench.grids.Level;

/** gand's Bresenham line, which stops at the first wall, with its end points reused. */
final class GandLine implements TileSight {
    private final PointPair<PointI2> ends = new PointPair<>(new PointI2(), new PointI2());
    private final IntIntPredicate isOpen;

    GandLine(Level level) {
        int[][] ids = level.ids();
        isOpen = (x, y) -> ids[x][y] == Level.OPEN;
    }

    @Override
    public boolean canSee(int x0, int y0, int x1, int y1) {
        ends.a.set(x0, y0);
        ends.b.set(x1, y1);
        return !Bresenham2DRaycastCollisionDetector.collides(ends, isOpen);
    }
}
