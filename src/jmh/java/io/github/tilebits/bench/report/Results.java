package io.github.tilebits.bench.report;

import java.util.Comparator;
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

    private Measurement get(Case measured, Contender contender) {
        return byCase.get(measured).get(contender);
    }

    Measurement mean(List<Case> cases, Contender contender) {
        return Measurement.across(
                cases.stream().map(each -> get(each, contender)).toList());
    }

    /** Tilebits in the case where it costs most. */
    Measurement costliest(List<Case> cases) {
        return cases.stream()
                .map(this::own)
                .max(Comparator.comparingDouble(Measurement::cost))
                .orElseThrow();
    }

    /** The rival's cost over that of Tilebits, in the case where that is least. */
    double worstRatio(List<Case> cases, Contender rival) {
        return cases.stream()
                .mapToDouble(each -> get(each, rival).cost() / own(each).cost())
                .min()
                .orElseThrow();
    }

    private Measurement own(Case measured) {
        return get(measured, measured.row().tilebits());
    }
}
