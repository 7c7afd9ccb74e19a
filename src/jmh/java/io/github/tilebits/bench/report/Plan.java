package io.github.tilebits.bench.report;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** What the options ask for: the march, and then the cases in the order in which they run. */
record Plan(boolean hasMarch, List<Case> cases) {
    static Plan of(RowCatalog catalog, ReportOptions options) {
        List<ReportRow> rows = catalog.select(options);
        InputFinder inputs = new InputFinder(options);
        boolean hasMarch = RowCatalog.selectsMarch(options);
        if (options.baseline().isPresent() && !hasMarch) {
            throw new ReportException(
                    "--baseline is for the row " + MarchLauncher.NAME + ", which is not among those chosen");
        }
        List<InputFiles> kinds = new ArrayList<>(hasMarch ? List.of(MarchLauncher.MAPS) : List.of());
        rows.forEach(row -> row.inputFiles().ifPresent(kinds::add));
        inputs.requireEveryPathUsed(kinds);
        List<Case> cases = new ArrayList<>();
        for (ReportRow row : rows) {
            List<Case> ofRow = casesOf(row, options, inputs);
            cases.addAll(options.smoke() ? ofRow.subList(0, 1) : ofRow);
        }
        return new Plan(hasMarch, cases);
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
