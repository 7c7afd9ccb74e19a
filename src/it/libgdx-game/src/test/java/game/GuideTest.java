package game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessFiles;
import com.badlogic.gdx.backends.headless.HeadlessNativesLoader;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.tiles.StaticTiledMapTile;
import com.badlogic.gdx.utils.Array;
import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Platform;
import io.github.tilebits.collide.Platforms;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.maps.MapObject;
import io.github.tilebits.maps.TiledFile;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import java.io.IOException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class GuideTest {
    @BeforeAll
    static void startHeadless() {
        HeadlessNativesLoader.load();
        Gdx.files = new HeadlessFiles();
    }

    @Test
    void aPixmapsLastRowIsAtYZero() {
        BitmapMask mask = GdxLevels.maskOf(new Pixmap(Gdx.files.internal("art/ground.png")));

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

        assertEquals("...\n..7", GdxLevels.gridOf(layer).toString(Down.NEGATIVE_Y));
        assertTrue(GdxLevels.gridOf(layer).isSolidAt(47, 7));
    }

    @Test
    void theHeroFallsAndWalksUpTheRampOfALoadedMap() throws IOException {
        TiledFile map = GdxLevels.readMap("levels/ramp.tmx");
        MapObject start = map.objectLayer("Things").object("start");
        Hero hero = new Hero(map.tileLayer("Ground").toMask(), start.x(), start.y());
        hero.velocity.x = 4;

        for (int frame = 0; frame < 56; frame++) {
            hero.update(1 / 64f);
        }

        assertEquals(26, start.y());
        assertEquals(3.75f, hero.position.x);
        assertEquals(2f, hero.position.y);
        assertTrue(hero.body.isOnFloor());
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
