package io.github.tilebits.maps;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests run in a heap of 256 MB, which each of these must fit. */
@Timeout(120)
class ReadLimitsTest {
    private static final String MAP = "<map width='1' height='1' tilewidth='1' tileheight='1'>";
    private static final String JSON = "{\"width\":1,\"height\":1,\"tilewidth\":1,\"tileheight\":1,";

    @Test
    void entitiesAreNotExpanded() {
        refused(
                repeated("<!DOCTYPE map [<!ENTITY a '" + "地".repeat(50_000) + "'>]><map name='", "&a;", 60_000, "'/>"),
                "entity 'a'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gzip", "zlib", "zstd"})
    void unpackingStopsAtTheLayersSize(String compression) throws IOException {
        refused(
                text(PackedLayers.packedMap(2, compression, PackedLayers.packedZeros(compression, 1 << 20))),
                "more than its 4 cells");
    }

    @Test
    @Tag("long")
    void packedCells() throws IOException {
        String largest = PackedLayers.packedLayer(4096, "zstd", PackedLayers.packedZeros("zstd", 1 << 24));
        assertThat(TiledFile.read(repeated(MAP, largest, 2, "</map>"), "big").tileLayers())
                .hasSize(2);
        refused(repeated(MAP, largest, 3, "</map>"), "cells in all");
        refused(text(PackedLayers.packedMap(4097, "zstd", "")), "cells in a layer");
        refused(repeated(MAP + largest + largest, "<a/>", 1_000_000, "</map>"), "together");
    }

    @Test
    @Tag("long")
    void cellsAsText() throws IOException {
        String layer = MAP + "<layer name='Ground' width='4096' height='4096'><data encoding='csv'>";
        FileOpener largest = repeated(layer, "0,7,", 1 << 23, "</data></layer></map>");
        assertThat(TiledFile.read(largest, "big").tileLayer("Ground").gidWithFlips(4095, 4095))
                .isEqualTo(7);
        refused(repeated(layer, "0,", 1 << 25, ""), "cells in a layer");
        refused(repeated(JSON + "\"layers\":[{\"data\":[", "0,", 1 << 25, ""), "cells in a layer");
    }

    @Test
    @Tag("long")
    void elementsAndAttributes() throws IOException {
        FileOpener most =
                repeated(MAP + "<objectgroup name='o'>", "<object x='1' y='2'/>", 340_000, "</objectgroup></map>");
        assertThat(TiledFile.read(most, "big").objectLayer("o").objects()).hasSize(340_000);
        refused(repeated(MAP, "<a/>", 1 << 21, ""), "elements and attributes");
        refused(repeated(JSON, "\"a\":{},", 1 << 21, ""), "elements and attributes");
        refused(
                repeated(
                        MAP + "<objectgroup><object><polygon points='",
                        "1,1 ",
                        3 << 20,
                        "'/></object></objectgroup></map>"),
                "elements and attributes");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"<map name='地", "<map><!--地", "<map><![CDATA[地", "<map><property>地", "{\"name\":\"地", "{\"地"})
    @Tag("long")
    void oneLongValue(String start) {
        refused(repeated(start, "a", 60 << 20, ""), "longer than the limit");
    }

    @Test
    @Tag("long")
    void textAndBytes() throws IOException {
        FileOpener longest = repeated(JSON + "\"properties\":[{\"name\":\"p\",\"value\":\"", "a", 16_700_000, "\"}]}");
        assertThat(TiledFile.read(longest, "big").properties().getString("p", ""))
                .hasSize(16_700_000);
        refused(repeated(MAP, "<property>地" + "a".repeat(1000) + "</property>", 40_000, ""), "characters of text");
        assertThat(TiledFile.read(repeated(MAP, " ", (1 << 26) - 100, "</map>"), "big")
                        .layers())
                .isEmpty();
        refused(repeated(MAP, " ", 1 << 26, "</map>"), "larger than the limit");
        refused(repeated(MAP + "<tileset firstgid='1' source='", "a/", 7 << 20, "'/></map>"), "the path");
    }

    @Test
    @Tag("long")
    void objectsThatStateNothing() {
        refused(
                repeated(MAP + "<objectgroup>", "<object/>", 1_048_000, "</objectgroup></map>"),
                "elements and attributes");
    }

    @Test
    void faultsThatArePutOff() throws IOException {
        String layer = MAP + "<objectgroup>";
        FileOpener most = repeated(layer, "<object x='?'/>", 1024, "</objectgroup></map>");
        assertThat(TiledFile.read(most, "big").objectLayer("").objects()).hasSize(1024);
        refused(repeated(layer, "<object x='?'/>", 1025, "</objectgroup></map>"), "1024 missing files and bad values");
    }

    @Test
    void nesting() throws IOException {
        assertThat(TiledFile.read(repeated(MAP, "<group>", 63, "</group>".repeat(63) + "</map>"), "big")
                        .layers())
                .isEmpty();
        refused(repeated(MAP, "<group>", 100_000, ""), "nested");
        refused(repeated(JSON + "\"a\":", "[", 100_000, ""), "nested");
        refused(repeated(JSON + "\"gridTiles\":", "[", 30 << 20, ""), "limit");
        refused(
                name -> text(name.equals("big")
                                ? MAP + "<objectgroup><object template='t'/></objectgroup></map>"
                                : "<template><object template='" + name + "t'/></template>")
                        .open(name),
                "more than 16 deep");
    }

    @Test
    void templatesAndPathsAtTheirLimits() throws IOException {
        assertThat(TiledFile.read(templates(16), "big").objectLayer("").objects())
                .hasSize(1);
        refused(templates(17), "more than 16 deep");
        String start = MAP + "<imagelayer><image source='";
        assertThat(TiledFile.read(repeated(start, "a", 4096, "'/></imagelayer></map>"), "big")
                        .imageLayer("")
                        .image())
                .hasSize(4096);
        refused(repeated(start, "a", 4097, "'/></imagelayer></map>"), "the path");
    }

    @Test
    @Tag("long")
    void theLargestMaskOfALayer() throws IOException {
        String map = "<map width='%d' height='32768' tilewidth='1' tileheight='1'>"
                + "<objectgroup><object width='32768' height='32768'/></objectgroup></map>";
        assertThat(TiledFile.read(text(map.formatted(32768)), "big")
                        .objectLayer("")
                        .toMask()
                        .count())
                .isEqualTo(1L << 30);
        assertThatIOException()
                .isThrownBy(TiledFile.read(text(map.formatted(32769)), "big").objectLayer("")::toMask)
                .withMessageContaining("limit");
    }

    @Test
    void masks() {
        assertThatIOException()
                .isThrownBy(() -> TiledFile.read(
                                text("<map width='40000' height='40000' tilewidth='1' tileheight='1'>"
                                        + "<objectgroup name='o'/></map>"),
                                "big")
                        .objectLayer("o")
                        .toMask())
                .withMessageContainingAll("big", "'o'", "limit");
    }

    @Test
    void aStatedSizeIsRefusedBeforeTheCellsAreRead() {
        refused(
                text(MAP + "<layer width='5000' height='5000'><data encoding='csv'>0,x</data>"),
                "5000x5000 is more than");
    }

    @Test
    void aFileThatKnowsItsSizeIsRefusedUnread(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("big");
        try (RandomAccessFile zeros = new RandomAccessFile(file.toFile(), "rw")) {
            zeros.setLength((1 << 26) + 1);
        }
        assertThatIOException().isThrownBy(() -> TiledFile.read(file)).withMessageContaining("67108864 bytes");
        assertThatIOException().isThrownBy(() -> LdtkProject.read(file)).withMessageContaining("67108864 bytes");
    }

    @Test
    @Tag("long")
    void bytesInAllFiles() {
        String tilesets = IntStream.rangeClosed(1, 9)
                .mapToObj(i -> "<tileset firstgid='1' source='set" + i + "'/>")
                .collect(Collectors.joining());
        FileOpener map = text(MAP + tilesets + "</map>");
        FileOpener tileset = repeated("<tileset tilewidth='1' tileheight='1'>", " ", 63 << 20, "</tileset>");
        refused(
                name -> (name.equals("big") ? map : tileset).open(name),
                "set9: the level's files are larger than the limit of 536870912 bytes in all");
    }

    @Test
    void pixelsOfTileObjects() {
        String tile = "<tileset firstgid='1' tilewidth='1' tileheight='1'><tile id='0'><objectgroup>"
                + "<object width='1' height='1'/></objectgroup></tile></tileset><objectgroup>";
        FileOpener map =
                repeated(MAP + tile, "<object gid='1' width='1024' height='1024'/>", 257, "</objectgroup></map>");
        assertThatIOException()
                .isThrownBy(() -> TiledFile.read(map, "big").objectLayer("").toMask())
                .withMessageContainingAll("big", "268435456 pixels");
    }

    @Test
    void pixelsOfKindsOfTile() {
        String map = "<map width='2' height='1' tilewidth='1' tileheight='1'>"
                + "<tileset firstgid='1' tilewidth='1' tileheight='1'><tile id='0'><objectgroup>"
                + "<object width='16384' height='8193'/></objectgroup></tile></tileset>"
                + "<layer><data encoding='csv'>1,2147483649</data></layer></map>";
        assertThatIOException()
                .isThrownBy(() -> TiledFile.read(text(map), "big").tileLayer("").toMask())
                .withMessageContainingAll("big", "268435456 pixels");
    }

    @Test
    void pixelsOfATilesetsImage() throws IOException {
        byte[] png = PlainPng.write(8193, 8192, 8, PlainPng.RGBA, new byte[0], new byte[0], new byte[0]);
        SmallLevels level = new SmallLevels();
        level.files.put("parts/sheet.png", png);
        assertThatIOException()
                .isThrownBy(
                        () -> TiledFile.read(level, "a.tmx").tileLayer("Ground").toMask())
                .withMessageContainingAll("a.tmx", "Ground", "parts/sheet.png", "at most 67108864");
    }

    @Test
    void aMovingAiMapWithoutLineEnds() {
        assertThatIOException()
                .isThrownBy(() -> MovingAiMap.read(repeated("height 1\nwidth 1\nmap\n", ".", 1 << 30, ""), "big"))
                .withMessageContaining("big: line 4: it is longer than the limit");
    }

    @Test
    @Tag("long")
    void exactlyTheLimitOfBytesInAllFiles() throws IOException {
        String start = "<tileset tilewidth='1' tileheight='1'>";
        String map = MAP
                + IntStream.rangeClosed(1, 8)
                        .mapToObj(i -> "<tileset firstgid='" + i + "' source='set" + i + "'/>")
                        .collect(Collectors.joining())
                + "</map>";
        int spaces = (1 << 26) - (start + "</tileset>").length();
        FileOpener files = name -> (name.equals("big")
                        ? text(map)
                        : repeated(start, " ", spaces - (name.equals("set8") ? map.length() : 0), "</tileset>"))
                .open(name);
        assertThat(TiledFile.read(files, "big").localId(8)).isZero();
    }

    @Test
    @Tag("long")
    void justBelowTheLimitOfCharacters() throws IOException {
        String start = MAP + "<objectgroup>";
        String object = "<object name='" + "a".repeat((1 << 15) - 1) + "'/>";
        assertThat(TiledFile.read(repeated(start, object, 1024, "</objectgroup></map>"), "big")
                        .objectLayer("")
                        .objects())
                .hasSize(1024);
        refused(repeated(start, object, 1025, "</objectgroup></map>"), "characters of text");
    }

    @Test
    @Tag("long")
    void exactlyTheLimitOfPixelsOfTileObjects() throws IOException {
        String tile = "<tileset firstgid='1' tilewidth='1' tileheight='1'><tile id='0'><objectgroup>"
                + "<object width='1' height='1'/></objectgroup></tile></tileset><objectgroup>";
        FileOpener map =
                repeated(MAP + tile, "<object gid='1' width='1024' height='1024'/>", 256, "</objectgroup></map>");
        assertThat(TiledFile.read(map, "big").objectLayer("").toMask().count()).isEqualTo(1 << 20);
    }

    @Test
    @Tag("long")
    void exactlyTheLimitOfPixelsOfKindsOfTile() throws IOException {
        String map = "<map width='1' height='1' tilewidth='1' tileheight='1'>"
                + "<tileset firstgid='1' tilewidth='1' tileheight='1'><tile id='0'><objectgroup>"
                + "<object width='16384' height='16384'/></objectgroup></tile></tileset>"
                + "<layer><data encoding='csv'>1</data></layer></map>";
        assertThat(TiledFile.read(text(map), "big").tileLayer("").toMask().count())
                .isEqualTo(1 << 28);
    }

    private static void refused(FileOpener file, String cause) {
        assertThatIOException().isThrownBy(() -> TiledFile.read(file, "big")).withMessageContainingAll("big", cause);
    }

    private static FileOpener templates(int depth) {
        return name -> text(name.equals("big")
                        ? MAP + "<objectgroup><object template='t'/></objectgroup></map>"
                        : "<template><object" + (name.length() < depth ? " template='" + name + "t'" : "")
                                + "/></template>")
                .open(name);
    }

    private static FileOpener text(String text) {
        return repeated(text, " ", 0, "");
    }

    /** A file that takes next to no heap itself. */
    private static FileOpener repeated(String start, String piece, int times, String end) {
        int perBlock = 1 + 8192 / piece.length();
        List<byte[]> blocks = new ArrayList<>(List.of(start.getBytes(UTF_8)));
        blocks.addAll(
                Collections.nCopies(times / perBlock, piece.repeat(perBlock).getBytes(UTF_8)));
        blocks.add((piece.repeat(times % perBlock) + end).getBytes(UTF_8));
        return name -> new SequenceInputStream(Collections.enumeration(
                blocks.stream().map(ByteArrayInputStream::new).toList()));
    }
}
