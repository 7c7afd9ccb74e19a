/** A point-and-click room with a spine to edit. */
package io.github.tilebits.playground.walk;
