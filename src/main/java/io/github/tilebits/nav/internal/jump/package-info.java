/**
 * Plain data of jump routes: {@link Buttons} for a frame, a {@link Track} of frames, and {@link Braking}. The planning
 * needs the public types, and so is in {@code nav}: start with {@code JumpNavigator}.
 */
@NullMarked
package io.github.tilebits.nav.internal.jump;

import org.jspecify.annotations.NullMarked;
