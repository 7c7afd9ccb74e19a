package game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessFiles;
import com.badlogic.gdx.backends.headless.HeadlessNativesLoader;
import com.badlogic.gdx.backends.headless.mock.graphics.MockGraphics;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.maps.tiled.tiles.StaticTiledMapTile;
import com.badlogic.gdx.utils.Array;
import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Platform;
import io.github.tilebits.collide.Platforms;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.maps.MapObject;
import io.github.tilebits.maps.MaskImages;
import io.github.tilebits.maps.TiledFile;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.PixelRule;
import io.github.tilebits.terrain.TileGrid;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Proxy;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class GuideTest {
    @BeforeAll
    static void startHeadless() {
        HeadlessNativesLoader.load();
        Gdx.files = new HeadlessFiles();
        // TmxMapLoader makes textures, which need a GL that accepts every call.
        Gdx.graphics = new MockGraphics();
        Gdx.gl = (GL20) Proxy.newProxyInstance(
                GL20.class.getClassLoader(),
                new Class<?>[] {GL20.class},
                (gl, method, arguments) -> method.getReturnType() == int.class ? (Object) 0 : null);
    }

    @Test
    void aPixmapsLastRowIsAtYZero() {
        BitmapMask mask = GdxTerrain.maskOf(new Pixmap(Gdx.files.internal("art/ground.png")));

        assertEquals(256 + 136, mask.count());
        assertTrue(mask.isSolid(16, 0));
        assertFalse(mask.isSolid(16, 15));
    }

    @Test
    void aLayerKeepsItsCells() {
        StaticTiledMapTile tile = new StaticTiledMapTile(new TextureRegion());
        tile.setId(7);
        TiledMapTileLayer layer = new TiledMapTileLayer(3, 2, 16, 8);
        layer.setCell(2, 0, new TiledMapTileLayer.Cell().setTile(tile));

        assertEquals("...\n..7", GdxTerrain.gridOf(layer).toString(Down.NEGATIVE_Y));
        assertTrue(GdxTerrain.gridOf(layer).isSolidAt(47, 7));
    }

    @Test
    void theWallsAreTheTilesWithShapesAndYPointsUp() throws IOException {
        BitmapMask walls = GdxLevels.wallsOf("levels/ramp.tmx");

        assertEquals(7 * 256, walls.count());
        assertTrue(walls.isSolid(0, 0));
        assertFalse(walls.isSolid(0, 16));
    }

    @Test
    void theHeroFallsAndWalksUpTheRampOfALoadedMap() throws IOException {
        TiledFile map = GdxLevels.readMap("levels/ramp.tmx");
        MapObject start = map.objectLayer("Things").object("start");
        Hero hero = new Hero(map.tileLayer("Ground").toMask(), start.x(), start.y());

        for (int frame = 0; frame < 64; frame++) {
            hero.update(1 / 64f, 1, false);
        }

        assertEquals(26, start.y());
        assertEquals(63 / 16f, hero.position.x);
        assertEquals(2f, hero.position.y);
        assertTrue(hero.controller.isOnFloor());
    }

    @Test
    void libGdxsOwnMapGivesTheSameGridWithEveryFlipAndAnOffset() throws IOException {
        TiledMap loaded = new TmxMapLoader().load("levels/flips.tmx");
        TiledFile read = GdxLevels.readMap("levels/flips.tmx");

        TileGrid grid = GdxTerrain.gridOf((TiledMapTileLayer) loaded.getLayers().get("Ground"));

        TileGrid expected = read.tileLayer("Ground").toGrid();
        assertEquals(expected.toString(), grid.toString());
        assertEquals("1, -2", expected.minX() + ", " + expected.minY());
        assertEquals("1, -2", grid.minX() + ", " + grid.minY());
    }

    @Test
    void aGreyscaleImageKeepsItsBrightness() throws IOException {
        BufferedImage image = new BufferedImage(2, 1, BufferedImage.TYPE_BYTE_GRAY);
        image.getRaster().setSample(1, 0, 0, 255);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);

        BitmapMask dark = MaskImages.read(
                name -> new ByteArrayInputStream(png.toByteArray()),
                GdxLevels::decode,
                "grey.png",
                PixelRule.brightnessAtLeast(128).negate());

        assertTrue(dark.isSolid(0, 0));
        assertFalse(dark.isSolid(1, 0));
    }

    @Test
    void aMissingFileIsNamed() {
        IOException error = assertThrows(IOException.class, () -> GdxLevels.readMap("levels/gone.tmx"));

        assertEquals("levels/gone.tmx: there is no such file", error.getMessage());
    }

    @Test
    void aPlatformCarriesTheBodiesInAnArray() {
        BitmapMask deck = new BitmapMask(32, 4);
        deck.fillRect(0, 0, 32, 4);
        Platforms platforms = new Platforms();
        Platform lift = platforms.add(deck, 0, 0);
        Array<Body> bodies = Array.with(new Body(8, 4, 8, 16));

        PointProbeCollider.platformer(new BitmapMask(0, 0), Down.NEGATIVE_Y)
                .platforms(platforms)
                .build()
                .movePlatform(lift, 2, 5, bodies);

        assertEquals(10, bodies.first().x());
        assertEquals(9, bodies.first().y());
    }
}
