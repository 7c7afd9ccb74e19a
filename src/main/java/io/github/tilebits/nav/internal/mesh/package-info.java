/**
 * The navigation mesh: where a body's centre may be, as rectangles joined by portals, and the small queries on it.
 * Start with {@link RectMesh}, the data, and then {@link NavMesh}, which keeps it up to date and tests points and
 * lines. Queries that need scratch are objects of their own, and only read the mesh.
 */
@NullMarked
package io.github.tilebits.nav.internal.mesh;

import org.jspecify.annotations.NullMarked;
