package io.github.tilebits.maps.internal;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.IOException;
import java.io.InputStream;

/** The only class that needs zstd-jni. */
final class ZstdDecoder {
    private ZstdDecoder() {}

    static InputStream open(InputStream packed) throws IOException {
        return new ZstdInputStreamNoFinalizer(packed);
    }
}
