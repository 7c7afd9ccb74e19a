package io.github.tilebits.bench.levels;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.tilebits.maps.FileOpener;
import io.github.tilebits.maps.LdtkProject;
import io.github.tilebits.maps.TiledFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** A generated level of one layer, as the bytes of its file. */
final class LevelFile {
    private static final int ROWS = 100;
    private static final String TMX = """
            <map width="%1$d" height="%2$d" tilewidth="16" tileheight="16">
            <layer name="Ground"><data encoding="csv">%3$s</data></layer></map>""";
    private static final String TMJ = """
            {"width":%1$d,"height":%2$d,"tilewidth":16,"tileheight":16,
            "layers":[{"name":"Ground","type":"tilelayer","data":[%3$s]}]}""";
    private static final String LDTK = """
            {"defs":{},"levels":[{"identifier":"One","pxWid":%4$d,"pxHei":%5$d,\
            "layerInstances":[{"__identifier":"Ground",
            "__type":"IntGrid","__gridSize":16,"__cWid":%1$d,"__cHei":%2$d,"intGridCsv":[%3$s]}]}]}""";

    private final String format;
    private final FileOpener opener;

    LevelFile(String format, int columns) {
        this.format = format;
        String cells = new Random(1)
                .ints((long) columns * ROWS, 0, 4)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(","));
        String form = switch (format) {
            case "tmx" -> TMX;
            case "tmj" -> TMJ;
            case "ldtk" -> LDTK;
            default -> throw new IllegalArgumentException("the format must be tmx, tmj or ldtk, but is " + format);
        };
        byte[] bytes =
                form.formatted(columns, ROWS, cells, 16 * columns, 16 * ROWS).getBytes(UTF_8);
        opener = name -> new ByteArrayInputStream(bytes);
    }

    /** The file as read, and its grid. */
    List<Object> load() {
        try {
            if (format.equals("ldtk")) {
                LdtkProject project = LdtkProject.read(opener, "level");
                return List.of(project, project.level("One").intGrid("Ground"));
            }
            TiledFile map = TiledFile.read(opener, "level");
            return List.of(map, map.tileLayer("Ground").toGrid());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
