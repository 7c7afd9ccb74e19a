/**
 * A mask's run-length encoding, and the outlines traced from it and simplified. Start with {@link MaskRuns}, and then
 * {@link ContourTracer}. The search for loose pieces is here too, in {@link ChunkFlood}.
 */
@NullMarked
package io.github.tilebits.masks.internal;

import org.jspecify.annotations.NullMarked;
