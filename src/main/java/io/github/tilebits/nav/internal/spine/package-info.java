/** Generates a spine that covers a level. Start with {@link SpineGenerator}. */
@NullMarked
package io.github.tilebits.nav.internal.spine;

import org.jspecify.annotations.NullMarked;
