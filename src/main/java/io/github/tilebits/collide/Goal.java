package io.github.tilebits.collide;

/**
 * Somewhere for a {@link CrowdMember} to go. A {@code CrowdNavigator} makes goals; they never change, and any number of
 * members may share one. It is not for games to implement.
 */
public interface Goal {}
