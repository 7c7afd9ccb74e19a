/**
 * Sight along lines between tile centres, behind {@code FixedPointLos}. Start with {@link ExactLine} for one line,
 * {@link CrowdSight} for one observer and many targets, and {@link PairSight} for many pairs.
 */
@NullMarked
package io.github.tilebits.sight.internal;

import org.jspecify.annotations.NullMarked;
