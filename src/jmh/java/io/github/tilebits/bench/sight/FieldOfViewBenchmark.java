package io.github.tilebits.bench.sight;

import io.github.tilebits.bench.grids.GridBenchmark;
import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.grids.QueryCursor;
import io.github.tilebits.bench.grids.Tile;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.sight.FieldOfView;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;

/** A whole field of view, from another open tile in every call. */
@Row(primitive = "FieldOfView", work = "Radius 20", checks = 1, headline = true, order = 300)
public class FieldOfViewBenchmark extends GridBenchmark {
    private static final int RADIUS_TILES = 20;
    private static final int CHECKED_VIEWS = 64;

    private final QueryCursor cursor = new QueryCursor(QueryCursor.QUERIES);
    private final int[] xs = new int[QueryCursor.QUERIES];
    private final int[] ys = new int[QueryCursor.QUERIES];
    private FieldOfView view;
    private SquidFov squid;

    @Override
    protected void prepare(Level level, Random random) {
        for (int i = 0; i < xs.length; i++) {
            Tile observer = level.randomOpenTile(random);
            xs[i] = observer.x();
            ys[i] = observer.y();
        }
        view = new FieldOfView(level.grid());
        squid = new SquidFov(level, RADIUS_TILES);
        Agreement agreement = new Agreement("SquidLib");
        for (int i = 0; i < CHECKED_VIEWS; i++) {
            compareViews(level, new Tile(xs[i], ys[i]), agreement);
        }
        // SquidLib lights a tile when any part of it is in view, where Tilebits asks for its centre.
        agreement.require(Agreement.MOST, Agreement.MOST);
    }

    @Benchmark
    public int tilebits() {
        int i = cursor.next();
        view.compute(xs[i], ys[i], RADIUS_TILES);
        return view.visibleCount();
    }

    @Benchmark
    @Rival(name = "SquidLib reuseFOV", goal = 4)
    public double[][] squidlib() {
        int i = cursor.next();
        return squid.compute(xs[i], ys[i]);
    }

    private void compareViews(Level level, Tile observer, Agreement agreement) {
        view.compute(observer.x(), observer.y(), RADIUS_TILES);
        squid.compute(observer.x(), observer.y());
        for (int dx = -RADIUS_TILES; dx <= RADIUS_TILES; dx++) {
            for (int dy = -RADIUS_TILES; dy <= RADIUS_TILES; dy++) {
                Tile tile = new Tile(observer.x() + dx, observer.y() + dy);
                if (level.isOpen(tile.x(), tile.y())) {
                    agreement.add(view.isVisible(tile.x(), tile.y()), squid.isLit(dx, dy));
                }
            }
        }
    }
}
