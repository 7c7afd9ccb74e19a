package io.github.tilebits.maps;

import static io.github.tilebits.maps.TiledTwins.H;
import static io.github.tilebits.maps.TiledTwins.V;
import static io.github.tilebits.maps.TiledTwins.box;
import static io.github.tilebits.maps.TiledTwins.drawn;
import static io.github.tilebits.maps.TiledTwins.where;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.terrain.Down;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TiledObjectsTest {
    private final TiledTwins files = new TiledTwins().image("t.png", "##", "#.");

    private TiledTwins objects(String tilesetAttributes, String objects) throws IOException {
        return files.map(
                4,
                4,
                16,
                "<tileset firstgid='1' tilewidth='2' tileheight='2' " + tilesetAttributes
                        + "><image source='t.png'/></tileset><objectgroup>" + objects + "</objectgroup>");
    }

    private static MapObject first(TiledFile map) {
        return map.objectLayers().get(0).objects().get(0);
    }

    private static double[] boxOf(MapObject object) {
        return new double[] {object.x(), object.y(), object.width(), object.height()};
    }

    @Test
    void aTileObjectStandsOnItsPositionAndARectangleHangsFromIt() throws IOException {
        files.image("t.png", "##", "##");
        objects("", "<object gid='1' x='32' y='48' width='16' height='16'/>").assertMask(box(32, 32, 16, 16));
        files.check(map -> assertThat(boxOf(first(map))).containsExactly(32, 32, 16, 16));
        files.check(Down.NEGATIVE_Y, map -> assertThat(boxOf(first(map))).containsExactly(32, 16, 16, 16));
        objects("", "<object x='32' y='48' width='16' height='16'/>").assertMask(box(32, 48, 16, 16));
        files.check(Down.NEGATIVE_Y, map -> assertThat(boxOf(first(map))).containsExactly(32, 0, 16, 16));
    }

    @ParameterizedTest
    @CsvSource({
        "unspecified,10,8",
        "topleft,10,10",
        "top,9,10",
        "topright,8,10",
        "left,10,9",
        "center,9,9",
        "right,8,9",
        "bottomleft,10,8",
        "bottom,9,8",
        "bottomright,8,8"
    })
    void alignmentPlacesATileObject(String alignment, int x, int y) throws IOException {
        objects("objectalignment='" + alignment + "'", "<object gid='1' x='10' y='10'/>")
                .assertMask(drawn(x, y, "##", "#."));
        files.check(map -> assertThat(boxOf(first(map))).containsExactly(x, y, 2, 2));
    }

    @Test
    void tileObjectsFlipThenStretchThenTurn() throws IOException {
        objects("", "<object gid='" + (1 + H) + "' x='8' y='8' width='4' height='2' rotation='90'/>")
                .assertMask(drawn(8, 8, ".#", ".#", "##", "##"));
        files.check(map -> {
            assertThat(first(map).gid()).isEqualTo(1);
            assertThat(first(map).gidWithFlips()).isEqualTo((int) (1 + H));
        });
        objects("fillmode='preserve-aspect-fit'", "<object gid='1' x='0' y='2' width='6' height='2'/>")
                .assertMask(drawn(2, 0, "##", "#."));
    }

    @Test
    void flippedNeighboursAtHalfPixelsLeaveNoCrack() throws IOException {
        files.image("t.png", "##", "##");
        objects("", "<object gid='1' x='0.5' y='2.5'/><object gid='" + (1 + H + V) + "' x='2.5' y='2.5'/>")
                .assertMask(box(0, 0, 4, 2));
    }

    @Test
    void aTileObjectWithNoStatedSizeHasThatOfItsImage() throws IOException {
        files.map(
                        4,
                        4,
                        16,
                        "<tileset firstgid='1' tilewidth='9' tileheight='9'><tile id='0'>"
                                + "<image source='t.png'/></tile></tileset><objectgroup>"
                                + "<object gid='1' x='4' y='4'/></objectgroup>")
                .assertMask(drawn(4, 2, "##", "#."));
    }

    @Test
    void roundShapesHoldThePixelsWhoseCentresAreInside() throws IOException {
        objects("", "<object x='2' y='4' width='12' height='6'><ellipse/></object>")
                .assertMask(where(0, 0, 20, 20, (x, y) -> Math.hypot((x + 0.5 - 8) / 6, (y + 0.5 - 7) / 3) < 1));
        objects("", "<object x='8' y='4' width='12' height='6' rotation='90'><ellipse/></object>")
                .assertMask(where(0, 0, 20, 20, (x, y) -> Math.hypot((x + 0.5 - 5) / 3, (y + 0.5 - 10) / 6) < 1));
        objects("", "<object width='8' height='20'><capsule/></object>")
                .assertMask(where(
                        0, 0, 20, 20, (x, y) -> Math.hypot(x + 0.5 - 4, Math.max(0, Math.abs(y + 0.5 - 10) - 6)) < 4));
    }

    @Test
    void aRectangleTurnsClockwiseAboutItsCorner() throws IOException {
        double cos = Math.cos(Math.PI / 6);
        objects("", "<object width='20' height='7.1' rotation='30'/>").assertMask(where(-9, 0, 40, 40, (x, y) -> {
            double along = (x + 0.5) * cos + (y + 0.5) / 2;
            double across = (y + 0.5) * cos - (x + 0.5) / 2;
            return along > 0 && along < 20 && across > 0 && across < 7.1;
        }));
        files.check(map -> assertThat(first(map).rotationDegrees()).isEqualTo(30));
        files.check(
                Down.NEGATIVE_Y, map -> assertThat(first(map).rotationDegrees()).isEqualTo(-30));
    }

    @Test
    void pointsTextAndObjectsThatAreNotPickedAreOpen() throws IOException {
        objects("", """
                <object class='wall' x='1' y='1'><polygon points='0,0 2,0 2,1 1,1 1,2 0,2'/></object>
                <object type='wall' x='4' y='1' width='1' height='1' visible='0'/>
                <object type='water' x='6' y='1' width='1' height='1'/>
                <object x='9' y='9'><point/></object>
                <object x='9' y='9' width='9' height='9'><text wrap='1'>Exit</text></object>""");
        files.assertMask(drawn(1, 1, "##.#.#", "#....."));
        files.assertMask(
                map -> map.objectLayer("")
                        .toMask(MaskOptions.shapes(), object -> object.type().equals("wall")),
                drawn(1, 1, "##.#", "#..."));
    }

    @Test
    void pointsAndPathsTakeInOffsetsAndTheDirectionOfY() throws IOException {
        files.map(4, 4, 16, """
                <group offsetx='100' offsety='1'><objectgroup offsety='0.5' parallaxx='2'>
                 <object id='7' name='start' x='3' y='4'><point/></object>
                 <object name='path' x='10' y='20' rotation='90'><polyline points='0,0 5,0 5,-2'/></object>
                </objectgroup></group>""");
        files.check(map -> {
            assertThat(first(map).id()).isEqualTo(7);
            assertThat(first(map).shape()).isEqualTo(MapObject.Shape.POINT);
            assertThat(boxOf(first(map))).containsExactly(103, 5.5, 0, 0);
            assertThat(map.objectLayer("").object("path").points()).containsExactly(110, 21.5, 110, 26.5, 112, 26.5);
        });
        files.check(Down.NEGATIVE_Y, map -> {
            assertThat(first(map).anchorY()).isEqualTo(58.5);
            assertThat(map.objectLayer("").object("path").points()).containsExactly(110, 42.5, 110, 37.5, 112, 37.5);
        });
    }

    @Test
    void anObjectOverridesItsTemplateWhichOverridesItsTile() throws IOException {
        files.file("t.tsx", """
                <tileset tilewidth='2' tileheight='2'><image source='t.png'/><tile id='0' type='Crate'><properties>
                 <property name='a' value='tile'/><property name='b' value='tile'/><property name='c' value='tile'/>
                </properties></tile></tileset>""");
        files.file("things/crate.tx", """
                <template><tileset firstgid='1' source='../t.tsx'/><object name='crate' gid='1' width='2' height='2'>
                 <properties><property name='b' value='template'/><property name='c' value='template'/></properties>
                </object></template>""");
        files.file(
                "ball.tx",
                "<template><object name='ball' type='Toy' width='1' height='2'><ellipse/></object></template>");
        files.map(4, 4, 16, """
                <tileset firstgid='40' source='t.tsx'/><objectgroup>
                 <object template='things/crate.tx' x='0' y='2'><properties>
                  <property name='c' value='own'/></properties></object>
                 <object template='things/crate.tx' gid='2147483688' x='3' y='2'/>
                 <object template='ball.tx' name='mine' x='6' y='0' width='2' height='2'/>
                </objectgroup>""");
        files.assertMask(drawn(0, 0, "##.##.##", "#...#.##"));
        files.check(map -> {
            assertThat(map.objectLayer("").objects())
                    .map(o -> o.name() + " " + o.type() + " " + o.shape() + " " + o.gid())
                    .containsExactly("crate Crate TILE 40", "crate Crate TILE 40", "mine Toy ELLIPSE 0");
            assertThat(first(map).properties()).hasToString("{a=tile, b=template, c=own}");
        });
    }
}
