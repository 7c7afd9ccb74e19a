package io.github.tilebits.maps;

import static io.github.tilebits.maps.TiledTwins.D;
import static io.github.tilebits.maps.TiledTwins.H;
import static io.github.tilebits.maps.TiledTwins.V;
import static io.github.tilebits.maps.TiledTwins.assertMirrored;
import static io.github.tilebits.maps.TiledTwins.bounds;
import static io.github.tilebits.maps.TiledTwins.box;
import static io.github.tilebits.maps.TiledTwins.csv;
import static io.github.tilebits.maps.TiledTwins.layer;
import static io.github.tilebits.maps.TiledTwins.solid;
import static io.github.tilebits.maps.TiledTwins.where;
import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.GridLayout;
import io.github.tilebits.terrain.TileGrid;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Isometric, staggered, hexagonal and oblique maps, against the places that Tiled's renderers give. */
class TiledOrientationsTest {
    private static final long TURN_120 = 0x10000000L;
    private static final String ISOMETRIC =
            "orientation='isometric' width='3' height='2' tilewidth='16' tileheight='8'";
    private static final String BLOCK = "<tileset firstgid='1' name='set' tilewidth='4' tileheight='2' %s>"
            + "<image source='block.png' width='4' height='2'/></tileset>";

    private final TiledTwins files = new TiledTwins().image("block.png", "####", "####");

    /** A map's settings. Its tiles are 16 by 12 pixels, and it is 3 of them wide. */
    record Kind(String orientation, String axis, String index, int side, int skewX, int skewY, int rows) {
        String attributes() {
            return ("orientation='%s' staggeraxis='%s' staggerindex='%s' hexsidelength='%d' skewx='%d' skewy='%d'"
                            + " height='%d' width='3' tilewidth='16' tileheight='12'")
                    .formatted(orientation, axis, index, side, skewX, skewY, rows);
        }

        /** Where Tiled puts the bottom left corner of a cell's tile. */
        int[] foot(int x, int y) {
            if (orientation.equals("isometric")) {
                return new int[] {(x - y + rows - 1) * 8, (x + y) * 6 + 12};
            }
            if (orientation.equals("oblique")) {
                return new int[] {x * 16 + (y + 1) * skewX, (y + 1) * 12 + x * skewY};
            }
            int flat = orientation.equals("hexagonal") ? side : 0;
            int shifted = ((axis.equals("x") ? x : y) & 1) ^ (index.equals("even") ? 1 : 0);
            return axis.equals("x")
                    ? new int[] {x * (16 + flat) / 2, y * 12 + shifted * 6 + 12}
                    : new int[] {x * 16 + shifted * 8, y * (12 + flat) / 2 + 12};
        }

        int pictureBottom() {
            int bottom = 0;
            for (int x = 0; x < (orientation.equals("oblique") ? 4 : 3); x++) {
                bottom = Math.max(bottom, foot(x, rows - 1)[1]);
            }
            return bottom;
        }
    }

    static List<Kind> kinds() {
        List<Kind> kinds = new ArrayList<>();
        for (int rows = 3; rows <= 4; rows++) {
            kinds.add(new Kind("isometric", "y", "odd", 0, 0, 0, rows));
            kinds.add(new Kind("oblique", "y", "odd", 0, 5, 3, rows));
            kinds.add(new Kind("oblique", "y", "odd", 0, -5, -2, rows));
            for (String axis : List.of("x", "y")) {
                for (String index : List.of("odd", "even")) {
                    kinds.add(new Kind("staggered", axis, index, 6, 1, 1, rows));
                    kinds.add(new Kind("hexagonal", axis, index, 6, 1, 1, rows));
                }
            }
        }
        return kinds;
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void tilesStandWhereTiledDrawsThem(Kind kind) throws IOException {
        long[] gids = {1, 0, 1, 1, 1, 0, 0, 1, 1};
        String chunk = "<layer offsetx='3' offsety='-20'><data encoding='csv'>"
                + "<chunk x='-5' y='-3' width='3' height='3'>" + csv(gids) + "</chunk></data></layer>";
        for (boolean infinite : new boolean[] {false, true}) {
            String tiles = infinite ? chunk : layer("width='3' height='3' offsetx='3' offsety='-20'", gids);
            files.map(kind.attributes() + (infinite ? " infinite='1'" : ""), BLOCK.formatted("") + tiles);
            Set<String> expected = new TreeSet<>();
            for (int i = 0; i < gids.length; i++) {
                int[] foot = kind.foot(i % 3 - (infinite ? 5 : 0), i / 3 - (infinite ? 3 : 0));
                expected.addAll(box(foot[0] + 3, foot[1] - 22, gids[i] == 0 ? 0 : 4, 2));
            }
            assertMask(map -> map.tileLayers().get(0).toMask(), expected, kind.pictureBottom());
            files.check(map -> assertThat(bounds(map.tileLayers().get(0).toGrid()))
                    .containsExactly(infinite ? -5 : 0, infinite ? -3 : 0, 3, 3));
        }
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void theLayoutFindsTheTileUnderAPointWithYEitherWay(Kind kind) throws IOException {
        String tiles = "<layer><data encoding='csv'><chunk x='-1' y='-1' width='3' height='3'>"
                + csv(1, 2, 3, 4, H | 5, 6, 7, 8, 9) + "</chunk></data></layer>";
        files.map(kind.attributes() + " infinite='1'", BLOCK.formatted("") + tiles);
        for (Down down : Down.values()) {
            files.check(down, map -> {
                GridLayout layout = map.layout();
                TileLayer layer = map.tileLayers().get(0);
                TileGrid grid = layer.toGrid();
                assertThat(grid.cellWidth()).isEqualTo(kind.orientation.equals("isometric") ? 12 : 16);
                assertThat(grid.get(1, -1)).isEqualTo(3);
                boolean oblique = kind.orientation.equals("oblique");
                for (int i = 0; i < 9; i++) {
                    int[] foot = kind.foot(i % 3 - 1, i / 3 - 1);
                    double x = foot[0] + 8 - (oblique ? kind.skewX / 2.0 : 0);
                    double editorY = foot[1] - 6 + (oblique ? kind.skewY / 2.0 : 0);
                    double y = down == Down.POSITIVE_Y ? editorY : kind.pictureBottom() - editorY;
                    int tileX = layout.tileXAt(x, y);
                    int tileY = layout.tileYAt(x, y);
                    assertThat(grid.get(tileX, tileY)).isEqualTo(i + 1);
                    assertThat(layer.gidWithFlips(tileX, tileY)).isEqualTo((int) (i == 4 ? H | 5 : i + 1));
                    assertThat(layout.centerX(tileX, tileY)).isEqualTo(x);
                    assertThat(layout.centerY(tileX, tileY)).isEqualTo(y);
                }
            });
        }
    }

    @Test
    void hexagonalTilesAreFlippedAndThenTurnedAboutTheirCentres() throws IOException {
        List<String> rows = new ArrayList<>(Collections.nCopies(24, ".".repeat(24)));
        for (int y = 7; y < 12; y++) {
            rows.set(y, ".".repeat(17) + "#####..");
        }
        files.image("spot.png", rows.toArray(String[]::new));
        for (long flags = 0; flags < 1L << 32; flags += TURN_120) {
            files.map(
                    "orientation='hexagonal' hexsidelength='12' width='1' height='1' tilewidth='24' tileheight='24'",
                    "<tileset firstgid='1' tilewidth='24' tileheight='24'><image source='spot.png'/></tileset>"
                            + layer("", flags | 1)
                            + "<objectgroup><object gid='" + (flags | 1) + "' x='0' y='24'/></objectgroup>");
            double angle = Math.toRadians(((flags & D) == 0 ? 0 : 60) + ((flags & TURN_120) == 0 ? 0 : 120));
            int signX = (flags & H) == 0 ? 1 : -1;
            int signY = (flags & V) == 0 ? 1 : -1;
            Set<String> expected = where(0, 0, 24, 24, (x, y) -> {
                double u = signX * ((x - 11.5) * Math.cos(angle) + (y - 11.5) * Math.sin(angle));
                double v = signY * ((y - 11.5) * Math.cos(angle) - (x - 11.5) * Math.sin(angle));
                return u > 5 && u < 10 && v > -5 && v < 0;
            });
            assertMask(map -> map.tileLayers().get(0).toMask(), expected, 24);
            assertMask(map -> map.objectLayers().get(0).toMask(), expected, 24);
        }
    }

    @Test
    void isometricShapesLieOnTheGroundAndTurnInThePicture() throws IOException {
        files.map(ISOMETRIC, """
                <objectgroup name='all' offsetx='100' offsety='10'>
                 <object name='cell' x='16' y='8' width='8' height='8'/>
                 <object name='centre' x='20' y='12'><point/></object>
                 <object name='turned' x='8' y='0' rotation='90'><polyline points='0,0 8,0'/></object>
                 <object name='label' x='8' y='0' width='10' height='4'><text>Hi</text></object>
                </objectgroup>""");
        files.check(map -> {
            ObjectLayer all = map.objectLayer("all");
            assertThat(all.object("cell").points()).containsExactly(124, 22, 132, 26, 124, 30, 116, 26);
            assertThat(all.object("centre").points())
                    .containsExactly(
                            map.layout().centerX(2, 1) + 100, map.layout().centerY(2, 1) + 10);
            assertThat(all.object("turned").points()).containsExactly(124, 14, 120, 22);
            assertThat(all.object("label").points()).containsExactly(124, 14, 134, 14, 134, 18, 124, 18);
        });
        files.check(
                Down.NEGATIVE_Y,
                map -> assertThat(map.objectLayer("all").object("centre").points())
                        .containsExactly(124, 20 - 26));
        assertMask(
                map -> map.objectLayer("all")
                        .toMask(MaskOptions.shapes(), object -> object.name().equals("cell")),
                diamond(124, 26),
                20);
    }

    @ParameterizedTest
    @CsvSource({
        "isometric, unspecified, 22, 10",
        "isometric, bottomleft, 24, 10",
        "isometric, top, 22, 12",
        "staggered, unspecified, 16, 6",
        "hexagonal, unspecified, 16, 6",
        "oblique, unspecified, 20, 8"
    })
    void tileObjectsStandUpright(String orientation, String alignment, int left, int top) throws IOException {
        files.map(
                ISOMETRIC.replace("isometric", orientation) + " hexsidelength='4' skewx='4' skewy='2'",
                BLOCK.formatted("objectalignment='" + alignment + "'")
                        + "<objectgroup name='all'><object name='tree' gid='1' x='16' y='8'/></objectgroup>");
        files.check(map -> {
            assertThat(map.objectLayer("all").object("tree").points())
                    .containsExactly(left, top, left + 4, top, left + 4, top + 2, left, top + 2);
            assertThat(solid(map.objectLayer("all").toMask())).isEqualTo(box(left, top, 4, 2));
        });
    }

    @Test
    void obliqueShapesAreSkewedWithTheCells() throws IOException {
        files.map(
                ISOMETRIC.replace("isometric", "oblique") + " skewx='4' skewy='-2'",
                "<objectgroup name='all'><object name='cell' x='16' y='8' width='16' height='8'/></objectgroup>");
        files.check(map -> assertThat(map.objectLayer("all").object("cell").points())
                .containsExactly(20, 6, 36, 4, 40, 12, 24, 14));
    }

    @Test
    void shapesOnATilesetsIsometricGridLieAtTheFootOfThePicture() throws IOException {
        files.map(ISOMETRIC, """
                <tileset firstgid='1' tilewidth='16' tileheight='30'>
                 <grid orientation='isometric' width='16' height='8'/>
                 <tile id='0'><objectgroup><object x='0' y='0' width='8' height='8'/></objectgroup></tile>
                </tileset>""" + layer("", 0, 0, 0, 0, 0, 1));
        files.check(map -> assertThat(map.tileShapes(1).get(0).points()).containsExactly(8, 22, 16, 26, 8, 30, 0, 26));
        assertMask(map -> map.tileLayers().get(0).toMask(), diamond(24, 16), 20);
    }

    @ParameterizedTest
    @EnumSource(Down.class)
    void aWorldJoinsPicturesAndTellsInterlockingMapsApart(Down down) throws IOException {
        SmallLevels world = new SmallLevels()
                .put("block.png", "")
                .put(
                        "iso.tmx",
                        "<map " + ISOMETRIC + ">" + BLOCK.formatted("") + layer("", 1, 0, 0, 0, 0, 0) + "</map>")
                .put("a.world", """
                        {"maps":[{"fileName":"iso.tmx","x":0,"y":0},{"fileName":"iso.tmx","x":24,"y":12}]}""");
        LevelWorld<TiledFile> maps = TiledReader.of(world)
                .images(SmallLevels.OPAQUE_SHEET)
                .down(down)
                .readWorld("a.world");
        int sign = down == Down.POSITIVE_Y ? 1 : -1;
        Set<String> expected = box(8, sign > 0 ? 6 : -8, 4, 2);
        expected.addAll(box(32, sign > 0 ? 18 : -20, 4, 2));
        assertThat(solid(maps.toMask(map -> map.tileLayers().get(0).toMask()))).isEqualTo(expected);
        assertThat(maps.levelAt(32, sign * 12)).isSameAs(maps.levels().get(0));
        assertThat(maps.levelAt(38, sign * 16)).isSameAs(maps.levels().get(1));
        assertThat(maps.levelAt(1, sign)).isNull();
        assertRefused(() -> maps.toGrid(map -> map.tileLayers().get(0).toGrid()), "iso.tmx: it is isometric");
        assertRefused(() -> maps.toMask(map -> map.tileLayers().get(0).toGrid()), "iso.tmx: it is isometric");
        assertThatIllegalStateException().isThrownBy(maps::gaps).withMessageContaining("iso.tmx is isometric");
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "orientation='round', 'round'",
                "orientation='staggered' staggeraxis='z', staggeraxis",
                "orientation='hexagonal' staggerindex='both', staggerindex",
                "orientation='hexagonal' hexsidelength='-1', hexsidelength",
                "orientation='oblique' skewx='wide', skewx",
                "orientation='oblique' skewx='8' skewy='8', oblique",
                "orientation='oblique' skewx='4000000', world"
            })
    void badSettingsAreRefusedByName(String settings, String cause) throws IOException {
        files.map("width='2' height='2' tilewidth='8' tileheight='8' " + settings, "");
        for (String name : List.of("map.tmx", "map.tmj")) {
            assertThatIOException()
                    .isThrownBy(() -> files.read(name, Down.POSITIVE_Y))
                    .withMessageContainingAll(name, cause);
        }
    }

    /** The pixels of a cell of {@link #ISOMETRIC}. */
    private static Set<String> diamond(int centreX, int centreY) {
        return where(
                centreX - 8,
                centreY - 4,
                16,
                8,
                (x, y) -> Math.abs(x + 0.5 - centreX) + 2 * Math.abs(y + 0.5 - centreY) < 8);
    }

    private void assertMask(TiledTwins.Masker masker, Set<String> expected, int pictureBottom) throws IOException {
        files.check(map -> assertThat(solid(masker.of(map))).isEqualTo(expected));
        BitmapMask down = masker.of(files.read("map.tmx", Down.POSITIVE_Y));
        files.check(Down.NEGATIVE_Y, map -> assertMirrored(down, masker.of(map), pictureBottom));
    }
}
