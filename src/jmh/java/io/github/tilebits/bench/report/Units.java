package io.github.tilebits.bench.report;

import java.util.Locale;

/** Numbers as the report prints them: in ASCII, and alike in every locale. */
final class Units {
    private Units() {}

    static String time(double nanos) {
        return scaled(nanos, "ns", "us", "ms", "s");
    }

    static String bytes(double bytes) {
        return bytes < 1000 ? Math.round(bytes) + " B" : scaled(bytes, "B", "kB", "MB", "GB");
    }

    static String ratio(double ratio) {
        return threeDigits(ratio) + "x";
    }

    static String percent(double fraction) {
        return String.format(Locale.ROOT, "%.4f%%", 100 * fraction);
    }

    static String count(double count) {
        return String.format(Locale.ROOT, "%,d", (long) count);
    }

    private static String scaled(double value, String... units) {
        int unit = 0;
        double scaled = value;
        while (scaled >= 1000 && unit < units.length - 1) {
            scaled /= 1000;
            unit++;
        }
        return threeDigits(scaled) + " " + units[unit];
    }

    private static String threeDigits(double value) {
        return String.format(Locale.ROOT, value < 10 ? "%.2f" : value < 100 ? "%.1f" : "%.0f", value);
    }
}
