package io.github.tilebits.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Draws the chart from the table of costs, so that the figures are kept in one place. */
class SpeedChartTest {
    private static final Path CHART = Path.of("docs/images/speed.svg");
    private static final Pattern ROW_WITH_PEER =
            Pattern.compile("^\\| ([^|]+) \\| [0-9.]+ .s \\| ([^|]+) \\| ([0-9.]+) \\|$", Pattern.MULTILINE);

    private static final int WIDTH = 860;
    private static final int TOP = 50;
    private static final int ROW_HEIGHT = 22;
    private static final int X_OF_ONE = 440;
    private static final int DECADE = 120;

    private final StringBuilder svg = new StringBuilder();

    @Test
    void theChartShowsTheTable() throws IOException {
        List<MatchResult> rows = ROW_WITH_PEER
                .matcher(Files.readString(Path.of("docs/performance.md")))
                .results()
                .toList();
        draw(rows);
        if (System.getProperty("tilebits.redraw") != null) {
            Files.writeString(CHART, svg);
        }

        assertThat(rows).isNotEmpty();
        assertThat(Files.readString(CHART))
                .as("redraw it with -Dtilebits.redraw")
                .isEqualToNormalizingNewlines(svg);
    }

    private void draw(List<MatchResult> rows) {
        int bottom = TOP + rows.size() * ROW_HEIGHT;
        add("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d'", WIDTH, bottom + 10);
        add(" font-family='sans-serif' font-size='12'><rect width='100%%' height='100%%' fill='white'/>");
        text(10, 20, "start", "The peer's time over that of Tilebits. An orange bar means that the peer is quicker.");
        for (int ratio = 1; ratio <= 1000; ratio *= 10) {
            add("<path d='M%d %dV%d' stroke='#ccc'/>", xOf(ratio), TOP - 4, bottom);
            text(xOf(ratio), TOP - 8, "middle", ratio + "×");
        }
        for (int i = 0; i < rows.size(); i++) {
            drawRow(rows.get(i), TOP + i * ROW_HEIGHT);
        }
        add("</svg>");
    }

    private void drawRow(MatchResult row, int y) {
        double ratio = Double.parseDouble(row.group(3));
        text(xOf(0.4), y + 15, "end", row.group(1) + ", against " + row.group(2));
        add(
                "<path d='M%d %dH%d' stroke='%s' stroke-width='12'/>",
                X_OF_ONE, y + 11, xOf(ratio), ratio < 1 ? "#e8890c" : "#2f7ded");
        text(xOf(Math.max(1, ratio)) + 6, y + 15, "start", row.group(3));
    }

    private void text(int x, int y, String anchor, String words) {
        add(
                "<text x='%d' y='%d' text-anchor='%s'>%s</text>",
                x, y, anchor, words.replace("&", "&amp;").replace("<", "&lt;"));
    }

    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }

    private static int xOf(double ratio) {
        return X_OF_ONE + (int) Math.round(DECADE * StrictMath.log10(ratio));
    }
}
