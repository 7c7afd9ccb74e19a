/** Work on whole masks: contacts, transforms, islands, outlines and saving. */
@NullMarked
package io.github.tilebits.masks;

import org.jspecify.annotations.NullMarked;
