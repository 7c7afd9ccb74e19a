/**
 * What several packages share: packed bits, checks and containers. No package named {@code internal} is exported, and
 * each may change in any release.
 */
@NullMarked
package io.github.tilebits.internal;

import org.jspecify.annotations.NullMarked;
