/** What a body hits as it moves through a level. */
@NullMarked
package io.github.tilebits.collide;

import org.jspecify.annotations.NullMarked;
