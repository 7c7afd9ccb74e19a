/**
 * Shadowcasting. Start with {@link Shadowcaster} or {@link HexShadowcaster} for the tiles that are seen from a tile,
 * and with {@link LightSweep} for the polygon that is seen from a point.
 */
@NullMarked
package io.github.tilebits.sight.internal;

import org.jspecify.annotations.NullMarked;
