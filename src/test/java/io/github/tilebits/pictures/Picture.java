package io.github.tilebits.pictures;

import java.util.ArrayList;
import java.util.List;

/** An SVG file: a row of captioned panels on white, so that it reads on a dark page too. */
final class Picture {
    private static final int GAP = 14;
    private static final int CAPTION_HEIGHT = 20;

    private final String name;
    private final List<Panel> panels = new ArrayList<>();

    Picture(String name) {
        this.name = name;
    }

    /** Adds a panel that shows the world from (0, 0) to (width, height), magnified by {@code scale}. */
    Panel panel(int width, int height, double scale) {
        Panel panel = new Panel(width, height, scale);
        panels.add(panel);
        return panel;
    }

    String fileName() {
        return name + ".svg";
    }

    String toSvg() {
        StringBuilder body = new StringBuilder();
        int width = GAP;
        int height = 0;
        for (Panel panel : panels) {
            body.append("<g transform=\"translate(" + width + " " + GAP + ")\">\n" + panel.toSvg() + "</g>\n");
            width += panel.screenWidth() + GAP;
            height = Math.max(height, GAP + panel.screenHeight() + CAPTION_HEIGHT + GAP);
        }
        return """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s"
                 font-family="sans-serif" font-size="13" text-anchor="middle"
                 stroke-linecap="round" stroke-linejoin="round">
                <rect width="%1$s" height="%2$s" rx="6" fill="#fff"/>
                %3$s</svg>
                """.formatted(width, height, body);
    }

    @Override
    public String toString() {
        return fileName();
    }
}
