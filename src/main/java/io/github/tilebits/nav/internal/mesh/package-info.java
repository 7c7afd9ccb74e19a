/**
 * Shortest routes at any angle. Start with {@link RectMesh}, which is where a body's centre may be, and
 * {@link NavMesh}, which keeps that up to date and tests points and lines. {@link ShortestPlanner} plans a route to a
 * point, and {@link AreaPlanner} one into an area. Queries that need scratch are objects of their own, and only read
 * the mesh.
 */
@NullMarked
package io.github.tilebits.nav.internal.mesh;

import org.jspecify.annotations.NullMarked;
