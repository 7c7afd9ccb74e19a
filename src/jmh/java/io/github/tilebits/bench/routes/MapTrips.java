package io.github.tilebits.bench.routes;

import io.github.tilebits.bench.grids.GridBenchmark;
import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.nav.Navigator;
import io.github.tilebits.nav.Route;
import io.github.tilebits.nav.ShortestPathNavigator;
import java.util.Random;

/** A map and its trips. Each contender has a state of its own, so that a fork builds no other's graph. */
public class MapTrips extends GridBenchmark {
    Level level;
    Trips trips;

    @Override
    protected void prepare(Level loaded, Random random) {
        level = loaded;
        trips = Trips.forMap(map, level, random);
    }

    /** With a navigator that has made every trip once. */
    public static class WithTilebits extends MapTrips {
        private static final double PUBLISHED_ROUNDING = 0.005;

        final Route route = new Route();
        private Navigator navigator;

        @Override
        protected void prepare(Level loaded, Random random) {
            super.prepare(loaded, random);
            navigator = new ShortestPathNavigator(level.grid());
            for (Trip trip : trips.all()) {
                double length = plan(trip) / Level.TILE_SIZE;
                if (route.outcome() != Route.Outcome.REACHED || length > trip.publishedLength() + PUBLISHED_ROUNDING) {
                    throw new IllegalStateException("Tilebits is wrong about " + trip + ": " + route);
                }
            }
        }

        double plan(Trip trip) {
            trip.plan(navigator, Level.TILE_SIZE, route);
            return route.length();
        }
    }

    /** With gdx-ai's graph. */
    public static class WithGdxAi extends MapTrips {
        GdxAiSearch search;

        @Override
        protected void prepare(Level loaded, Random random) {
            super.prepare(loaded, random);
            search = new GdxAiSearch(level);
            search.check(level, trips);
        }
    }

    /** With gand's graph. */
    public static class WithGand extends MapTrips {
        GandSearch search;

        @Override
        protected void prepare(Level loaded, Random random) {
            super.prepare(loaded, random);
            search = new GandSearch(level);
            search.check(level, trips);
        }
    }
}
