/** What the library's other packages need of a terrain beyond its API. Start with {@link Backing}. */
@NullMarked
package io.github.tilebits.terrain.internal;

import org.jspecify.annotations.NullMarked;
