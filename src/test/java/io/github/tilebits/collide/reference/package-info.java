/** The manual's rules for bodies, stated on single pixels. They share neither code nor structure with the solver. */
package io.github.tilebits.collide.reference;
