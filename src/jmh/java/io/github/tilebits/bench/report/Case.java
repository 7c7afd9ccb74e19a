package io.github.tilebits.bench.report;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A row with one value for each of its JMH parameters. */
record Case(ReportRow row, Map<String, String> parameters) {
    Case with(String name, String value) {
        Map<String, String> extended = new LinkedHashMap<>(parameters);
        extended.put(name, value);
        return new Case(row, extended);
    }

    /** What it shares with the same case on other files. */
    Case withoutFile() {
        Map<String, String> settings = new LinkedHashMap<>(parameters);
        row.inputFiles().ifPresent(kind -> settings.remove(kind.param()));
        return new Case(row, settings);
    }

    boolean isOnFile() {
        return row.inputFiles()
                .map(InputFiles::param)
                .filter(parameters::containsKey)
                .filter(name -> !List.of(row.defaultParameters().get(name)).contains(parameters.get(name)))
                .isPresent();
    }

    /** Such as "den520d.map, range 16". */
    String label() {
        if (parameters.isEmpty()) {
            return "generated";
        }
        return parameters.keySet().stream().map(this::describe).collect(Collectors.joining(", "));
    }

    private String describe(String name) {
        String value = parameters.get(name);
        boolean isFile =
                row.inputFiles().filter(kind -> kind.param().equals(name)).isPresent();
        return isFile ? Path.of(value).getFileName().toString() : name + " " + value;
    }
}
