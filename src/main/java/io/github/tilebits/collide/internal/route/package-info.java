/**
 * Routes for a crowd's members. Unlike those of {@code nav}, they go round bodies, serve many members with one search,
 * and keep nothing from one search to the next, so that a step can have a budget. Read {@code FreeSpace} first, and
 * then {@code CellSearch}.
 */
@NullMarked
package io.github.tilebits.collide.internal.route;

import org.jspecify.annotations.NullMarked;
