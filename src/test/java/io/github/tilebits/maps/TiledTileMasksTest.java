package io.github.tilebits.maps;

import static io.github.tilebits.maps.TiledTwins.D;
import static io.github.tilebits.maps.TiledTwins.H;
import static io.github.tilebits.maps.TiledTwins.V;
import static io.github.tilebits.maps.TiledTwins.bounds;
import static io.github.tilebits.maps.TiledTwins.box;
import static io.github.tilebits.maps.TiledTwins.drawn;
import static io.github.tilebits.maps.TiledTwins.layer;
import static io.github.tilebits.maps.TiledTwins.solid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.PixelRule;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TiledTileMasksTest {
    private final TiledTwins files = new TiledTwins();

    private static String sheet(int width, int height, String attributes, String content) {
        return "<tileset firstgid='1' tilewidth='%d' tileheight='%d' %s><image source='t.png'/>%s</tileset>"
                .formatted(width, height, attributes, content);
    }

    private static String shape(int id, String objects) {
        return "<tile id='" + id + "'><objectgroup>" + objects + "</objectgroup></tile>";
    }

    @ParameterizedTest
    @CsvSource({
        "-,0,0,4,8",
        "H,12,0,4,8",
        "V,0,8,4,8",
        "HV,12,8,4,8",
        "D,0,0,8,4",
        "DH,8,0,8,4",
        "DV,0,12,8,4",
        "DHV,8,12,8,4"
    })
    void shapesAndArtFlipAlike(String flips, int x, int y, int width, int height) throws IOException {
        long gid = 1 + (flips.contains("H") ? H : 0) + (flips.contains("V") ? V : 0) + (flips.contains("D") ? D : 0);
        String[] art = new String[16];
        Arrays.setAll(art, row -> (row < 8 ? "####" : "....") + ".".repeat(12));
        files.image("t.png", art)
                .map(1, 1, 16, sheet(16, 16, "", shape(0, "<object width='4' height='8'/>")) + layer("", gid));
        for (MaskOptions options : List.of(MaskOptions.shapes(), MaskOptions.art())) {
            files.assertMask(map -> map.tileLayer("").toMask(options), box(x, y, width, height));
        }
    }

    @Test
    void shapesWinOverArtUnlessTheCallerChooses() throws IOException {
        String ledge =
                "<tile id='2'><properties><property name='oneWay' type='bool' value='true'/></properties></tile>";
        String tiles = shape(0, "<object width='1' height='1'/>") + shape(1, "<object><point/></object>") + ledge;
        files.image("t.png", "#####+", "####-.").map(3, 1, 2, sheet(2, 2, "", tiles) + layer("name='a'", 1, 2, 3));
        files.assertMask(drawn(0, 0, "#.####", "..##.."));
        files.assertMask(map -> map.tileLayer("a").toMask(MaskOptions.shapes()), box(0, 0, 1, 1));
        files.assertMask(map -> map.tileLayer("a").toMask(MaskOptions.art()), drawn(0, 0, "######", "####.."));
        files.assertMask(
                map -> map.tileLayer("a").toMask(MaskOptions.art().onlyTiles(map.tilesWith("oneWay"))),
                box(4, 0, 2, 1));
        files.assertMask(
                map -> map.tileLayer("a").toMask(MaskOptions.art().solidWhere(PixelRule.alphaAtLeast(1))),
                drawn(0, 0, "######", "#####."));
    }

    @Test
    void shapesAreUnitedAndMayOverhang() throws IOException {
        String objects = "<object x='0' y='4'><polygon points='0,0 4.2,0 4.2,-4.2'/></object>"
                + "<object x='0' y='0' width='1' height='2' rotation='90'/>";
        files.map(1, 1, 4, sheet(4, 4, "", shape(0, objects)) + layer("", 1));
        files.assertMask(map -> map.tileLayer("").toMask(MaskOptions.shapes().onlyTiles(gid -> gid == 2)), Set.of());
        files.check(map -> {
            BitmapMask mask = map.tileLayer("").toMask();
            assertThat(solid(mask)).containsAll(drawn(-2, 0, "##....", ".....#", "....##", "...###"));
            assertThat(solid(mask)).doesNotContainAnyElementsOf(drawn(-2, 0, "..###.", "####..", "###...", "##...."));
            assertThat(bounds(mask)).containsExactly(-2, 0, 6, 4);
        });
    }

    @Test
    void aShapeMayComeFromATemplate() throws IOException {
        files.file("step.tx", "<template><object width='3' height='1'/></template>")
                .map(1, 1, 4, sheet(4, 4, "", shape(0, "<object template='step.tx' x='1' y='2'/>")) + layer("", 1))
                .assertMask(box(1, 2, 3, 1));
    }

    @Test
    void largeTilesStandOnTheBottomLeftOfTheirCellWhateverTheFlips() throws IOException {
        files.image("t.png", "###", "#..", "#..", "...");
        String tileset = sheet(3, 4, "", "<tileoffset x='-1' y='1'/>");
        files.map(1, 1, 2, tileset + layer("", 1)).assertMask(drawn(-1, -1, "###", "#..", "#.."));
        files.map(1, 1, 2, tileset + layer("", 1 + H + V)).assertMask(drawn(-1, 0, "..#", "..#", "###"));
        files.map(1, 1, 2, tileset + layer("", 1 + D + H)).assertMask(drawn(-1, 0, ".###", "...#", "...#"));
    }

    @Test
    void marginSpacingAndColourKeyOfAnExternalTileset() throws IOException {
        files.image("art/t.png", "#######", "##m#m##", "#mm#mm#", "#######", "#mm#.m#", "##m#m##", "#######")
                .file(
                        "sets/t.tsx",
                        "<tileset tilewidth='2' tileheight='2' margin='1' spacing='1'>"
                                + "<image source='../art/t.png' trans='ff00ff'/></tileset>")
                .map(4, 1, 2, "<tileset firstgid='5' source='sets/t.tsx'/>" + layer("", 5, 6, 7, 8))
                .assertMask(drawn(0, 0, "#..#....", "....#..#"));
    }

    @ParameterizedTest
    @CsvSource({"t.tsx,map.tmj", "t.tsj,map.tmx"})
    void aTilesetMayBeInTheOtherFormat(String tileset, String map) throws IOException {
        // The JSON twin's source is renamed, so an XML tileset needs a name that is left alone.
        files.image("t.png", "#.", "..").file("t.tsx", sheet(2, 2, "", "")).file("t.xml", sheet(2, 2, "", ""));
        files.map(1, 1, 2, "<tileset firstgid='1' source='" + tileset.replace("tsx", "xml") + "'/>" + layer("", 1));
        assertThat(solid(files.read(map, Down.POSITIVE_Y).tileLayer("").toMask()))
                .isEqualTo(box(0, 0, 1, 1));
    }

    @Test
    void collectionsHaveGapsInTheirIdsAndSubRectangles() throws IOException {
        String collection = """
                <tileset firstgid='1' tilewidth='4' tileheight='3'>
                 <tile id='0'><image source='a.png' width='1' height='3'/></tile>
                 <tile id='7' x='2' y='1' width='2' height='2'><image source='b.png' width='4' height='3'/></tile>
                 <tile id='9'><image source='a.png'/></tile>
                </tileset>""";
        files.image("a.png", "#", ".", "#")
                .image("b.png", "####", "###.", "##.#")
                .map(3, 1, 2, collection + layer("", 1, 8, 10))
                .assertMask(drawn(0, -1, "#...#.", "..#...", "#..##."));
    }

    @Test
    void anImageResizedSinceItsCollectionWasSavedHasItsNewSize() throws IOException {
        String collection = """
                <tileset firstgid='1' tilewidth='2' tileheight='2'>
                 <tile id='0'><image source='a.png' width='2' height='2'/></tile>
                </tileset>""";
        files.image("a.png", "#..", "...", "..#").map(1, 1, 2, collection + layer("", 1));
        files.assertMask(drawn(0, -1, "#..", "...", "..#"));
    }

    @ParameterizedTest
    @CsvSource({"<ellipse/>", "<capsule/>", "''"})
    void aStrayClickInTheCollisionEditorLeavesTheArtSolid(String kind) throws IOException {
        files.image("t.png", "##", "##")
                .map(1, 1, 2, sheet(2, 2, "", shape(0, "<object x='1' y='1'>" + kind + "</object>")) + layer("", 1))
                .assertMask(box(0, 0, 2, 2));
    }

    @Test
    void eachChoiceOfTilesNarrowsTheLast() throws IOException {
        MaskOptions middle = MaskOptions.art().onlyTiles(gid -> gid > 1).onlyTiles(gid -> gid < 3);
        files.image("t.png", "###")
                .map(3, 1, 1, sheet(1, 1, "", "") + layer("", 1, 2, 3))
                .assertMask(map -> map.tileLayer("").toMask(middle), box(1, 0, 1, 1));
    }

    @Test
    void anOldLayerLiesAtItsOwnCell() throws IOException {
        files.image("t.png", "#.", "..")
                .map(2, 1, 2, sheet(2, 2, "", "") + layer("x='3' y='-1'", 0, 1))
                .assertMask(box(8, -2, 1, 1));
        files.check(map -> assertThat(solid(map.tileLayer("").toGrid())).containsExactly("4:-1"));
    }

    @Test
    void tilesDrawnAtGridSizeStretchOrKeepTheirAspect() throws IOException {
        files.image("t.png", "#.");
        files.map(1, 1, 4, sheet(2, 1, "tilerendersize='grid'", "") + layer("", 1))
                .assertMask(box(0, 0, 2, 4));
        files.map(1, 1, 4, sheet(2, 1, "tilerendersize='grid' fillmode='preserve-aspect-fit'", "") + layer("", 1 + H))
                .assertMask(box(2, 1, 2, 2));
        files.map(
                        1,
                        1,
                        4,
                        sheet(
                                        2,
                                        1,
                                        "tilerendersize='grid'",
                                        "<tileoffset x='1' y='1'/>" + shape(0, "<object width='1' height='1'/>"))
                                + layer("", 1))
                .assertMask(box(2, 4, 2, 4));
    }

    @Test
    void offsetsMoveAMaskAndParallaxDoesNot() throws IOException {
        String layer = layer("offsetx='0.4' offsety='-7' parallaxx='0.5'", 0, 1);
        files.image("t.png", "###", "###")
                .map(
                        "width='1' height='2' tilewidth='3' tileheight='2'",
                        sheet(3, 2, "", "") + "<group offsetx='10.4' offsety='1' parallaxy='3'>" + layer + "</group>");
        files.assertMask(box(11, -4, 3, 2));
        files.check(map -> assertThat(bounds(map.tileLayer("").toMask())).containsExactly(11, -6, 3, 4));
    }

    @Test
    void anInfiniteMapIsStitchedAroundTheOrigin() throws IOException {
        String chunks = "<chunk x='-2' y='-2' width='2' height='2'>0,0,0,1</chunk>"
                + "<chunk x='0' y='4' width='2' height='2'>1,0,0,0</chunk>";
        files.image("t.png", "#.", "..")
                .map(
                        "width='3' height='3' tilewidth='2' tileheight='2' infinite='1'",
                        sheet(2, 2, "", "") + "<layer><data encoding='csv'>" + chunks + "</data></layer>")
                .assertMask(Set.of("-2:-2", "0:8"));
    }

    @Test
    void withoutItsImagesAMapGivesItsGridButNoArt() throws IOException {
        files.map(2, 1, 2, sheet(2, 2, "", "") + layer("name='Ground'", 0, 1)).check(map -> {
            assertThat(solid(map.tileLayer("Ground").toGrid())).containsExactly("1:0");
            assertThatIOException()
                    .isThrownBy(map.tileLayer("Ground")::toMask)
                    .withMessageContainingAll("map.tm", "Ground", "t.png");
        });
    }
}
