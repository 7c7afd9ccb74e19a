package io.github.tilebits.bench.report;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** The cases that the options ask for, in the order in which they run. */
record Plan(List<Case> cases) {
    static Plan of(RowCatalog catalog, ReportOptions options) {
        List<ReportRow> rows = catalog.select(options);
        InputFinder inputs = new InputFinder(options);
        inputs.requireEveryPathUsed(rows);
        List<Case> cases = new ArrayList<>();
        for (ReportRow row : rows) {
            List<Case> ofRow = casesOf(row, options, inputs);
            cases.addAll(options.smoke() ? ofRow.subList(0, 1) : ofRow);
        }
        return new Plan(cases);
    }

    int runCount() {
        return cases.stream().mapToInt(each -> each.row().contenders().size()).sum();
    }

    private static List<Case> casesOf(ReportRow row, ReportOptions options, InputFinder inputs) {
        List<Case> cases = List.of(new Case(row, Map.of()));
        for (String name : new TreeSet<>(row.defaultParameters().keySet())) {
            Collection<String> values = options.jmh().getParameter(name).orElse(valuesOf(row, name, inputs));
            cases = cases.stream()
                    .flatMap(partial -> values.stream().map(value -> partial.with(name, value)))
                    .toList();
        }
        return cases;
    }

    private static List<String> valuesOf(ReportRow row, String parameter, InputFinder inputs) {
        return row.inputFiles()
                .filter(kind -> kind.param().equals(parameter))
                .map(inputs::filesFor)
                .filter(files -> !files.isEmpty())
                .orElse(List.of(row.defaultParameters().get(parameter)));
    }
}
