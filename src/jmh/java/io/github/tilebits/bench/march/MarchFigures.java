package io.github.tilebits.bench.march;

import java.util.Arrays;

/**
 * What one march measured. Times are a frame's, in nanoseconds.
 *
 * @param garbage mean bytes a frame, after the first
 * @param progress how fast the members' shortest routes shrank, as a share of their free speed
 */
public record MarchFigures(double median, double percentile99, double firstFrame, double garbage, double progress) {
    /** Reads a {@link #line}. */
    public static MarchFigures parse(String line) {
        double[] values =
                Arrays.stream(line.split(" ")).mapToDouble(Double::parseDouble).toArray();
        return new MarchFigures(values[0], values[1], values[2], values[3], values[4]);
    }

    String line() {
        return median + " " + percentile99 + " " + firstFrame + " " + garbage + " " + progress;
    }
}
