/**
 * The broad phase, which finds the few things whose bounds meet a rectangle, and the geometry of rays and discs. Start
 * with {@link SpatialHash}.
 */
@NullMarked
package io.github.tilebits.collide.internal;

import org.jspecify.annotations.NullMarked;
