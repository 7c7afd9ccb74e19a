package io.github.tilebits.bench.report;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** The summary: what each row costs a frame, with a line beneath it for each rival. */
final class FrameTable {
    static final String LEGEND = """
            Time is per operation. Over several cases, Time and Ratio are geometric means, with the worst beside them.
            Alloc is an operation's garbage, in the case that makes most.
            Alloc is 0 when a whole iteration allocates under 16 kB, which covers JMH's own bookkeeping.
            Target: 75 checks fit in a 28 fps frame (35.7 ms), or in the share shown. Fit: checks in a whole frame.
            Ratio: the rival's cost over Tilebits', so above 1 Tilebits is ahead.""";

    static final double FRAME_NANOS_AT_60_FPS = 1e9 / 60;

    private static final int CHECKS_PER_FRAME = 75;
    private static final double FRAME_NANOS_AT_28_FPS = 1e9 / 28;

    private static final List<String> NO_FRAME_CELLS = Collections.nCopies(5, "");

    private FrameTable() {}

    static String of(Results results) {
        TextTable table = new TextTable(
                2,
                "Primitive",
                "Work",
                "Time",
                "Worst",
                "Alloc",
                "75 checks",
                "Of frame",
                "Target",
                "Fit 28 fps",
                "Fit 60 fps",
                "Ratio",
                "Worst",
                "Goal");
        for (ReportRow row : results.rows()) {
            List<Case> cases = results.casesOf(row);
            Measurement own = results.mean(cases, row.tilebits());
            boolean hasWorst = cases.size() > 1;
            table.add(ownLine(
                    row.about(), own, hasWorst ? results.costliest(cases).costText() : ""));
            for (Contender rival : row.rivals()) {
                String worstRatio = hasWorst ? Units.ratio(results.worstRatio(cases, rival)) : "";
                double goal = rival.goal(cases.get(0).isOnFile());
                table.add(rivalLine(rival, goal, results.mean(cases, rival), own, worstRatio));
            }
        }
        return table.toString();
    }

    private static String[] ownLine(Row row, Measurement own, String worstCost) {
        List<String> cells = firstCells(row.primitive(), row.work(), own, worstCost);
        if (row.checks() > 0) {
            double nanosPerCheck = own.cost() / row.checks();
            double frameNanos = CHECKS_PER_FRAME * nanosPerCheck;
            cells.add(Units.time(frameNanos));
            cells.add(Units.percent(frameNanos / FRAME_NANOS_AT_28_FPS));
            String share = row.frameShare() < 1
                    ? new DecimalFormat("0.#% ", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(row.frameShare())
                    : "";
            cells.add(share + verdict(frameNanos <= row.frameShare() * FRAME_NANOS_AT_28_FPS));
            cells.add(Units.count(FRAME_NANOS_AT_28_FPS / nanosPerCheck));
            cells.add(Units.count(FRAME_NANOS_AT_60_FPS / nanosPerCheck));
        }
        return cells.toArray(String[]::new);
    }

    private static String[] rivalLine(
            Contender rival, double goal, Measurement theirs, Measurement own, String worstRatio) {
        List<String> cells = firstCells("", "  vs " + rival.name(), theirs, "");
        cells.addAll(NO_FRAME_CELLS);
        double ratio = theirs.cost() / own.cost();
        cells.add(Units.ratio(ratio));
        cells.add(worstRatio);
        if (goal > 0) {
            cells.add(Units.ratio(goal) + " " + verdict(ratio >= goal));
        }
        return cells.toArray(String[]::new);
    }

    private static List<String> firstCells(String primitive, String work, Measurement measured, String worstCost) {
        String allocated = measured.isMemory() ? "" : Units.bytes(measured.allocatedBytes());
        return new ArrayList<>(List.of(primitive, work, measured.costText(), worstCost, allocated));
    }

    static String verdict(boolean met) {
        return met ? "met" : "MISSED";
    }
}
