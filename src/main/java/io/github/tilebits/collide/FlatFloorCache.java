package io.github.tilebits.collide;

/** Holds nothing, and goes with the field of {@link Body} that names it. */
final class FlatFloorCache {}
