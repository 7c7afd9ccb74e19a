/**
 * What the kinds of route share. Start with {@link Polyline}, which planners write, and {@link NodePool}, in which
 * their graph searches run.
 */
@NullMarked
package io.github.tilebits.nav.internal;

import org.jspecify.annotations.NullMarked;
