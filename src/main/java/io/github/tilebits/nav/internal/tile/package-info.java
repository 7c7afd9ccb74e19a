/**
 * Steps between tiles, with costs. Start with {@link TileGraph}, which says what steps there are. {@link FieldSearch}
 * finds every tile's distance to some goals, and {@link Field} keeps that true as the goals and the level change.
 * {@link TilePlanner} finds one unit's route or range.
 */
@NullMarked
package io.github.tilebits.nav.internal.tile;

import org.jspecify.annotations.NullMarked;
