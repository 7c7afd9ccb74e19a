package io.github.tilebits.maps;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.tilebits.support.PublicData;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.TileGrid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LdtkProjectTest {
    private final SmallLevels files = new SmallLevels();

    @Test
    void idsAreTheValuesWhateverTheOrderOfTheirDefinitions() throws IOException {
        IntGridLayer layer = LdtkProject.read(files, "a.ldtk").level("Cave").intGridLayer("Ground");
        assertThat(ids(layer.toGrid())).containsExactly(0, 1, 2, 1, 0, 0);
        assertThat(layer.valueNames()).hasToString("{1=wall, 2=water}");
        assertThat(layer.value("water")).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"LinearHorizontal, 40, 0", "LinearVertical, 0, 8", "GridVania, -1, -1"})
    void eachWorldHasItsOwnLayout(String layout, int x, int y) throws IOException {
        LdtkProject project = LdtkProject.read(files.replace("a.ldtk", "LinearHorizontal", layout), "a.ldtk");
        assertThat(project.level("Over", "Cave"))
                .extracting(LdtkLevel::worldX, LdtkLevel::worldY)
                .containsExactly(x, y);
        assertThat(project.level("Under", "Cave"))
                .extracting(LdtkLevel::worldX, LdtkLevel::worldY)
                .containsExactly(-64, 32);
    }

    @Test
    void entitiesHaveTheirPivotOffsetAndFields() throws IOException {
        LdtkLevel level = LdtkProject.read(files, "a.ldtk").level("Cave");
        assertThat(level.properties().getBoolean("dark", false)).isTrue();
        MapObject player = level.entities().get(0);
        assertThat(List.of(player.x(), player.y(), player.anchorX(), player.anchorY()))
                .containsExactly(11.0, 4.0, 13.0, 10.0);
        assertThat(player.properties())
                .hasToString("{lives=3.0, bag=[key, rope], goal={cx=2.0, cy=0.0, x=21.0, y=6.0}}");
    }

    @Test
    void yUpFlipsEverythingAboutWholeCells() throws IOException {
        LdtkLevel level = LdtkProject.read(files, "a.ldtk", Down.NEGATIVE_Y).level("Under", "Cave");
        assertThat(List.of(level.heightPixels(), level.worldY())).containsExactly(16, -48);
        assertThat(ids(level.intGrid("Ground"))).containsExactly(1, 0, 0, 0, 1, 2);
        assertThat(level.entities().get(0).y()).isEqualTo(6);
        assertThat(level.entities().get(0).properties().getMembers("goal"))
                .hasToString("{cx=2.0, cy=1.0, x=21.0, y=10.0}");
    }

    @Test
    void aPointKeepsItsPlaceWhenItsGridDoesNotDivideTheHeight() throws IOException {
        files.replace("parts/cave.ldtkl", "\"Entities\",\"__gridSize\":8", "\"Entities\",\"__gridSize\":10");
        LdtkLevel level = LdtkProject.read(files, "a.ldtk", Down.NEGATIVE_Y).level("Cave");
        assertThat(level.entities().get(0).properties().getMembers("goal"))
                .hasToString("{cx=2.0, cy=1.0, x=26.0, y=9.0}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SeparateLevelFiles",
                "Typical_TopDown_example",
                "Typical_2D_platformer_example",
                "Test_file_for_API_showing_all_features"
            })
    void publicProjectsMatchAPlainReading(String name) throws IOException {
        Path path = PublicData.path("ldtk/" + name + ".ldtk");
        List<JsonObject> expected = objects(parse(path), "levels");
        objects(parse(path), "worlds").forEach(world -> expected.addAll(objects(world, "levels")));
        for (Down down : List.of(Down.POSITIVE_Y, Down.NEGATIVE_Y)) {
            List<LdtkLevel> levels = LdtkProject.read(path, down).levels();
            assertThat(levels).isNotEmpty().hasSameSizeAs(expected);
            for (int i = 0; i < levels.size(); i++) {
                JsonElement external = expected.get(i).get("externalRelPath");
                JsonObject json =
                        external.isJsonNull() ? expected.get(i) : parse(path.resolveSibling(external.getAsString()));
                compare(levels.get(i), json, down == Down.NEGATIVE_Y);
            }
        }
    }

    private static void compare(LdtkLevel level, JsonObject json, boolean up) {
        assertThat(level.name()).isEqualTo(json.get("identifier").getAsString());
        if (number(json, "worldX") != -1) {
            assertThat(level.worldX()).isEqualTo(number(json, "worldX"));
            assertThat(up ? -level.worldY() - level.heightPixels() : level.worldY())
                    .isEqualTo(number(json, "worldY"));
        }
        compareFields(level.properties(), json);
        int entities = 0;
        for (JsonObject layer : objects(json, "layerInstances")) {
            if (layer.get("__type").getAsString().equals("IntGrid")) {
                TileGrid grid = level.intGrid(layer.get("__identifier").getAsString());
                JsonArray cells = layer.getAsJsonArray("intGridCsv");
                int columns = number(layer, "__cWid");
                int lastRow = level.heightPixels() / number(layer, "__gridSize") - 1;
                for (int i = 0; i < cells.size(); i++) {
                    assertThat(grid.get(i % columns, up ? lastRow - i / columns : i / columns))
                            .isEqualTo(cells.get(i).getAsInt());
                }
            }
            for (JsonObject entity : objects(layer, "entityInstances")) {
                MapObject read = level.entities().get(entities++);
                double left = edge(entity, 0, "width") + number(layer, "__pxTotalOffsetX");
                double top = edge(entity, 1, "height") + number(layer, "__pxTotalOffsetY");
                assertThat(read.type()).isEqualTo(entity.get("__identifier").getAsString());
                assertThat(read.x()).isEqualTo(left);
                assertThat(read.y()).isEqualTo(up ? level.heightPixels() - top - number(entity, "height") : top);
                compareFields(read.properties(), entity);
            }
        }
        assertThat(level.entities()).hasSize(entities);
    }

    private static void compareFields(MapProperties read, JsonObject owner) {
        for (JsonObject field : objects(owner, "fieldInstances")) {
            String name = field.get("__identifier").getAsString();
            JsonElement value = field.get("__value");
            if (value.isJsonArray()) {
                assertThat(read.getList(name)).hasSize(value.getAsJsonArray().size());
            } else if (value.isJsonObject()) {
                Set<String> members = new HashSet<>(value.getAsJsonObject().keySet());
                if (members.contains("cx")) {
                    members.addAll(List.of("x", "y"));
                }
                assertThat(read.getMembers(name).names()).isEqualTo(members);
            } else {
                assertThat(read.get(name)).isEqualTo(new Gson().fromJson(value, Object.class));
            }
        }
    }

    private static double edge(JsonObject entity, int axis, String size) {
        return entity.getAsJsonArray("px").get(axis).getAsDouble()
                - entity.getAsJsonArray("__pivot").get(axis).getAsDouble() * number(entity, size);
    }

    private static int number(JsonObject owner, String key) {
        return owner.get(key).getAsInt();
    }

    private static JsonObject parse(Path path) throws IOException {
        return JsonParser.parseString(Files.readString(path)).getAsJsonObject();
    }

    private static List<JsonObject> objects(JsonObject owner, String key) {
        List<JsonObject> objects = new ArrayList<>();
        if (owner.has(key)) {
            owner.getAsJsonArray(key).forEach(item -> objects.add(item.getAsJsonObject()));
        }
        return objects;
    }

    private static int[] ids(TileGrid grid) {
        int[] ids = new int[6];
        Arrays.setAll(ids, i -> grid.get(i % 3, i / 3));
        return ids;
    }
}
