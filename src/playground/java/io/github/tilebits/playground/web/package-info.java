/** Joins the scenes to the page's scripts in {@code src/playground/page}, through TeaVM. */
package io.github.tilebits.playground.web;
