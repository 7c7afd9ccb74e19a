package io.github.tilebits.bench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** One row in detail: a line for each case and for their mean, a column for each contender. */
final class CaseTable {
    private CaseTable() {}

    static String of(ReportRow row, Results results) {
        List<String> headings = new ArrayList<>(List.of(row.name()));
        row.contenders().forEach(contender -> headings.add(contender.name()));
        TextTable table = new TextTable(1, headings.toArray(String[]::new));
        for (Case each : results.casesOf(row)) {
            table.add(line(each.label(), row, contender -> results.get(each, contender)));
        }
        table.add(line("geometric mean", row, contender -> results.mean(row, contender)));
        return table.toString();
    }

    private static String[] line(String label, ReportRow row, Function<Contender, Measurement> measurements) {
        Measurement own = measurements.apply(row.tilebits());
        List<String> cells = new ArrayList<>(List.of(label, own.costText()));
        for (Contender rival : row.rivals()) {
            Measurement theirs = measurements.apply(rival);
            cells.add(String.format("%s %7s", theirs.costText(), Units.ratio(theirs.cost() / own.cost())));
        }
        return cells.toArray(String[]::new);
    }
}
