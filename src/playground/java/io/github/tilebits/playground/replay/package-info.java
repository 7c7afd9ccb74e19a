/** One recorded run through the library, which must give the same bits on every platform. */
package io.github.tilebits.playground.replay;
