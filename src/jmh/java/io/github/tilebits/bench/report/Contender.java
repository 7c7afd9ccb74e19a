package io.github.tilebits.bench.report;

import java.util.Optional;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/** One benchmark method of a row: Tilebits itself, or a rival. */
record Contender(BenchmarkListEntry benchmark, Optional<Rival> rival) {
    String name() {
        return rival.map(Rival::name).orElse("Tilebits");
    }

    double goal() {
        return rival.map(Rival::goal).orElse(0.0);
    }

    double goal(boolean isOnFiles) {
        return rival.map(Rival::goalOnFiles)
                .filter(goal -> isOnFiles && goal > 0)
                .orElse(goal());
    }
}
