/** What a scene of the playground may know of the page that shows it. Only the package {@code web} knows browsers. */
package io.github.tilebits.playground;
