/**
 * Image decoding for callers who pass no decoder. Start with {@link DefaultDecoder}. Only {@link ImageIoDecoder} needs
 * {@code java.desktop}.
 */
@NullMarked
package io.github.tilebits.maps.internal;

import org.jspecify.annotations.NullMarked;
