package io.github.tilebits.maps;

import io.github.tilebits.maps.internal.LevelFiles;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.SourceFiles;
import java.io.IOException;
import java.io.InputStream;

/**
 * The formats that not every platform can decode. They are behind an interface so that an ahead-of-time compiler, such
 * as TeaVM, finds their libraries reachable only in a game that creates {@link All}.
 */
interface TiledFormats {
    Node parseXml(LevelFiles files, InputStream bytes) throws IOException;

    InputStream openZstd(InputStream packed) throws IOException;

    /** XML and Zstandard. */
    final class All implements TiledFormats {
        @Override
        public Node parseXml(LevelFiles files, InputStream bytes) throws IOException {
            return files.parseXml(bytes);
        }

        @Override
        public InputStream openZstd(InputStream packed) throws IOException {
            try {
                return ZstdDecoder.open(packed);
            } catch (LinkageError e) {
                throw SourceFiles.missingDependency(
                        "zstd", "com.github.luben:zstd-jni:1.6.0-1", "com.github.luben.zstd_jni", e);
            }
        }
    }

    /** Refuses both. */
    final class JsonOnly implements TiledFormats {
        @Override
        public Node parseXml(LevelFiles files, InputStream bytes) throws IOException {
            throw new IOException("it is not JSON, which is all that TiledReader.jsonOnly reads; save it as JSON");
        }

        @Override
        public InputStream openZstd(InputStream packed) throws IOException {
            throw new IOException("TiledReader.jsonOnly cannot unpack zstd; save the map with CSV, gzip or zlib");
        }
    }
}
