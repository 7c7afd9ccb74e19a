package io.github.tilebits.maps;

import static io.github.tilebits.maps.TiledTwins.box;
import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Picking Tiled's tiles by a property. */
class TilesWithTest {
    private static final String SOLID = "<properties><property name='solid' type='bool' value='true'/></properties>";

    private final TiledTwins files = new TiledTwins().image("s.png", "#");

    @ParameterizedTest
    @CsvSource({
        "bool, true, true",
        "bool, false, false",
        "int, 0, false",
        "int, 2, true",
        "float, 0.0, false",
        "float, 0.5, true",
        "string, False, false",
        "string, 0, false",
        "string, ice, true",
        "string, '', true"
    })
    void falseAndZeroDoNotCountOnATileOrOnItsShapes(String type, String value, boolean picked) throws IOException {
        String properties =
                "<properties><property name='solid' type='%s' value='%s'/></properties>".formatted(type, value);
        for (String content : new String[] {properties, "<objectgroup>" + properties + "</objectgroup>"}) {
            files.map(1, 1, 1, tileset("firstgid='1'", content));
            files.check(map -> assertThat(map.tilesWith("solid").test(1)).isEqualTo(picked));
        }
    }

    @Test
    void aNameThatNoTileHasListsThoseThatExist() throws IOException {
        files.map(1, 1, 1, tileset("firstgid='1'", SOLID));
        files.check(map -> assertRefused(() -> map.tilesWith("Solid"), "'Solid'; there are ['solid']"));
    }

    @Test
    void inAWorldOneMapWithTheNameIsEnough() throws IOException {
        String map = "<map width='1' height='1' tilewidth='1' tileheight='1'>%s</map>";
        SmallLevels world = new SmallLevels()
                .put("plain", map.formatted(tileset("firstgid='1'", "")))
                .put("rock", map.formatted(tileset("firstgid='1'", SOLID)))
                .put("all.world", "{\"maps\":[{\"fileName\":\"plain\"},{\"fileName\":\"rock\"}]}");
        assertThat(TiledReader.of(world).readWorld("all.world").levels())
                .map(level -> level.tilesWith("solid").test(1))
                .containsExactly(false, true);
    }

    @Test
    void aTileThatOnlyATemplateNamesHasAGid() throws IOException {
        templateAndPlainObject(SOLID, "");
        files.assertMask(
                map -> map.objectLayer("")
                        .toMask(MaskOptions.art()
                                .onlyTiles(gid -> map.tilesWith("solid").test(gid))),
                box(0, 0, 1, 1));
        files.check(map -> assertThat(
                        map.localId(map.objectLayer("").objects().get(0).gid()))
                .isZero());
    }

    @Test
    void aTemplatesOwnPropertyPicksItsObjects() throws IOException {
        templateAndPlainObject("", SOLID);
        files.assertMask(
                map -> map.objectLayer("").toMask(MaskOptions.art().onlyTiles(map.tilesWith("solid"))),
                box(0, 0, 1, 1));
    }

    @Test
    void aTemplatesOwnPropertyCountsInsideALambda() throws IOException {
        templateAndPlainObject("", SOLID);
        files.assertMask(
                map -> map.objectLayer("")
                        .toMask(MaskOptions.art()
                                .onlyTiles(gid -> map.tilesWith("solid").test(gid))),
                box(0, 0, 1, 1));
        files.assertMask(
                map -> map.objectLayer("")
                        .toMask(MaskOptions.art()
                                .onlyTiles(gid -> !map.tilesWith("solid").test(gid))),
                box(1, 0, 1, 1));
    }

    @Test
    void aTemplatesTilePastItsSetsRangeIsNotOneOfTheNextSet() throws IOException {
        files.file("t.tsx", tileset("name='grown'", ""))
                .file("t.tx", "<template><tileset firstgid='1' source='t.tsx'/><object gid='2'/></template>")
                .map(
                        1,
                        1,
                        1,
                        "<tileset firstgid='1' source='t.tsx'/>" + tileset("firstgid='2' name='next'", "")
                                + "<objectgroup><object template='t.tx'/></objectgroup>");
        files.check(map -> assertThat(
                        map.tilesetName(map.objectLayer("").objects().get(0).gid()))
                .isEqualTo("grown"));
    }

    private void templateAndPlainObject(String onTile, String onTemplate) throws IOException {
        files.file("t.tsx", tileset("", onTile))
                .file(
                        "t.tx",
                        "<template><tileset firstgid='1' source='t.tsx'/><object gid='1'>" + onTemplate
                                + "</object></template>")
                .map(
                        2,
                        1,
                        1,
                        tileset("firstgid='1'", "") + "<objectgroup><object template='t.tx' y='1'/>"
                                + "<object gid='1' x='1' y='1'/></objectgroup>");
    }

    private static String tileset(String attributes, String tile) {
        return "<tileset %s tilewidth='1' tileheight='1'><image source='s.png'/><tile id='0'>%s</tile></tileset>"
                .formatted(attributes, tile);
    }
}
