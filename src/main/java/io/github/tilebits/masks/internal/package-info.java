/**
 * The machinery of the mask tools. Start with {@link Canvas}, on which most new masks are painted. Islands and outlines
 * build on {@link MaskRuns}, and {@link ChunkFlood} finds loose pieces.
 */
@NullMarked
package io.github.tilebits.masks.internal;

import org.jspecify.annotations.NullMarked;
