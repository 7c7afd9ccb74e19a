/** The saved form of a mask, as {@code docs/mask-format.md} specifies it. Start with {@link MaskWriter}. */
@NullMarked
package io.github.tilebits.masks.internal.io;

import org.jspecify.annotations.NullMarked;
