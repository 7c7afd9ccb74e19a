/**
 * Shortest any-angle routes: A* over a visibility graph of the navmesh's corners, guided by ALT landmarks. Start with
 * {@link ShortestPlanner}; {@link AreaPlanner} leads into an area instead of to a point.
 */
@NullMarked
package io.github.tilebits.internal.pathfind;

import org.jspecify.annotations.NullMarked;
