package io.github.tilebits.maps.internal;

import java.io.IOException;
import java.io.InputStream;

/**
 * The formats that not every platform can decode. They are behind an interface so that an ahead-of-time compiler, such
 * as TeaVM, finds their libraries reachable only in a game that creates {@link All}.
 */
public interface TiledFormats {
    Node parseXml(InputStream bytes, ReadLimits limits) throws IOException;

    InputStream openZstd(InputStream packed) throws IOException;

    /** XML and Zstandard. */
    final class All implements TiledFormats {
        @Override
        public Node parseXml(InputStream bytes, ReadLimits limits) throws IOException {
            try {
                return XmlTreeParser.parse(bytes, limits);
            } catch (LinkageError e) {
                throw new IOException(
                        "reading XML needs the module java.xml, which is missing (--add-modules java.xml)", e);
            }
        }

        @Override
        public InputStream openZstd(InputStream packed) throws IOException {
            try {
                return ZstdDecoder.open(packed);
            } catch (LinkageError e) {
                throw Messages.missingDependency(
                        "zstd", "com.github.luben:zstd-jni:1.6.0-1", "com.github.luben.zstd_jni", e);
            }
        }
    }

    /** Refuses both. */
    final class JsonOnly implements TiledFormats {
        @Override
        public Node parseXml(InputStream bytes, ReadLimits limits) throws IOException {
            throw new IOException("it is not JSON, which is all that TiledReader.jsonOnly reads; save it as JSON");
        }

        @Override
        public InputStream openZstd(InputStream packed) throws IOException {
            throw new IOException("TiledReader.jsonOnly cannot unpack zstd; save the map with CSV, gzip or zlib");
        }
    }
}
