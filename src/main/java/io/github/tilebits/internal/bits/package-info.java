/**
 * Packed storage of solid cells, and the log of their edits. Start with {@link Chunks}, a mask's pixels, or
 * {@link TileBits}, a grid's tiles.
 */
@NullMarked
package io.github.tilebits.internal.bits;

import org.jspecify.annotations.NullMarked;
