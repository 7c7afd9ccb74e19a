/** A scrolling platformer with destructible ground. */
package io.github.tilebits.playground.run;
