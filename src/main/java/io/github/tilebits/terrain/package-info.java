/** What is solid: the terrain that every query reads. */
@NullMarked
package io.github.tilebits.terrain;

import org.jspecify.annotations.NullMarked;
