package io.github.tilebits.maps;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.Down;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BadLevelsTest {
    private static final Pattern TOKEN = Pattern.compile("-?[0-9.]+|\"[^\"]*\"|<[^<>]*>|\\[[^\\[\\]]*]");
    private static final List<String> ODD_VALUES = List.of(
            "",
            "0",
            "-1",
            "0.5",
            "1e-320",
            "1e300",
            "70000",
            "2147483647",
            "-2147483648",
            "4294967295",
            "null",
            "[]",
            "{}",
            "[[1]]",
            "\"\"",
            "\"NaN\"",
            "true");

    private final SmallLevels files = new SmallLevels();
    private final PrintStream standardError = System.err;
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

    @BeforeEach
    void listenToStandardError() {
        System.setErr(new PrintStream(printed, true, UTF_8));
    }

    @AfterEach
    void restoreStandardError() {
        System.setErr(standardError);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.tmx  | a.tmx            | 1,0,0         | 1,0             | Ground | 6 cells, but there are 5
            a.tmj  | a.tmj            | 1,0,0         | 1,0             | Ground | 6 cells, but there are 5
            a.ldtk | parts/cave.ldtkl | 1,0,0         | 1,0             | Ground | 6 cells, but there are 5
            a.tmj  | a.tmj            | tilelayer     | TileLayer       | Ground | type must be tilelayer
            a.tmx  | a.tmx            | 1,0,0         | 1,x,0           | Ground | whole number
            a.tmj  | a.tmj            | 1,0,0         | 1,-7,0          | Ground | but is -7
            a.tmj  | a.tmj            | 1,0,0         | 1,"x",0         | Ground | cell 5 must be a whole number
            a.tmj  | a.tmj            | 1,0,0         | 1,null,0        | Ground | but is null
            a.tmj  | a.tmj            | 0,1,2,1,0,0   | [0,1,2],[1,0,0] | Ground | cell 1 must be a whole number
            a.tmj  | a.tmj            | [0,1,2,1,0,0] | "AAAA"          | Ground | its encoding is missing
            a.tmx  | a.tmx            | encoding="csv" | id="1"         | Ground | its encoding is missing
            a.tmx  | parts/set.tsx    | margin="0"    | objectalignment="Top" | 'set' | but is 'Top'
            a.tmj  | a.tmj            | [1,0]         | [1,0.5]         | Far    | but is 0.5
            a.ldtk | parts/cave.ldtkl | 1,0,0         | 1,4294967295,0  | Ground | cell 5 is larger
            a.ldtk | parts/cave.ldtkl | "t":4         | "t":-4          | Ground | tile 1 must have
            a.ldtk | parts/cave.ldtkl | [12,8]        | [null,8]        | Things | px must be a number
            a.tmx  | a.tmx            | <tile/>       | <tile><a/></tile> | Far  | must be empty
            a.tmx  | a.tmx            | UTF-8         | Runes           | Runes  | encoding
            a.tmx  | a.tmx            | set.tsx       | gone.tsx        | parts/gone.tsx | no such file
            a.tmj  | a.tmj            | set.tsx       | gone.tsx        | parts/gone.tsx | no such file
            a.ldtk | a.ldtk | cave.ldtkl    | gone.ldtkl      | Cave   | parts/gone.ldtkl: there is no such file
            a.tmx  | parts/box.tx     | name="box"    | template="box.tx" | Things | includes itself
            a.tmj  | parts/box.tx     | name="box"    | template="box.tx" | Things | includes itself
            """)
    void errorsNameTheFileThePlaceAndTheCause(
            String level, String file, String old, String bad, String place, String cause) {
        files.replace(file, old, bad);
        assertThatIOException()
                .isThrownBy(() -> files.describe(level))
                .withMessageContainingAll(level, file, place, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a.tmx  | a.tmx            | 1,0,0 | layer 'Ground', data: the XML is broken
            a.tmx  | a.tmx            | ]>    | the XML is cut off
            a.tmx  | a.tmx            | <     | it is empty
            a.tmj  | a.tmj            | 1,0,0 | the first layer: the JSON is cut off
            a.tmj  | a.tmj            | 1,0]  | the layer after 'Ground', the first chunk: the JSON is cut off
            a.tmj  | a.tmj            | box   | layer 'Things', the first object: the JSON is cut off
            a.ldtk | parts/cave.ldtkl | 1,0,0 | layer 'Ground': the JSON is cut off
            """)
    void aCutOffFileNamesTheLayer(String level, String file, String cutAt, String message) {
        files.put(file, files.text(file).substring(0, files.text(file).indexOf(cutAt)));
        assertThatIOException().isThrownBy(() -> files.describe(level)).withMessageContainingAll(file, message);
    }

    @Test
    void cellsInQuotesAreReadAsTiledReadsThem() throws IOException {
        String clean = files.describe("a.tmj");
        assertThat(files.replace("a.tmj", "[0,1,2,", "[\"0\",\"1\",\"2\",").describe("a.tmj"))
                .isEqualTo(clean);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ISO-8859-1", "UTF-16"})
    void xmlIsInTheEncodingThatItNamesAndJsonInUtf8(String encoding) throws IOException {
        for (String name : List.of("a.tmx", "a.tmj")) {
            String text = files.text(name).replace("Ground", "Höhle").replace("UTF-8", encoding);
            files.files.put(name, text.getBytes(encoding));
        }
        assertThat(files.describe("a.tmx")).startsWith("Höhle");
        assertThatIOException().isThrownBy(() -> files.describe("a.tmj")).withMessageContaining("not in UTF-8");
    }

    @Test
    void noCutMakesTheXmlParserPrint() {
        String clean = files.text("a.tmx").replace("[]", "[<!ELEMENT map ANY><!-- old --><!ATTLIST map a CDATA 'b'>]");
        for (int length = 0; length < clean.indexOf("<tileset"); length++) {
            files.put("a.tmx", clean.substring(0, length));
            assertThatIOException().isThrownBy(() -> files.describe("a.tmx"));
        }
        assertThat(printed.toString(UTF_8)).isEmpty();
    }

    @Test
    void aMisspeltNameListsThoseThatExist() {
        for (String name : List.of("a.tmx", "a.tmj")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> TiledFile.read(files, name).tileLayer("Grund"))
                    .withMessageContainingAll("Grund", "Ground", "Far");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> LdtkProject.read(files, "a.ldtk").level("Cave").intGrid("Grund"))
                .withMessageContainingAll("Grund", "Ground");
    }

    @Test
    void nothingOutsideIsFetched(@TempDir Path folder) throws IOException {
        String clean = files.describe("a.tmx");
        Path broken = Files.writeString(folder.resolve("broken.dtd"), "<<< fails any parser that reads it");
        try (ServerSocketChannel server = ServerSocketChannel.open()) {
            server.bind(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0))
                    .configureBlocking(false);
            for (String url : List.of(
                    broken.toUri().toString(),
                    "http://127.0.0.1:" + server.socket().getLocalPort() + "/a")) {
                SmallLevels level = new SmallLevels()
                        .replace(
                                "a.tmx",
                                "\"map.dtd\" []",
                                "'@' [<!ENTITY e SYSTEM '@'><!ENTITY % p SYSTEM '@'>%p;]".replace("@", url))
                        .replace("a.tmx", "1,0,0", "1,0,0&e;");
                assertThat(level.describe("a.tmx")).isEqualTo(clean);
            }
            assertThat(server.accept()).isNull();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.tmx", "a.tmj", "a.ldtk"})
    void windowsFilesAndOtherScriptsReadLikeCleanOnes(String level) throws IOException {
        SmallLevels saved = new SmallLevels();
        saved.files.clear();
        for (String name : files.files.keySet()) {
            String text = files.text(name)
                    .replace("\n", "\r\n")
                    .replace("Ground", "地面 أرض")
                    .replace("parts/", name.equals("a.tmx") ? ".\\части\\" : ".\\\\части\\\\");
            saved.put(name.replace("parts", "части"), "\uFEFF" + text);
        }
        assertThat(saved.describe(level)).isEqualTo(files.describe(level).replace("Ground", "地面 أرض"));
    }

    @ParameterizedTest
    @CsvSource({
        "a.tmx, a.tmx",
        "a.tmj, a.tmj",
        "a.tmx, parts/set.tsx",
        "a.tmj, parts/box.tx",
        "a.ldtk, a.ldtk",
        "a.ldtk, parts/cave.ldtkl"
    })
    void damageGivesAMapOrAnIoException(String level, String file) {
        damageRepeatedly(level, file);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gzip", "zlib", "zstd"})
    void soDoesDamageToPackedCells(String compression) throws IOException {
        files.put("a.tmx", PackedLayers.packedMap(9, compression, PackedLayers.packedZeros(compression, 81)));
        damageRepeatedly("a.tmx", "a.tmx");
    }

    private void damageRepeatedly(String level, String file) {
        String clean = files.text(file);
        List<MatchResult> tokens = TOKEN.matcher(clean).results().toList();
        List<MatchResult> numbers =
                Pattern.compile("[0-9]+").matcher(clean).results().toList();
        int rounds = Seeds.upTo(600);
        int refused = 0;
        for (int seed = 0; seed < rounds; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            files.files.put(file, damage(clean, random.nextBoolean() ? tokens : numbers, random));
            try {
                files.describe(level, random.nextBoolean() ? Down.POSITIVE_Y : Down.NEGATIVE_Y);
            } catch (IOException e) {
                assertThat(e).hasMessageContaining(level);
                refused++;
            } catch (RuntimeException e) {
                throw new AssertionError("seed " + seed + ": " + files.text(file), e);
            }
        }
        assertThat(refused).isStrictlyBetween(0, rounds);
        assertThat(printed.toString(UTF_8)).doesNotContain("xerces", "Fatal Error");
    }

    private static byte[] damage(String clean, List<MatchResult> tokens, Random random) {
        byte[] bytes = clean.getBytes(UTF_8);
        int kind = random.nextInt(8);
        if (kind == 0) {
            return Arrays.copyOf(bytes, random.nextInt(bytes.length));
        }
        if (kind < 3) {
            bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));
            return bytes;
        }
        MatchResult token = tokens.get(random.nextInt(tokens.size()));
        String other = kind == 3
                ? tokens.get(random.nextInt(tokens.size())).group()
                : ODD_VALUES.get(random.nextInt(ODD_VALUES.size()));
        return (clean.substring(0, token.start()) + other + clean.substring(token.end())).getBytes(UTF_8);
    }
}
