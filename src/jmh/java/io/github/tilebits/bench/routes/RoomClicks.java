package io.github.tilebits.bench.routes;

import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.nav.Navigator;
import io.github.tilebits.nav.Route;
import io.github.tilebits.nav.ShortestPathNavigator;
import io.github.tilebits.terrain.BitmapMask;
import java.io.IOException;
import java.util.Random;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * A walk mask, and clicks from one open pixel to another, joined or not. None is on a wall, where gand throws. Each
 * contender has a state of its own, so that a fork builds no other's graph.
 */
@State(Scope.Thread)
public abstract class RoomClicks {
    private static final long SEED = 75;

    @Param(Level.GENERATED)
    public String room;

    Trips clicks;

    @Setup
    public void loadRoom() throws IOException {
        BitmapMask mask = WalkMasks.load(room);
        Level level = WalkMasks.toLevel(mask);
        clicks = Trips.anywhere(level, new Random(SEED));
        prepare(mask, level);
    }

    abstract void prepare(BitmapMask mask, Level level);

    /** With a navigator that has answered every click once. */
    public abstract static class WithTilebits extends RoomClicks {
        private final Route route = new Route();
        private Navigator navigator;

        abstract Navigator navigatorFor(BitmapMask mask);

        @Override
        void prepare(BitmapMask mask, Level level) {
            navigator = navigatorFor(mask);
            Navigator onTiles = new ShortestPathNavigator(level.grid());
            for (Trip click : clicks.all()) {
                if (click.plan(onTiles, Level.TILE_SIZE, route) != click.plan(navigator, 1, route)) {
                    throw new IllegalStateException("the navigators disagree about " + click + ": " + route);
                }
            }
        }

        double click() {
            clicks.next().plan(navigator, 1, route);
            return route.length();
        }
    }

    /** With gand's graph of the open pixels. */
    public static class WithGand extends RoomClicks {
        private GandSearch search;

        @Override
        void prepare(BitmapMask mask, Level level) {
            search = new GandSearch(level);
            search.check(level, clicks);
        }

        int click() {
            return search.search(clicks.next());
        }
    }
}
