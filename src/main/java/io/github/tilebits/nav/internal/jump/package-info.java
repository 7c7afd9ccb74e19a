/**
 * Routes for a body that runs and jumps. Start with {@link JumpPlanner}, which searches a {@link JumpGraph} of places
 * to stand. {@link MoveFinder} finds its edges by having a {@link Runner} try them with the real collider.
 */
@NullMarked
package io.github.tilebits.nav.internal.jump;

import org.jspecify.annotations.NullMarked;
