package io.github.tilebits.bench.sight;

import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.grids.QueryCursor;
import io.github.tilebits.bench.grids.Tile;
import java.util.Random;

/** Queries between two open tiles that are within a range of each other. */
final class Pairs {
    private static final int CHECKED = 4096;

    private final QueryCursor cursor = new QueryCursor(QueryCursor.QUERIES);
    private final int[] ends = new int[4 * QueryCursor.QUERIES];

    Pairs(Level level, int rangeTiles, Random random) {
        for (int at = 0; at < ends.length; at += 4) {
            Tile from = level.randomOpenTile(random);
            Tile to = level.randomOpenTileNear(from, rangeTiles, random);
            ends[at] = from.x();
            ends[at + 1] = from.y();
            ends[at + 2] = to.x();
            ends[at + 3] = to.y();
        }
    }

    /** Moves on to the next pair, and returns the handle by which its ends are read. */
    int next() {
        return 4 * cursor.next();
    }

    int x0(int pair) {
        return ends[pair];
    }

    int y0(int pair) {
        return ends[pair + 1];
    }

    int x1(int pair) {
        return ends[pair + 2];
    }

    int y1(int pair) {
        return ends[pair + 3];
    }

    Agreement compare(String name, TileSight expected, TileSight contender) {
        Agreement agreement = new Agreement(name);
        for (int pair = 0; pair < 4 * CHECKED; pair += 4) {
            agreement.add(ask(expected, pair), ask(contender, pair));
        }
        return agreement;
    }

    private boolean ask(TileSight sight, int pair) {
        return sight.canSee(x0(pair), y0(pair), x1(pair), y1(pair));
    }
}
