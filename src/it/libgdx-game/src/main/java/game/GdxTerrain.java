package game;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.PixelRule;
import io.github.tilebits.terrain.TileGrid;

/** From libGDX's own images and maps to terrain with y up. It uses nothing that GWT lacks. */
final class GdxTerrain {
    private GdxTerrain() {}

    static int[] rgbaOf(Pixmap pixmap) {
        int[] rgba = new int[pixmap.getWidth() * pixmap.getHeight()];
        for (int i = 0; i < rgba.length; i++) {
            rgba[i] = pixmap.getPixel(i % pixmap.getWidth(), i / pixmap.getWidth());
        }
        return rgba;
    }

    static BitmapMask maskOf(Pixmap pixmap) {
        PixelRule opaque = PixelRule.alphaAtLeast(128);
        return BitmapMask.fromRgba(rgbaOf(pixmap), pixmap.getWidth(), pixmap.getHeight(), opaque, Down.NEGATIVE_Y);
    }

    static TileGrid gridOf(TiledMapTileLayer layer) {
        int width = layer.getTileWidth();
        int height = layer.getTileHeight();
        int left = Math.round(layer.getRenderOffsetX() / width);
        int bottom = -Math.round(layer.getRenderOffsetY() / height);
        TileGrid grid = new TileGrid(left, bottom, layer.getWidth(), layer.getHeight(), width, height);
        for (int y = 0; y < layer.getHeight(); y++) {
            for (int x = 0; x < layer.getWidth(); x++) {
                TiledMapTileLayer.Cell cell = layer.getCell(x, y);
                if (cell != null && cell.getTile() != null) {
                    grid.set(left + x, bottom + y, cell.getTile().getId());
                }
            }
        }
        return grid;
    }
}
