/**
 * The broad phase, which finds the few things whose bounds meet a rectangle, and rays through it. Start with
 * {@link SpatialHash}, and for rays with {@link HashMarch}.
 */
@NullMarked
package io.github.tilebits.collide.internal;

import org.jspecify.annotations.NullMarked;
