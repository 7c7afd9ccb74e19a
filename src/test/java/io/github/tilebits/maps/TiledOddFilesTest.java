package io.github.tilebits.maps;

import static io.github.tilebits.maps.TiledTwins.box;
import static io.github.tilebits.maps.TiledTwins.layer;
import static io.github.tilebits.maps.TiledTwins.solid;
import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.tilebits.terrain.Down;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Odd values and missing files fail only what needs them. */
class TiledOddFilesTest {
    private final SmallLevels files = new SmallLevels();
    private final TiledTwins twins = new TiledTwins();

    @Test
    void oddPropertiesAreAbsentInfiniteOrFailTheirOwnGetter() throws IOException {
        files.replace("a.tmx", "<tileset ", """
                <properties><property name="hp" type="int" value="null"/><property name="on" type="bool" value=""/>
                <property name="far" type="float" value="inf"/><property name="low" type="float" value="-inf"/>
                <property name="odd" type="int" value="many"/></properties><tileset\s""");
        files.replace("a.tmj", "{\"name\":\"lives\",\"type\":\"int\",\"value\":3}", """
                {"name":"hp","type":"int","value":null},{"name":"on","type":"bool","value":"null"},
                {"name":"far","type":"float","value":1e999},{"name":"low","type":"float","value":"-inf"},
                {"name":"odd","type":"int","value":"many"}""");
        for (String name : List.of("a.tmx", "a.tmj")) {
            MapProperties all = TiledFile.read(files, name).properties();
            assertThat(all).hasToString("{far=Infinity, low=-Infinity, odd=many}");
            assertThat(all.getInt("hp", 7)).isEqualTo(7);
            assertRefused(() -> all.getInt("odd", 0), "'odd' must be a number");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.tmx         | <group        | <tileset firstgid="9" source=":/automap-tiles.tsx"/><group
            a.tmx         | <group        | <tileset firstgid="9" margin="-1"/><group
            a.tmx         | offsetx="0"   | visible="" parallaxx="fast"
            a.tmx         | <object gid   | <object id="-1" visible="2" gid
            parts/set.tsx | width="16"    | width="-4"
            parts/set.tsx | width="16"    | trans="ffff00ff"
            parts/set.tsx | </tileset>    | <tile id="7"><objectgroup><object template="gone"/></objectgroup>\
            </tile></tileset>
            """)
    void whatNothingNeedsChangesNothing(String file, String old, String odd) throws IOException {
        String clean = files.describe("a.tmx");
        assertThat(files.replace(file, old, odd).describe("a.tmx")).isEqualTo(clean);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.tmx", "a.tmj"})
    void aMissingTilesetFailsWhatNeedsIt(String name) throws IOException {
        files.files.remove("parts/set.tsx");
        TiledFile map = TiledFile.read(files, name);
        assertThat(map.missingFiles()).containsExactly("parts/set.tsx");
        assertThat(map.tileLayer("Ground").toGrid()).hasToString(".#2\n#..");
        assertThat(map.localId(2)).isEqualTo(1);
        ObjectLayer things = map.objectLayer("Things");
        MapObject tile = things.objects().get(1);
        assertThat(tile.anchorX()).isEqualTo(4);
        assertThat(things.toMask(MaskOptions.shapes(), object -> object.gid() == 0)
                        .count())
                .isEqualTo(22);
        assertThatIOException().isThrownBy(things::toMask).withMessageContainingAll(name, "parts/set.tsx");
        assertThatIOException()
                .isThrownBy(() -> map.tileLayer("Ground").toMask(MaskOptions.shapes()))
                .withMessageContainingAll("Ground", "parts/set.tsx");
        allFail(
                "parts/set.tsx",
                tile::x,
                tile::type,
                () -> tile.properties().get("a"),
                () -> map.tileType(1),
                () -> map.tileShapes(1),
                () -> map.tilesetName(1),
                () -> map.tileProperties(1).names(),
                () -> map.tileLayer("Ground").toGrid().solidWhere(map.tilesWith("solid")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.tmx", "a.tmj"})
    void aMissingTemplateFailsWhatNeedsIt(String name) throws IOException {
        files.files.remove("parts/box.tx");
        files.replace("a.tmx", "gid=\"2\"", "name=\"door\" gid=\"2\"")
                .replace("a.tmj", "\"gid\"", "\"name\":\"door\",\"gid\"");
        ObjectLayer things = TiledFile.read(files, name).objectLayer("Things");
        MapObject box = things.objects().get(0);
        assertThat(things.object("door").gid()).isEqualTo(2);
        assertThat(box.anchorY()).isEqualTo(9);
        assertThat(box.toString()).contains("parts/box.tx");
        allFail(
                "parts/box.tx",
                box::name,
                box::type,
                box::shape,
                box::width,
                box::gid,
                box::isVisible,
                () -> box.properties().getInt("hp", 1),
                () -> things.object("box"));
        assertThatIOException().isThrownBy(things::toMask).withMessageContainingAll(name, "parts/box.tx");
        assertThatIOException()
                .isThrownBy(() -> things.toMask(
                        MaskOptions.shapes(), object -> object.type().isEmpty()))
                .withMessageContaining("parts/box.tx");
    }

    @Test
    void aBadNumberFailsOnlyItsObject() throws IOException {
        List<MapObject> objects = TiledFile.read(files.replace("a.tmx", "y=\"9\"", "y=\"nan\""), "a.tmx")
                .objectLayer("Things")
                .objects();
        assertThat(objects.get(0).name()).isEqualTo("box");
        assertThat(objects.get(2).x()).isEqualTo(1);
        allFail("y must be a finite number", objects.get(0)::y, objects.get(0)::anchorY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "<ellipse/>", "<capsule/>"})
    void aNegativeSizeReachesTheOtherWay(String shape) throws IOException {
        String object = "<objectgroup><object %s>" + shape + "</object></objectgroup>";
        twins.map(2, 2, 8, object.formatted("x='3' y='2' width='9' height='5'"));
        Set<String> expected =
                solid(twins.read("map.tmx", Down.POSITIVE_Y).objectLayer("").toMask());
        twins.map(2, 2, 8, object.formatted("x='12' y='7' width='-9' height='-5'"))
                .assertMask(expected);
        twins.check(map -> assertThat(map.objectLayer("").objects().get(0))
                .extracting(MapObject::x, MapObject::width)
                .containsExactly(3.0, 9.0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ffff00ff", "00ff00ff", "f0f"})
    void aTransparentColourMayBeShortOrHaveAnAlpha(String colour) throws IOException {
        twins.image("s.png", "m#")
                .map(
                        "width='1' height='1' tilewidth='2' tileheight='1'",
                        "<tileset firstgid='1' tilewidth='2' tileheight='1'><image source='s.png' trans='" + colour
                                + "'/></tileset>" + layer("", 1))
                .assertMask(box(1, 0, 1, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"encoding='csv'", "encoding='base64' compression='zlib'", ""})
    void emptyDataIsALayerWithoutTiles(String encoding) throws IOException {
        twins.map(2, 1, 8, "<layer><data " + encoding + "/></layer>").check(map -> {
            assertThat(map.tileLayer("").toGrid()).hasToString("..");
            assertThat(map.tileLayer("").gidWithFlips(1, 0)).isZero();
        });
    }

    @Test
    void jsonWithoutItsCellsIsNotEmpty() {
        files.replace("a.tmj", "\"data\":[0,1,2,1,0,0],", "");
        assertThatIOException().isThrownBy(() -> TiledFile.read(files, "a.tmj")).withMessageContaining("there are 0");
    }

    @Test
    void anObjectBeyondTheWorldFailsOnlyAMaskThatDrawsIt() throws IOException {
        twins.map(1, 1, 8, """
                <objectgroup name='a'><object x='5000000'><point/></object><object width='2' height='2'/></objectgroup>
                <objectgroup name='b'><object name='far' x='5000000' width='2' height='2'/></objectgroup>""");
        twins.assertMask(box(0, 0, 2, 2));
        twins.check(map -> {
            assertThat(map.objectLayer("a").objects().get(0).x()).isEqualTo(5e6);
            assertThatIOException()
                    .isThrownBy(map.objectLayer("b")::toMask)
                    .withMessageContaining("'far' reaches outside");
        });
    }

    @Test
    void anEmptyNameAndHalfASizeDoNotOverrideATemplate() throws IOException {
        files.replace("a.tmx", "y=\"9\"", "y=\"9\" name=\"\" width=\"7\"");
        assertThat(TiledFile.read(files, "a.tmx")
                        .objectLayer("Things")
                        .objects()
                        .get(0))
                .extracting(MapObject::name, MapObject::width, MapObject::height)
                .containsExactly("box", 4.0, 4.0);
    }

    @Test
    void anAnimatedTileHasTheArtOfItsFirstFrame() throws IOException {
        twins.image("s.png", ".#.").map(1, 1, 1, """
                <tileset firstgid='1' tilewidth='1' tileheight='1'><image source='s.png'/>
                 <tile id='0'><animation><frame tileid='1'/><frame tileid='2'/></animation></tile>
                </tileset>""" + TiledTwins.layer("", 1));
        twins.assertMask(box(0, 0, 1, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"<image source='s.png'/>", "<tile id='0'><image source='s.png'/></tile>"})
    void aTileThatIsGoneFromItsTilesetHasNoPixels(String art) throws IOException {
        twins.image("s.png", "#")
                .map(
                        2,
                        1,
                        1,
                        "<tileset firstgid='1' tilewidth='1' tileheight='1'>" + art + "</tileset>"
                                + TiledTwins.layer("", 9, 1));
        twins.assertMask(box(1, 0, 1, 1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "x":4,        | "x":null,     | x must be a number, but is null
            "x":4,        | "x":[4],      | x must be a number, but is a list
            "rotation":30 | "rotation":null | rotation must be a number, but is null
            {"x":5,       | {"x":null,    | polygon no. 2: x must be a number, but is null
            "name":"Ground" | "name":"Ground","offsetx":null | offset
            "tilewidth":8 | "tilewidth":null | tilewidth is null
            """)
    void nullIsNoNumber(String good, String bad, String message) {
        files.replace("a.tmj", good, bad);
        assertThatIOException().isThrownBy(() -> files.describe("a.tmj")).withMessageContaining(message);
    }

    private static void allFail(String cause, Runnable... calls) {
        for (Runnable call : calls) {
            assertThatIllegalStateException().isThrownBy(call::run).withMessageContaining(cause);
        }
    }
}
