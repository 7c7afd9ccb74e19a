package io.github.tilebits.maps;

import static io.github.tilebits.maps.TiledTwins.assertMirrored;
import static io.github.tilebits.maps.TiledTwins.layer;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.PublicData;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.TileGrid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Maps that Tiled itself saved, against figures that a separate script worked out. */
class PublicTiledMapsTest {
    private static final Pattern PROJECTED =
            Pattern.compile("<map [^>]*orientation=\"(isometric|staggered|hexagonal|oblique)\"");

    @TestFactory
    Stream<DynamicTest> everyMap() throws IOException {
        Map<String, List<String>> rows = Files.readAllLines(PublicData.path("tiled/expected.tsv")).stream()
                .skip(1)
                .collect(Collectors.groupingBy(
                        row -> "tiled/" + row.substring(0, row.indexOf('\t')), TreeMap::new, Collectors.toList()));
        try (Stream<Path> all = Files.walk(PublicData.path("tiled"))) {
            all.map(path -> PublicData.path("").relativize(path).toString().replace('\\', '/'))
                    .filter(name -> name.matches(".*\\.tm[xj]"))
                    .forEach(name -> rows.putIfAbsent(name, List.of()));
        }
        return rows.entrySet().stream()
                .map(entry -> DynamicTest.dynamicTest(
                        entry.getKey(), () -> check(PublicData.path(entry.getKey()), entry.getValue())));
    }

    private static void check(Path path, List<String> rows) throws IOException {
        TiledFile map = TiledFile.read(path);
        TiledFile up = TiledFile.read(path, Down.NEGATIVE_Y);
        assertThat(map.tileLayers())
                .as("%s", path)
                .map(layer -> figures(map, layer))
                .containsExactlyElementsOf(rows.stream()
                        .map(row -> row.substring(row.indexOf('\t') + 1))
                        .toList());
        boolean orthogonal = !PROJECTED.matcher(Files.readString(path)).find();
        // Any other map keeps its rows, so one tile's two centres lie either side of the mirror.
        int height = orthogonal
                ? map.height() * map.tileHeight()
                : (int) (map.layout().centerY(0, 0) + up.layout().centerY(0, 0));
        for (int i = 0; i < map.tileLayers().size(); i++) {
            TileLayer layer = map.tileLayers().get(i);
            if (orthogonal) {
                assertMirrored(layer.toGrid(), up.tileLayers().get(i).toGrid(), map.height());
            } else {
                assertThat(figures(up, up.tileLayers().get(i))).isEqualTo(figures(map, layer));
            }
            assertMirrored(layer.toMask(), up.tileLayers().get(i).toMask(), height);
        }
        for (int i = 0; i < map.objectLayers().size(); i++) {
            assertMirrored(
                    map.objectLayers().get(i).toMask(), up.objectLayers().get(i).toMask(), height);
        }
    }

    private static String figures(TiledFile map, TileLayer layer) {
        TileGrid grid = layer.toGrid();
        long tiles = 0;
        long sum = 0;
        long flipped = 0;
        for (int y = grid.minY(); y < grid.minY() + grid.height(); y++) {
            for (int x = grid.minX(); x < grid.minX() + grid.width(); x++) {
                tiles += grid.isSolid(x, y) ? 1 : 0;
                sum += grid.get(x, y);
                flipped += layer.gidWithFlips(x, y) == grid.get(x, y) ? 0 : 1;
            }
        }
        // The table has the bounds that the file states, before the layer's offset.
        long left = grid.minX() - Math.round(layer.offsetX() / map.tileWidth());
        long top = grid.minY() - Math.round(layer.offsetY() / map.tileHeight());
        return Stream.of(layer.name(), left, top, grid.width(), grid.height(), tiles, sum, flipped)
                .map(String::valueOf)
                .collect(Collectors.joining("\t"));
    }
}
