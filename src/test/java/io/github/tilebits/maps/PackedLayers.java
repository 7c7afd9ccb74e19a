package io.github.tilebits.maps;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;

/** Tiled XML with compressed cells. */
final class PackedLayers {
    private PackedLayers() {}

    /** A map with one square layer of base64. */
    static String packedMap(int side, String compression, String base64) {
        return "<map width='1' height='1' tilewidth='1' tileheight='1'>" + packedLayer(side, compression, base64)
                + "</map>";
    }

    static String packedLayer(int side, String compression, String base64) {
        return ("<layer name='Ground' width='%1$d' height='%1$d'><data encoding='base64' compression='%2$s'>%3$s</data>"
                        + "</layer>")
                .formatted(side, compression, base64);
    }

    static String packedZeros(String compression, int cells) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "gzip" -> new GZIPOutputStream(packed);
            case "zlib" -> new DeflaterOutputStream(packed);
            default -> new ZstdOutputStream(packed);
        }) {
            byte[] zeros = new byte[4096];
            for (long left = 4L * cells; left > 0; left -= zeros.length) {
                out.write(zeros, 0, (int) Math.min(left, zeros.length));
            }
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }
}
