/** An army that takes orders, towers that change its ways, and raiders to hold off. Read {@code Army} first. */
package io.github.tilebits.playground.defend;
