package io.github.tilebits.maps;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.Terrain;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;

/** Small Tiled files in memory, each both as XML and as JSON, with images drawn in text. */
final class TiledTwins {
    static final long H = 0x80000000L;
    static final long V = 0x40000000L;
    static final long D = 0x20000000L;

    private final Map<String, String> files = new HashMap<>();

    interface Check {
        void on(TiledFile map) throws IOException;
    }

    interface Masker {
        BitmapMask of(TiledFile map) throws IOException;
    }

    TiledTwins file(String name, String xml) throws IOException {
        files.put(name, xml);
        files.put(TmxToJson.rename(name), TmxToJson.convert(xml));
        return this;
    }

    /** '#' is black, 'm' magenta, '+' has alpha 128, '-' alpha 127, and '.' none. */
    TiledTwins image(String name, String... rows) {
        files.put(name, String.join("\n", rows));
        return this;
    }

    TiledTwins map(int width, int height, int tileSize, String content) throws IOException {
        return map(
                "width='%d' height='%d' tilewidth='%d' tileheight='%d'".formatted(width, height, tileSize, tileSize),
                content);
    }

    TiledTwins map(String attributes, String content) throws IOException {
        return file("map.tmx", "<map " + attributes + ">" + content + "</map>");
    }

    static String layer(String attributes, long... gids) {
        return "<layer " + attributes + "><data encoding='csv'>" + csv(gids) + "</data></layer>";
    }

    static String csv(long... gids) {
        return Arrays.toString(gids).replaceAll("[\\[\\] ]", "");
    }

    TiledFile read(String name, Down down) throws IOException {
        return TiledFile.read(this::open, TiledTwins::decode, name, down);
    }

    void check(Down down, Check check) throws IOException {
        check.on(read("map.tmx", down));
        check.on(read("map.tmj", down));
    }

    void check(Check check) throws IOException {
        check(Down.POSITIVE_Y, check);
    }

    /** Checks a mask in both formats, and that with y up it is the mirror image. */
    void assertMask(Masker masker, Set<String> expected) throws IOException {
        check(map -> assertThat(solid(masker.of(map))).isEqualTo(expected));
        BitmapMask down = masker.of(read("map.tmx", Down.POSITIVE_Y));
        check(Down.NEGATIVE_Y, map -> assertMirrored(down, masker.of(map), map.height() * map.tileHeight()));
    }

    /** The same for the default mask of the first layer. */
    void assertMask(Set<String> expected) throws IOException {
        assertMask(
                map -> map.tileLayers().isEmpty()
                        ? map.objectLayers().get(0).toMask()
                        : map.tileLayers().get(0).toMask(),
                expected);
    }

    static void assertMirrored(Terrain down, Terrain up, int height) {
        assertThat(bounds(up))
                .containsExactly(down.minX(), height - down.minY() - down.height(), down.width(), down.height());
        long differing = 0;
        for (int y = down.minY(); y < down.minY() + down.height(); y++) {
            for (int x = down.minX(); x < down.minX() + down.width(); x += Long.SIZE) {
                differing += Long.bitCount(down.rowBits(x, y) ^ up.rowBits(x, height - 1 - y));
            }
        }
        assertThat(differing).as("cells that are not mirrored").isZero();
    }

    static List<Integer> bounds(Terrain terrain) {
        return List.of(terrain.minX(), terrain.minY(), terrain.width(), terrain.height());
    }

    static Set<String> solid(Terrain terrain) {
        return where(terrain.minX(), terrain.minY(), terrain.width(), terrain.height(), terrain::isSolid);
    }

    static Set<String> box(int x, int y, int width, int height) {
        return where(x, y, width, height, (anyX, anyY) -> true);
    }

    static Set<String> drawn(int left, int top, String... rows) {
        return where(left, top, rows[0].length(), rows.length, (x, y) -> rows[y - top].charAt(x - left) == '#');
    }

    static Set<String> where(int left, int top, int width, int height, BiPredicate<Integer, Integer> solid) {
        Set<String> cells = new TreeSet<>();
        for (int y = top; y < top + height; y++) {
            for (int x = left; x < left + width; x++) {
                if (solid.test(x, y)) {
                    cells.add(x + ":" + y);
                }
            }
        }
        return cells;
    }

    private InputStream open(String name) throws IOException {
        String text = files.get(name);
        if (text == null) {
            throw new FileNotFoundException(name);
        }
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    private static ArgbImage decode(InputStream bytes) throws IOException {
        List<String> rows = new String(bytes.readAllBytes(), UTF_8).lines().toList();
        int[] colors = {0xFF000000, 0xFFFF00FF, 0x80000000, 0x7F000000, 0};
        int[] argb = String.join("", rows)
                .chars()
                .map(c -> colors["#m+-.".indexOf(c)])
                .toArray();
        return new ArgbImage(argb, rows.get(0).length(), rows.size());
    }
}
