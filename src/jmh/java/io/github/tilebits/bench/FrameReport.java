package io.github.tilebits.bench;

import io.github.tilebits.bench.report.Report;
import io.github.tilebits.bench.report.ReportException;
import io.github.tilebits.bench.report.ReportOptions;
import io.github.tilebits.bench.report.RowCatalog;
import java.io.IOException;
import java.util.Arrays;
import org.openjdk.jmh.Main;

/** Measures how many checks of each primitive fit in a frame. {@code --help} lists the options. */
public final class FrameReport {
    private FrameReport() {}

    public static void main(String[] arguments) throws IOException {
        try {
            run(arguments);
        } catch (ReportException e) {
            System.err.println("Frame report: " + e.getMessage());
            System.exit(1);
        }
    }

    private static void run(String[] arguments) throws IOException {
        if (arguments.length > 0 && arguments[0].equals("--jmh")) {
            Main.main(Arrays.copyOfRange(arguments, 1, arguments.length));
            return;
        }
        ReportOptions options = ReportOptions.parse(arguments);
        if (options.help()) {
            System.out.print(ReportOptions.USAGE);
        } else if (options.list()) {
            System.out.println(new RowCatalog().listing());
        } else if (options.jmh().asksForListing()) {
            Main.main(arguments);
        } else {
            new Report(options, System.out).run(new RowCatalog());
        }
    }
}
