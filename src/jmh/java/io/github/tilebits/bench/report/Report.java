package io.github.tilebits.bench.report;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Defaults;

/** One run of the frame report, from the first fork to the last table. */
public final class Report {
    private final ReportOptions options;
    private final PrintStream out;
    private final Results results = new Results();
    private final List<RunResult> runs = new ArrayList<>();

    public Report(ReportOptions options, PrintStream out) {
        this.options = options;
        this.out = out;
    }

    public void run(RowCatalog catalog) {
        Plan plan = Plan.of(catalog, options);
        out.printf(
                "Running on %s %s, %s, %d processors%n",
                System.getProperty("java.vm.name"),
                System.getProperty("java.version"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors());
        Optional<MarchTable> headline =
                plan.hasMarch() ? Optional.of(new MarchLauncher(options, out).run()) : Optional.empty();
        measure(plan);
        headline.ifPresent(table -> out.printf("%n%s%n", table));
        printTables();
        writeResultFile();
    }

    /** The contenders of a case run back to back, so that a drift in the machine's speed touches them alike. */
    private void measure(Plan plan) {
        int total = plan.runCount();
        JmhLauncher launcher = new JmhLauncher(options.jmh(), options.smoke());
        long start = System.nanoTime();
        for (Case each : plan.cases()) {
            for (Contender contender : each.row().contenders()) {
                RunResult run = launcher.run(each, contender);
                Measurement measurement = Measurement.of(run);
                runs.add(run);
                results.add(each, contender, measurement);
                long secondsLeft = (System.nanoTime() - start) / runs.size() * (total - runs.size()) / 1_000_000_000;
                out.printf(
                        "[%d/%d, %d s left] %s; %s; %s: %s%n",
                        runs.size(),
                        total,
                        secondsLeft,
                        each.row().name(),
                        each.label(),
                        contender.name(),
                        measurement.costText());
            }
        }
    }

    private void printTables() {
        for (ReportRow row : results.rows()) {
            if (results.casesOf(row).size() > 1) {
                out.printf("%n%s%n", CaseTable.of(row, results));
            }
        }
        if (!runs.isEmpty()) {
            out.printf("%n%s%n%n%s%n", FrameTable.of(results), FrameTable.LEGEND);
        }
        if (options.smoke()) {
            out.println("This was a smoke run, with no warm-up: its figures mean nothing.");
        }
    }

    /** Each single run has overwritten the file with its own result, so it is written again with them all. */
    private void writeResultFile() {
        JmhOptions jmh = options.jmh();
        if (jmh.getResult().hasValue() || jmh.getResultFormat().hasValue()) {
            ResultFormatType format = jmh.getResultFormat().orElse(Defaults.RESULT_FORMAT);
            String file = jmh.getResult()
                    .orElse(Defaults.RESULT_FILE_PREFIX + "." + format.name().toLowerCase(Locale.ROOT));
            ResultFormatFactory.getInstance(format, file).writeOut(runs);
            out.println("JMH's results are in " + file);
        }
    }
}
