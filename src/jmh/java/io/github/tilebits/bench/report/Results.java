package io.github.tilebits.bench.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The measurements of a report, in the order in which they were taken. */
final class Results {
    private final Map<Case, Map<Contender, Measurement>> byCase = new LinkedHashMap<>();

    void add(Case measured, Contender contender, Measurement measurement) {
        byCase.computeIfAbsent(measured, key -> new LinkedHashMap<>()).put(contender, measurement);
    }

    List<ReportRow> rows() {
        return byCase.keySet().stream().map(Case::row).distinct().toList();
    }

    List<Case> casesOf(ReportRow row) {
        return byCase.keySet().stream().filter(each -> each.row().equals(row)).toList();
    }

    Measurement get(Case measured, Contender contender) {
        return byCase.get(measured).get(contender);
    }

    Measurement mean(ReportRow row, Contender contender) {
        return Measurement.across(
                casesOf(row).stream().map(each -> get(each, contender)).toList());
    }
}
