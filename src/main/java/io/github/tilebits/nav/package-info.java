/** Where a character walks: routes through a level, and following them. */
@NullMarked
package io.github.tilebits.nav;

import org.jspecify.annotations.NullMarked;
