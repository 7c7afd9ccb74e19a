package io.github.tilebits.bench.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** One row in detail: a line for each case, with their mean and the worst, and a column for each contender. */
final class CaseTable {
    private CaseTable() {}

    static String of(ReportRow row, Results results) {
        List<String> headings = new ArrayList<>(List.of(row.name()));
        row.contenders().forEach(contender -> headings.add(contender.name()));
        TextTable table = new TextTable(1, headings.toArray(String[]::new));
        List<Case> cases = results.casesOf(row);
        for (Case each : cases) {
            table.add(meanLine(each.label(), List.of(each), results));
        }
        Map<Case, List<Case>> bySettings = cases.stream()
                .collect(Collectors.groupingBy(Case::withoutFile, LinkedHashMap::new, Collectors.toList()));
        if (bySettings.size() > 1 && bySettings.size() < cases.size()) {
            bySettings.forEach((settings, alike) -> addSummary(table, ", " + settings.label(), alike, results));
        }
        addSummary(table, "", cases, results);
        return table.toString();
    }

    private static void addSummary(TextTable table, String suffix, List<Case> cases, Results results) {
        table.add(meanLine("geometric mean" + suffix, cases, results));
        ReportRow row = cases.get(0).row();
        List<String> worst = new ArrayList<>(
                List.of("worst" + suffix, results.costliest(cases).costText()));
        row.rivals().forEach(rival -> worst.add(Units.ratio(results.worstRatio(cases, rival))));
        table.add(worst.toArray(String[]::new));
    }

    private static String[] meanLine(String label, List<Case> cases, Results results) {
        ReportRow row = cases.get(0).row();
        Measurement own = results.mean(cases, row.tilebits());
        List<String> cells = new ArrayList<>(List.of(label, own.costText()));
        for (Contender rival : row.rivals()) {
            Measurement theirs = results.mean(cases, rival);
            cells.add(String.format("%s %7s", theirs.costText(), Units.ratio(theirs.cost() / own.cost())));
        }
        return cells.toArray(String[]::new);
    }
}
