package io.github.tilebits.maps.internal;

import java.io.IOException;
import java.io.InputStream;

/**
 * Refuses the formats that not every platform can decode. An ahead-of-time compiler, such as TeaVM, finds their
 * libraries reachable only in a game that creates {@link All}.
 */
public class TiledFormats {
    public Node parseXml(InputStream bytes, Node document, ReadLimits limits) throws IOException {
        throw new IOException("it is not JSON, which is all that TiledReader.jsonOnly reads; save it as JSON");
    }

    InputStream openZstd(InputStream packed) throws IOException {
        throw new IOException("TiledReader.jsonOnly cannot unpack zstd; save the map with CSV, gzip or zlib");
    }

    /** Reads XML and Zstandard. */
    public static final class All extends TiledFormats {
        @Override
        public Node parseXml(InputStream bytes, Node document, ReadLimits limits) throws IOException {
            try {
                return XmlTreeParser.parse(bytes, document, limits);
            } catch (LinkageError e) {
                throw new IOException(
                        "reading XML needs the module java.xml, which is missing (--add-modules java.xml)", e);
            }
        }

        @Override
        InputStream openZstd(InputStream packed) throws IOException {
            try {
                return ZstdDecoder.open(packed);
            } catch (LinkageError e) {
                throw Messages.missingDependency(
                        "zstd", "com.github.luben:zstd-jni:1.6.0-1", "com.github.luben.zstd_jni", e);
            }
        }
    }
}
