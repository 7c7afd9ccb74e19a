/** What can be seen, and what a shot hits. */
@NullMarked
package io.github.tilebits.sight;

import org.jspecify.annotations.NullMarked;
