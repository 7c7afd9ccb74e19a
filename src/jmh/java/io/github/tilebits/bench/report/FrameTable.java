package io.github.tilebits.bench.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The summary: what each row costs a frame, with a line beneath it for each rival. */
final class FrameTable {
    static final String LEGEND = """
            Time is per operation and Alloc is its garbage. Over several cases: the geometric mean, and the worst.
            Alloc is 0 when a whole iteration allocates under 16 kB, which covers JMH's own bookkeeping.
            Target: 75 checks fit in a 28 fps frame (35.7 ms), or in the share shown. Fit: checks in a whole frame.
            Ratio: the rival's cost over Tilebits', so above 1 Tilebits is ahead.""";

    private static final int CHECKS_PER_FRAME = 75;
    private static final double FRAME_NANOS_AT_28_FPS = 1e9 / 28;
    private static final double FRAME_NANOS_AT_60_FPS = 1e9 / 60;
    private static final List<String> NO_FRAME_CELLS = Collections.nCopies(5, "");

    private FrameTable() {}

    static String of(Results results) {
        TextTable table = new TextTable(
                2,
                "Primitive",
                "Work",
                "Time",
                "Alloc",
                "75 checks",
                "Of frame",
                "Target",
                "Fit 28 fps",
                "Fit 60 fps",
                "Ratio",
                "Goal");
        for (ReportRow row : results.rows()) {
            Measurement own = results.mean(row, row.tilebits());
            table.add(ownLine(row.about(), own));
            for (Contender rival : row.rivals()) {
                table.add(rivalLine(rival, results.mean(row, rival), own));
            }
        }
        return table.toString();
    }

    private static String[] ownLine(Row row, Measurement own) {
        List<String> cells = firstCells(row.primitive(), row.work(), own);
        if (row.checks() > 0) {
            double nanosPerCheck = own.cost() / row.checks();
            double frameNanos = CHECKS_PER_FRAME * nanosPerCheck;
            cells.add(Units.time(frameNanos));
            cells.add(Units.percent(frameNanos / FRAME_NANOS_AT_28_FPS));
            String share = row.frameShare() < 1 ? Math.round(100 * row.frameShare()) + "% " : "";
            cells.add(share + verdict(frameNanos <= row.frameShare() * FRAME_NANOS_AT_28_FPS));
            cells.add(Units.count(FRAME_NANOS_AT_28_FPS / nanosPerCheck));
            cells.add(Units.count(FRAME_NANOS_AT_60_FPS / nanosPerCheck));
        }
        return cells.toArray(String[]::new);
    }

    private static String[] rivalLine(Contender rival, Measurement theirs, Measurement own) {
        List<String> cells = firstCells("", "  vs " + rival.name(), theirs);
        cells.addAll(NO_FRAME_CELLS);
        double ratio = theirs.cost() / own.cost();
        cells.add(Units.ratio(ratio));
        if (rival.goal() > 0) {
            cells.add(Units.ratio(rival.goal()) + " " + verdict(ratio >= rival.goal()));
        }
        return cells.toArray(String[]::new);
    }

    private static List<String> firstCells(String primitive, String work, Measurement measured) {
        String allocated = measured.isMemory() ? "" : Units.bytes(measured.allocatedBytes());
        return new ArrayList<>(List.of(primitive, work, measured.costText(), allocated));
    }

    private static String verdict(boolean met) {
        return met ? "met" : "MISSED";
    }
}
