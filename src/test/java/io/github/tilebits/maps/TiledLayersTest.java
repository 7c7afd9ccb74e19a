package io.github.tilebits.maps;

import static io.github.tilebits.maps.TiledTwins.H;
import static io.github.tilebits.maps.TiledTwins.bounds;
import static io.github.tilebits.maps.TiledTwins.csv;
import static io.github.tilebits.maps.TiledTwins.layer;
import static io.github.tilebits.maps.TiledTwins.solid;
import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.github.luben.zstd.ZstdOutputStream;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.TileGrid;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TiledLayersTest {
    private static final long[] FLIPPED_THREES = {3, 2147483651L, 1073741827, 536870915, 268435459, 0};

    private final TiledTwins files = new TiledTwins();

    private static String encode(String encoding, String compression) throws IOException {
        if (encoding.isEmpty()) {
            return Arrays.stream(FLIPPED_THREES)
                    .mapToObj(gid -> gid == 0 ? "<tile/>" : "<tile gid='" + gid + "'/>")
                    .collect(Collectors.joining());
        }
        if (encoding.equals("csv")) {
            return csv(FLIPPED_THREES);
        }
        ByteBuffer plain = ByteBuffer.allocate(4 * FLIPPED_THREES.length).order(ByteOrder.LITTLE_ENDIAN);
        Arrays.stream(FLIPPED_THREES).forEach(gid -> plain.putInt((int) gid));
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "gzip" -> new GZIPOutputStream(packed);
            case "zlib" -> new DeflaterOutputStream(packed);
            case "zstd" -> new ZstdOutputStream(packed);
            default -> packed;
        }) {
            out.write(plain.array());
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    @ParameterizedTest
    @CsvSource({"'',''", "csv,''", "base64,''", "base64,gzip", "base64,zlib", "base64,zstd"})
    void everyEncodingGivesIdsWithoutFlipBits(String encoding, String compression) throws IOException {
        String data = ("<layer><data encoding='" + encoding + "' compression='" + compression + "'>")
                .replaceAll(" \\w+=''", "");
        String cells = encode(encoding, compression);
        for (int infinite = 0; infinite <= 1; infinite++) {
            String content = infinite == 0 ? cells : "<chunk x='0' y='0' width='3' height='2'>" + cells + "</chunk>";
            files.map(
                    "width='3' height='2' tilewidth='8' tileheight='4' infinite='" + infinite + "'",
                    data + content + "</data></layer>");
            for (Down down : Down.values()) {
                files.check(down, map -> {
                    TileGrid grid = map.tileLayer("").toGrid();
                    assertThat(List.of(grid.cellWidth(), grid.cellHeight())).containsExactly(8, 4);
                    for (int i = 0; i < FLIPPED_THREES.length; i++) {
                        int y = down == Down.POSITIVE_Y ? i / 3 : 1 - i / 3;
                        assertThat(grid.get(i % 3, y)).isEqualTo(i < 5 ? 3 : 0);
                        assertThat(map.tileLayer("").gidWithFlips(i % 3, y)).isEqualTo((int) FLIPPED_THREES[i]);
                    }
                });
            }
        }
    }

    @Test
    void chunksKeepTheirPlacesAndFlipAboutTheStatedHeight() throws IOException {
        long[] cells = new long[256];
        cells[2 * 16 + 15] = 1;
        String chunk = "<chunk x='%d' y='0' width='16' height='16'>%s</chunk>";
        files.map(
                "width='5' height='5' tilewidth='8' tileheight='8' infinite='1'",
                "<layer><data encoding='csv'>" + chunk.formatted(-16, csv(cells)) + chunk.formatted(16, csv(cells))
                        + "</data></layer><layer name='empty'><data encoding='csv'/></layer>");
        files.check(map -> {
            assertThat(solid(map.tileLayer("").toGrid())).containsExactly("-1:2", "31:2");
            assertThat(bounds(map.tileLayer("").toGrid())).containsExactly(-16, 0, 48, 16);
            assertThat(map.tileLayer("empty").toMask().count()).isZero();
            assertThat(solid(map.tileLayer("empty").toGrid())).isEmpty();
        });
        files.check(
                Down.NEGATIVE_Y,
                map -> assertThat(bounds(map.tileLayer("").toGrid())).containsExactly(-16, -11, 48, 16));
    }

    @Test
    void gidsAreFoundInChunksOfAnySizeAndOrder() throws IOException {
        for (int seed = 0; seed < Seeds.upTo(30); seed++) {
            Random random = new Random(seed);
            long[][] expected = new long[24][24];
            List<String> chunks = new ArrayList<>();
            for (int slot = 0; slot < 16; slot++) {
                int x = 6 * (slot % 4) + random.nextInt(3);
                int y = 6 * (slot / 4) + random.nextInt(3);
                int width = random.nextInt(1, 5);
                int height = random.nextInt(1, 5);
                long[] gids = random.longs((long) width * height, 1, 1L << 32).toArray();
                for (int i = 0; i < gids.length; i++) {
                    expected[x + i % width][y + i / width] = gids[i];
                }
                chunks.add("<chunk x='%d' y='%d' width='%d' height='%d'>%s</chunk>"
                        .formatted(x - 9, y - 9, width, height, csv(gids)));
            }
            Collections.shuffle(chunks, random);
            files.map(1, 1, 8, "<layer><data encoding='csv'>" + String.join("", chunks) + "</data></layer>");
            TileLayer layer = files.read("map.tmx", Down.POSITIVE_Y).tileLayer("");
            long[][] found = new long[24][24];
            for (int i = 0; i < 24 * 24; i++) {
                found[i % 24][i / 24] = Integer.toUnsignedLong(layer.gidWithFlips(i % 24 - 9, i / 24 - 9));
            }
            assertThat(found).isDeepEqualTo(expected);
        }
    }

    @Test
    void theMembersOfAClassMayHaveNamesThatTheFormatUses() throws IOException {
        String json = """
                {"width":1,"height":1,"tilewidth":1,"tileheight":1,"properties":[{"name":"p","type":"class","value":
                 {"gridTiles":2,"none":[],"data":[1,-2.5],"properties":{"a":1},"wangsets":[{"type":"int","value":3}]}}],
                 "layers":[{"data":[7],"type":"tilelayer"}]}""";
        TiledFile map = TiledFile.read(new SmallLevels().put("a.tmj", json), "a.tmj");
        assertThat(map.properties().getMembers("p"))
                .hasToString("{gridTiles=2.0, none=[], data=[1.0, -2.5], properties={a=1.0}, wangsets=[3.0]}");
        assertThat(map.tileLayer("").gidWithFlips(0, 0)).isEqualTo(7);
    }

    @Test
    void layersComeInOrderWithTheSettingsOfTheirGroups() throws IOException {
        files.map(
                1,
                1,
                8,
                "<imagelayer name='Sky' parallaxx='0'><image source='sky.png'/></imagelayer>"
                        + "<group name='Cave' offsetx='1' offsety='2' parallaxx='0.5' visible='0'>"
                        + "<group name='Deep' offsety='0.25' parallaxy='4'>"
                        + layer("name='Ground' class='Rock' offsetx='10' parallaxx='0.5'", 1)
                        + "</group></group><objectgroup name='Things'/>" + layer("name='Ground'", 2));
        files.check(map -> {
            assertThat(map.layers())
                    .map(l -> List.of(
                                    l.groups(),
                                    l.name(),
                                    l.type(),
                                    l.isVisible(),
                                    l.offsetX(),
                                    l.offsetY(),
                                    l.parallaxX(),
                                    l.parallaxY())
                            .toString())
                    .containsExactly(
                            "[[], Sky, , true, 0.0, 0.0, 0.0, 1.0]",
                            "[[Cave, Deep], Ground, Rock, false, 11.0, 2.25, 0.25, 4.0]",
                            "[[], Things, , true, 0.0, 0.0, 1.0, 1.0]",
                            "[[], Ground, , true, 0.0, 0.0, 1.0, 1.0]");
            assertThat(map.tileLayer("Cave/Deep/Ground").toGrid().get(1, 0)).isEqualTo(1);
            assertThat(map.tileLayer("Ground").toGrid().get(0, 0))
                    .as("a whole path wins over a name")
                    .isEqualTo(2);
            assertRefused(() -> map.tileLayer("Grund"), "Cave/Deep/Ground");
        });
        files.check(
                Down.NEGATIVE_Y,
                map -> assertThat(map.layers().get(1).offsetY()).isEqualTo(-2.25));
    }

    @Test
    void tilesArePickedByPropertyOrClass() throws IOException {
        files.map(4, 1, 8, """
                <tileset firstgid='11' tilewidth='8' tileheight='8'>
                 <tile id='0' class='Ice'><properties><property name='solid' type='bool' value='true'/>
                  </properties></tile>
                 <tile id='1' type='Mud'><properties><property name='solid' type='bool' value='false'/>
                  </properties></tile>
                 <tile id='2'><properties><property name='solid' value=''/></properties></tile>
                </tileset>""" + layer("", 11 + H, 12, 13, 14)).check(map -> {
            assertThat(solid(map.tileLayer("").toGrid().solidWhere(map.tilesWith("solid"))))
                    .containsExactly("0:0", "2:0");
            assertThat(List.of(0, (int) (11 + H), 12, 13)).map(map::tileType).containsExactly("", "Ice", "Mud", "");
        });
    }

    @Test
    void propertiesKeepTheirTypes() throws IOException {
        files.map(1, 1, 8, """
                <properties>
                 <property name='text'>two&#10;lines</property>
                 <property name='int' type='int' value='-3'/>
                 <property name='float' type='float' value='0.25'/>
                 <property name='bool' type='bool' value='true'/>
                 <property name='color' type='color' value='#ff102030'/>
                 <property name='file' type='file' value='../a.ogg'/>
                 <property name='door' type='object' value='7'/>
                 <property name='untyped' value='12'/>
                 <property name='plain' type='class' propertytype='Stats'/>
                 <property name='stats' type='class' propertytype='Stats'><properties>
                  <property name='type' value='list'/>
                  <property name='at' type='class'><properties><property name='x' type='int' value='2'/>
                   </properties></property>
                  <property name='data' type='list'><item type='int' value='4'/></property>
                 </properties></property>
                 <property name='none' type='list'/>
                 <property name='bag' type='list'>
                  <item type='int' value='1'/><item value='torch'/>
                  <item type='list'><item type='bool' value='true'/></item>
                  <item type='class'><properties><property name='value' type='float' value='1.5'/></properties></item>
                 </property>
                </properties>""").check(map -> {
            MapProperties all = map.properties();
            assertThat(List.of("text", "int", "float", "bool", "color", "file", "door", "none"))
                    .map(all::get)
                    .containsExactly("two\nlines", -3.0, 0.25, true, "#ff102030", "../a.ogg", 7.0, List.of());
            assertThat(all.getInt("untyped", 0)).isEqualTo(12);
            assertThat(all.getInt("absent", 5)).isEqualTo(5);
            assertThat(all.getMembers("plain").names()).isEmpty();
            assertThat(all.getMembers("stats")).hasToString("{type=list, at={x=2.0}, data=[4.0]}");
            assertThat(all.getList("bag").toString()).isEqualTo("[1.0, torch, [true], {value=1.5}]");
            assertRefused(() -> all.getInt("float", 0), "a whole number");
            assertRefused(() -> all.getBoolean("color", false), "a boolean");
        });
    }

    @Test
    void aGidTellsItsTilesetAndLocalId() throws IOException {
        new TiledTwins().map(1, 1, 8, """
                <tileset firstgid='1' name='art' tilewidth='8' tileheight='8'/>
                <tileset firstgid='35' name='walls' tilewidth='8' tileheight='8'/>""").check(map -> {
            int[] gids = {0, 34, 35, 0x80000000 | 40};
            assertThat(Arrays.stream(gids).map(map::localId)).containsExactly(-1, 33, 0, 5);
            assertThat(Arrays.stream(gids).mapToObj(map::tilesetName)).containsExactly("", "art", "walls", "walls");
        });
    }

    @Test
    void anImageLayerHasItsImageItsPlaceAndTheGroupsAboveIt() throws IOException {
        TiledTwins twins = new TiledTwins().image("art/hill.png", ".#", "##").map(2, 2, 8, """
                <group name='Back' class='scenery' offsetx='1'>
                 <properties><property name='solid' type='bool' value='true'/></properties>
                 <group name='Far'><imagelayer name='Hill' x='5' y='6'><image source='./art/hill.png'/></imagelayer>
                 </group>
                </group><imagelayer name='Bare'/>""");
        twins.assertMask(map -> map.imageLayer("Hill").toMask(), TiledTwins.drawn(6, 6, ".#", "##"));
        twins.check(Down.NEGATIVE_Y, map -> {
            ImageLayer hill = map.imageLayers().get(0);
            assertThat(hill)
                    .extracting(ImageLayer::image, ImageLayer::left, ImageLayer::top, ImageLayer::offsetX)
                    .containsExactly("art/hill.png", 6.0, 10.0, 6.0);
            assertThat(hill.groupLayers()).extracting(MapLayer::type).containsExactly("scenery", "");
            assertThat(hill.groupLayers().get(0).properties()).hasToString("{solid=true}");
            assertThatIOException().isThrownBy(map.imageLayer("Bare")::toMask).withMessageContaining("no image");
        });
    }

    @ParameterizedTest
    @CsvSource({"16, 0, 1, 0", "7, -9, 0, -1", "-24.5, 40, -2, 3"})
    void aGridMovesWithItsLayerToTheNearestTile(double offsetX, double offsetY, int column, int row)
            throws IOException {
        files.map(2, 1, 16, layer("offsetx='" + offsetX + "' offsety='" + offsetY + "'", 5, 0));
        for (Down down : Down.values()) {
            int y = down == Down.POSITIVE_Y ? row : -row;
            files.check(down, map -> {
                assertThat(solid(map.tileLayer("").toGrid())).containsExactly(column + ":" + y);
                assertThat(map.tileLayer("").gidWithFlips(column, y)).isEqualTo(5);
            });
        }
    }

    @Test
    void aRepeatedImageCoversTheMap() throws IOException {
        String[] rows = {"#..", "##."};
        files.image("i.png", rows);
        for (int seed = 0; seed < Seeds.upTo(60); seed++) {
            Random random = new Random(seed * 7919L);
            int left = random.nextInt(61) - 30;
            int top = random.nextInt(61) - 30;
            int size = 1 + random.nextInt(20);
            boolean alongX = seed % 3 != 0;
            boolean alongY = seed % 3 != 1;
            files.map(
                    size,
                    size,
                    1,
                    "<imagelayer offsetx='%d' offsety='%d' repeatx='%d' repeaty='%d'>"
                                    .formatted(left, top, alongX ? 1 : 0, alongY ? 1 : 0)
                            + "<image source='i.png'/></imagelayer>");
            files.assertMask(
                    map -> map.imageLayer("").toMask(),
                    TiledTwins.where(
                            alongX ? 0 : left,
                            alongY ? 0 : top,
                            alongX ? size : 3,
                            alongY ? size : 2,
                            (x, y) -> rows[Math.floorMod(y - top, 2)].charAt(Math.floorMod(x - left, 3)) == '#'));
        }
    }
}
