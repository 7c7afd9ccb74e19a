package io.github.tilebits.maps;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.github.tilebits.sight.FixedPointLos;
import io.github.tilebits.support.Grids;
import io.github.tilebits.support.PublicData;
import io.github.tilebits.support.SightRule;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.TileGrid;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MovingAiMapTest {
    private static final String CLEAN = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";

    @Test
    void groundAndSwampAreOpen(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("room.map"), CLEAN);

        assertThat(MovingAiMap.read(file)).hasToString("...#\n###.");
        assertThat(MovingAiMap.read(file, Down.NEGATIVE_Y)).hasToString("###.\n...#");
        assertThat(MovingAiMap.read(file).cellWidth()).isEqualTo(1);
    }

    @Test
    void filesAsPeopleSaveThemReadLikeCleanOnes() throws IOException {
        List<String> variants = List.of(
                "\uFEFF" + CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.replace("\n", " \t\n") + "\n\n",
                CLEAN.strip(),
                CLEAN.replace("height 2\nwidth 4", "Width\t4\nHEIGHT  2"));

        for (String text : variants) {
            assertThat(read(text)).hasToString("...#\n###.");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    ""                             | line 1: the file ends before the line 'map'
                    version 1                      | line 1: expected 'type', 'height', 'width' or 'map', but found
                    height 1/map/.                 | line 2: the header gives no width
                    height two                     | line 1: height must be a whole number from 1 to 4194304, but
                    width -3                       | line 1: width must be a whole number
                    height 99999/width 99999/map   | line 3: 99999x99999 is more than the limit of 268435456 tiles
                    height 16000/width 16000/map   | line 3: the file ends after 0 of 16000 rows
                    height 2/width 2/map/../.      | line 5: the row has 1 tiles, but the width is 2
                    height 1/width 2/map/../..     | line 5: there are more rows than the height of 1
                    height 1/width 2/map/.x        | line 4: column 2 must be one of .GS@OTW, but is 'x'
                    """)
    void aBrokenFileIsNamedWithThePlaceAndTheCause(String lines, String message) {
        assertThatIOException()
                .isThrownBy(() -> read(lines.replace('/', '\n')))
                .withMessageStartingWith("room.map: " + message);
    }

    @Test
    void aMissingFileIsNamed(@TempDir Path folder) {
        assertThatIOException()
                .isThrownBy(() -> MovingAiMap.read(folder.resolve("gone.map")))
                .withMessageEndingWith("gone.map: there is no such file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"den520d", "brc202d", "AR0011SR", "Aftershock", "random512-10-0", "16room_000", "arena"})
    void publicMapsReadWholeAndObeyTheRuleOfSight(String name) throws IOException {
        Path file = PublicData.path("grids/" + name + ".map");
        List<String> lines = Files.readAllLines(file);
        String rows = String.join("\n", lines.subList(4, lines.size())).strip();

        TileGrid grid = MovingAiMap.read(file);

        assertThat(grid.toString()).isEqualTo(rows.replaceAll("[GS]", ".").replaceAll("[^.\n]", "#"));
        Random random = new Random(1);
        FixedPointLos sight = new FixedPointLos(grid);
        for (int query = 0; query < 3000; query++) {
            int x0 = Grids.randomX(random, grid, 0);
            int y0 = Grids.randomY(random, grid, 0);
            int x1 = x0 + random.nextInt(-40, 41);
            int y1 = y0 + random.nextInt(-40, 41);
            assertThat(sight.canSeeTile(x0, y0, x1, y1)).isEqualTo(SightRule.centresSee(grid::isSolid, x0, y0, x1, y1));
        }
    }

    private static TileGrid read(String text) throws IOException {
        return MovingAiMap.read(name -> new ByteArrayInputStream(text.getBytes(UTF_8)), "room.map");
    }
}
