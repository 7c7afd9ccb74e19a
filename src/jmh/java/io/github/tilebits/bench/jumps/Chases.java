package io.github.tilebits.bench.jumps;

import io.github.tilebits.bench.jumps.Stage.Trip;
import io.github.tilebits.bench.pixels.PixelLevel;
import io.github.tilebits.bench.report.InputFiles;
import io.github.tilebits.nav.Gait;
import io.github.tilebits.nav.JumpNavigator;
import io.github.tilebits.nav.JumpRoute;
import java.io.IOException;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A benchmark with a warm navigator on a {@link Stage}. */
@State(Scope.Thread)
@InputFiles(param = "level", folder = "masks/terrain", suffix = ".png")
public abstract class Chases {
    @Param(PixelLevel.GENERATED)
    public String level;

    final JumpRoute route = new JumpRoute();
    Stage stage;
    JumpNavigator navigator;

    @Setup
    public void loadStage() throws IOException {
        stage = Stage.load(level, gait());
        navigator = stage.newNavigator();
        stage.trips.forEach(trip -> plan(navigator, trip));
    }

    Gait gait() {
        return Stage.PLAIN;
    }

    int plan(JumpNavigator planner, Trip trip) {
        planner.findRoute(trip.body(), trip.toX(), trip.toY(), route);
        return route.frames();
    }
}
