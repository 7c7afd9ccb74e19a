package game;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.StreamUtils;
import io.github.tilebits.maps.ArgbImage;
import io.github.tilebits.maps.TiledFile;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.PixelRule;
import io.github.tilebits.terrain.TileGrid;
import java.io.IOException;
import java.io.InputStream;

/** From libGDX's files, images and maps to terrain with y up. */
final class GdxLevels {
    private GdxLevels() {}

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
        TileGrid grid =
                new TileGrid(0, 0, layer.getWidth(), layer.getHeight(), layer.getTileWidth(), layer.getTileHeight());
        for (int y = 0; y < layer.getHeight(); y++) {
            for (int x = 0; x < layer.getWidth(); x++) {
                TiledMapTileLayer.Cell cell = layer.getCell(x, y);
                grid.set(
                        x,
                        y,
                        cell == null || cell.getTile() == null
                                ? 0
                                : cell.getTile().getId());
            }
        }
        return grid;
    }

    static TiledFile readMap(String name) throws IOException {
        return TiledFile.read(GdxLevels::open, GdxLevels::decode, name, Down.NEGATIVE_Y);
    }

    static InputStream open(String name) {
        FileHandle file = Gdx.files.internal(name);
        return file.exists() ? file.read() : null;
    }

    static ArgbImage decode(InputStream stream) throws IOException {
        byte[] bytes = StreamUtils.copyStreamToByteArray(stream);
        try {
            Pixmap pixmap = new Pixmap(bytes, 0, bytes.length);
            ArgbImage image = ArgbImage.fromRgba(rgbaOf(pixmap), pixmap.getWidth(), pixmap.getHeight());
            pixmap.dispose();
            return image;
        } catch (GdxRuntimeException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
