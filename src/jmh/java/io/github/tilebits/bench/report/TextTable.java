package io.github.tilebits.bench.report;

import java.util.ArrayList;
import java.util.List;

/** Columns of plain text: words on the left, figures to their right. A line may leave its last cells out. */
final class TextTable {
    private final int wordColumns;
    private final int[] widths;
    private final List<String[]> lines = new ArrayList<>();

    TextTable(int wordColumns, String... headings) {
        this.wordColumns = wordColumns;
        widths = new int[headings.length];
        add(headings);
    }

    void add(String... cells) {
        lines.add(cells);
        for (int column = 0; column < cells.length; column++) {
            widths[column] = Math.max(widths[column], cells[column].length());
        }
    }

    @Override
    public String toString() {
        List<String> text = new ArrayList<>(lines.stream().map(this::layOut).toList());
        text.add(1, "-".repeat(text.stream().mapToInt(String::length).max().orElseThrow()));
        return String.join(System.lineSeparator(), text);
    }

    private String layOut(String[] cells) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < cells.length; column++) {
            String padding = " ".repeat(widths[column] - cells[column].length());
            line.append(column < wordColumns ? cells[column] + padding : padding + cells[column])
                    .append("  ");
        }
        return line.toString().stripTrailing();
    }
}
