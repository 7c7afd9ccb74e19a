/** A tower defence, in which a crowd of thousands shares one goal. */
package io.github.tilebits.playground.defend;
