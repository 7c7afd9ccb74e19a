package io.github.tilebits.maps;

import static io.github.tilebits.maps.TiledTwins.assertMirrored;
import static io.github.tilebits.maps.TiledTwins.box;
import static io.github.tilebits.maps.TiledTwins.layer;
import static io.github.tilebits.maps.TiledTwins.solid;
import static io.github.tilebits.maps.TiledTwins.where;
import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.support.PublicData;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.TileGrid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelWorldTest {
    private static final String PATTERNS = """
            {"patterns":[{"regexp":"room_(-?[0-9]+)_([0-9]+)[.]tmx","multiplierX":16,"multiplierY":8,"offsetY":4}]}""";

    private final SmallLevels files = new SmallLevels();

    @ParameterizedTest
    @EnumSource(Down.class)
    void eachPixelOfAWorldIsThatOfTheMapsOverIt(Down down) throws IOException {
        Random random = new Random(5);
        for (int round = 0; round < 40; round++) {
            int step = round % 2 == 0 ? 2 : 1;
            Set<String> expected = new TreeSet<>();
            Set<String> inside = new TreeSet<>();
            List<String> entries = new ArrayList<>();
            for (int i = 0; i < 3; i++) {
                int x = step * (random.nextInt(60) - 30);
                int y = step * (random.nextInt(10) - 5);
                int width = 1 + random.nextInt(70);
                int height = 1 + random.nextInt(3);
                long[] gids = random.longs((long) width * height, 0, round % 5 == 0 ? 200 : 3)
                        .toArray();
                files.put("w/" + i, map(width, height, 2, gids));
                entries.add("{\"fileName\":\"%d\",\"x\":%d,\"y\":%d}".formatted(i, x, y));
                for (int pixel = 0; pixel < 4 * gids.length; pixel++) {
                    int column = pixel % (2 * width);
                    int row = pixel / (2 * width);
                    String place = (x + column) + ":" + (down == Down.POSITIVE_Y ? y + row : -1 - y - row);
                    inside.add(place);
                    if (gids[(row / 2) * width + column / 2] != 0) {
                        expected.add(place);
                    }
                }
            }
            files.put("w/all.world", "{\"maps\":" + entries + "}");
            LevelWorld<TiledFile> world = TiledReader.of(files).down(down).readWorld("w/all.world");
            BitmapMask mask = world.toMask(LevelWorldTest::ground);
            assertThat(solid(mask)).isEqualTo(expected);
            Set<String> gaps = pixels(mask, (x, y) -> !inside.contains(x + ":" + y));
            assertThat(solid(world.gaps())).isEqualTo(gaps);
            assertThat(pixels(mask, (x, y) -> world.levelAt(x, y) == null)).isEqualTo(gaps);
            if (step == 2) {
                assertThat(pixels(mask, world.toGrid(LevelWorldTest::ground)::isSolidAt))
                        .isEqualTo(expected);
                expected.addAll(gaps);
                assertThat(pixels(mask, world.toGrid(LevelWorldTest::ground, 9)::isSolidAt))
                        .isEqualTo(expected);
            }
        }
    }

    @Test
    void aBodyWalksFromRoomToRoom(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("all.world"), PATTERNS);
        for (String name : List.of("room_-1_0.tmx", "room_0_0.tmx", "room_1_0.tmx", "other.tmx")) {
            Files.writeString(folder.resolve(name), map(2, 2, 8, 0, 0, 1, 1));
        }
        LevelWorld<TiledFile> world = TiledReader.of(folder).readWorld("all.world");
        PointProbeCollider collider = PointProbeCollider.platformer(
                        world.toMask(LevelWorldTest::ground), Down.POSITIVE_Y)
                .build();
        Body body = new Body(-16, 4, 8, 8);
        for (int i = 0; i < 40; i++) {
            collider.move(body, 1, 1);
        }
        assertThat(List.of(body.x(), body.y())).containsExactly(24.0, 4.0);
        assertThat(world.levelAt(body.x(), body.y()))
                .extracting(TiledFile::name)
                .isEqualTo("room_1_0.tmx");
        assertRefused(() -> world.toGrid(LevelWorldTest::ground), "at (-16, 4), is out of line");
        assertRefused(() -> world.toGrid(map -> null), "no level has a grid");
        assertRefused(
                () -> world.toMask(map -> map.tileLayer("Grund").toGrid()), "room_-1_0.tmx: there is no tile layer");
    }

    @Test
    void patternsNeedTheNamesOfTheFiles() throws IOException {
        files.put("w/all.world", PATTERNS).put("w/room_2_3.tmx", map(1, 1, 8, 1));
        TiledReader reader = TiledReader.of(files);
        assertThatIOException()
                .isThrownBy(() -> reader.readWorld("w/all.world"))
                .withMessageContaining("pass their names");
        assertThatIOException()
                .isThrownBy(() -> reader.readWorld("w/all.world", List.of("a")))
                .withMessageContaining("no file beside it");
        assertThatIOException()
                .isThrownBy(() ->
                        reader.readWorld("w/all.world", List.of("room_1_1.tmx")).toMask(LevelWorldTest::ground))
                .withMessageContaining("w/room_1_1.tmx: there is no");
        assertThat(reader.readWorld("w/all.world", List.of("room_2_3.tmx"))
                        .levels()
                        .get(0))
                .extracting(TiledFile::worldX, TiledFile::worldY)
                .containsExactly(32, 28);
    }

    @Test
    void whatOverhangsItsMapStays() throws IOException {
        files.put("all.world", "{\"maps\":[{\"fileName\":\"a.tmx\",\"x\":8}]}");
        TiledReader reader = TiledReader.of(files).images(SmallLevels.OPAQUE_SHEET);
        LevelWorld<TiledFile> world = reader.readWorld("all.world");
        assertThat(solid(world.toMask(map -> map.tileLayer("Far").toMask()))).isEqualTo(box(-8, 0, 8, 8));
        assertThat(world.toGrid(map -> map.tileLayer("Far").toGrid(), 9)).hasToString("#9...\n99...");
        files.replace("a.tmx", "<map ", "<map infinite=\"1\" ");
        assertThat(reader.readWorld("all.world")
                        .toGrid(map -> map.tileLayer("Far").toGrid()))
                .hasToString("#....\n.....");
    }

    @Test
    void aMissingMapFailsOnlyWhatNeedsIt() throws IOException {
        files.put("m", map(1, 1, 8, 1)).put("all.world", """
                {"maps":[{"fileName":"m"},{"fileName":"gone","x":8,"width":16,"height":8}]}""");
        LevelWorld<TiledFile> world = TiledReader.of(files).readWorld("all.world");
        assertThat(ground(world.levels().get(0))).hasToString("#");
        assertThat(world.levelAt(23, 7)).extracting(TiledFile::name).isEqualTo("gone");
        assertThat(world.toGrid(map -> map.missingFiles().contains(map.name()) ? null : ground(map)))
                .hasToString("#..");
        assertThatIOException()
                .isThrownBy(() -> world.toMask(LevelWorldTest::ground))
                .withMessageContaining("gone: there is no such file");
    }

    @Test
    void aGridHoldsTheLimitOfCellsAndNoMore() throws IOException {
        files.put("m", map(1, 1, 1, 1)).put("all.world", """
                {"maps":[{"fileName":"m"},{"fileName":"m","x":4095,"y":2047}]}""");
        assertThat(TiledReader.of(files)
                        .readWorld("all.world")
                        .toGrid(LevelWorldTest::ground)
                        .isSolid(4095, 2047))
                .isTrue();
        files.replace("all.world", "2047", "2048");
        assertRefused(
                () -> TiledReader.of(files).readWorld("all.world").toGrid(LevelWorldTest::ground),
                "limit of 8388608 cells");
    }

    @Test
    void roomsFarApartFitAMaskAndNotAGrid() throws IOException {
        files.put("m", map(1, 1, 8, 1)).put("all.world", """
                {"maps":[{"fileName":"m"},{"fileName":"m","x":4000000,"y":-4000000}]}""");
        LevelWorld<TiledFile> world = TiledReader.of(files).readWorld("all.world");
        assertThat(world.toMask(LevelWorldTest::ground).count()).isEqualTo(128);
        assertRefused(() -> world.toGrid(LevelWorldTest::ground), "limit of 8388608 cells");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Typical_2D_platformer_example", "Typical_TopDown_example"})
    void aSampleProjectIsOneTerrain(String name) throws IOException {
        Path file = PublicData.path("ldtk/" + name + ".ldtk");
        LdtkProject project = LdtkProject.read(file);
        LevelWorld<LdtkLevel> world = project.worldOf(project.levels().get(0));
        TileGrid grid = world.toGrid(level -> level.intGrid("Collisions"));
        for (LdtkLevel level : project.levels()) {
            TileGrid own = level.intGrid("Collisions");
            own.forEachTileIn(
                    0,
                    0,
                    level.widthPixels(),
                    level.heightPixels(),
                    (x, y) -> assertThat(grid.get(x + level.worldX() / 16, y + level.worldY() / 16))
                            .isEqualTo(own.get(x, y)));
            assertThat(level.neighbours())
                    .isNotEmpty()
                    .allMatch(other -> other.neighbours().contains(level));
        }
        LdtkProject up = LdtkProject.read(file, Down.NEGATIVE_Y);
        assertMirrored(grid, up.worldOf(up.levels().get(0)).toGrid(level -> level.intGrid("Collisions")), 0);
    }

    private static Set<String> pixels(BitmapMask within, BiPredicate<Integer, Integer> rule) {
        return where(within.minX(), within.minY(), within.width(), within.height(), rule);
    }

    private static TileGrid ground(TiledFile map) {
        return map.tileLayer("Ground").toGrid();
    }

    private static String map(int width, int height, int tileSize, long... gids) {
        return "<map width='%d' height='%d' tilewidth='%d' tileheight='%d'>%s</map>"
                .formatted(width, height, tileSize, tileSize, layer("name='Ground'", gids));
    }
}
