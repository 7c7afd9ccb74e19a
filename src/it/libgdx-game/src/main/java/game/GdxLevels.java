package game;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.StreamUtils;
import io.github.tilebits.maps.ArgbImage;
import io.github.tilebits.maps.MaskOptions;
import io.github.tilebits.maps.TiledFile;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import java.io.IOException;
import java.io.InputStream;

/** Reads level files through libGDX's files and images. It does not compile with GWT. */
final class GdxLevels {
    private GdxLevels() {}

    static BitmapMask wallsOf(String name) throws IOException {
        return TiledFile.read(GdxLevels::open, name, Down.NEGATIVE_Y)
                .tileLayer("Ground")
                .toMask(MaskOptions.shapes());
    }

    static InputStream open(String name) {
        FileHandle file = Gdx.files.internal(name);
        return file.exists() ? file.read() : null;
    }

    static TiledFile readMap(String name) throws IOException {
        return TiledFile.read(GdxLevels::open, GdxLevels::decode, name, Down.NEGATIVE_Y);
    }

    static ArgbImage decode(InputStream stream) throws IOException {
        byte[] bytes = StreamUtils.copyStreamToByteArray(stream);
        try {
            Pixmap pixmap = new Pixmap(bytes, 0, bytes.length);
            int[] rgba = GdxTerrain.rgbaOf(pixmap);
            if (pixmap.getFormat() == Pixmap.Format.Alpha) {
                // libGDX loads a greyscale file as if its grey were alpha.
                for (int i = 0; i < rgba.length; i++) {
                    rgba[i] = (rgba[i] & 0xFF) * 0x01010100 | 0xFF;
                }
            }
            ArgbImage image = ArgbImage.fromRgba(rgba, pixmap.getWidth(), pixmap.getHeight());
            pixmap.dispose();
            return image;
        } catch (GdxRuntimeException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
