/** Spines. Start with {@link SpinePlanner} for routes along one, and with {@link SpineGenerator} for making one. */
@NullMarked
package io.github.tilebits.nav.internal.spine;

import org.jspecify.annotations.NullMarked;
