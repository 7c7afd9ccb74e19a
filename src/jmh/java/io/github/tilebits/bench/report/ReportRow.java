package io.github.tilebits.bench.report;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A benchmark class with a {@link Row} annotation. */
record ReportRow(Class<?> type, Contender tilebits, List<Contender> rivals) {
    Row about() {
        return type.getAnnotation(Row.class);
    }

    Optional<InputFiles> inputFiles() {
        return Optional.ofNullable(type.getAnnotation(InputFiles.class));
    }

    String name() {
        return type.getSimpleName()
                .replaceFirst("Benchmark$", "")
                .replaceAll("(?<=[a-z])(?=[A-Z0-9])", "-")
                .toLowerCase(Locale.ROOT);
    }

    List<Contender> contenders() {
        return Stream.concat(Stream.of(tilebits), rivals.stream()).toList();
    }

    Map<String, String[]> defaultParameters() {
        return tilebits.benchmark().getParams().orElse(Map.of());
    }

    boolean matches(Pattern pattern) {
        return Stream.of(name(), about().primitive(), type.getSimpleName()).anyMatch(pattern.asPredicate());
    }

    ReportRow withoutRivals(List<Pattern> excluded) {
        List<Contender> kept = rivals.stream()
                .filter(rival -> excluded.stream()
                        .noneMatch(pattern ->
                                pattern.matcher(rival.benchmark().getUsername()).find()))
                .toList();
        return new ReportRow(type, tilebits, kept);
    }
}
