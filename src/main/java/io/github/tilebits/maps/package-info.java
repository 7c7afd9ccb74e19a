/** Readers of level files. */
@NullMarked
package io.github.tilebits.maps;

import org.jspecify.annotations.NullMarked;
