/** Finds the few things whose bounds meet a rectangle, among many. Start with {@link SpatialHash}. */
@NullMarked
package io.github.tilebits.collide.internal;

import org.jspecify.annotations.NullMarked;
