/** Storage and arithmetic that the other packages share. Not API: it may change in any release. */
@NullMarked
package io.github.tilebits.internal;

import org.jspecify.annotations.NullMarked;
