package io.github.tilebits.maps;

import static io.github.tilebits.maps.TiledTwins.assertMirrored;
import static io.github.tilebits.maps.TiledTwins.drawn;
import static io.github.tilebits.maps.TiledTwins.solid;
import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.TileRule;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** References, neighbours, tags, groups and tiles, and files that are old or odd. */
class LdtkFeaturesTest {
    private final SmallLevels files = new SmallLevels().put("b.ldtk", """
            {"jsonVersion":"1.5.3","toc":[{"identifier":"Sign","instancesData":[{"fields":{"data":["hello"]}}]}],
             "defs":{"tilesets":[{"uid":3,"tileGridSize":2,"enumTags":[{"enumValueId":"Solid","tileIds":[0,6]}]}],
              "layers":[{"identifier":"Ground","intGridValuesGroups":[{"uid":1,"identifier":"walls"}],
               "intGridValues":[{"value":1,"groupUid":1},{"value":2,"groupUid":0},{"value":3,"groupUid":1}]}]},
             "levels":[
              {"identifier":"Hall","iid":"h","pxWid":6,"pxHei":4,
               "__neighbours":[{"levelIid":"y","dir":"e"},{"levelIid":"c","dir":"<"}],"layerInstances":[
               {"__identifier":"Things","__type":"Entities","__gridSize":2,"__pxTotalOffsetX":1,"entityInstances":[
                {"__identifier":"Lever","iid":"l","__tags":["usable","metal"],"__pivot":[0,0],"px":[0,0],
                 "width":2,"height":2,"fieldInstances":[{"__identifier":"opens","__type":"EntityRef",
                  "__value":{"entityIid":"d","levelIid":"y"}}]}]},
               {"__identifier":"Ground","__type":"IntGrid","__gridSize":2,"__cWid":3,"__cHei":2,
                "__pxTotalOffsetX":1,"__pxTotalOffsetY":1,"intGridCsv":[1,2,3,0,0,0]}]},
              {"identifier":"Yard","iid":"y","worldX":6,"pxWid":6,"pxHei":3,"layerInstances":[
               {"__identifier":"Things","__type":"Entities","__gridSize":2,"entityInstances":[
                {"__identifier":"Door","iid":"d","__pivot":[0,0],"px":[5000000,0],"width":2,"height":2}]},
               {"__identifier":"Art","__type":"Tiles","__gridSize":2,"__cWid":3,"__cHei":2,"__tilesetDefUid":3,
                "__pxTotalOffsetX":1,"autoLayerTiles":[],"gridTiles":[{"px":[0,0],"t":0,"d":[0]},
                 {"px":[0,0],"t":1},{"px":["3",2],"t":"6"},{"px":[-8,0],"t":6}]}]},
              {"identifier":"Cellar","iid":"c","worldDepth":-1,"pxWid":6,"pxHei":4,"externalRelPath":"gone.ldtkl"}]}
            """);

    @Test
    void referencesAndNeighboursLeadToLevelsAndEntities() throws IOException {
        LdtkProject project = read();
        LdtkLevel hall = project.level("Hall");
        MapProperties opens = hall.entity("l").properties().getMembers("opens");
        MapObject door = project.levelWithIid(opens.getString("levelIid", "")).entity(opens.getString("entityIid", ""));
        assertThat(door).extracting(MapObject::type, MapObject::x).containsExactly("Door", 5e6);
        assertThat(hall.entity("l").tags()).containsExactly("usable", "metal");
        assertThat(hall.neighbours()).extracting(LdtkLevel::depth).containsExactly(0, -1);
        assertThat(hall.neighbours("e")).extracting(LdtkLevel::iid).containsExactly("y");
        assertThat(project.worldOf(hall).levels()).extracting(LdtkLevel::name).containsExactly("Hall", "Yard");
        assertRefused(() -> hall.neighbours("east"), "direction");
        assertRefused(() -> read().worldOf(hall), "of this project");
    }

    @Test
    void aMaskOfAnIntGridMovesWithTheEntities() throws IOException {
        LdtkLevel hall = read().level("Hall");
        IntGridLayer ground = hall.intGridLayer("Ground");
        assertThat(ground.groupNames()).containsExactly("walls");
        assertThat(solid(ground.toMask(ground.valuesIn("walls")))).isEqualTo(drawn(1, 1, "##..#", "##..#"));
        assertThat(hall.entity("l").x()).isEqualTo(1);
        assertMirrored(
                ground.toMask(), readUp().level("Hall").intGridLayer("Ground").toMask(), 4);
        assertRefused(() -> ground.valuesIn("wall"), "'walls'");
    }

    @Test
    void aTaggedTileCountsUnderAnother() throws IOException {
        LdtkTileLayer art = read().level("Yard").tileLayer("Art");
        TileRule tagged = art.tilesWith("Solid");
        assertThat(art.tagNames()).containsExactly("Solid");
        assertThat(art.toGrid()).hasToString(".2.\n..7");
        assertThat(art.toGrid(tagged)).hasToString(".#.\n..7");
        assertThat(solid(art.toMask(tagged))).isEqualTo(drawn(1, 0, "##...", "##...", "...##"));
        LdtkTileLayer up = readUp().level("Yard").tileLayer("Art");
        assertMirrored(art.toMask(tagged), up.toMask(tagged), 3);
        assertMirrored(art.toGrid(), up.toGrid(), 2);
        assertThat(List.of(up.offsetX(), up.offsetY())).containsExactly(1.0, 0.0);
    }

    @Test
    void aMissingLevelFailsOnlyWhenItIsEntered() throws IOException {
        LdtkProject project = read();
        LdtkLevel cellar = project.level("Cellar");
        assertThat(project.missingFiles()).containsExactly("gone.ldtkl");
        assertThatIllegalStateException().isThrownBy(cellar::entities).withMessageContaining("gone.ldtkl");
        assertThatIOException()
                .isThrownBy(() -> project.worldOf(cellar).toGrid(level -> level.intGrid("Ground")))
                .withMessageContaining("gone.ldtkl");
    }

    @Test
    void beforeVersion1AValueIsItsPosition() throws IOException {
        files.replace("a.ldtk", "\"value\":2,", "").replace("a.ldtk", "\"value\":1,", "");
        assertThat(LdtkProject.read(files, "a.ldtk")
                        .level("Cave")
                        .intGridLayer("Ground")
                        .valueNames())
                .hasToString("{1=water, 2=wall}");
    }

    @Test
    void anOlderFormatIsNamed() {
        files.replace("b.ldtk", "1.5.3", "0.7.2")
                .replace("b.ldtk", "\"intGridCsv\":[1,2,3,0,0,0]", "\"intGrid\":[{\"coordId\":0,\"v\":0}]");
        assertThatIOException().isThrownBy(this::read).withMessageContaining("from LDtk '0.7.2'");
    }

    private LdtkProject read() throws IOException {
        return LdtkProject.read(files, "b.ldtk");
    }

    private LdtkProject readUp() throws IOException {
        return LdtkProject.read(files, "b.ldtk", Down.NEGATIVE_Y);
    }
}
