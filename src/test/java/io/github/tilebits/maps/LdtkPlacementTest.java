package io.github.tilebits.maps;

import static io.github.tilebits.maps.TiledTwins.assertMirrored;
import static io.github.tilebits.maps.TiledTwins.box;
import static io.github.tilebits.maps.TiledTwins.solid;
import static io.github.tilebits.maps.TiledTwins.where;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Cells and tiles lie where LDtk draws them. */
class LdtkPlacementTest {
    private final SmallLevels files = new SmallLevels();

    @Test
    void aLevelCutsOffItsLastCells() throws IOException {
        intGrid(24, 32, 0, "0,1,0,1");
        assertThat(level(Down.POSITIVE_Y).intGridLayer("L").toMask().count()).isEqualTo(256);
        intGrid(24, 20, 0, "0,1,0,1");
        assertThat(solid(worldMask(Down.POSITIVE_Y))).isEqualTo(box(16, 0, 8, 20));
        assertMirrored(worldMask(Down.POSITIVE_Y), worldMask(Down.NEGATIVE_Y), 0);
    }

    @Test
    void anIntGridKeepsItsOffsetInAGridAndAWorld() throws IOException {
        intGrid(32, 32, 16, "1,0,0,0");
        assertThat(solid(level(Down.POSITIVE_Y).intGrid("L"))).containsExactly("1:0");
        assertThat(solid(worldMask(Down.POSITIVE_Y))).isEqualTo(box(16, 0, 16, 16));
        LdtkProject project = LdtkProject.read(files, "p");
        assertThat(solid(project.worldOf(project.level("A")).toGrid(level -> level.intGrid("L"))))
                .containsExactly("1:0");
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 2, 2", "0, 1, 1, 2", "0, 3, 1, 1", "1, 0, 1, 1"})
    void aLargeTileTakesFourCells(double pivot, int flips, int column, int row) throws IOException {
        tile(true, 32, pivot, pivot, flips, 0);
        LdtkTileLayer layer = level(Down.POSITIVE_Y).tileLayer("L");
        assertThat(solid(layer.toGrid())).isEqualTo(box(column, row, 2, 2));
        assertThat(solid(layer.toMask(id -> true))).isEqualTo(box(16 * column, 16 * row, 32, 32));
    }

    @Test
    void aTileIsItsSquareUnderTheEditorsTransform() throws IOException {
        for (int seed = 0; seed < Seeds.upTo(100); seed++) {
            Random random = new Random(seed * 7919L);
            boolean byHand = seed % 2 == 0;
            int size = 16 * (1 + random.nextInt(3));
            double pivotX = random.nextInt(3) / 2.0;
            double pivotY = random.nextInt(3) / 2.0;
            int flips = random.nextInt(4);
            int offset = random.nextInt(41) - 20;
            tile(byHand, size, pivotX, pivotY, flips, offset);
            AffineTransform editor = AffineTransform.getTranslateInstance(
                    32 + offset + 16 * (pivotX + flips % 2), 32 + 16 * ((byHand ? pivotX : pivotY) + (flips >> 1)));
            editor.scale(flips % 2 == 0 ? 1 : -1, flips < 2 ? 1 : -1);
            Shape square = editor.createTransformedShape(
                    new Rectangle2D.Double(byHand ? -pivotX * size : 0, byHand ? -pivotY * size : 0, size, size));

            LdtkTileLayer layer = level(Down.POSITIVE_Y).tileLayer("L");
            assertThat(solid(layer.toMask(id -> true)))
                    .as("seed %d", seed)
                    .isEqualTo(where(0, 0, 80, 80, (x, y) -> square.contains(x + 0.5, y + 0.5)));
            assertThat(solid(layer.toGrid()))
                    .as("seed %d", seed)
                    .isEqualTo(where(0, 0, 5, 5, (x, y) -> square.contains(16 * x + 7.5, 16 * y + 7.5)));
            LdtkTileLayer up = level(Down.NEGATIVE_Y).tileLayer("L");
            assertMirrored(layer.toMask(id -> true), up.toMask(id -> true), 80);
            assertMirrored(layer.toGrid(), up.toGrid(), 5);
        }
    }

    private void intGrid(int width, int height, int offset, String cells) {
        files.put("p", """
                {"defs":{},"levels":[{"identifier":"A","pxWid":%d,"pxHei":%d,"layerInstances":[
                 {"__identifier":"L","__type":"IntGrid","__gridSize":16,"__cWid":2,"__cHei":2,
                  "__pxTotalOffsetX":%d,"intGridCsv":[%s]}]}]}""".formatted(width, height, offset, cells));
    }

    /** One tile in the middle of five cells by five. */
    private void tile(boolean byHand, int size, double pivotX, double pivotY, int flips, int offset) {
        files.put("p", """
                {"defs":{"tilesets":[{"uid":1,"tileGridSize":%d}],
                  "layers":[{"identifier":"L","tilePivotX":%s,"tilePivotY":%s}]},
                 "levels":[{"identifier":"A","pxWid":80,"pxHei":80,"layerInstances":[
                  {"__identifier":"L","__type":"%s","__gridSize":16,"__cWid":5,"__cHei":5,"__tilesetDefUid":1,
                   "__pxTotalOffsetX":%d,"%s":[{"px":[32,32],"f":%d,"t":0}]}]}]}""".formatted(
                        size,
                        pivotX,
                        pivotY,
                        byHand ? "Tiles" : "AutoLayer",
                        offset,
                        byHand ? "gridTiles" : "autoLayerTiles",
                        flips));
    }

    private LdtkLevel level(Down down) throws IOException {
        return LdtkProject.read(files, "p", down).level("A");
    }

    private BitmapMask worldMask(Down down) throws IOException {
        LdtkProject project = LdtkProject.read(files, "p", down);
        return project.worldOf(project.level("A")).toMask(level -> level.intGrid("L"));
    }
}
