package io.github.tilebits.bench.report;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Finds the rows in the list of benchmarks that JMH writes at compile time, so that none has to be registered. */
public final class RowCatalog {
    private final List<ReportRow> rows = new ArrayList<>();

    public RowCatalog() {
        BenchmarkList.defaultList()
                .getAll(OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT), List.of())
                .stream()
                .collect(Collectors.groupingBy(BenchmarkListEntry::getUserClassQName))
                .forEach((className, benchmarks) -> addIfRow(load(className), benchmarks));
        rows.sort(
                Comparator.comparingInt((ReportRow row) -> row.about().order()).thenComparing(ReportRow::name));
    }

    /** A table of every row. */
    public String listing() {
        TextTable table = new TextTable(4, "Row", "Primitive", "Work", "Runs by default");
        table.add(MarchLauncher.NAME, "Crowd", "10,000 characters march on a changing level", "yes");
        for (ReportRow row : rows) {
            Row about = row.about();
            table.add(row.name(), about.primitive(), about.work(), about.headline() ? "yes" : "no");
        }
        return table.toString();
    }

    List<ReportRow> select(ReportOptions options) {
        List<Pattern> wanted = compile(options.rowPatterns());
        List<Pattern> excluded = compile(options.jmh().getExcludes());
        for (Pattern pattern : wanted) {
            if (!matchesMarch(pattern) && rows.stream().noneMatch(row -> row.matches(pattern))) {
                throw new ReportException("no row matches '" + pattern + "'; the rows are " + MarchLauncher.NAME + ", "
                        + rows.stream().map(ReportRow::name).collect(Collectors.joining(", ")));
            }
        }
        List<ReportRow> selected = rows.stream()
                .filter(row -> wanted.isEmpty()
                        ? options.all() || options.smoke() || row.about().headline()
                        : wanted.stream().anyMatch(row::matches))
                .filter(row -> excluded.stream().noneMatch(row::matches))
                .map(row -> row.withoutRivals(excluded))
                .toList();
        if (selected.isEmpty() && !selectsMarch(options)) {
            throw new ReportException("-e " + excluded + " leaves no row to run");
        }
        return selected;
    }

    /** The march is chosen like a row, though JMH does not run it. */
    static boolean selectsMarch(ReportOptions options) {
        List<Pattern> wanted = compile(options.rowPatterns());
        return (wanted.isEmpty() || wanted.stream().anyMatch(RowCatalog::matchesMarch))
                && compile(options.jmh().getExcludes()).stream().noneMatch(RowCatalog::matchesMarch);
    }

    private static boolean matchesMarch(Pattern pattern) {
        return pattern.matcher(MarchLauncher.NAME).find();
    }

    private void addIfRow(Class<?> type, List<BenchmarkListEntry> benchmarks) {
        if (!type.isAnnotationPresent(Row.class)) {
            return;
        }
        List<Contender> own = new ArrayList<>();
        List<Contender> rivals = new ArrayList<>();
        for (BenchmarkListEntry benchmark : benchmarks) {
            Rival rival = methodOf(type, benchmark).getAnnotation(Rival.class);
            (rival == null ? own : rivals).add(new Contender(benchmark, Optional.ofNullable(rival)));
        }
        if (own.size() != 1) {
            throw new ReportException(
                    type.getName() + " must have one benchmark method without @Rival, but has " + own.size());
        }
        rivals.sort(Comparator.comparing((Contender rival) -> rival.goal() == 0).thenComparing(Contender::name));
        rows.add(new ReportRow(type, own.get(0), rivals));
    }

    private static Method methodOf(Class<?> type, BenchmarkListEntry benchmark) {
        return Arrays.stream(type.getMethods())
                .filter(method -> benchmark.getUsername().endsWith("." + method.getName()))
                .findFirst()
                .orElseThrow();
    }

    private static Class<?> load(String className) {
        try {
            return Class.forName(className);
        } catch (ClassNotFoundException e) {
            throw new ReportException("JMH lists " + className + ", which is gone; delete the build directory");
        }
    }

    private static List<Pattern> compile(List<String> regexes) {
        try {
            return regexes.stream().map(Pattern::compile).toList();
        } catch (PatternSyntaxException e) {
            throw new ReportException("'" + e.getPattern() + "' is not a regular expression: " + e.getDescription());
        }
    }
}
