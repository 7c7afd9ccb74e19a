/**
 * Steps between tiles, with costs. Start with {@link Steps}, which says what steps there are, and {@link TileGraph},
 * which applies them to a grid. {@link FieldSearch} finds every tile's distance to some goals, and {@link Field} keeps
 * that true as the goals and the level change. {@link TileSearch} finds one unit's route or range.
 */
@NullMarked
package io.github.tilebits.nav.internal.tile;

import org.jspecify.annotations.NullMarked;
