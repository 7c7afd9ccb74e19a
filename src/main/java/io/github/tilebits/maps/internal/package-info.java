/**
 * Parsers and decoders, which need no type of {@code maps}. Start with {@link Node}, the tree that XML and JSON are
 * read into.
 */
@NullMarked
package io.github.tilebits.maps.internal;

import org.jspecify.annotations.NullMarked;
