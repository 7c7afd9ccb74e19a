package io.github.tilebits.bench.report;

import io.github.tilebits.bench.march.MarchFigures;
import io.github.tilebits.bench.march.MarchTimer.Variant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** The headline: the figures of the march on each map, and how they stand to the goals. */
final class MarchTable {
    private static final String TITLE =
            "10,000 characters see, find their way and keep apart, on a level that changes in every frame";
    private static final String LEGEND = """
            The first frame includes the orders, in a warm JVM. Garbage is the mean of the frames after it.
            Progress: how fast the members' shortest routes shrink, as a share of their free speed.
            With the nearest enemy: every fifth frame, in which each member also finds one within 80 pixels.
            The mean of times and of ratios is geometric.""";

    private final Map<Variant, Map<String, MarchFigures>> byVariant = new EnumMap<>(Variant.class);

    static String nameOf(Variant variant) {
        return switch (variant) {
            case GOALS -> "Tilebits";
            case GOALS_AND_NEAREST_ENEMY -> "with the nearest enemy";
            case FIELDS -> "0.2.0 with fields";
        };
    }

    void add(Variant variant, String map, MarchFigures figures) {
        byVariant.computeIfAbsent(variant, key -> new LinkedHashMap<>()).put(map, figures);
    }

    @Override
    public String toString() {
        if (byVariant.isEmpty()) {
            return "The march was left out: none of the maps is 512x512 with room for it.";
        }
        return String.format("%s%n%n%s%n%n%s%n%n%s", TITLE, figures(), goals(), LEGEND);
    }

    private TextTable figures() {
        TextTable table =
                new TextTable(2, "March", "Map", "Median", "99th percentile", "First frame", "Garbage", "Progress");
        byVariant.forEach((variant, byMap) -> {
            byMap.forEach((map, figures) -> table.add(line(nameOf(variant), map, figures)));
            if (byMap.size() > 1) {
                table.add(line("", "mean", mean(variant)));
                table.add(line("", "worst", worst(variant)));
            }
        });
        return table;
    }

    private TextTable goals() {
        TextTable table = new TextTable(1, "Against the goals", "Mean", "Worst", "Goal");
        double firstFrame = mean(Variant.GOALS).firstFrame();
        table.add(
                "First frame",
                Units.time(firstFrame),
                Units.time(worst(Variant.GOALS).firstFrame()),
                Units.time(FrameTable.FRAME_NANOS_AT_60_FPS) + " "
                        + FrameTable.verdict(firstFrame <= FrameTable.FRAME_NANOS_AT_60_FPS));
        if (byVariant.containsKey(Variant.FIELDS)) {
            table.add(lead("Median, 0.2.0's over ours", MarchFigures::median, 3));
            table.add(lead("99th percentile, 0.2.0's over ours", MarchFigures::percentile99, 2));
            table.add(lead("Progress, ours over 0.2.0's", figures -> 1 / figures.progress(), 1));
        }
        return table;
    }

    private String[] lead(String name, ToDoubleFunction<MarchFigures> cost, double goal) {
        List<Double> ratios = new ArrayList<>();
        byVariant.get(Variant.FIELDS).forEach((map, theirs) -> {
            MarchFigures ours = byVariant.get(Variant.GOALS).get(map);
            ratios.add(cost.applyAsDouble(theirs) / cost.applyAsDouble(ours));
        });
        double mean = Measurement.geometricMean(ratios.stream().mapToDouble(Double::doubleValue));
        double worst = ratios.stream().min(Double::compare).orElseThrow();
        String verdict = Units.ratio(goal) + " " + FrameTable.verdict(mean >= goal);
        return new String[] {name, Units.ratio(mean), Units.ratio(worst), verdict};
    }

    private MarchFigures mean(Variant variant) {
        return new MarchFigures(
                Measurement.geometricMean(overMaps(variant, MarchFigures::median)),
                Measurement.geometricMean(overMaps(variant, MarchFigures::percentile99)),
                Measurement.geometricMean(overMaps(variant, MarchFigures::firstFrame)),
                overMaps(variant, MarchFigures::garbage).average().orElseThrow(),
                overMaps(variant, MarchFigures::progress).average().orElseThrow());
    }

    private MarchFigures worst(Variant variant) {
        return new MarchFigures(
                overMaps(variant, MarchFigures::median).max().orElseThrow(),
                overMaps(variant, MarchFigures::percentile99).max().orElseThrow(),
                overMaps(variant, MarchFigures::firstFrame).max().orElseThrow(),
                overMaps(variant, MarchFigures::garbage).max().orElseThrow(),
                overMaps(variant, MarchFigures::progress).min().orElseThrow());
    }

    private DoubleStream overMaps(Variant variant, ToDoubleFunction<MarchFigures> figure) {
        return byVariant.get(variant).values().stream().mapToDouble(figure);
    }

    private static String[] line(String name, String map, MarchFigures figures) {
        return new String[] {
            name,
            map,
            Units.time(figures.median()),
            Units.time(figures.percentile99()),
            Units.time(figures.firstFrame()),
            Units.bytes(figures.garbage()),
            String.format(Locale.ROOT, "%.3f", figures.progress())
        };
    }
}
