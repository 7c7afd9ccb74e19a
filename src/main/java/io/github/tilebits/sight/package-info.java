/**
 * What can be seen, and what a shot hits. {@link FixedPointLos} and {@link FieldOfView} look from tile to tile, as
 * {@link HexSight} does on hexagons; {@link RayCaster}, {@link VisibilityPolygon} and {@link Rope} work between exact
 * points on any terrain.
 */
@NullMarked
package io.github.tilebits.sight;

import org.jspecify.annotations.NullMarked;
