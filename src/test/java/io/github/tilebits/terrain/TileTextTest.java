package io.github.tilebits.terrain;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TileTextTest {
    @Property(seed = "1", tries = 300)
    void textAsPeopleTypeItReadsLikeTheCleanText(@ForAll long seed) {
        Random random = new Random(seed);
        TileGrid grid = new TileGrid(random.nextInt(2, 9), random.nextInt(2, 9), 16);
        for (int i = 0; i < 12; i++) {
            grid.set(random.nextInt(grid.width()), random.nextInt(grid.height()), random.nextInt(-1, 12));
        }
        // Floor of spaces cannot be told from a margin, so something must stand on each edge.
        grid.set(0, 0, 1);
        grid.set(grid.width() - 1, grid.height() - 1, 1);
        boolean hasSpaces = random.nextBoolean() || !grid.toString().contains(".");
        String indent = (random.nextBoolean() ? " " : "\t").repeat(random.nextInt(4));
        String lineEnd = new String[] {"\n", "\r\n", "\r"}[random.nextInt(3)];
        StringBuilder text = new StringBuilder(random.nextBoolean() ? "\uFEFF" : "");
        text.append((indent + lineEnd).repeat(random.nextInt(3)));
        for (String row : grid.toString().lines().toList()) {
            text.append(indent).append(hasSpaces ? row.replace('.', ' ').stripTrailing() : row);
            text.append(" \t ", 0, random.nextInt(4)).append(lineEnd);
        }
        text.append((lineEnd + indent).repeat(random.nextInt(3)));

        assertThat(TileGrid.parse(16, text.toString())).hasToString(grid.toString());
    }

    @Test
    void rowsOfTheirOwnKeepTheirSpaces() {
        assertThat(TileGrid.parse(16, "    ", " #  ", " ## ")).hasToString("....\n.#..\n.##.");
        assertThat(TileGrid.parse(16, "", "  #. ", "  .#", "")).hasToString("#.\n.#");
        assertThat(TileGrid.parse(16, " ##\n#..")).hasToString(".##\n#..");
    }

    @Test
    void whatCouldBeMisreadIsRefused() {
        assertRefused(() -> TileGrid.parse(16, ""), "is blank");
        assertRefused(() -> TileGrid.parse(16, " \n\n "), "is blank");
        assertRefused(() -> TileGrid.parse(16, "# . #\n. . ."), "must not be parted by spaces");
        assertRefused(() -> TileGrid.parse(16, "1 0\n1 1"), "must not be parted by spaces");
        assertRefused(() -> TileGrid.parse(16, "###\n  #.#"), "row 1 must have 3 tiles like row 0, but has 5");
        assertRefused(() -> TileGrid.parse(16, "#.#\n\n###"), "row 1 must have 3 tiles like row 0, but has 0");
        assertRefused(() -> TileGrid.parse(16, "#\t#"), "but is '\\t'");
        assertRefused(() -> TileGrid.parse(1, "#".repeat(20_000) + "\n#".repeat(20_000)), "the number of tiles");
    }
}
