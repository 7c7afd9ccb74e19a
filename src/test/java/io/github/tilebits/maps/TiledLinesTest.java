package io.github.tilebits.maps;

import static io.github.tilebits.maps.TiledTwins.box;
import static io.github.tilebits.maps.TiledTwins.drawn;
import static io.github.tilebits.maps.TiledTwins.layer;
import static io.github.tilebits.maps.TiledTwins.where;
import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.Down;
import java.awt.geom.Line2D;
import java.io.IOException;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Walls drawn as lines, and the choice among a tile's shapes. */
class TiledLinesTest {
    private final TiledTwins files = new TiledTwins().image("sheet.png", "####", "####", "####", "####");

    @Test
    void aPolylineCoversThePixelsWithinHalfItsThickness() throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 25; round++) {
            int[] p = random.ints(6, -6, 20).toArray();
            double thickness = 1.01 + random.nextInt(4);
            files.map(
                    2,
                    2,
                    8,
                    "<objectgroup><object x='1' y='2'><polyline points='%d,%d %d,%d %d,%d'/></object></objectgroup>"
                            .formatted(p[0], p[1], p[2], p[3], p[4], p[5]));
            files.assertMask(
                    map -> map.objectLayer("").toMask(MaskOptions.lines(thickness)),
                    where(
                            -10,
                            -10,
                            40,
                            40,
                            (x, y) -> thickness / 2
                                    > Math.min(
                                            Line2D.ptSegDist(p[0], p[1], p[2], p[3], x - 0.5, y - 1.5),
                                            Line2D.ptSegDist(p[2], p[3], p[4], p[5], x - 0.5, y - 1.5))));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x='2' y='4' width='6'>",
                "x='8' y='4' width='-6'>",
                "x='2' y='4' width='6' height='0.1'>",
                "x='2' y='3.6' width='6' height='0.8'>",
                "x='2' y='4'><polyline points='0,0 6,0'/>",
                "x='2' y='4' width='6'><ellipse/>",
                "x='2' y='4' height='6' rotation='-90'>",
                "x='2' y='4'><polygon points='0,0 6,0'/>",
                "x='2' y='4'><polygon points='0,0 6,0 3,0'/>"
            })
    void everyShapeWithoutAnAreaIsALine(String object) throws IOException {
        files.map(2, 2, 8, "<objectgroup><object " + object + "</object><object x='9' y='9'/></objectgroup>");
        files.assertMask(box(1, 3, 8, 2));
    }

    @Test
    void linesLeaveShapesWithAnAreaAsTheyAre() throws IOException {
        files.map(2, 2, 8, "<objectgroup><object x='2' y='4' width='6' height='1'/></objectgroup>");
        files.assertMask(map -> map.objectLayer("").toMask(MaskOptions.lines(4)), box(2, 4, 6, 1));
        assertRefused(() -> MaskOptions.lines(0.5), "thickness");
    }

    @Test
    void aTileWithOnlyAPolylineIsThatLine() throws IOException {
        oneTile(
                "<objectgroup><object x='0.5' y='0.5'><polyline points='0,0 3,0'/></object></objectgroup>",
                TiledTwins.V);
        files.assertMask(map -> map.tileLayer("").toMask(MaskOptions.lines(1)), box(0, 3, 4, 1));
    }

    @Test
    void sensorsAndHiddenShapesCanBeLeftOutWithoutArtTakingTheirPlace() throws IOException {
        files.file("sensor.tx", "<template><object type='sensor' width='1' height='4'/></template>");
        oneTile("""
                <objectgroup><properties><property name='grip' type='int' value='2'/></properties>
                 <object template='sensor.tx'/><object x='1' width='1' height='4' visible='0'/>
                 <object name='floor' x='2' y='3' width='2' height='1'/></objectgroup>""", 0);
        MaskOptions shown = MaskOptions.shapesOrArt().onlyShapes(MapObject::isVisible);
        files.assertMask(drawn(0, 0, "##..", "##..", "##..", "####"));
        files.assertMask(
                map -> map.tileLayer("")
                        .toMask(shown.onlyShapes(shape -> !shape.type().equals("sensor"))),
                box(2, 3, 2, 1));
        files.assertMask(map -> map.tileLayer("").toMask(shown.onlyShapes(shape -> false)), Set.of());
        files.check(Down.NEGATIVE_Y, map -> {
            assertThat(map.tileShapes(1).get(2))
                    .extracting(MapObject::name, MapObject::x, MapObject::y)
                    .containsExactly("floor", 2.0, 0.0);
            assertThat(map.tileShapeProperties(1).getInt("grip", 0)).isEqualTo(2);
            assertThat(map.tileProperties(1).names()).isEmpty();
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"><polyline points='0,0 32,0'/>", "width='32'>", "width='32' height='0.8'>"})
    void aWallIsTwoPixelsThickByDefault(String object) throws IOException {
        files.map(2, 2, 16, "<objectgroup><object y='8' " + object + "</object></objectgroup>");
        files.check(map -> assertThat(where(16, 0, 1, 32, map.objectLayer("").toMask()::isSolid))
                .isEqualTo(box(16, 7, 1, 2)));
    }

    @Test
    void aClosedPolylineIsARingOfWalls() throws IOException {
        files.map(
                2,
                2,
                8,
                "<objectgroup><object x='1' y='1'><polyline points='0,0 4,0 4,4 0,4 0,0'/></object></objectgroup>");
        files.assertMask(drawn(0, 0, "######", "######", "##..##", "##..##", "######", "######"));
    }

    @Test
    void aTilesLinesTakeThePlaceOfItsArt() throws IOException {
        oneTile("<objectgroup><object y='16'><polyline points='0,0 16,-16'/></object></objectgroup>", 0);
        files.assertMask(where(-2, -2, 20, 20, (x, y) -> Line2D.ptSegDist(0, 16, 16, 0, x + 0.5, y + 0.5) < 1));
        oneTile("<objectgroup><object width='16' height='0.4'/></objectgroup>", 0);
        files.assertMask(box(-1, -1, 18, 2));
    }

    @Test
    void aSliverAtAnyAngleIsAWallAlongItsMiddle() throws IOException {
        for (int seed = 0; seed < Seeds.upTo(50); seed++) {
            Random random = new Random(seed * 7919L);
            double angle = random.nextDouble() * 360;
            double height = random.nextDouble();
            files.map(
                    1,
                    1,
                    8,
                    "<objectgroup><object width='12' height='%s' rotation='%s'/></objectgroup>"
                            .formatted(height, angle));
            double cos = Math.cos(Math.toRadians(angle));
            double sin = Math.sin(Math.toRadians(angle));
            files.assertMask(where(
                    -15,
                    -15,
                    30,
                    30,
                    (x, y) -> Line2D.ptSegDist(
                                    0,
                                    height / 2,
                                    12,
                                    height / 2,
                                    (x + 0.5) * cos + (y + 0.5) * sin,
                                    (y + 0.5) * cos - (x + 0.5) * sin)
                            < 1));
        }
    }

    @Test
    void aBentPolygonKeepsArmsThatPassBetweenPixelCentres() throws IOException {
        files.map(
                2,
                2,
                8,
                "<objectgroup><object x='2' y='2'>"
                        + "<polygon points='0,0 9,0 9,0.2 0.2,0.2 0.2,9 0,9'/></object></objectgroup>");
        Set<String> arms = box(1, 1, 11, 2);
        arms.addAll(box(1, 1, 2, 11));
        files.assertMask(arms);
    }

    @Test
    void aBentPolygonWithArmsOfAPixelIsOnlyFilled() throws IOException {
        files.map(
                2,
                2,
                8,
                "<objectgroup><object x='2' y='2'><polygon points='0,0 9,0 9,1 1,1 1,9 0,9'/></object></objectgroup>");
        Set<String> arms = box(2, 2, 9, 1);
        arms.addAll(box(2, 2, 1, 9));
        files.assertMask(arms);
    }

    private void oneTile(String shapes, long flips) throws IOException {
        files.map(
                1,
                1,
                4,
                "<tileset firstgid='1' tilewidth='4' tileheight='4'><image source='sheet.png'/><tile id='0'>" + shapes
                        + "</tile></tileset>" + layer("", flips | 1));
    }
}
